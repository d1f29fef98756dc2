//! One server with one channel, and the jobs done at once and in order.

use std::{
    collections::BTreeMap,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::SeqCst},
    },
    time::Duration,
};

use tempfile::TempDir;

use crate::{
    bot::{
        Account, Action, Audience, Bot, Button, Errand, Invocation, Message, Options, Person,
        Place, RepliedTo, Reply, Request, Row, Step, Value,
    },
    engine::Engine,
    model::{
        ChannelId, Clock, GameId, Language, MessageId, Platform, Posted, ServerId, Timestamp,
        UserId,
    },
    rules::Colour,
    store::{Store, records::GameRecord},
};

pub const SERVER: ServerId = ServerId::new(Platform::Discord, 1);
const CHANNEL: ChannelId = ChannelId::new(Platform::Discord, 2);

struct MovedClock(AtomicU64);

impl Clock for MovedClock {
    fn now(&self) -> Timestamp {
        Timestamp(self.0.load(SeqCst))
    }
}

pub struct World {
    pub bot: Bot,
    pub language: Language,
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
        let clock = Arc::new(MovedClock(AtomicU64::new(1_800_000_000_000)));
        let bot = Bot::new(Store::open(folder.path()).unwrap(), options, clock.clone(), 7);
        bot.pulse(true).unwrap();
        let (language, messages, pings) = Default::default();
        Self {
            bot,
            language,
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

    /// Runs a command such as `play opponent=@Bob days=2 rated=true`, and returns the reply's text.
    pub fn run(&mut self, who: &str, line: &str) -> String {
        let mut words = line.split_whitespace();
        let name = words.next().unwrap().to_owned();
        let value = |text: &str| match (text.strip_prefix('@'), text.parse(), text.parse()) {
            (Some(name), ..) => Value::Person(person(name)),
            (_, Ok(number), _) => Value::Integer(number),
            (_, _, Ok(yes)) => Value::Boolean(yes),
            _ => Value::Text(text.to_owned()),
        };
        let values = words
            .map(|word| word.split_once('=').unwrap())
            .map(|(name, text)| (name.to_owned(), value(text)));
        self.act(who, Action::Command(Invocation { name, values: values.collect() }))
    }

    /// Plays moves in game 1, Alice's and Bob's in turn.
    pub fn play(&mut self, moves: &str) {
        for route in moves.split_whitespace() {
            let who = if self.game(1).turn() == Colour::White { "Alice" } else { "Bob" };
            let reply = self.run(who, &format!("move move={route} game=#1"));
            assert!(reply.starts_with("You played"), "{route}: {reply}");
        }
    }

    /// The newest button whose label holds `label`, with the number of its message.
    pub fn find(&self, label: &str) -> Option<(u64, String)> {
        self.messages.iter().rev().find_map(|(&number, (_, message))| {
            Some((number, buttons(message).find(|button| button.label.contains(label))?.id.clone()))
        })
    }

    pub fn press(&mut self, who: &str, label: &str) -> String {
        let found = self
            .find(label)
            .unwrap_or_else(|| panic!("no button {label} in {:#?}", self.channel()));
        self.press_id(who, found)
    }

    pub fn press_id(&mut self, who: &str, (number, id): (u64, String)) -> String {
        let audience =
            self.messages.get(&number).map_or(Audience::Everyone, |(audience, _)| *audience);
        self.act(
            who,
            Action::Press { id, picks: Vec::new(), message: posted(number).message, audience },
        )
    }

    /// Answers the newest message with a plain one.
    pub fn reply(&mut self, who: &str, text: &str) -> String {
        let replied_to = self.messages.last_key_value().map(|(&number, (_, message))| RepliedTo {
            message: posted(number).message,
            controls: buttons(message).map(|button| button.id.clone()).collect(),
        });
        self.act(who, Action::Say { text: text.to_owned(), replied_to })
    }

    pub fn act(&mut self, who: &str, action: Action) -> String {
        let pressed = if let Action::Press { message, .. } = &action { message.number } else { 0 };
        let place = Place {
            channel: CHANNEL,
            server: Some(SERVER),
            allows_threads: false,
            caller_manages_server: who == "Mod",
        };
        let request = Request {
            event: None,
            caller: person(who),
            language: Some(self.language),
            place,
            action,
        };
        let mut answer = self.bot.handle(&request);
        if self.loses_replies {
            return String::new();
        }
        let number = match answer.reply {
            Reply::Post(audience, message) => self.post(audience, message),
            Reply::Edit(message) => {
                let audience = self
                    .messages
                    .get(&pressed)
                    .map_or(Audience::Everyone, |(audience, _)| *audience);
                self.messages.insert(pressed, (audience, message));
                pressed
            }
            Reply::Working(audience) => self.post(audience, Message::default()),
            Reply::Suggest(_) | Reply::Silence => 0,
        };
        while let Some(work) = &mut answer.work {
            if let Step::Done(message) = work.step(&mut self.engine, Duration::from_millis(2)) {
                self.messages.get_mut(&number).unwrap().1 = message;
                answer.work = None;
            }
        }
        if let Some(showing) = answer.showing {
            self.bot.note_shown(showing, posted(number), None).unwrap();
        }
        let reply = self.messages.get(&number).map(|(_, message)| message.text.to_string());
        self.do_jobs();
        reply.unwrap_or_default()
    }

    /// Lets time pass while the bot runs.
    pub fn wait(&mut self, hours: u64) {
        self.pass(hours, false);
    }

    pub fn be_down(&mut self, hours: u64) {
        self.pass(hours, true);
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

    fn pass(&mut self, hours: u64, is_down: bool) {
        self.clock.0.fetch_add(hours * 3_600_000, SeqCst);
        self.bot.pulse(is_down).unwrap();
        while !self.bot.ring_alarms().unwrap().is_empty() {
            self.do_jobs();
        }
    }

    fn post(&mut self, audience: Audience, message: Message) -> u64 {
        self.last_number += 1;
        self.pings.extend(&message.pings);
        self.messages.insert(self.last_number, (audience, message));
        self.last_number
    }

    fn do_jobs(&mut self) {
        for game in self.bot.unfinished().unwrap() {
            while let Some(question) = self.bot.question(game).unwrap() {
                let decision = question.decide(&mut self.engine, Duration::from_millis(20));
                self.bot.carry_out(&question, &decision).unwrap();
            }
            while let Some(errand) = self.bot.next_errand(game).unwrap() {
                self.run_errand(game, errand);
            }
        }
    }

    fn run_errand(&mut self, game: GameId, errand: Errand) {
        match errand {
            Errand::OpenThread { .. } => self.bot.note_thread(game, None).unwrap(),
            Errand::Tell { user, message, colour, notice, .. } => {
                self.post(Audience::Caller, Message { pings: vec![user], ..message });
                self.bot.note_told(game, notice, colour, true).unwrap();
            }
            Errand::Show { message, rewrite, showing, notice, .. } => {
                let number = match rewrite {
                    Some(old) => {
                        self.messages.insert(old.message.number, (Audience::Everyone, message));
                        old.message.number
                    }
                    None => self.post(Audience::Everyone, message),
                };
                self.bot.note_shown(showing, posted(number), Some(notice)).unwrap();
            }
            Errand::Rewrite(old, message) => {
                self.messages.insert(old.message.number, (Audience::Everyone, message));
                self.bot.note_rewritten(game).unwrap();
            }
            Errand::Remove(old) => {
                self.messages.remove(&old.message.number);
                self.bot.note_removed(game, old).unwrap();
            }
        }
    }
}

fn posted(number: u64) -> Posted {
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
