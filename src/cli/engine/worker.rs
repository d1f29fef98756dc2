//! Carries out the commands of the engine's protocol, one after another.

use std::{
    io::{self, Write},
    sync::{Arc, atomic::AtomicBool, mpsc::Receiver},
    time::Instant,
};

use super::{
    command::{Command, HASH_MEGABYTES, Handicap, LINES, Setting, Setup, THREADS},
    go::Go,
};
use crate::{
    cli::tables::warn_of_damage,
    engine::{Analysis, Engine, Level, Search, Strength, eval::Network},
    rules::{Game, RuleSet},
};

pub(super) enum Job {
    Command(Command),
    Search(Go, Signals),
}

/// How the listener steers a search.
pub(super) struct Signals {
    pub stop: Arc<AtomicBool>,
    pub pondering: Arc<AtomicBool>,
    /// Disconnects when `bestmove` may be sent. An infinite or pondering search has to wait for
    /// that, even if it has ended.
    pub released: Receiver<()>,
}

pub(super) struct Worker {
    engine: Engine,
    rules: RuleSet,
    handicap: Handicap,
    lines: usize,
    /// Whether the client wants a reply to ponder on with each move.
    ponders: bool,
    uses_book: bool,
    rng: fastrand::Rng,
    /// Kept beside the game, which has to be set up again when the rules change.
    setup: Result<Setup, String>,
    game: Result<Game, String>,
}

impl Worker {
    pub fn new(engine: Engine) -> Self {
        let (rules, rng) = (RuleSet::default(), fastrand::Rng::new());
        let (setup, game) = (Ok(Setup::START), Setup::START.game(rules));
        Self {
            engine,
            rules,
            handicap: Handicap::default(),
            lines: 1,
            ponders: false,
            uses_book: true,
            rng,
            setup,
            game,
        }
    }

    pub fn run(&mut self, job: Job) -> io::Result<()> {
        match job {
            Job::Command(command) => self.execute(command),
            Job::Search(go, signals) => self.go(go, signals),
        }
    }

    fn execute(&mut self, command: Command) -> io::Result<()> {
        match command {
            Command::Uci => introduce(),
            Command::IsReady => say("readyok"),
            Command::NewGame => {
                self.engine.clear();
                self.set_position(Ok(Setup::START))
            }
            Command::Set(setting) => self.set(&setting),
            Command::Position(setup) => self.set_position(setup),
            // The listener has dealt with the others.
            _ => Ok(()),
        }
    }

