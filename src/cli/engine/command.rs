//! Reads a line of the engine's protocol.

use std::{ops::RangeInclusive, path::PathBuf, str::FromStr, time::Duration};

use crate::{
    engine::{Level, Search},
    notation::{Fen, read_move},
    rules::{Game, Position, RuleSet},
};

pub(super) const THREADS: RangeInclusive<usize> = 1..=256;
pub(super) const HASH_MEGABYTES: RangeInclusive<usize> = 1..=16_384;

pub(super) enum Command {
    Uci,
    IsReady,
    NewGame,
    Set(Setting),
    /// A position that cannot be read still replaces the last one.
    Position(Result<Setup, String>),
    Go {
        search: Search,
        has_limit: bool,
    },
    Stop,
    Quit,
}

/// A start, and the moves since as they were written.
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
    Threads(usize),
    Hash(usize),
    Seed(u64),
    Weights(PathBuf),
}

impl FromStr for Command {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let lowercase = line.to_ascii_lowercase();
        let words: Vec<&str> = lowercase.split_whitespace().collect();
        Ok(match words[..] {
            ["uci"] => Self::Uci,
            ["isready"] => Self::IsReady,
            ["ucinewgame"] => Self::NewGame,
            ["setoption", "name", "weights", "value", _, ..] => {
                // A path keeps its case and its spaces.
                let begins = lowercase.find("value").unwrap_or_default() + "value".len();
                Self::Set(Setting::Weights(line[begins..].trim().into()))
            }
            ["setoption", "name", name, "value", value] => Self::Set(setting(name, value)?),
            ["setoption", ..] => return Err("write: setoption name NAME value VALUE".into()),
            ["position", ref rest @ ..] => Self::Position(setup(rest)),
            ["go", ref limits @ ..] => go(limits)?,
            ["stop"] => Self::Stop,
            ["quit"] => Self::Quit,
            _ => return Err(format!("unknown command: {}", words.join(" "))),
        })
    }
}

fn setting(name: &str, value: &str) -> Result<Setting, String> {
    Ok(match name {
        "rules" => {
            Setting::Rules(RuleSet::from_name(value).ok_or("Rules is plyyard or federation")?)
        }
        "level" => {
            Setting::Level(Level::new(number("Level", value, 0..=Level::STRONGEST.number())?))
        }
        "threads" => Setting::Threads(number("Threads", value, THREADS)?),
        "hash" => Setting::Hash(number("Hash", value, HASH_MEGABYTES)?),
        "seed" => Setting::Seed(number("Seed", value, 0..=u64::MAX)?),
        _ => return Err(format!("unknown option: {name}")),
    })
}

fn setup(words: &[&str]) -> Result<Setup, String> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let start = match parts.next().unwrap_or_default() {
        ["startpos"] => Position::START,
        ["fen", fen @ ..] => {
            fen.join(" ").parse::<Fen>().map_err(|cause| format!("bad position: {cause}"))?.0
        }
        _ => return Err("write: position startpos|fen FEN [moves MOVE...]".into()),
    };
    let moves = parts.next().unwrap_or_default().iter().map(ToString::to_string).collect();
    Ok(Setup { start, moves })
}

fn go(words: &[&str]) -> Result<Command, String> {
    let (mut search, mut has_limit) = (Search::new(), false);
    let mut words = words.iter().copied().filter(|&word| word != "infinite");
    while let Some(name) = words.next() {
        let limit = number(name, words.next().unwrap_or_default(), 0..=u64::MAX);
        search = match name {
            "movetime" => search.time(Duration::from_millis(limit?)),
            "depth" => search.depth(u8::try_from(limit?).unwrap_or(u8::MAX)),
            "nodes" => search.nodes(limit?),
            _ => return Err(format!("go takes movetime, depth, nodes or infinite, not {name}")),
        };
        has_limit = true;
    }
    Ok(Command::Go { search, has_limit })
}

fn number<T>(name: &str, text: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: FromStr + PartialOrd + std::fmt::Display,
{
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("{name} is a number from {} to {}", range.start(), range.end()))
}
