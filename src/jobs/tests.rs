//! The service with no front end, on a clock that can jump as a sleeping machine's does.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::SeqCst},
    },
    time::Duration,
};

use async_trait::async_trait;
use tempfile::TempDir;
use tokio::{sync::mpsc, task::JoinSet, time};

use super::{Address, Delivery, DeliveryError, Engines, Responder, Service, serve, timers};
use crate::{
    bot::{Action, Bot, Invocation, Message, Options, Place, Reply, Request, tests::world::person},
    model::{ChannelId, Clock, Platform, Posted, Timestamp},
    store::{self, Store},
};

#[derive(Default)]
struct JumpingClock(AtomicU64);

impl Clock for JumpingClock {
    fn now(&self) -> Timestamp {
        Timestamp(self.0.load(SeqCst))
    }

    fn runs_by_itself(&self) -> bool {
        true
    }
}

fn closed<T>() -> Result<T, DeliveryError> {
    Err(DeliveryError::Lasting { cause: "closed".into() })
}

struct Nowhere;

#[async_trait]
impl Delivery for Nowhere {
    async fn post(&self, _: Address, _: &Message, _: &str) -> Result<Posted, DeliveryError> {
        closed()
    }

    async fn edit(&self, _: Posted, _: &Message) -> Result<(), DeliveryError> {
        closed()
    }

    async fn remove(&self, _: Posted) -> Result<(), DeliveryError> {
        closed()
    }

    async fn open_thread(&self, _: Posted, _: &str) -> Result<ChannelId, DeliveryError> {
        closed()
    }

    fn is_connected(&self) -> bool {
        true
    }
}

/// Passes a reply's text on, and then never returns.
struct Stuck(mpsc::UnboundedSender<String>);

#[async_trait]
impl Responder for Stuck {
    async fn respond(&mut self, reply: &Reply) -> Result<(), DeliveryError> {
        let Reply::Post(_, message) = reply else { panic!("{reply:?}") };
        self.0.send(message.text.to_string()).unwrap();
        std::future::pending().await
    }

    async fn locate(&mut self) -> Result<Posted, DeliveryError> {
        closed()
    }

    async fn update(&mut self, _: &Message) -> Result<(), DeliveryError> {
        closed()
    }
}

fn start(clock: Arc<JumpingClock>) -> (Service, TempDir) {
    let folder = TempDir::new().unwrap();
    let options = Options { requests_per_second: 0, ..Options::default() };
    let bot = Bot::new(Store::open(folder.path()).unwrap(), options, clock, 1);
    let engines = Engines { threads: 1, data_folder: folder.path().to_owned() };
    (Service::start(bot, Arc::new(Nowhere), engines), folder)
}

/// The first answer to a command. Its request stays under way for as long as `stuck` holds it.
async fn answer_to(service: &Service, command: &str, stuck: &mut JoinSet<()>) -> String {
    let channel = ChannelId::new(Platform::Discord, 1);
    let request = Request {
        event: None,
        caller: person("Alice"),
        language: None,
        place: Place { channel, server: None, allows_threads: false, caller_manages_server: false },
        action: Action::Command(Invocation { name: command.into(), values: Vec::new() }),
    };
    let (service, (sender, mut answers)) = (service.clone(), mpsc::unbounded_channel());
    stuck.spawn(async move { service.serve(request, &mut Stuck(sender)).await });
    answers.recv().await.unwrap()
}

#[tokio::test]
async fn a_request_that_cannot_get_a_turn_is_told_so_and_changes_nothing() {
    let ((service, _folder), mut stuck) = (start(Arc::default()), JoinSet::new());
    let no_games = answer_to(&service, "games", &mut stuck).await;
    for _ in 1..serve::ANSWERS_AT_ONCE {
        assert_eq!(answer_to(&service, "games", &mut stuck).await, no_games);
    }
    assert!(answer_to(&service, "play", &mut stuck).await.contains("too busy"));

    stuck.shutdown().await;
    assert_eq!(answer_to(&service, "games", &mut stuck).await, no_games);
    let metrics = service.metrics();
    let turned_away = metrics.iter().find(|metric| metric.name == "dama_turned_away_total");
    assert_eq!(turned_away.unwrap().value, 1);
}

#[tokio::test]
async fn the_players_clock_runs_with_the_machines_but_not_while_that_sleeps() {
    let clock = Arc::new(JumpingClock::default());
    let (service, _folder) = start(clock.clone());
    let uptime = || {
        let bot = service.bot();
        bot.store().transact(bot.now(), |txn| store::Result::Ok(txn.uptime().0)).unwrap()
    };
    time::sleep(timers::TICK).await;

    clock.0.store(10_000, SeqCst);
    time::sleep(2 * timers::TICK).await;
    assert_eq!(uptime(), 10_000);

    clock.0.fetch_add(Duration::from_hours(8).as_millis() as u64, SeqCst);
    let noticed = async {
        while uptime() > 10_000 {
            time::sleep(timers::TICK).await;
        }
    };
    time::timeout(Duration::from_secs(10), noticed).await.unwrap();
}
