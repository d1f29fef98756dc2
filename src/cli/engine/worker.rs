//! Carries out the commands of the engine's protocol, one after another.

use std::{
    fs,
    io::{self, Write},
    sync::Arc,
    time::Instant,
};

use super::command::{Command, HASH_MEGABYTES, Setting, Setup, THREADS};
use crate::{
    engine::{Analysis, Engine, Level, Search, eval::Network},
    rules::{Game, RuleSet},
};

pub(super) struct Worker {
    engine: Engine,
    rules: RuleSet,
    level: Option<Level>,
    chance: fastrand::Rng,
    /// Kept beside the game, which has to be set up again when the rules change.
    setup: Result<Setup, String>,
    game: Result<Game, String>,
}

impl Worker {
    pub fn new(engine: Engine) -> Self {
        let (rules, chance) = (RuleSet::default(), fastrand::Rng::new());
        let (setup, game) = (Ok(Setup::START), Setup::START.game(rules));
        Self { engine, rules, level: None, chance, setup, game }
    }

    pub fn obey(&mut self, command: Command) -> io::Result<()> {
        match command {
            Command::Uci => introduce(),
            Command::IsReady => say("readyok"),
            Command::NewGame => {
                self.engine.clear();
                self.set_position(Ok(Setup::START))
            }
            Command::Set(setting) => self.set(&setting),
            Command::Position(setup) => self.set_position(setup),
            Command::Go { search, .. } => self.go(search),
            Command::Stop | Command::Quit => Ok(()),
        }
    }

    fn set(&mut self, setting: &Setting) -> io::Result<()> {
        match *setting {
            Setting::Rules(rules) => {
                self.rules = rules;
                self.replay();
            }
            Setting::Level(level) => self.level = level,
            Setting::Seed(seed) => self.chance.seed(seed),
            Setting::Threads(threads) => self.engine.set_threads(threads),
            Setting::Hash(megabytes) => {
                if self.engine.set_hash(megabytes).is_err() {
                    return complain(&format!("there is no room for a Hash of {megabytes} MB"));
                }
            }
            Setting::Weights(ref path) => match fs::read(path).map(|it| Network::from_bytes(&it)) {
                Ok(Some(network)) => self.engine.set_network(Arc::new(network)),
                Ok(None) => return complain(&format!("{} holds no weights", path.display())),
                Err(cause) => return complain(&format!("{}: {cause}", path.display())),
            },
        }
        Ok(())
    }

    fn set_position(&mut self, setup: Result<Setup, String>) -> io::Result<()> {
        self.setup = setup;
        self.replay();
        self.game.as_ref().err().map_or(Ok(()), |cause| complain(cause))
    }

    fn replay(&mut self) {
        self.game = self.setup.clone().and_then(|setup| setup.game(self.rules));
    }

    fn go(&mut self, search: Search) -> io::Result<()> {
        let began = Instant::now();
        let Ok(game) = &self.game else {
            return complain("the last position was refused").and(say("bestmove (none)"));
        };
        let search = self.level.into_iter().fold(search, Search::level).seed(self.chance.u64(..));
        let mut reported = None;
        let found = self.engine.analyse_with(game, &search, |analysis| {
            // A closed output shows again when the move is written.
            drop(say(&info(analysis, began)));
            reported = Some(analysis.nodes);
        });
        // The listener takes the search for running while it holds the flag that stops it.
        drop(search);
        match found {
            Some(found) if reported == Some(found.nodes) => {
                say(&format!("bestmove {}", found.best))
            }
            Some(found) => say(&format!("{}\nbestmove {}", info(&found, began), found.best)),
            None => say("bestmove (none)"),
        }
    }
}

fn introduce() -> io::Result<()> {
    let version = env!("CARGO_PKG_VERSION");
    say(&format!(
        "id name Dama {version}\n\
         option name Rules type combo default plyyard var plyyard var federation\n\
         option name Level type spin default 0 min 0 max {}\n\
         option name Threads type spin default 1 min 1 max {}\n\
         option name Hash type spin default {} min 1 max {}\n\
         option name Seed type string default <empty>\n\
         option name Weights type string default <empty>\n\
         uciok",
        Level::STRONGEST,
        THREADS.end(),
        Engine::DEFAULT_HASH_MEGABYTES,
        HASH_MEGABYTES.end(),
    ))
}

fn info(analysis: &Analysis, began: Instant) -> String {
    let Analysis { depth, nodes, score, line, .. } = analysis;
    let score = match score.mate_in() {
        Some(moves) => format!("mate {moves}"),
        None => format!("cp {}", score.centimen()),
    };
    let speed = u128::from(*nodes) * 1_000_000 / began.elapsed().as_micros().max(1);
    let line = line.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    format!("info depth {depth} score {score} nodes {nodes} nps {speed} pv {line}")
}

pub(super) fn say(text: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{text}")
}

pub(super) fn complain(cause: &str) -> io::Result<()> {
    say(&format!("info string error: {cause}"))
}
