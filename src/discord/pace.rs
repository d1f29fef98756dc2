//! Keeps within Discord's rate limits.

use std::{collections::HashMap, sync::Arc, time::Duration};

use parking_lot::Mutex;
use reqwest::{Method, StatusCode, header::HeaderMap};
use serde::Deserialize;
use serenity::http::RatelimitingBucket;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{Instant, sleep, sleep_until, timeout},
};

use super::error::RestError;

const REQUESTS_PER_SECOND: usize = 50;
const SECOND: Duration = Duration::from_secs(1);
/// A longer wait is handed back to the caller, who has other things to send.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// The calls that one limit covers.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Scope {
    Everything,
    Route(Method, RatelimitingBucket),
}

pub struct Pace {
    slots: Arc<Semaphore>,
    holds: Mutex<HashMap<Scope, Instant>>,
}

/// Leave to make one call. It comes free a second after the call has ended, so that no delay on the
/// way can crowd more calls into one of Discord's seconds.
pub struct Slot(Option<OwnedSemaphorePermit>);

impl Drop for Slot {
    fn drop(&mut self) {
        let permit = self.0.take();
        if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            runtime.spawn(async move {
                sleep(SECOND).await;
                drop(permit);
            });
        }
    }
}

impl Pace {
    pub fn new() -> Self {
        Self { slots: Arc::new(Semaphore::new(REQUESTS_PER_SECOND)), holds: Mutex::default() }
    }

    pub async fn admit(&self, route: &Scope) -> Result<Slot, RestError> {
        let queued = timeout(LONGEST_WAIT, async {
            loop {
                if let Some(until) = self.held_until(route) {
                    let wait = until.saturating_duration_since(Instant::now());
                    if wait >= LONGEST_WAIT {
                        return Err(RestError::Limited(wait));
                    }
                    sleep_until(until).await;
                }
                let permit = self.slots.clone().acquire_owned().await.ok();
                if self.held_until(route).is_none() {
                    return Ok(Slot(permit));
                }
            }
        });
        queued.await.unwrap_or(Err(RestError::Limited(SECOND)))
    }

    fn held_until(&self, route: &Scope) -> Option<Instant> {
        let holds = self.holds.lock();
        let until = holds.get(route).max(holds.get(&Scope::Everything));
        until.copied().filter(|until| *until > Instant::now())
    }

    pub fn hold(&self, route: Scope, limit: Limit) {
        let scope = if limit.global { Scope::Everything } else { route };
        let (now, mut holds) = (Instant::now(), self.holds.lock());
        holds.retain(|_, until| *until > now);
        let until = holds.entry(scope).or_insert(now);
        *until = (now + limit.wait).max(*until);
    }
}

/// A limit that an answer says is used up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    pub wait: Duration,
    global: bool,
}

impl Limit {
    pub fn read(status: StatusCode, headers: &HeaderMap, body: &[u8]) -> Option<Self> {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Refusal {
            retry_after: Option<f64>,
            global: bool,
        }

        let number = |name: &str| headers.get(name)?.to_str().ok()?.parse::<f64>().ok();
        let wait = |seconds: Option<f64>| {
            let wait = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
            wait.unwrap_or(SECOND).min(Duration::from_hours(24))
        };
        if status == StatusCode::TOO_MANY_REQUESTS {
            let refusal: Refusal = serde_json::from_slice(body).unwrap_or_default();
            let global = refusal.global || headers.contains_key("x-ratelimit-global");
            return Some(Self {
                wait: wait(refusal.retry_after.or(number("retry-after"))),
                global,
            });
        }
        (number("x-ratelimit-remaining")? < 1.0)
            .then(|| Self { wait: wait(number("x-ratelimit-reset-after")), global: false })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limit(status: u16, headers: &[(&'static str, &str)], body: &str) -> Option<(u128, bool)> {
        let headers =
            headers.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        Limit::read(StatusCode::from_u16(status).unwrap(), &headers.collect(), body.as_bytes())
            .map(|limit| (limit.wait.as_millis(), limit.global))
    }

    #[test]
    fn a_429_gives_its_wait_from_the_body_or_else_the_header() {
        let header = [("retry-after", "3")];
        assert_eq!(limit(429, &header, r#"{"retry_after":2.5,"global":true}"#), Some((2500, true)));
        assert_eq!(limit(429, &header, "<html>"), Some((3000, false)));
        assert_eq!(limit(429, &[], r#"{"retry_after":-1}"#), Some((1000, false)));
    }

    #[test]
    fn a_route_is_held_as_soon_as_its_last_call_is_used() {
        let left = |calls| [("x-ratelimit-remaining", calls), ("x-ratelimit-reset-after", "0.25")];
        assert_eq!(limit(200, &left("0"), ""), Some((250, false)));
        assert_eq!(limit(200, &left("1"), ""), None);
    }
}