    fn set(&mut self, setting: &Setting) -> io::Result<()> {
        match *setting {
            Setting::Rules(rules) => {
                self.rules = rules;
                self.replay();
            }
            Setting::Level(_) | Setting::Strength(_) => self.handicap.note(setting),
            Setting::MultiPv(lines) => self.lines = lines,
            Setting::Ponder(ponders) => self.ponders = ponders,
            Setting::OwnBook(uses_book) => self.uses_book = uses_book,
            Setting::Seed(seed) => self.rng.seed(seed.unwrap_or_else(|| fastrand::u64(..))),
            Setting::Threads(threads) => self.engine.set_threads(threads),
            Setting::Hash(megabytes) => {
                if !fits_in_memory(megabytes) || self.engine.set_hash(megabytes).is_err() {
                    return complain(&format!("there is no room for a Hash of {megabytes} MB"));
                }
            }
            Setting::Weights(None) => self.engine.set_network(Network::embedded()),
            Setting::Weights(Some(ref path)) => match Network::load(path) {
                Ok(network) => self.engine.set_network(Arc::new(network)),
                Err(cause) => return complain(&cause.to_string()),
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

    /// Says `bestmove` exactly once, whatever else goes wrong.
    fn go(&mut self, go: Go, signals: Signals) -> io::Result<()> {
        let found = self.search(go, &signals)?;
        warn_of_damage(self.engine.tables());
        _ = signals.released.recv();
        // The listener counts the search as running until these are dropped.
        drop(signals);
        match found.first().map(|best| &best.line[..]) {
            Some([best, reply, ..]) if self.ponders => {
                say(&format!("bestmove {best} ponder {reply}"))
            }
            Some([best, ..]) => say(&format!("bestmove {best}")),
            _ => say("bestmove (none)"),
        }
    }

    fn search(&mut self, mut go: Go, signals: &Signals) -> io::Result<Vec<Analysis>> {
        let began = Instant::now();
        let Ok(game) = &self.game else {
            return complain("the last position was refused").map(|()| Vec::new());
        };
        let search = (self.handicap.strength().into_iter().fold(go.search(game), Search::strength))
            .seed(self.rng.u64(..))
            .stop(Arc::clone(&signals.stop))
            .ponder(Arc::clone(&signals.pondering));
        let search = if self.uses_book && !go.infinite { search } else { search.without_book() };
        go.faults.iter().try_for_each(|fault| complain(fault))?;
        let is_numbered = self.lines > 1;
        let report = |lines: &[Analysis]| {
            (1..).zip(lines).try_for_each(|(number, analysis)| {
                say(&info(analysis, is_numbered.then_some(number), began))
            })
        };
        let mut reported = Vec::new();
        let found = self.engine.analyse_lines_with(game, &search, self.lines, |lines| {
            // A failure is ignored here, since writing the move will report it.
            drop(report(lines));
            reported = lines.to_vec();
        });
        if found != reported {
            report(&found)?;
        }
        Ok(found)
    }
}

fn introduce() -> io::Result<()> {
    let version = env!("CARGO_PKG_VERSION");
    say(&format!(
        "id name Dama {version}\n\
         id author The Dama maintainers\n\
         option name Rules type combo default plyyard var plyyard var federation\n\
         option name Level type spin default 0 min 0 max {}\n\
         option name Strength type spin default 0 min 0 max {}\n\
         option name Threads type spin default 1 min 1 max {}\n\
         option name Hash type spin default {} min 1 max {}\n\
         option name MultiPV type spin default 1 min 1 max {}\n\
         option name Ponder type check default false\n\
         option name OwnBook type check default true\n\
         option name Seed type string default <empty>\n\
         option name Weights type string default <empty>\n\
         uciok",
        Level::STRONGEST,
        Strength::STRONGEST,
        THREADS.end(),
        Engine::DEFAULT_HASH_MEGABYTES,
        HASH_MEGABYTES.end(),
        LINES.end(),
    ))
}

fn info(analysis: &Analysis, number: Option<usize>, began: Instant) -> String {
    let Analysis { depth, nodes, score, line, .. } = analysis;
    let score = match score.mate_in() {
        Some(moves) => format!("mate {moves}"),
        None => format!("cp {}", score.centimen()),
    };
    let speed = u128::from(*nodes) * 1_000_000 / began.elapsed().as_micros().max(1);
    let line = line.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    let number = number.map(|number| format!(" multipv {number}")).unwrap_or_default();
    format!("info depth {depth}{number} score {score} nodes {nodes} nps {speed} pv {line}")
}

pub(super) fn say(text: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{text}")
}

pub(super) fn complain(cause: &str) -> io::Result<()> {
    say(&format!("info string error: {cause}"))
}

/// jemalloc grants any size, and the kernel then kills the process that fills it.
#[cfg(target_os = "linux")]
fn fits_in_memory(megabytes: usize) -> bool {
    let machine = rustix::system::sysinfo();
    megabytes as u128 <= (u128::from(machine.totalram) * u128::from(machine.mem_unit)) >> 20
}

#[cfg(not(target_os = "linux"))]
fn fits_in_memory(_: usize) -> bool {
    true
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_hash_table_larger_than_the_machines_memory_does_not_fit() {
        assert!(fits_in_memory(16) && !fits_in_memory(1 << 30));
    }
}
