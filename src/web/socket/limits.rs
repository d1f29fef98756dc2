//! What a browser may use of the bot.

use std::{sync::Arc, time::Duration};

use axum::extract::ws::Utf8Bytes;
use moka::sync::Cache;
use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use tokio::sync::{OnceCell, OwnedSemaphorePermit, Semaphore};

use crate::{
    model::{Language, UserId},
    service::{GameSummary, RateLimit, analysis::LARGEST_FILE},
};

/// Of a message from a browser.
pub const MOST_BYTES: usize = 64 << 10;
/// Of one that comes in parts. It holds the largest file in Base64.
pub(super) const MOST_BYTES_IN_PARTS: usize = LARGEST_FILE * 3 / 2;
/// What a part counts as, in messages, so that the largest file fits the lowest limit.
pub(super) const COST_OF_PART: f64 = 0.25;
const MOST_SOCKETS: u64 = 20_000;
/// Those that the store, the platforms and the page's own files need.
const SPARE_FILES: u64 = 512;
const MOST_PER_PERSON: usize = 8;
/// A page sends more than a chat does: it pings, and steps through games.
const MESSAGES_PER_REQUEST: u32 = 6;

pub struct Limits {
    sockets: Arc<Semaphore>,
    /// Those who are not signed in get half of the sockets at most, so that they cannot lock out the players.
    watchers: Arc<Semaphore>,
    per_person: Arc<Mutex<FxHashMap<UserId, usize>>>,
    pub(super) messages: RateLimit,
    /// The screens that many watch, by address, language and version. Each is made once.
    pub(super) shared: Cache<(String, Language, u64), SharedScreen>,
}

pub(super) type SharedScreen = Arc<OnceCell<Option<(Utf8Bytes, Option<GameSummary>)>>>;

/// A socket's place among those of its person, or among the watchers.
pub(super) enum Place {
    Person(Arc<Mutex<FxHashMap<UserId, usize>>>, UserId),
    Watcher { _permit: OwnedSemaphorePermit },
}

impl Limits {
    /// `requests_per_second` is what a person may ask in a chat.
    pub fn new(requests_per_second: u32) -> Self {
        let files =
            rlimit::increase_nofile_limit(MOST_SOCKETS + SPARE_FILES).unwrap_or(2 * SPARE_FILES);
        let sockets = files.saturating_sub(SPARE_FILES).min(MOST_SOCKETS) as usize;
        Self {
            sockets: Arc::new(Semaphore::new(sockets)),
            watchers: Arc::new(Semaphore::new(sockets / 2)),
            per_person: Arc::default(),
            messages: RateLimit::of_requests(
                requests_per_second.saturating_mul(MESSAGES_PER_REQUEST),
            ),
            shared: Cache::builder().time_to_live(Duration::from_secs(1)).build(),
        }
    }

    pub fn admit_socket(&self) -> Option<OwnedSemaphorePermit> {
        self.sockets.clone().try_acquire_owned().ok()
    }

    pub(super) fn admit(&self, person: Option<UserId>) -> Option<Place> {
        let Some(user) = person else {
            return Some(Place::Watcher {
                _permit: self.watchers.clone().try_acquire_owned().ok()?,
            });
        };
        let mut counts = self.per_person.lock();
        let count = counts.entry(user).or_default();
        (*count < MOST_PER_PERSON).then(|| {
            *count += 1;
            Place::Person(self.per_person.clone(), user)
        })
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        if let Self::Person(counts, user) = self {
            let mut counts = counts.lock();
            if let Some(count @ 2..) = counts.remove(user) {
                counts.insert(*user, count - 1);
            }
        }
    }
}
