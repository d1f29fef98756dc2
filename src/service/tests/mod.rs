//! The service alone, with no chat in front of it.

mod anything;
mod seeks;
mod sign_ins;
mod studying;
mod tournaments;

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::SeqCst},
    },
    time::Duration,
};

use parking_lot::Mutex;
use tempfile::TempDir;

use super::{
    Audience, Caller, Error, Event, GameView, Options, Origin, Refusal, Service, Subscriber,
    Update,
    challenges::{self, Proposal},
    game::Match,
    games,
};
use crate::{
    model::{ChannelId, Clock, GameId, Platform, ServerId, Timestamp, UserId},
    notation::squares_in,
    rules::{Colour, RuleSet},
    store::{
        Store,
        records::{EndReason, Pool, TimeControl},
    },
};

const SERVER: ServerId = ServerId::new(Platform::Discord, 1);
const RATED: Proposal = Proposal {
    colour: Some(Colour::White),
    rules: RuleSet::Plyyard,
    position: None,
    time_control: TimeControl::USUAL,
    rated: true,
};

#[derive(Default)]
struct Updates(Mutex<Vec<Update>>);

impl Subscriber for Updates {
    fn notify(&self, update: &Update) {
        self.0.lock().push(update.clone());
    }
}

struct MovedClock(AtomicU64);

impl Clock for MovedClock {
    fn now(&self) -> Timestamp {
        Timestamp(self.0.load(SeqCst))
    }

    fn monotonic(&self) -> Timestamp {
        self.now()
    }
}

struct Club {
    service: Service,
    updates: Arc<Updates>,
    clock: Arc<MovedClock>,
    _folder: TempDir,
}

/// A member of the server, in one of its channels. None of those is public.
fn member(number: u64, channel: u64) -> Caller {
    let alone = Caller::in_private(UserId::new(Platform::Discord, number), &format!("P{number}"));
    let channel = ChannelId::new(Platform::Discord, channel);
    let origin =
        Origin { channel, server: Some(SERVER), members: Audience::Everyone, ..alone.origin };
    Caller { origin, ..alone }
}

impl Club {
    fn new() -> Self {
        Self::with(Options::default())
    }

    fn with(options: Options) -> Self {
        let (folder, updates) = (TempDir::new().unwrap(), Arc::new(Updates::default()));
        let clock = Arc::new(MovedClock(AtomicU64::new(1_800_000_000_000)));
        let store = Store::open(folder.path()).unwrap();
        let service = Service::new(store, options, clock.clone(), 7);
        service.heartbeat(Platform::Discord, true).unwrap();
        service.subscribe(updates.clone());
        Self { service, updates, clock, _folder: folder }
    }

    fn pass(&self, time: Duration) {
        self.clock.0.fetch_add(time.as_millis() as u64, SeqCst);
        self.service.heartbeat(Platform::Discord, false).unwrap();
        while !self.service.fire_alarms(Platform::Discord).unwrap().is_empty() {}
    }

    /// A rated game of members 1 and 2, in which both have moved.
    fn rated_game(&self) -> GameView {
        let [white, black] = [1, 2].map(|number| member(number, 10));
        let issued =
            self.service.act(&white, |it| challenges::issue(it, Some(&black.person), RATED, false));
        let id = issued.unwrap().game.id;
        let mut game = self.service.act(&black, |it| challenges::accept(it, id)).unwrap().game;
        for (mover, route) in [(white, "e3-e4"), (black, "a6-a5")] {
            let played = self
                .service
                .act(&mover, |it| games::play(it, id, game.revision, &squares_in(route)));
            game = played.unwrap().game;
        }
        game
    }

    fn load(&self, id: GameId) -> Match {
        self.service.transact(|txn| Match::load(txn, id)).unwrap().unwrap()
    }
}

#[test]
fn each_change_is_published_once_with_the_next_number_and_a_refusal_never() {
    let club = Club::new();
    let game = club.rated_game();
    let out_of_turn = club
        .service
        .act(&member(2, 10), |it| games::play(it, game.id, game.revision, &squares_in("b6-b5")));
    assert!(matches!(out_of_turn, Err(Error::Refused(Refusal::NotYourTurn(_)))));

    let updates = club.updates.0.lock();
    assert_eq!(updates.iter().map(|update| update.version).collect::<Vec<_>>(), [1, 2, 3, 4]);
    let events: Vec<_> = updates.iter().flat_map(|update| &update.events).collect();
    assert!(matches!(
        events[..],
        [
            Event::Challenged { .. },
            Event::Began { .. },
            Event::Moved(Colour::White, _),
            Event::Moved(Colour::Black, _)
        ]
    ));
}

#[test]
fn the_game_itself_takes_no_move_out_of_turn_or_against_the_rules_and_ends_only_once() {
    let club = Club::new();
    let mut game = club.load(club.rated_game().id);
    let rated_games = club.service.transact(|txn| {
        for (colour, route) in [(Colour::Black, "b6-b5"), (Colour::White, "a3-a5")] {
            assert!(game.play(txn, colour, &squares_in(route), Duration::ZERO).is_err());
        }
        game.finish(txn, Some(Colour::White), EndReason::Resigned)?;
        game.finish(txn, Some(Colour::Black), EndReason::Resigned)?;
        assert!(game.play(txn, Colour::White, &squares_in("a3-a4"), Duration::ZERO).is_err());
        let white = game.record.player(Colour::White).unwrap();
        Ok(txn.standing(white, Some(SERVER), Pool::Slow)?.rated_games)
    });
    assert_eq!((rated_games.unwrap(), game.plies()), (1, 2));
    assert_eq!(game.record.end().unwrap().winner, Some(Colour::White));
}

#[test]
fn a_change_that_is_rolled_back_is_neither_stored_nor_published() {
    let club = Club::new();
    let game = club.rated_game();
    let before = club.state();
    let resigned = club.service.act(&member(1, 10), |session| {
        let savepoint = session.txn.savepoint();
        games::resign(session, game.id, game.revision)?;
        session.txn.roll_back(savepoint);
        Ok(())
    });
    assert!(resigned.is_ok());
    assert_eq!(club.state(), before);
}
