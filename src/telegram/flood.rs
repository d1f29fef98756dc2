//! Telegram's flood limits, as sliding windows: a burst passes, and then the rate holds.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

/// Telegram counts from when a call arrives, so each window is a little longer than its own.
const IN_GROUP: Limit = Limit { calls: 20, window: Duration::from_secs(61) };
const IN_PRIVATE: Limit = Limit { calls: 20, window: Duration::from_millis(20_500) };
const IN_BULK: Limit = Limit { calls: 30, window: Duration::from_millis(1_100) };
/// So many of a group's messages are kept for boards, however many refusals people ask for.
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
    Aside,
    Edit,
    Free,
}

pub struct Flood {
    /// Without the limits, only a 429 holds a chat up.
    has_limits: bool,
    chats: Mutex<FxHashMap<i64, Chat>>,
    bulk: Mutex<Window>,
}

#[derive(Default)]
struct Chat {
    blocked_until: Option<Instant>,
    posts: Window,
    edits: Window,
}

/// When each of the latest calls leaves the window.
#[derive(Default)]
struct Window(VecDeque<Instant>);

impl Flood {
    pub fn new(has_limits: bool) -> Self {
        Self { has_limits, chats: Mutex::default(), bulk: Mutex::default() }
    }

    /// Counts a call in a chat, or says how long it has to wait.
    pub fn admit(&self, chat: i64, cost: Cost, now: Instant) -> Result<(), Duration> {
        let mut chats = self.chats.lock();
        // Sweeping just before the map would grow keeps it as small as the chats in use.
        if chats.len() == chats.capacity() {
            chats.retain(|_, chat| chat.is_busy(now));
            let left = chats.len();
            chats.reserve(left);
        }
        let Chat { blocked_until, posts, edits } = chats.entry(chat).or_default();
        if let Some(until) = blocked_until.filter(|&until| until > now) {
            return Err(until - now);
        }
        match (cost, chat < 0) {
            _ if !self.has_limits => Ok(()),
            (Cost::Free, _) | (Cost::Edit, false) => Ok(()),
            (Cost::Post | Cost::Aside, false) => posts.admit(IN_PRIVATE, now),
            (Cost::Post, true) => posts.admit(IN_GROUP, now),
            (Cost::Aside, true) => {
                posts.admit(Limit { calls: IN_GROUP.calls - KEPT_FOR_BOARDS, ..IN_GROUP }, now)
            }
            (Cost::Edit, true) => edits.admit(IN_GROUP, now),
        }
    }

    /// The same for the limit on all messages that answer nobody.
    pub fn admit_in_bulk(&self, now: Instant) -> Result<(), Duration> {
        if self.has_limits { self.bulk.lock().admit(IN_BULK, now) } else { Ok(()) }
    }

    /// Telegram has answered 429.
    pub fn block(&self, chat: i64, until: Instant) {
        let mut chats = self.chats.lock();
        let blocked_until = &mut chats.entry(chat).or_default().blocked_until;
        *blocked_until = Some(until).max(*blocked_until);
    }
}

impl Chat {
    fn is_busy(&self, now: Instant) -> bool {
        let ends = [self.blocked_until.as_ref(), self.posts.0.back(), self.edits.0.back()];
        ends.into_iter().flatten().any(|&end| end > now)
    }
}

impl Window {
    fn admit(&mut self, limit: Limit, now: Instant) -> Result<(), Duration> {
        self.0.retain(|&end| end > now);
        if let Some(in_the_way) = self.0.len().checked_sub(limit.calls) {
            return Err(self.0[in_the_way] - now);
        }
        self.0.push_back(now + limit.window);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn passed(flood: &Flood, chat: i64, cost: Cost, now: Instant) -> usize {
        (0..100).take_while(|_| flood.admit(chat, cost, now).is_ok()).count()
    }

    #[test]
    fn a_group_takes_twenty_a_minute_and_refusals_leave_room_for_boards() {
        let (flood, now) = (Flood::new(true), Instant::now());
        let costs = [Cost::Aside, Cost::Post, Cost::Edit, Cost::Free];
        assert_eq!(costs.map(|cost| passed(&flood, -1, cost, now)), [15, 5, 20, 100]);
        assert_eq!(flood.admit(-1, Cost::Post, now), Err(IN_GROUP.window));
        assert_eq!(passed(&flood, -2, Cost::Post, now), 20);
        assert_eq!(passed(&flood, -1, Cost::Post, now + IN_GROUP.window), 20);
    }

    #[test]
    fn a_429_holds_its_chat_alone_even_with_the_limits_lifted() {
        let (flood, now, wait) = (Flood::new(false), Instant::now(), Duration::from_secs(7));
        flood.block(1, now + wait);
        assert_eq!(flood.admit(1, Cost::Free, now), Err(wait));
        assert_eq!(passed(&flood, 2, Cost::Post, now), 100);
        assert_eq!(passed(&flood, 1, Cost::Post, now + wait), 100);
    }
}
