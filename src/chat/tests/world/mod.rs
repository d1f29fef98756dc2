//! One server with one channel, its messages, and a clock that the tests move.

mod jobs;
mod people;

use std::{
    collections::BTreeMap,
    sync::{
        Arc,
        atomic::{AtomicI64, AtomicU64, Ordering::SeqCst},
    },
    time::Duration,
};

pub use people::invocation;
use tempfile::TempDir;

use crate::{
    chat::{Account, Audience, Bot, Button, Capabilities, Message, Options, Person, Place, Row},
    engine::Engine,
    model::{
        ChannelId, Clock, GameId, Language, MessageId, Platform, Posted, ServerId, Timestamp,
        UserId,
    },
    store::{Store, records::GameRecord},
};

pub const SERVER: ServerId = ServerId::new(Platform::Discord, 1);
pub const CHANNEL: ChannelId = ChannelId::new(Platform::Discord, 2);

/// Those of Discord, the tightest platform.
pub const CAPABILITIES: Capabilities = Capabilities {
    shared_channels: true,
    private_replies: true,
    must_answer_commands: true,
    repeats_requests: false,
    prompts_for_options: true,
    folds_menus: true,
    busy_games_in_private: false,
    inline_queries: false,
    thread_idle_limit: Some(Duration::from_hours(7 * 24)),
    button_rows: 5,
    buttons_per_row: 5,
    control_id_length: 100,
    suggestions: 25,
    attachment_size: 10 << 20,
    inline_images: true,
};

/// The time that has passed, and how far the time of day has been set away from that.
struct MovedClock(AtomicU64, AtomicI64);

impl Clock for MovedClock {
    fn now(&self) -> Timestamp {
        Timestamp(self.monotonic().0.saturating_add_signed(self.1.load(SeqCst)))
    }

    fn monotonic(&self) -> Timestamp {
        Timestamp(self.0.load(SeqCst))
    }
}

pub struct World {
    pub bot: Bot,
    pub language: Language,
    /// Where people act. Only its platform is served.
    pub place: Place,
    /// Every message there has been but for the removed ones, by number.
    pub messages: BTreeMap<u64, (Audience, Message)>,
    /// Everyone who was notified, in order.
    pub pings: Vec<UserId>,
    /// As if the bot crashed between each commit and its reply.
    pub loses_replies: bool,
    clock: Arc<MovedClock>,
    engine: Engine,
    last_number: u64,
    _folder: TempDir,
}

pub fn person(name: &str) -> Person {
    let id = UserId::new(Platform::Discord, crc32fast::hash(name.as_bytes()).into());
    Person { id, name: name.to_owned(), account: Account::Human }
}

pub fn buttons(message: &Message) -> impl Iterator<Item = &Button> {
    message
        .rows
        .iter()
        .flat_map(|row| if let Row::Buttons(buttons) = row { &buttons[..] } else { &[] })
}

impl World {
    pub fn new() -> Self {
        Self::with(Options { requests_per_second: 0, ..Options::default() })
    }

    pub fn with(options: Options) -> Self {
        let folder = TempDir::new().unwrap();
        let clock = Arc::new(MovedClock(AtomicU64::new(1_800_000_000_000), AtomicI64::default()));
        let bot = Bot::new(Store::open(folder.path()).unwrap(), options, clock.clone(), 7);
        bot.heartbeat(Platform::Discord, true).unwrap();
        let (language, messages, pings) = Default::default();
        Self {
            bot,
            language,
            place: Place {
                channel: CHANNEL,
                server: Some(SERVER),
                external: None,
                allows_threads: false,
                caller_manages_server: false,
                capabilities: CAPABILITIES,
            },
            messages,
            pings,
            loses_replies: false,
            clock,
            engine: Engine::new(),
            last_number: 0,
            _folder: folder,
        }
    }

    /// Alice has White against Bob in game 1. `options` are further ones of `/play`.
    pub fn with_game(options: &str) -> Self {
        let mut world = Self::new();
        world.run("Alice", &format!("play opponent=@Bob colour=white {options}"));
        world.press("Bob", "Accept");
        world.pings.clear();
        world
    }

    /// The newest button whose label holds `label`, with the number of its message.
    pub fn find(&self, label: &str) -> Option<(u64, String)> {
        self.messages.iter().rev().find_map(|(&number, (_, message))| {
            Some((number, buttons(message).find(|button| button.label.contains(label))?.id.clone()))
        })
    }

    /// Lets time pass while the bot runs.
    pub fn wait(&mut self, hours: u64) {
        self.pass(Duration::from_hours(hours), false);
    }

    pub fn wait_seconds(&mut self, seconds: f64) {
        self.pass(Duration::from_secs_f64(seconds), false);
    }

    /// Time passes with the process standing still.
    pub fn stall(&mut self, seconds: u64) {
        self.clock.0.fetch_add(seconds * 1000, SeqCst);
    }

    /// Sets the time of day forward or back, with no time passing.
    pub fn set_clock(&mut self, hours: i64) {
        self.clock.1.fetch_add(hours * 3_600_000, SeqCst);
        self.wait(0);
    }

    pub fn be_down(&mut self, hours: u64) {
        self.pass(Duration::from_hours(hours), true);
    }

    /// The texts of the public messages, the oldest first.
    pub fn channel(&self) -> Vec<String> {
        let public = self.messages.values().filter(|(audience, _)| *audience == Audience::Everyone);
        public.map(|(_, message)| message.text.to_string()).collect()
    }

    pub fn board(&self) -> String {
        self.channel().pop().unwrap()
    }

    pub fn game(&self, id: u64) -> GameRecord {
        self.bot.transact(|txn| txn.game(GameId(id))).unwrap().unwrap()
    }

    /// The names of those who were notified since the last call.
    pub fn take_pings(&mut self) -> Vec<&'static str> {
        let name = |user| {
            ["Alice", "Bob", "Carol"].into_iter().find(|name| person(name).id == user).unwrap()
        };
        self.pings.drain(..).map(name).collect()
    }

    pub fn platform(&self) -> Platform {
        self.place.channel.platform
    }

    fn pass(&mut self, time: Duration, is_down: bool) {
        self.clock.0.fetch_add(time.as_millis() as u64, SeqCst);
        self.bot.heartbeat(self.platform(), is_down).unwrap();
        let live = self.bot.live_games(self.platform(), usize::MAX).unwrap();
        if is_down && !self.bot.hold_clocks(self.platform(), &live).unwrap().is_empty() {
            self.do_jobs();
        }
        while !self.bot.fire_alarms(self.platform()).unwrap().is_empty() {
            self.do_jobs();
        }
        if !self.bot.due_tournaments(self.platform()).unwrap().is_empty() {
            self.do_jobs();
        }
    }
}

pub fn posted(number: u64) -> Posted {
    Posted { channel: CHANNEL, message: MessageId::new(Platform::Discord, number) }
}

/// Asserts that a text holds some words, and shows the text if not.
macro_rules! assert_says {
    ($text:expr, $words:expr) => {{
        let text: String = $text;
        assert!(text.contains($words), "expected {:?} in {text:?}", $words);
    }};
}
pub(crate) use assert_says;
