//! Keeps within Discord's rate limits, and shares them fairly.
//!
//! A call first takes its bucket's turn. A bucket has one call in flight, so the headers of each
//! answer are read before the next call goes. Only then does it take one of the global slots, so
//! a channel that is limited or hangs holds up no other.

use std::{sync::Arc, time::Duration};

use parking_lot::Mutex;
use reqwest::{Method, StatusCode, header::HeaderMap};
use serde::Deserialize;
use serenity::{all::ChannelId, http::RatelimitingBucket};
use tokio::time::{Instant, sleep_until, timeout_at};

use super::{error::RestError, priority::CallPriority};
use crate::{
    front_end::{Cache, cache},
    jobs::{PriorityPermit, PrioritySemaphore},
};

const REQUESTS_PER_SECOND: usize = 50;
const SECOND: Duration = Duration::from_secs(1);
/// Slots come free at least this far apart. A backlog would otherwise go out in one burst each
/// second, and replies would wait while all its boards are drawn.
const SLOT_SPACING: Duration = Duration::from_millis(10);
/// A refusal leaves this many of a channel's messages for turn notices.
const RESERVED_FOR_NOTICES: u32 = 2;
/// A bucket that is forgotten before its reset costs one 429 at worst.
const BUCKETS_STAY: Duration = Duration::from_mins(15);
/// How long everything pauses when Cloudflare names no time.
const DEFAULT_BAN: Duration = Duration::from_mins(1);

/// The calls that one limit covers.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum BucketKey {
    Route(Method, RatelimitingBucket),
    /// Renaming a thread is limited far more tightly than the rest of its route.
    Rename(ChannelId),
    /// The calls through one interaction's token. They are exempt from the global limit.
    Token(String),
    /// Not one of Discord's: all calls to a channel other than posts take turns, so that a channel
    /// holds two connections at most.
    Channel(ChannelId),
}

/// The limits that a call counts against. The first response to an interaction has none.
#[derive(Default)]
pub struct Scope {
    pub bucket: Option<BucketKey>,
    /// Set for a call to a channel that is not a post. See [`BucketKey::Channel`].
    pub channel: Option<ChannelId>,
}

pub struct RateLimiter {
    /// One for each call that the global limit allows in a second.
    slots: Arc<PrioritySemaphore<CallPriority>>,
    /// When the most recently used slot comes free again.
    last_slot_free: Arc<Mutex<Instant>>,
    buckets: Cache<BucketKey, Arc<Bucket>>,
    /// Until when a global 429 holds all calls but those of interactions.
    paused_until: Mutex<Instant>,
    /// Until when a 429 from Cloudflare holds every call.
    banned_until: Mutex<Instant>,
}

struct Bucket {
    turn: Arc<PrioritySemaphore<CallPriority>>,
    /// How many calls are left, and until when.
    window: Mutex<(u32, Instant)>,
}

/// The right to make one call.
#[derive(Default)]
pub struct Grant {
    bucket: Option<(Arc<Bucket>, PriorityPermit<CallPriority>)>,
    channel: Option<PriorityPermit<CallPriority>>,
    slot: Option<(PriorityPermit<CallPriority>, Arc<Mutex<Instant>>)>,
}

impl Drop for Grant {
    /// A global slot comes free a second after its call has ended, so that no delay on the way can
    /// crowd more calls into one of Discord's seconds.
    fn drop(&mut self) {
        if let Some((slot, last_free)) = self.slot.take()
            && let Ok(runtime) = tokio::runtime::Handle::try_current()
        {
            let mut last_free = last_free.lock();
            let free = (Instant::now() + SECOND).max(*last_free + SLOT_SPACING);
            *last_free = free;
            runtime.spawn(async move {
                sleep_until(free).await;
                drop(slot);
            });
        }
    }
}

impl RateLimiter {
    pub fn new() -> Self {
        Self {
            slots: PrioritySemaphore::new(REQUESTS_PER_SECOND),
            last_slot_free: Arc::new(Mutex::new(Instant::now())),
            buckets: cache::while_in_use(BUCKETS_STAY),
            paused_until: Mutex::new(Instant::now()),
            banned_until: Mutex::new(Instant::now()),
        }
    }

