//! What every request and job shares: the store, the clock, chance and the rate limits.

use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::{
    channels::{ChannelDirectory, Directories},
    pending::{PendingRequest, PendingRequests},
    rate_limit::RateLimit,
    work_limit::WorkLimit,
};
use crate::{
    model::{Clock, GameId, Now, Platform, Timestamp, UserId},
    rules::Game,
    store::{self, Store, Txn},
    text::{Span, Text},
};

/// The bot itself. Its calls block, so they do not belong on the async runtime.
pub struct Bot {
    pub(super) store: Store,
    pub(super) options: Options,
    clock: Arc<dyn Clock>,
    chance: Mutex<fastrand::Rng>,
    privacy_policies: Mutex<FxHashMap<Platform, String>>,
    start_link: OnceLock<String>,
    pub(super) channels: Directories,
    pub(super) requests: RateLimit,
    pub(super) suggestions: RateLimit,
    pub(super) engine_time: RateLimit,
    pub(super) work_limit: WorkLimit,
    pub(super) pending: PendingRequests,
}

/// What whoever runs the bot can choose.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub quiet_plies_to_draw: u32,
    /// Per player; 0 is no limit.
    pub requests_per_second: u32,
    pub open_games_per_player: u32,
    pub open_challenges_per_player: u32,
    /// Per player; 0 is no limit.
    pub engine_seconds_per_hour: u32,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            quiet_plies_to_draw: Game::DEFAULT_QUIET_LIMIT,
            requests_per_second: 5,
            open_games_per_player: 50,
            open_challenges_per_player: 10,
            engine_seconds_per_hour: 600,
        }
    }
}

impl Bot {
    /// All chance comes from `seed`, and all time from `clock`.
    pub fn new(store: Store, options: Options, clock: Arc<dyn Clock>, seed: u64) -> Self {
        Self {
            store,
            options,
            clock,
            chance: Mutex::new(fastrand::Rng::with_seed(seed)),
            privacy_policies: Mutex::default(),
            start_link: OnceLock::new(),
            channels: Directories::default(),
            requests: RateLimit::of_requests(options.requests_per_second),
            suggestions: RateLimit::of_requests(options.requests_per_second),
            engine_time: RateLimit::of_seconds_per_hour(options.engine_seconds_per_hour),
            work_limit: WorkLimit::default(),
            pending: PendingRequests::default(),
        }
    }

    pub fn now(&self) -> Timestamp {
        self.clock.now()
    }

    pub fn read_clock(&self) -> Now {
        self.clock.read()
    }

    pub fn clock_runs_by_itself(&self) -> bool {
        self.clock.runs_by_itself()
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// The address of the operator's privacy policy on a platform, which `/help` links.
    pub fn set_privacy_policy(&self, platform: Platform, url: String) {
        self.privacy_policies.lock().insert(platform, url);
    }

    pub fn privacy_policy(&self, platform: Platform) -> Option<String> {
        self.privacy_policies.lock().get(&platform).cloned()
    }

    /// Until a platform has told of its channels, all of them are private.
    pub fn set_channels(&self, platform: Platform, directory: Arc<dyn ChannelDirectory>) {
        self.channels.set(platform, directory);
    }

    /// Until the result is dropped, this player's flag waits for their request to be handled.
    pub fn note_arrival(&self, user: UserId) -> PendingRequest {
        self.pending.add(user)
    }

    /// A web address that opens an invitation once its code is appended.
    pub fn set_start_link(&self, url: String) {
        self.start_link.get_or_init(|| url);
    }

    pub(super) fn start_link(&self) -> Option<&String> {
        self.start_link.get()
    }

    /// A link that starts the private chat with the bot, and shows the help there.
    pub fn private_chat_link(&self) -> Text {
        let link = self.start_link().map(|start| Span::Url(format!("{start}run-help")));
        link.map(Text::from).unwrap_or_default()
    }

    /// Whether this person's next request would be refused as one too many.
    pub fn is_throttled(&self, user: UserId) -> bool {
        self.requests.exhausted_until(user, self.read_clock()).is_some()
    }

    pub(super) fn seed(&self) -> u64 {
        self.chance.lock().u64(..)
    }

    pub(super) fn transact<T>(
        &self,
        work: impl FnMut(&mut Txn) -> store::Result<T>,
    ) -> store::Result<T> {
        self.store.transact(self.read_clock(), work)
    }

    /// Runs a transaction, and returns the games whose outbox or AI it gave something to do.
    pub(super) fn change(
        &self,
        mut work: impl FnMut(&mut Txn) -> store::Result<()>,
    ) -> store::Result<Vec<GameId>> {
        self.transact(|txn| work(txn).map(|()| txn.dirty_games().to_vec()))
    }
}
