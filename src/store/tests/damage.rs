//! One bad record, or one bad request, among good ones.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    thread::{self, ThreadId},
};

use async_trait::async_trait;

use super::*;
use crate::{
    bot::{
        Action, Bot, Message, Options, Place, Reply, Request,
        tests::world::{World, assert_says, person},
    },
    jobs::{Address, Delivery, DeliveryError, Engines, Responder, Service},
    model::{ChannelId, Clock, EventId, GameId, Language, MessageId, Platform, Posted},
    store::{
        backup,
        key::Key,
        schema::{self, GAMES},
    },
    text::say,
};

#[test]
fn an_unreadable_game_harms_no_other_and_does_not_stop_a_backup() {
    let mut world = World::with_game("");
    world.run("Carol", "play opponent=@Alice colour=black");
    world.press("Alice", "Accept");
    run(world.bot.store(), |txn| {
        txn.writes.insert(GAMES.key(&GameId(2)), Some(vec![0xff; 9]));
        Ok(())
    });
    let apology = say!(Language::default(), failed_unreadable).to_string();
    assert_eq!(world.press("Alice", "e3"), apology);
    world.play("e3-e4 e6-e5");
    assert_says!(world.run("Alice", "games"), "Bob");
    world.take_pings();
    world.wait(60);
    assert_eq!(world.take_pings(), ["Alice"]);

    let (store, file) = (world.bot.store(), world.bot.store().folder().join("copy"));
    store.compact(&mut || true).unwrap();
    let written = store.back_up(&file, NOW, &mut || true).unwrap();
    assert_eq!(backup::verify(&file).unwrap(), written);
}

/// Makes every record of a table unreadable.
fn spoil<K: Key, V>(store: &Store, table: &Table<K, V>) {
    run(store, |txn| {
        let keys = txn.first_keys(table, &(), usize::MAX)?;
        assert!(!keys.is_empty(), "{} is empty", table.name);
        txn.writes.extend(keys.iter().map(|key| (table.key(key), Some(vec![0xff; 3]))));
        Ok(())
    });
}

#[test]
fn games_go_on_and_players_can_be_forgotten_without_any_record_that_is_not_a_game() {
    let spoilers: [fn(&Store); 6] = [
        |store| spoil(store, &schema::PULSE),
        |store| spoil(store, &schema::SERVERS),
        |store| spoil(store, &schema::SHOWN),
        |store| spoil(store, &schema::PLAYERS),
        |store| spoil(store, &schema::STANDINGS),
        |store| spoil(store, &schema::HEAD_TO_HEAD),
    ];
    let play_and_resign = |world: &mut World| {
        assert_says!(world.run("Alice", "move move=e3-e4"), "You played");
        assert_says!(world.run("Bob", "move move=a6-a5"), "You played");
        world.run("Bob", "resign");
        assert_says!(world.press("Bob", "Resign"), "You resigned");
    };
    for spoil in spoilers {
        let mut world = World::with_game("rated=true");
        play_and_resign(&mut world);
        world.run("Alice", "play opponent=@Bob colour=white rated=true");
        world.press("Bob", "Accept");

        spoil(world.bot.store());
        world.wait(1);
        play_and_resign(&mut world);
        assert_eq!(world.run("Bob", "leaderboard").matches("Alice").count(), 1);

        spoil(world.bot.store());
        for who in ["Alice", "Bob"] {
            world.run(who, "forget");
            world.press_id(who, (0, "forget".into()));
        }
        let left = run(world.bot.store(), |txn| {
            Ok(txn.first_keys(&schema::PLAYERS, &(), 1)?.len()
                + txn.first_keys(&schema::STANDINGS, &(), 1)?.len()
                + txn.first_keys(&schema::HEAD_TO_HEAD, &(), 1)?.len()
                + txn.first_keys(&schema::LADDER, &(), 1)?.len())
        });
        assert_eq!(left, 0);
    }
}

#[test]
fn unreadable_events_are_pruned_like_any_others() {
    let (store, _folder) = store_of(0);
    run(&store, |txn| txn.note_event(EventId::new(Platform::Discord, 1)));
    spoil(&store, &schema::EVENTS);
    let left = store.transact(NOW + Timestamp::DAY * 2, |txn| {
        txn.prune_recent().and_then(|()| txn.first_keys(&schema::EVENTS, &(), 1))
    });
    assert_eq!(left.unwrap(), []);
}

/// Makes the bot panic on its blocking threads.
struct Tripwire {
    is_armed: AtomicBool,
    runtime: ThreadId,
}

impl Clock for Tripwire {
    fn now(&self) -> Timestamp {
        let is_safe = thread::current().id() == self.runtime || !self.is_armed.load(SeqCst);
        assert!(is_safe, "this is meant to fail");
        NOW
    }
}

/// A platform that takes everything, and remembers the last answer.
#[derive(Default)]
struct Listener(String);

const POSTED: Posted = Posted {
    channel: ChannelId::new(Platform::Discord, 1),
    message: MessageId::new(Platform::Discord, 1),
};

type Delivered<T> = std::result::Result<T, DeliveryError>;

#[async_trait]
impl Responder for Listener {
    async fn respond(&mut self, reply: &Reply) -> Delivered<()> {
        if let Reply::Post(_, message) = reply {
            self.0 = message.text.to_string();
        }
        Ok(())
    }

    async fn locate(&mut self) -> Delivered<Posted> {
        Ok(POSTED)
    }

    async fn update(&mut self, _: &Message) -> Delivered<()> {
        Ok(())
    }
}

#[async_trait]
impl Delivery for Listener {
    async fn post(&self, _: Address, _: &Message, _: &str) -> Delivered<Posted> {
        Ok(POSTED)
    }

    async fn edit(&self, _: Posted, _: &Message) -> Delivered<()> {
        Ok(())
    }

    async fn remove(&self, _: Posted) -> Delivered<()> {
        Ok(())
    }

    async fn open_thread(&self, on: Posted, _: &str) -> Delivered<ChannelId> {
        Ok(on.channel)
    }

    fn is_connected(&self) -> bool {
        true
    }
}

async fn ask(service: &Service, who: &str, action: Action) -> String {
    let place = Place {
        channel: POSTED.channel,
        server: None,
        allows_threads: false,
        caller_manages_server: false,
    };
    let request = Request { event: None, caller: person(who), language: None, place, action };
    let mut listener = Listener::default();
    service.serve(request, &mut listener).await;
    listener.0
}

#[tokio::test]
async fn a_request_that_panics_gets_an_apology_and_play_goes_on() {
    let (store, folder) = store_of(0);
    let clock = Arc::new(Tripwire { is_armed: false.into(), runtime: thread::current().id() });
    let bot = Bot::new(store, Options::default(), clock.clone(), 1);
    let engines = Engines { threads: 1, data_folder: folder.path().into() };
    let service = Service::start(bot, Arc::new(Listener::default()), engines);
    let open = || Action::Say { text: "e3-e4".into(), replied_to: None };
    let plies = |id| run(service.bot().store(), |txn| txn.game(GameId(id))).unwrap().played.0.len();
    ask(&service, "Alice", Action::Arrive).await;
    ask(&service, "Bob", Action::Arrive).await;

    clock.is_armed.store(true, SeqCst);
    let apology = say!(Language::default(), failed_unexpectedly).to_string();
    assert_eq!(ask(&service, "Alice", open()).await, apology);
    clock.is_armed.store(false, SeqCst);

    ask(&service, "Bob", open()).await;
    service.settle().await;
    assert_eq!([plies(1), plies(2)], [0, 2]);
    service.stop().await;
}
