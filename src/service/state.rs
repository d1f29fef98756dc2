//! What all sessions share, and the transaction that publishes their changes.

use std::{
    mem,
    path::Path,
    sync::{Arc, OnceLock},
};

use parking_lot::{Mutex, RwLock};

use ring::hmac;

use super::{
    Change, ChannelDirectory, Event, RateLimit, Result,
    channels::Directories,
    game::Match,
    pending::{PendingRequest, PendingRequests},
    presence::Presence,
    work_limit::WorkLimit,
};
use crate::{
    model::{Clock, GameId, Now, Platform, PlayerId, StudyId, SystemClock, Timestamp, UserId},
    rules::{Game, RuleSet},
    store::{
        self, GameChange, Store, StoreError, Txn, Unflushed,
        records::{Sides, Terms, TimeControl},
    },
};

/// The games and everything around them. Its calls block, so they do not belong on the async runtime.
pub struct Service {
    store: Store,
    pub options: Options,
    clock: Arc<dyn Clock>,
    chance: Mutex<fastrand::Rng>,
    subscribers: RwLock<Vec<Arc<dyn Subscriber>>>,
    pub presence: Presence,
    pub(super) channels: Directories,
    pub(super) engine_time: RateLimit,
    pub(super) work_limit: WorkLimit,
    pub(super) pending: PendingRequests,
    pub(super) ticket_key: OnceLock<hmac::Key>,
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
    /// If not, every server keeps its seeks to its own members.
    pub seeks_across_servers: bool,
}

/// Hears of the changes to all games.
pub trait Subscriber: Send + Sync {
    /// Runs inside the change's transaction, so whatever it stores cannot be lost in a crash.
    fn record(&self, _txn: &mut Txn, _change: &Change) -> store::Result<()> {
        Ok(())
    }

    /// Runs once the change is on disk. It must not block, since the one who acted is waiting.
    fn notify(&self, _update: &Update) {}

    /// The same for a study, the place of its author in it, and the results of homework.
    fn notify_of_study(&self, _study: StudyId) {}
}

/// The games and the studies that a transaction has changed.
type Published = (Vec<GameChange>, Vec<StudyId>);
/// A transaction's outcome, which [`Service::flush_and_publish`] hands out.
pub type Committed<T, E> = store::Result<Unflushed<(T, Published), E>>;

/// A change that has been committed.
#[derive(Clone, Debug)]
pub struct Update {
    pub game: GameId,
    /// It rises by one with each change of the game. Two updates can overtake each other.
    pub version: u32,
    pub events: Vec<Event>,
    pub players: Sides<Option<PlayerId>>,
    /// Whether it is played with a clock.
    pub is_live: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            quiet_plies_to_draw: Game::DEFAULT_QUIET_LIMIT,
            requests_per_second: 5,
            open_games_per_player: 50,
            open_challenges_per_player: 10,
            engine_seconds_per_hour: 600,
            seeks_across_servers: true,
        }
    }
}

impl Options {
    /// The terms of an unrated game from the usual start.
    pub fn terms(&self, rules: RuleSet, time_control: TimeControl) -> Terms {
        Terms {
            rules,
            set_position: None,
            quiet_limit: self.quiet_plies_to_draw,
            time_control,
            rated: false,
            forbids_time_off: false,
            is_adaptive: false,
        }
    }
}

impl Service {
    /// With the store in a folder, on the system's clock.
    pub fn open(folder: &Path, options: Options) -> store::Result<Self> {
        Ok(Self::new(Store::open(folder)?, options, Arc::new(SystemClock), fastrand::u64(..)))
    }

    /// All chance comes from `seed`, and all time from `clock`.
    pub fn new(store: Store, options: Options, clock: Arc<dyn Clock>, seed: u64) -> Self {
        Self {
            store,
            options,
            clock,
            chance: Mutex::new(fastrand::Rng::with_seed(seed)),
            subscribers: RwLock::default(),
            presence: Presence::default(),
            channels: Directories::default(),
            engine_time: RateLimit::of_seconds_per_hour(options.engine_seconds_per_hour),
            work_limit: WorkLimit::default(),
            pending: PendingRequests::default(),
            ticket_key: OnceLock::new(),
        }
    }

