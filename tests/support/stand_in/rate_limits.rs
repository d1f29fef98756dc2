//! Discord's rate limits, beyond the 429s that a test injects.

use std::{
    collections::{HashMap, VecDeque},
    time::{Duration, Instant},
};

use super::{Call, Fault, Id, World};

const SECOND: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct RateLimits {
    /// Whether a channel takes only five posts in five seconds, and as many edits. Most tests play
    /// faster than that, so it is off at first. The other limits always hold.
    pub per_channel: bool,
    /// Whether a channel's five posts have to last an hour, so that no test sees the reset.
    pub posts_last_long: bool,
    windows: HashMap<(Bucket, Id), Window>,
    last_second: VecDeque<Instant>,
    /// Until when Cloudflare turns every call away.
    banned_until: Option<Instant>,
    /// A ban that begins with the next call.
    next_ban: Option<Duration>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Bucket {
    Posts,
    Edits,
    Deletes,
    Renames,
    Token,
}

/// What the `X-RateLimit` headers tell.
#[derive(Clone, Copy)]
pub struct Window {
    limit: u32,
    remaining: u32,
    reset: Instant,
}

impl Window {
    pub fn headers(self) -> [(&'static str, String); 3] {
        let left = self.reset.saturating_duration_since(Instant::now());
        [
            ("x-ratelimit-limit", self.limit.to_string()),
            ("x-ratelimit-remaining", self.remaining.to_string()),
            ("x-ratelimit-reset-after", format!("{:.3}", left.as_secs_f64() + 0.000_5)),
        ]
    }
}

impl World {
    /// From the next call on, Cloudflare answers every call with a 429 in HTML, for this long.
    pub fn ban_address(&mut self, time: Duration) {
        self.rate_limits.next_ban = Some(time);
    }

    /// Counts a call. Returns its 429 if it is over a limit, and its bucket if it has one.
    pub(super) fn count(
        &mut self,
        call: Call,
        subject: Id,
        renames: bool,
    ) -> (Option<Fault>, Option<Window>) {
        let (now, limits) = (Instant::now(), &mut self.rate_limits);
        if let Some(time) = limits.next_ban.take() {
            limits.banned_until = Some(now + time);
        }
        if let Some(until) = limits.banned_until.filter(|until| now < *until) {
            return (Some(Fault::Cloudflare { wait: until - now }), None);
        }
        // This is a new process's first call, and it cannot know what the last one had used up.
        if call == Call::GatewayBot {
            limits.last_second.clear();
        }
        if !call.answers_an_interaction() {
            limits.last_second.retain(|then| now - *then < SECOND);
            limits.last_second.push_back(now);
            if limits.last_second.len() > 50 {
                self.violations.push("over 50 requests came in one second".into());
                return (Some(Fault::RateLimit { wait: SECOND, global: true }), None);
            }
        }
        let (bucket, limit, seconds) = match call {
            Call::Post if limits.per_channel && limits.posts_last_long => (Bucket::Posts, 5, 3_600),
            Call::Post if limits.per_channel => (Bucket::Posts, 5, 5),
            Call::Edit if limits.per_channel => (Bucket::Edits, 5, 5),
            Call::Delete if limits.per_channel => (Bucket::Deletes, 5, 1),
            Call::EditThread if renames => (Bucket::Renames, 2, 600),
            _ if call.answers_an_interaction() && call != Call::Respond => (Bucket::Token, 5, 2),
            _ => return (None, None),
        };
        if limits.windows.len() > 10_000 {
            limits.windows.retain(|_, window| window.reset > now);
        }
        let fresh = Window { limit, remaining: limit, reset: now + SECOND * seconds };
        let window = limits.windows.entry((bucket, subject)).or_insert(fresh);
        if window.reset <= now {
            *window = fresh;
        }
        let refusal = Fault::RateLimit { wait: window.reset - now, global: false };
        let refusal = (window.remaining == 0).then_some(refusal);
        window.remaining = window.remaining.saturating_sub(1);
        // The limit on renaming is told only by its 429.
        (refusal, (bucket != Bucket::Renames).then_some(*window))
    }
}
