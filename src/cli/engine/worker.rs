//! Carries out the commands of the engine's protocol, one after another.

use std::{
    io::{self, Write},
    time::Instant,
};

use super::command::{self, Command, HASH_MEGABYTES, Setting, THREADS};
use crate::{
    engine::{Analysis, Engine, Level, Search},
    rules::{Game, Position, RuleSet},
};

pub(super) struct Worker {
    engine: Engine,
    rules: RuleSet,
    level: Option<Level>,
    chance: fastrand::Rng,
    start: Position,
    routes: Vec<String>,
    /// `None` after a position that was refused, so that no move is given for the one before.
    game: Option<Game>,
}

impl Worker {
    pub fn new(engine: Engine) -> Self {
        let (start, rules) = (Position::START, RuleSet::default());
        let (chance, game) = (fastrand::Rng::new(), Some(Game::new(start, rules)));
        Self { engine, rules, level: None, chance, start, routes: Vec::new(), game }
    }

    pub fn obey(&mut self, command: Command) -> io::Result<()> {
        match command {
            Command::Uci => introduce(),
            Command::IsReady => say("readyok"),
            Command::NewGame => {
                self.engine.clear();
                self.set_position(Position::START, Vec::new())
            }
            Command::Set(setting) => self.set(&setting),
            Command::Position { start, routes } => self.set_position(start, routes),
            Command::Go { search, .. } => self.go(search),
            Command::Stop | Command::Quit => Ok(()),
        }
    }

    fn set(&mut self, setting: &Setting) -> io::Result<()> {
        match *setting {
            Setting::Rules(rules) => {
                self.rules = rules;
                return self.set_position(self.start, self.routes.clone());
            }
            Setting::Level(level) => self.level = level,
            Setting::Seed(seed) => self.chance.seed(seed),
            Setting::Threads(size) | Setting::Hash(size) => {
                return complain(&format!("this engine has a fixed size, so {size} is ignored"));
            }
        }
        Ok(())
    }

    fn set_position(&mut self, start: Position, routes: Vec<String>) -> io::Result<()> {
        (self.start, self.routes, self.game) = (start, routes, None);
        let mut game = Game::new(start, self.rules);
        for route in &self.routes {
            let squares = command::squares(route).unwrap_or_default();
            if let Err(cause) = game.play(&squares) {
                return complain(&format!("{route}: {cause}"));
            }
        }
        self.game = Some(game);
        Ok(())
    }

    fn go(&mut self, search: Search) -> io::Result<()> {
        let began = Instant::now();
        let search = self.level.into_iter().fold(search, Search::level).seed(self.chance.u64(..));
        // A closed output shows again when the move is written.
        let report = |analysis: &Analysis| drop(say(&info(analysis, began)));
        match self.game.as_ref().and_then(|game| self.engine.analyse_with(game, &search, report)) {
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
         option name Hash type spin default 16 min 1 max {}\n\
         uciok",
        Level::STRONGEST,
        THREADS.end(),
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
