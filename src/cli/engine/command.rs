//! Reads a line of the engine's protocol.

use std::{ops::RangeInclusive, path::PathBuf, str::FromStr};

use super::go::Go;
use crate::{
    engine::{Level, Strength},
    notation::{Fen, read_move, squares_in},
    rules::{Game, Position, RuleSet},
};

pub(super) const THREADS: RangeInclusive<usize> = 1..=256;
pub(super) const HASH_MEGABYTES: RangeInclusive<usize> = 1..=16_384;
pub(super) const LINES: RangeInclusive<usize> = 1..=256;

pub(super) enum Command {
    Uci,
    IsReady,
    NewGame,
    Set(Setting),
    /// A position that cannot be read still replaces the last one, so that no search uses that.
    Position(Result<Setup, String>),
    Go(Go),
    Stop,
    PonderHit,
    /// A command of UCI that means nothing to this engine.
    Ignored,
    Quit,
}

/// A starting position, and the moves played from it, as they were written.
#[derive(Clone)]
pub(super) struct Setup {
    start: Position,
    moves: Vec<String>,
}

impl Setup {
    pub const START: Self = Self { start: Position::START, moves: Vec::new() };

    pub fn game(&self, rules: RuleSet) -> Result<Game, String> {
        let mut game = Game::new(self.start, rules);
        for text in &self.moves {
            let route = read_move(game.position(), rules, text);
            let route = route.map_err(|cause| format!("{text}: {cause}"))?;
            game.play(route.squares()).map_err(|cause| format!("{text}: {cause}"))?;
        }
        Ok(game)
    }
}

pub(super) enum Setting {
    Rules(RuleSet),
    Level(Option<Level>),
    Strength(Option<Strength>),
    Threads(usize),
    Hash(usize),
    MultiPv(usize),
    Ponder(bool),
    OwnBook(bool),
    Seed(Option<u64>),
    Weights(Option<PathBuf>),
}

/// The options `Strength` and `Level`. A client sends both, so 0 in one leaves the other in force.
#[derive(Default)]
pub(super) struct Handicap {
    strength: Option<Strength>,
    level: Option<Level>,
}

impl Handicap {
    pub fn note(&mut self, setting: &Setting) {
        match *setting {
            Setting::Strength(strength) => self.strength = strength,
            Setting::Level(level) => self.level = level,
            _ => {}
        }
    }

    pub fn strength(&self) -> Option<Strength> {
        self.strength.or(self.level.map(Level::strength))
    }
}

impl FromStr for Command {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let lowercase = line.to_ascii_lowercase();
        let words: Vec<&str> = lowercase.split_whitespace().collect();
        // As UCI asks, unknown words before a command are skipped, and so are those after it.
        let command = (0..words.len()).find_map(|skipped| {
            Some(Ok(match words[skipped..] {
                ["uci", ..] => Self::Uci,
                ["isready", ..] => Self::IsReady,
                ["ucinewgame", ..] => Self::NewGame,
                ["setoption", ref rest @ ..] => return Some(option(rest, line).map(Self::Set)),
                ["position", ref rest @ ..] => Self::Position(setup(rest)),
                ["go", ref rest @ ..] => Self::Go(Go::read(rest)),
                ["stop", ..] => Self::Stop,
                ["ponderhit", ..] => Self::PonderHit,
                ["debug" | "register", ..] => Self::Ignored,
                ["quit", ..] => Self::Quit,
                _ => return None,
            }))
        });
        command.unwrap_or_else(|| Err(format!("unknown command: {}", words.join(" "))))
    }
}

/// Reads the `words` after `setoption`, which are those of `line` in lower case.
fn option(words: &[&str], line: &str) -> Result<Setting, String> {
    let after = |keyword| words.iter().position(|&word| word == keyword).map(|index| index + 1);
    let parts = after("name").zip(after("value")).and_then(|(name, value)| {
        // A name may have several words.
        Some((words.get(name..value - 1)?.join(" "), words.get(value).unwrap_or(&"")))
    });
    let (name, value) = parts.ok_or("write: setoption name NAME value VALUE")?;
    if name != "weights" {
        return setting(&name, value);
    }
    // A path keeps its case and its spaces.
    let begins = line.to_ascii_lowercase().find("value").unwrap_or_default() + "value".len();
    let path = Some(line[begins..].trim()).filter(|path| !is_empty(path));
    Ok(Setting::Weights(path.map(PathBuf::from)))
}

/// Whether a string option is set back to its default.
fn is_empty(value: &str) -> bool {
    matches!(value, "" | "<empty>")
}

fn setting(name: &str, value: &str) -> Result<Setting, String> {
    Ok(match name {
        "rules" => {
            Setting::Rules(RuleSet::from_name(value).ok_or("Rules is plyyard or federation")?)
        }
        "level" => {
            Setting::Level(Level::new(number("Level", value, 0..=Level::STRONGEST.number())?))
        }
        "strength" => {
            let range = 0..=Strength::STRONGEST.number();
            Setting::Strength(Strength::new(number("Strength", value, range)?))
        }
        "threads" => Setting::Threads(number("Threads", value, THREADS)?),
        "hash" => Setting::Hash(number("Hash", value, HASH_MEGABYTES)?),
        "multipv" => Setting::MultiPv(number("MultiPV", value, LINES)?),
        "ponder" => Setting::Ponder(value.parse().map_err(|_| "Ponder is true or false")?),
        "ownbook" => Setting::OwnBook(value.parse().map_err(|_| "OwnBook is true or false")?),
        "seed" if is_empty(value) => Setting::Seed(None),
        "seed" => Setting::Seed(Some(number("Seed", value, 0..=u64::MAX)?)),
        _ => return Err(format!("unknown option: {name}")),
    })
}

fn setup(words: &[&str]) -> Result<Setup, String> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let start = parts.next().unwrap_or_default();
    // A move before the word `moves` is an error, since skipping it would search the wrong position.
    let is_no_move = |word: &&str| squares_in(word).is_empty();
    let is_skipped = |word: &&str| !matches!(*word, "startpos" | "fen") && is_no_move(word);
    let start = match &start[start.iter().copied().take_while(is_skipped).count()..] {
        ["startpos", unknown @ ..] if unknown.iter().all(is_no_move) => Position::START,
        ["fen", fen @ ..] => {
            fen.join(" ").parse::<Fen>().map_err(|cause| format!("bad position: {cause}"))?.0
        }
        _ => return Err("write: position startpos|fen FEN [moves MOVE...]".into()),
    };
    let moves = parts.next().unwrap_or_default().iter().map(ToString::to_string).collect();
    Ok(Setup { start, moves })
}

fn number<T>(name: &str, text: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: FromStr + PartialOrd + std::fmt::Display,
{
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("{name} is a number from {} to {}", range.start(), range.end()))
}