    pub fn is_banned(&self) -> bool {
        *self.banned_until.lock() > Instant::now()
    }

    /// Waits until the call may go. It fails as soon as that is known to be past the deadline.
    pub async fn acquire(
        &self,
        scope: &Scope,
        priority: CallPriority,
        deadline: Instant,
    ) -> Result<Grant, RestError> {
        let queued = async {
            let mut grant = Grant::default();
            if let Some(key) = &scope.bucket {
                let bucket = self.bucket(key);
                let turn = bucket.take_turn(priority, deadline).await?;
                grant.bucket = Some((bucket, turn));
            }
            if let Some(channel) = scope.channel {
                let bucket = self.bucket(&BucketKey::Channel(channel));
                grant.channel = Some(bucket.turn.acquire(priority).await);
            }
            let is_global = !matches!(scope.bucket, None | Some(BucketKey::Token(_)));
            if is_global {
                self.wait_out_pause(is_global, deadline).await?;
                grant.slot =
                    Some((self.slots.acquire(priority).await, self.last_slot_free.clone()));
            }
            self.wait_out_pause(is_global, deadline).await?;
            Ok(grant)
        };
        timeout_at(deadline, queued).await.unwrap_or(Err(RestError::Limited(SECOND)))
    }

    /// Takes in what a call's answer said about its limit, and ends its turn.
    pub fn release(&self, grant: Grant, limit: Option<Limit>) {
        let Some(Limit { extent, remaining, reset_after }) = limit else { return };
        let reset = Instant::now() + reset_after;
        let pause = match (extent, &grant.bucket) {
            (Extent::Bucket, Some((bucket, _))) => {
                return *bucket.window.lock() = (remaining, reset);
            }
            (Extent::Bucket, None) => return,
            (Extent::Global, _) => &self.paused_until,
            (Extent::Address, _) => {
                tracing::warn!(?reset_after, "Cloudflare has blocked this address; all calls wait");
                &self.banned_until
            }
        };
        let mut until = pause.lock();
        *until = reset.max(*until);
        drop(grant);
    }

    async fn wait_out_pause(&self, is_global: bool, deadline: Instant) -> Result<(), RestError> {
        loop {
            let banned = *self.banned_until.lock();
            let until = if is_global { banned.max(*self.paused_until.lock()) } else { banned };
            if until <= Instant::now() {
                return Ok(());
            }
            wait_until(until, deadline).await?;
        }
    }

    fn bucket(&self, key: &BucketKey) -> Arc<Bucket> {
        self.buckets.get_with_by_ref(key, || {
            Arc::new(Bucket { turn: PrioritySemaphore::new(1), window: (0, Instant::now()).into() })
        })
    }
}

impl Bucket {
    async fn take_turn(
        &self,
        priority: CallPriority,
        deadline: Instant,
    ) -> Result<PriorityPermit<CallPriority>, RestError> {
        let reserved = if priority == CallPriority::Refusal { RESERVED_FOR_NOTICES } else { 0 };
        loop {
            let turn = self.turn.acquire(priority).await;
            let (remaining, reset) = *self.window.lock();
            if remaining > reserved || reset <= Instant::now() {
                // The call is counted now, since a call that times out brings no headers.
                self.window.lock().0 = remaining.saturating_sub(1);
                return Ok(turn);
            }
            // Only a notice keeps the turn while it waits, so that it is first after the reset.
            if priority == CallPriority::Notice {
                return wait_until(reset, deadline).await.map(|()| turn);
            }
            drop(turn);
            wait_until(reset, deadline).await?;
        }
    }
}

async fn wait_until(moment: Instant, deadline: Instant) -> Result<(), RestError> {
    if moment > deadline {
        return Err(RestError::Limited(moment.saturating_duration_since(Instant::now())));
    }
    sleep_until(moment).await;
    Ok(())
}

/// What an answer says about a rate limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    extent: Extent,
    remaining: u32,
    pub reset_after: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Extent {
    Bucket,
    Global,
    /// Every call from this machine's address, as Cloudflare limits them.
    Address,
}

