//! Telegram's flood limits, as sliding windows: a burst passes, and then the rate holds.

use std::{
    collections::VecDeque,
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::Mutex;

use crate::front_end::{Cache, cache};

/// Telegram counts from when a call arrives, so each window is a little longer than its own.
const IN_GROUP: Limit = Limit { calls: 20, window: Duration::from_secs(61) };
const IN_PRIVATE: Limit = Limit { calls: 20, window: Duration::from_millis(20_500) };
const IN_BULK: Limit = Limit { calls: 30, window: Duration::from_millis(1_100) };
/// Cards change with every entry and result. At this pace they never use up a group's edits, so
/// they are never long out of date and leave some edits for boards.
const CARDS: Limit = Limit { calls: 1, window: Duration::from_secs(4) };
/// This many of a group's posts are reserved for boards, however many replies people ask for.
const KEPT_FOR_BOARDS: usize = 5;

#[derive(Clone, Copy)]
struct Limit {
    calls: usize,
    window: Duration,
}

/// Which of a chat's limits a call counts against.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cost {
    Post,
    /// A post that is meant for one member of a group.
    Reply,
    Edit,
    /// An edit of a tournament's card.
    CardEdit,
    Free,
}

pub struct FloodLimiter {
    /// If false, only a 429 holds a chat up.
    has_limits: bool,
    chats: Cache<i64, Arc<Mutex<Chat>>>,
    bulk: Mutex<Window>,
}

#[derive(Default)]
struct Chat {
    blocked_until: Option<Instant>,
    posts: Window,
    edits: Window,
    card_edits: Window,
}

/// When each of the latest calls leaves the window.
#[derive(Default)]
struct Window(VecDeque<Instant>);

impl FloodLimiter {
    pub fn new(has_limits: bool) -> Self {
        Self {
            has_limits,
            chats: cache::while_in_use(Duration::from_hours(1)),
            bulk: Mutex::default(),
        }
    }

    /// Counts a call in a chat, or says how long it has to wait.
    pub fn admit(&self, chat: i64, cost: Cost, now: Instant) -> Result<(), Duration> {
        let state = self.chats.get_with(chat, Arc::default);
        let Chat { blocked_until, posts, edits, card_edits } = &mut *state.lock();
        if let Some(until) = blocked_until.filter(|&until| until > now) {
            return Err(until - now);
        }
        match (cost, chat < 0) {
            _ if !self.has_limits => Ok(()),
            (Cost::Free, _) | (Cost::Edit | Cost::CardEdit, false) => Ok(()),
            (Cost::Post | Cost::Reply, false) => posts.admit(IN_PRIVATE, now),
            (Cost::Post, true) => posts.admit(IN_GROUP, now),
            (Cost::Reply, true) => {
                posts.admit(Limit { calls: IN_GROUP.calls - KEPT_FOR_BOARDS, ..IN_GROUP }, now)
            }
            (Cost::Edit, true) => edits.admit(IN_GROUP, now),
            (Cost::CardEdit, true) => {
                edits.check(IN_GROUP, now)?;
                card_edits.admit(CARDS, now).and_then(|()| edits.admit(IN_GROUP, now))
            }
        }
    }

    /// How long an edit in a chat would have to wait.
    pub fn edit_delay(&self, chat: i64, now: Instant) -> Duration {
        let Some(state) = self.chats.get(&chat) else { return Duration::ZERO };
        let mut state = state.lock();
        let blocked = state.blocked_until.map(|until| until.saturating_duration_since(now));
        blocked.max(state.edits.check(IN_GROUP, now).err()).unwrap_or_default()
    }

    /// Counts a notice against the limit for all chats together, or says how long it has to wait.
    pub fn admit_in_bulk(&self, now: Instant) -> Result<(), Duration> {
        if self.has_limits { self.bulk.lock().admit(IN_BULK, now) } else { Ok(()) }
    }

    /// Holds back all calls in a chat, because Telegram has answered 429.
    pub fn block(&self, chat: i64, until: Instant) {
        let state = self.chats.get_with(chat, Arc::default);
        let blocked_until = &mut state.lock().blocked_until;
        *blocked_until = Some(until).max(*blocked_until);
    }
}

impl Window {
    /// The error is how long it takes until there is room for a call.
    fn check(&mut self, limit: Limit, now: Instant) -> Result<(), Duration> {
        self.0.retain(|&end| end > now);
        let in_the_way = self.0.len().checked_sub(limit.calls);
        in_the_way.map_or(Ok(()), |index| Err(self.0[index] - now))
    }

    fn admit(&mut self, limit: Limit, now: Instant) -> Result<(), Duration> {
        self.check(limit, now).map(|()| self.0.push_back(now + limit.window))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn passed(flood: &FloodLimiter, chat: i64, cost: Cost, now: Instant) -> usize {
        (0..100).take_while(|_| flood.admit(chat, cost, now).is_ok()).count()
    }

    #[test]
    fn a_group_takes_twenty_a_minute_and_refusals_leave_room_for_boards() {
        let (flood, now) = (FloodLimiter::new(true), Instant::now());
        let costs = [Cost::Reply, Cost::Post, Cost::Edit, Cost::Free];
        assert_eq!(costs.map(|cost| passed(&flood, -1, cost, now)), [15, 5, 20, 100]);
        assert_eq!(flood.admit(-1, Cost::Post, now), Err(IN_GROUP.window));
        assert_eq!(passed(&flood, -2, Cost::Post, now), 20);
        assert_eq!(passed(&flood, -1, Cost::Post, now + IN_GROUP.window), 20);
    }

    #[test]
    fn a_429_holds_its_chat_alone_even_with_the_limits_lifted() {
        let (flood, now, wait) = (FloodLimiter::new(false), Instant::now(), Duration::from_secs(7));
        flood.block(1, now + wait);
        assert_eq!(flood.admit(1, Cost::Free, now), Err(wait));
        assert_eq!(passed(&flood, 2, Cost::Post, now), 100);
        assert_eq!(passed(&flood, 1, Cost::Post, now + wait), 100);
    }
}
