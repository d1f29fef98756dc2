//! The order in which the engine's work is done.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::model::UserId;

/// Under a steady load, background work still gets one turn in this many.
const BACKGROUND_SHARE: u32 = 8;

#[derive(Clone, Copy)]
pub enum Lane {
    /// Someone waits for it. People take turns, however many games each has.
    Turn(Option<UserId>),
    Background,
}

pub struct Queue<T> {
    people: VecDeque<Option<UserId>>,
    waiting: FxHashMap<Option<UserId>, VecDeque<T>>,
    turns: usize,
    background: VecDeque<T>,
    passed_over: u32,
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        let (people, waiting, background) = Default::default();
        Self { people, waiting, turns: 0, background, passed_over: 0 }
    }
}

impl<T> Queue<T> {
    /// How many items someone is waiting for.
    pub fn turns(&self) -> usize {
        self.turns
    }

    pub fn push(&mut self, lane: Lane, item: T) {
        let Lane::Turn(person) = lane else { return self.background.push_back(item) };
        let own = self.waiting.entry(person).or_default();
        if own.is_empty() {
            self.people.push_back(person);
        }
        own.push_back(item);
        self.turns += 1;
    }

    pub fn pop(&mut self) -> Option<T> {
        if !self.background.is_empty() {
            self.passed_over += 1;
            if self.turns == 0 || self.passed_over >= BACKGROUND_SHARE {
                self.passed_over = 0;
                return self.background.pop_front();
            }
        }
        let person = self.people.pop_front()?;
        let mut own = self.waiting.remove(&person)?;
        let item = own.pop_front();
        if !own.is_empty() {
            self.people.push_back(person);
            self.waiting.insert(person, own);
        }
        self.turns -= 1;
        item
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Platform;

    fn lane(person: u64) -> Lane {
        Lane::Turn(Some(UserId::new(Platform::Discord, person)))
    }

    #[test]
    fn someone_with_many_games_does_not_hold_up_someone_with_one() {
        let mut queue = Queue::default();
        for (lane, item) in [
            (Lane::Background, 'r'),
            (lane(1), 'a'),
            (lane(1), 'b'),
            (lane(1), 'c'),
            (lane(2), 'x'),
        ] {
            queue.push(lane, item);
        }
        assert_eq!(std::iter::from_fn(|| queue.pop()).collect::<String>(), "axbcr");
    }

    #[test]
    fn background_work_is_not_starved() {
        let mut queue = Queue::default();
        queue.push(Lane::Background, true);
        (0..100).for_each(|person| queue.push(lane(person), false));
        assert_eq!(
            std::iter::from_fn(|| queue.pop()).position(|is_background| is_background),
            Some(7)
        );
    }
}
