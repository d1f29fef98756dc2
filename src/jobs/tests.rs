//! The runner with no front end: under overload, on a machine that sleeps, and after a panic.

use std::{
    collections::HashSet,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::SeqCst},
    },
    thread::{self, ThreadId},
    time::Duration,
};

use async_trait::async_trait;
use tempfile::TempDir;
use tokio::{
    sync::{self, mpsc},
    task::JoinSet,
    time,
};

use super::{
    Address, Delivery, DeliveryError, Engines, Metrics, Responder, Runner, admission, outbox,
};
use crate::{
    chat::{
        Action, Bot, Capabilities, Message, Options, Place, Reply, Request,
        tests::world::{invocation, person},
    },
    model::{ChannelId, Clock, GameId, Language, MessageId, Platform, Posted, Timestamp},
    rules::Colour,
    store::{self, Store, Txn},
    text::say,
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

/// Makes the bot panic on its blocking threads.
struct Tripwire {
    is_armed: AtomicBool,
    runtime: ThreadId,
}

impl Clock for Tripwire {
    fn now(&self) -> Timestamp {
        let is_safe = thread::current().id() == self.runtime || !self.is_armed.load(SeqCst);
        assert!(is_safe, "this is meant to fail");
        Timestamp(1_800_000_000_000)
    }
}

/// A platform that takes everything, and remembers the last answer. A post hangs in any channel but
/// that of [`POSTED`].
#[derive(Default)]
struct Listener {
    answer: String,
    /// While this is locked, a post waits there too.
    gate: sync::Mutex<()>,
    posted_games: parking_lot::Mutex<Vec<String>>,
    /// Each takes one more post. Any other channel but that of [`POSTED`] hangs.
    healthy: parking_lot::Mutex<HashSet<u64>>,
}

const POSTED: Posted = Posted {
    channel: ChannelId::new(Platform::Discord, 1),
    message: MessageId::new(Platform::Discord, 1),
};

type Delivered<T> = Result<T, DeliveryError>;

#[async_trait]
impl Responder for Listener {
    async fn respond(&mut self, reply: &Reply) -> Delivered<()> {
        if let Reply::Post(_, message) = reply {
            self.answer = message.text.to_string();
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
    fn platform(&self) -> Platform {
        Platform::Discord
    }

    fn capabilities(&self) -> Capabilities {
        crate::chat::tests::world::CAPABILITIES
    }

    async fn post(&self, to: Address, _: &Message, nonce: &str) -> Delivered<Posted> {
        if let Address::Channel(channel) = to
            && channel != POSTED.channel
            && !self.healthy.lock().remove(&channel.number)
        {
            return std::future::pending().await;
        }
        drop(self.gate.lock().await);
        self.posted_games.lock().extend(nonce.split('.').next().map(String::from));
        Ok(POSTED)
    }

    async fn edit(&self, _: Posted, _: &Message) -> Delivered<()> {
        Ok(())
    }

    async fn remove_controls(&self, _: Posted) -> Delivered<()> {
        Ok(())
    }

    async fn remove(&self, _: Posted) -> Delivered<()> {
        Ok(())
    }

    async fn open_thread(&self, on: Posted, _: &str) -> Delivered<ChannelId> {
        Ok(on.channel)
    }
}

/// Passes a reply's text on, and then never returns.
struct Stuck(mpsc::UnboundedSender<String>);

#[async_trait]
impl Responder for Stuck {
    async fn respond(&mut self, reply: &Reply) -> Delivered<()> {
        let Reply::Post(_, message) = reply else { panic!("{reply:?}") };
        self.0.send(message.text.to_string()).unwrap();
        std::future::pending().await
    }

    async fn locate(&mut self) -> Delivered<Posted> {
        Ok(POSTED)
    }

    async fn update(&mut self, _: &Message) -> Delivered<()> {
        Ok(())
    }
}

/// No reply arrives, so a board is left to the outbox.
struct Unreachable;

#[async_trait]
impl Responder for Unreachable {
    async fn respond(&mut self, _: &Reply) -> Delivered<()> {
        Err(DeliveryError::Permanent { cause: "this is meant to fail".into() })
    }

    async fn locate(&mut self) -> Delivered<Posted> {
        unreachable!()
    }

    async fn update(&mut self, _: &Message) -> Delivered<()> {
        unreachable!()
    }
}

fn start(clock: Arc<dyn Clock>) -> (Runner, Metrics, TempDir) {
    start_on(Arc::default(), clock)
}

fn start_on(platform: Arc<Listener>, clock: Arc<dyn Clock>) -> (Runner, Metrics, TempDir) {
    let folder = TempDir::new().unwrap();
    let options = Options { requests_per_second: 0, ..Options::default() };
    let bot = Bot::new(Store::open(folder.path()).unwrap(), options, clock, 1);
    let engines = Engines { threads: 1, data_folder: folder.path().to_owned() };
    let metrics = Metrics::default();
    (Runner::start(bot, &[platform], engines, &metrics), metrics, folder)
}

fn metric(metrics: &Metrics, name: &str) -> u64 {
    let page = metrics.encode();
    let line = page.lines().find(|line| line.starts_with(name)).unwrap();
    line.rsplit(' ').next().unwrap().parse().unwrap()
}

/// Waits until the timers have made a whole round that began after this call.
async fn tick(metrics: &Metrics) {
    let ticks = || metric(metrics, "dama_timer_ticks_total");
    let enough = ticks() + 2;
    wait_until(|| ticks() >= enough).await;
}

async fn wait_until(holds: impl Fn() -> bool) {
    let polled = async {
        while !holds() {
            time::sleep(Duration::from_millis(10)).await;
        }
    };
    time::timeout(Duration::from_secs(10), polled).await.expect("it should have come to hold");
}

fn read<T>(runner: &Runner, work: impl FnMut(&mut Txn) -> store::Result<T>) -> T {
    runner.bot().store().transact(runner.bot().now(), work).unwrap()
}

fn request(who: &str, action: Action) -> Request {
    let channel = POSTED.channel;
    let place = Place {
        channel,
        server: None,
        external: None,
        allows_threads: false,
        caller_manages_server: false,
        capabilities: crate::chat::tests::world::CAPABILITIES,
    };
    Request {
        event: None,
        sent_at: None,
        caller: person(who),
        language: None,
        place,
        action,
        inline_message: None,
    }
}

async fn ask(runner: &Runner, who: &str, action: Action) -> String {
    let mut listener = Listener::default();
    runner.serve(request(who, action), &mut listener).await;
    listener.answer
}

/// The first answer to a command. Its request stays under way for as long as `stuck` holds it.
async fn answer_for(runner: &Runner, who: &str, command: &str, stuck: &mut JoinSet<()>) -> String {
    let request = request(who, Action::Command(invocation(command)));
    let (runner, (sender, mut answers)) = (runner.clone(), mpsc::unbounded_channel());
    stuck.spawn(async move { runner.serve(request, &mut Stuck(sender)).await });
    answers.recv().await.unwrap()
}

#[tokio::test]
async fn a_request_that_cannot_get_a_turn_is_told_so_and_changes_nothing() {
    let ((runner, metrics, _folder), mut stuck) =
        (start(Arc::new(JumpingClock::default())), JoinSet::new());
    let no_games = answer_for(&runner, "Alice", "games", &mut stuck).await;
    for _ in 1..admission::MOST_IN_FLIGHT {
        assert_eq!(answer_for(&runner, "Alice", "games", &mut stuck).await, no_games);
    }
    assert!(answer_for(&runner, "Alice", "play", &mut stuck).await.contains("too busy"));

    stuck.shutdown().await;
    assert_eq!(answer_for(&runner, "Alice", "games", &mut stuck).await, no_games);
    assert_eq!(metric(&metrics, "dama_turned_away_total"), 1);
    assert_eq!(metric(&metrics, "dama_open_requests"), 1);
}

#[tokio::test]
async fn a_flood_is_not_answered_with_a_flood_of_refusals() {
    let ((runner, metrics, _folder), mut stuck) =
        (start(Arc::new(JumpingClock::default())), JoinSet::new());
    take_every_place(&runner, "Crowd", &mut stuck).await;
    let (sender, mut answers) = mpsc::unbounded_channel();
    let mut flood = JoinSet::new();
    for _ in 0..admission::MOST_REFUSALS {
        let (runner, mut responder) = (runner.clone(), Stuck(sender.clone()));
        let request = request("Crowd", Action::Command(invocation("games")));
        flood.spawn(async move { runner.serve(request, &mut responder).await });
    }
    // Only one that gets no answer can end.
    flood.join_next().await.unwrap().unwrap();
    for _ in 1..admission::MOST_REFUSALS {
        assert!(answers.recv().await.unwrap().contains("too busy"));
    }
    assert!(answers.is_empty());
    assert_eq!(metric(&metrics, "dama_turned_away_total"), admission::MOST_REFUSALS as u64 + 1);
}

/// Alice has a minute left against the AI, and her clock is running.
async fn start_live_game(runner: &Runner, metrics: &Metrics) {
    ask(runner, "Alice", Action::Command(invocation("play level=1 colour=white clock=1+0"))).await;
    ask(runner, "Alice", Action::Command(invocation("move move=a3-a4"))).await;
    runner.settle().await;
    tick(metrics).await;
}

async fn take_every_place(runner: &Runner, who: &str, stuck: &mut JoinSet<()>) {
    for _ in 0..admission::MOST_IN_FLIGHT {
        answer_for(runner, who, "games", stuck).await;
    }
    assert!(answer_for(runner, who, "games", stuck).await.contains("too busy"));
}

#[tokio::test]
async fn a_move_in_a_live_game_goes_past_a_flood_of_other_requests() {
    let ((runner, metrics, _folder), mut stuck) =
        (start(Arc::new(JumpingClock::default())), JoinSet::new());
    start_live_game(&runner, &metrics).await;
    take_every_place(&runner, "Crowd", &mut stuck).await;
    ask(&runner, "Alice", Action::Command(invocation("move move=b3-b4"))).await;
    assert!(read(&runner, |txn| txn.game(GameId(1))).unwrap().played.0.len() > 2);
}

/// Begins a game whose first board is left to the outbox.
async fn play_unseen(runner: &Runner, user: u64, channel: u64, clock: &str) {
    let command = invocation(&format!("play level=1 colour=white{clock}"));
    let mut asked = request("Crowd", Action::Command(command));
    (asked.caller.id.number, asked.place.channel.number) = (user, channel);
    runner.serve(asked, &mut Unreachable).await;
}

#[tokio::test]
async fn the_board_of_a_live_game_passes_a_backlog_in_its_channel_and_elsewhere() {
    let platform = Arc::new(Listener::default());
    let (runner, metrics, _folder) = start_on(platform.clone(), Arc::new(JumpingClock::default()));
    let play = |user, channel, clock| play_unseen(&runner, user, channel, clock);
    let (gate, here) = (platform.gate.lock().await, POSTED.channel.number);
    for user in [1, 2] {
        play(user, here, "").await;
        tick(&metrics).await;
    }
    let backlog = outbox::SEND_SLOTS as u64 + 1;
    for number in 3..3 + backlog {
        play(number, number, "").await;
    }
    play(0, here, " clock=1+0").await;
    tick(&metrics).await;
    drop(gate);

    wait_until(|| platform.posted_games.lock().len() == 3).await;
    assert_eq!(*platform.posted_games.lock(), [1, 3 + backlog, 2].map(|game| format!("{game:x}")));
}

#[tokio::test]
async fn slow_games_that_have_waited_for_their_channels_leave_live_ones_their_slots() {
    let platform = Arc::new(Listener::default());
    let (runner, metrics, _folder) = start_on(platform.clone(), Arc::new(JumpingClock::default()));
    let channels: Vec<u64> = (2..).take(outbox::SEND_SLOTS).collect();
    // In halves, so that each channel's second game finds a slot, and then its channel in use.
    for half in channels.chunks(channels.len() / 2) {
        let gate = platform.gate.lock().await;
        platform.healthy.lock().extend(half);
        for &channel in half {
            play_unseen(&runner, 2 * channel, channel, "").await;
            play_unseen(&runner, 2 * channel + 1, channel, "").await;
        }
        tick(&metrics).await;
        drop(gate);
        tick(&metrics).await;
    }
    wait_until(|| platform.posted_games.lock().len() == channels.len()).await;

    play_unseen(&runner, 0, POSTED.channel.number, " clock=1+0").await;
    wait_until(|| platform.posted_games.lock().len() > channels.len()).await;
}

#[tokio::test]
async fn a_move_that_is_turned_away_costs_no_time_and_the_clock_waits_for_it() {
    let clock = Arc::new(JumpingClock::default());
    let ((runner, metrics, _folder), mut stuck) = (start(clock.clone()), JoinSet::new());
    start_live_game(&runner, &metrics).await;
    ask(&runner, "Crowd", Action::Command(invocation("play level=1 colour=white clock=1+0"))).await;
    tick(&metrics).await;
    take_every_place(&runner, "Crowd", &mut stuck).await;

    clock.0.store(2_000, SeqCst);
    tick(&metrics).await;
    let sent = request("Alice", Action::Command(invocation("move move=b3-b4")));
    let mut listener = Listener::default();
    runner.serve(Request { sent_at: Some(Timestamp(1_000)), ..sent }, &mut listener).await;
    assert!(listener.answer.contains("too busy"));
    runner.settle().await;
    let clocks = read(&runner, |txn| txn.game(GameId(1))).unwrap().clocks.unwrap();
    assert_eq!(clocks.left[Colour::White], Duration::from_secs(59));
    assert_eq!(clocks.running_since.unwrap().1, 12_000);
}

#[tokio::test]
async fn the_players_clock_runs_with_the_machines_but_not_while_that_sleeps() {
    let clock = Arc::new(JumpingClock::default());
    let (runner, metrics, _folder) = start(clock.clone());
    let uptime = || read(&runner, |txn| Ok(txn.uptime(Platform::Discord).1));

    // Long enough for a heartbeat, which is what a sleep sets the clock back to.
    clock.0.store(30_000, SeqCst);
    tick(&metrics).await;
    assert_eq!(uptime(), 30_000);

    clock.0.fetch_add(Duration::from_hours(8).as_millis() as u64, SeqCst);
    tick(&metrics).await;
    assert_eq!(uptime(), 30_000);
}

#[tokio::test]
async fn a_request_that_panics_gets_an_apology_and_play_goes_on() {
    let clock = Arc::new(Tripwire { is_armed: false.into(), runtime: thread::current().id() });
    let (runner, _, _folder) = start(clock.clone());
    let open = || Action::Say { text: "e3-e4".into(), is_text_withheld: false, replied_to: None };
    let plies = |id| read(&runner, |txn| txn.game(GameId(id))).unwrap().played.0.len();
    ask(&runner, "Alice", Action::Arrive).await;
    ask(&runner, "Bob", Action::Arrive).await;

    clock.is_armed.store(true, SeqCst);
    let apology = say!(Language::default(), failed_unexpectedly).to_string();
    assert_eq!(ask(&runner, "Alice", open()).await, apology);
    clock.is_armed.store(false, SeqCst);

    ask(&runner, "Bob", open()).await;
    runner.settle().await;
    assert_eq!([plies(1), plies(2)], [0, 2]);
    runner.stop().await;
}