    pub fn subscribe(&self, subscriber: Arc<dyn Subscriber>) {
        self.subscribers.write().push(subscriber);
    }

    /// Until a platform has told of its channels, none of them counts as public.
    pub fn set_channels(&self, platform: Platform, directory: Arc<dyn ChannelDirectory>) {
        self.channels.set(platform, directory);
    }

    /// Until the result is dropped, this player's flag waits for their request to be handled.
    pub fn note_arrival(&self, user: UserId) -> PendingRequest {
        self.pending.add(user)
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

    pub(super) fn seed(&self) -> u64 {
        self.chance.lock().u64(..)
    }

    /// Runs `work` once on a snapshot of the store, and never waits for the writer's lock.
    pub fn read<T>(&self, work: impl FnOnce(&Txn) -> store::Result<T>) -> store::Result<T> {
        self.store.read(self.read_clock(), work)
    }

    /// Runs `work` as one transaction, and publishes what it has changed.
    pub fn transact<T>(&self, work: impl FnMut(&mut Txn) -> store::Result<T>) -> store::Result<T> {
        self.try_transact(work)
    }

    /// The same for work that can fail for reasons of its own, and then stores nothing.
    pub fn try_transact<T, E: From<StoreError>>(
        &self,
        work: impl FnMut(&mut Txn) -> Result<T, E>,
    ) -> Result<T, E> {
        self.flush_and_publish(self.commit(work))
    }

    /// The first half of [`Self::try_transact`], which does not wait for the disk.
    pub fn commit<T, E: From<StoreError>>(
        &self,
        mut work: impl FnMut(&mut Txn) -> Result<T, E>,
    ) -> Committed<T, E> {
        self.store.transact_unflushed(self.read_clock(), |txn| {
            let value = work(txn)?;
            self.record_changes(txn)?;
            Ok((value, (mem::take(&mut txn.game_changes), mem::take(&mut txn.changed_studies))))
        })
    }

    pub fn flush_and_publish<T, E: From<StoreError>>(
        &self,
        committed: Committed<T, E>,
    ) -> Result<T, E> {
        let (value, (changes, studies)) = self.store.flush(committed?)?;
        for study in studies {
            self.subscribers.read().iter().for_each(|subscriber| subscriber.notify_of_study(study));
        }
        for GameChange { record, events, .. } in changes {
            let players = Sides::from_fn(|colour| record.player(colour));
            let is_live = record.terms.time_control.is_live();
            let update =
                Update { game: record.id, version: record.view_version, events, players, is_live };
            self.subscribers.read().iter().for_each(|subscriber| subscriber.notify(&update));
        }
        Ok(value)
    }

    /// Like [`Self::transact`], and returns the games whose outbox or AI now has something to do.
    pub fn change(
        &self,
        mut work: impl FnMut(&mut Txn) -> store::Result<()>,
    ) -> store::Result<Vec<GameId>> {
        self.transact(|txn| {
            work(txn)?;
            self.record_changes(txn)?;
            Ok(txn.dirty_games().to_vec())
        })
    }

    /// Lets the subscribers record the changes so far. Every transaction ends with this.
    pub fn record_changes(&self, txn: &mut Txn) -> store::Result<()> {
        while let Some(pending) = txn.game_changes.iter_mut().find(|it| !it.is_recorded) {
            pending.is_recorded = true;
            let GameChange { record, game, events, actor, .. } = pending.clone();
            let game = Match::with_game(txn, record, game)?.into_public_view(txn);
            let change = Change { game, events, actor };
            for subscriber in self.subscribers.read().iter() {
                subscriber.record(txn, &change)?;
            }
        }
        Ok(())
    }
}