impl Limit {
    pub fn read(status: StatusCode, headers: &HeaderMap, body: &[u8]) -> Option<Self> {
        #[derive(Deserialize)]
        struct Body {
            retry_after: Option<f64>,
            #[serde(default)]
            global: bool,
        }

        let number = |name: &str| headers.get(name)?.to_str().ok()?.parse::<f64>().ok();
        let duration = |seconds: Option<f64>| {
            Some(Duration::try_from_secs_f64(seconds?).ok()?.min(Duration::from_hours(24)))
        };
        if status != StatusCode::TOO_MANY_REQUESTS {
            let remaining = number("x-ratelimit-remaining")? as u32;
            let reset_after = duration(number("x-ratelimit-reset-after")).unwrap_or(SECOND);
            return Some(Self { extent: Extent::Bucket, remaining, reset_after });
        }
        let in_header = duration(number("retry-after"));
        let (extent, reset_after) = match serde_json::from_slice(body) {
            Ok(Body { retry_after, global }) => {
                let is_global = global || headers.contains_key("x-ratelimit-global");
                let extent = if is_global { Extent::Global } else { Extent::Bucket };
                (extent, duration(retry_after).or(in_header).unwrap_or(SECOND))
            }
            Err(_) => (Extent::Address, in_header.unwrap_or(DEFAULT_BAN)),
        };
        Some(Self { extent, remaining: 0, reset_after })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limit(status: u16, headers: &[(&str, &str)], body: &str) -> Option<(Extent, u32, u128)> {
        let headers =
            headers.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        Limit::read(StatusCode::from_u16(status).unwrap(), &headers.collect(), body.as_bytes())
            .map(|limit| (limit.extent, limit.remaining, limit.reset_after.as_millis()))
    }

    #[test]
    fn a_429_gives_its_wait_from_the_body_or_else_the_header() {
        let header = [("retry-after", "3")];
        let global = r#"{"retry_after":2.5,"global":true}"#;
        assert_eq!(limit(429, &header, global), Some((Extent::Global, 0, 2500)));
        assert_eq!(limit(429, &header, "{}"), Some((Extent::Bucket, 0, 3000)));
        assert_eq!(limit(429, &[], r#"{"retry_after":-1}"#), Some((Extent::Bucket, 0, 1000)));
    }

    #[test]
    fn a_429_in_html_covers_the_whole_address() {
        assert_eq!(limit(429, &[("retry-after", "3")], "<html>"), Some((Extent::Address, 0, 3000)));
        assert_eq!(limit(429, &[], "<html>"), Some((Extent::Address, 0, 60_000)));
    }

    #[test]
    fn any_other_answer_tells_what_is_left_of_its_bucket() {
        let headers = [("x-ratelimit-remaining", "4"), ("x-ratelimit-reset-after", "0.25")];
        assert_eq!(limit(200, &headers, ""), Some((Extent::Bucket, 4, 250)));
        assert_eq!(limit(200, &[], ""), None);
    }

    #[tokio::test]
    async fn slots_that_were_used_at_once_come_free_one_by_one() {
        let (limiter, began) = (RateLimiter::new(), Instant::now());
        let scope = Scope { bucket: Some(BucketKey::Rename(ChannelId::new(1))), channel: None };
        for _ in 0..REQUESTS_PER_SECOND + 10 {
            drop(limiter.acquire(&scope, CallPriority::Notice, began + 60 * SECOND).await.unwrap());
        }
        assert!(began.elapsed() >= SECOND + 9 * SLOT_SPACING);
    }

    #[tokio::test]
    async fn the_buckets_of_old_interactions_are_forgotten() {
        let limiter = RateLimiter::new();
        for token in 0..30_000 {
            let scope = Scope { bucket: Some(BucketKey::Token(token.to_string())), channel: None };
            drop(limiter.acquire(&scope, CallPriority::Reply, Instant::now() + SECOND).await);
        }
        limiter.buckets.run_pending_tasks();
        assert!(limiter.buckets.entry_count() < 15_000);
    }
}
