//! Reads a line of the engine's protocol.

use std::{ops::RangeInclusive, str::FromStr, time::Duration};

use crate::{
    engine::{Level, Search},
    notation::Fen,
    rules::{Position, RuleSet, Square},
};

pub(super) const THREADS: RangeInclusive<usize> = 1..=256;
pub(super) const HASH_MEGABYTES: RangeInclusive<usize> = 1..=16_384;

pub(super) enum Command {
    Uci,
    IsReady,
    NewGame,
    Set(Setting),
    Position { start: Position, routes: Vec<String> },
    Go { search: Search, endless: bool },
    Stop,
    Quit,
}

pub(super) enum Setting {
    Rules(RuleSet),
    Level(Option<Level>),
    Threads(usize),
    Hash(usize),
    Seed(u64),
}

impl FromStr for Command {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let line = line.trim_start_matches('\u{feff}').to_lowercase();
        let words: Vec<&str> = line.split_whitespace().collect();
        Ok(match words[..] {
            ["uci"] => Self::Uci,
            ["isready"] => Self::IsReady,
            ["ucinewgame"] => Self::NewGame,
            ["setoption", "name", name, "value", value] => Self::Set(setting(name, value)?),
            ["setoption", ..] => return Err("write: setoption name NAME value VALUE".into()),
            ["position", ref rest @ ..] => position(rest)?,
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

fn position(words: &[&str]) -> Result<Command, String> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let start = match parts.next().unwrap_or_default() {
        ["startpos"] => Position::START,
        ["fen", fen @ ..] => {
            fen.join(" ")
                .to_uppercase()
                .parse::<Fen>()
                .map_err(|cause| format!("bad position: {cause}"))?
                .0
        }
        _ => return Err("write: position startpos|fen FEN [moves MOVE...]".into()),
    };
    let routes = parts.next().unwrap_or_default().iter().map(ToString::to_string).collect();
    Ok(Command::Position { start, routes })
}

fn go(words: &[&str]) -> Result<Command, String> {
    let (mut search, mut endless) = (Search::new(), true);
    let mut words = words.iter().copied().filter(|&word| word != "infinite");
    while let Some(name) = words.next() {
        let limit = number(name, words.next().unwrap_or_default(), 0..=u64::MAX);
        search = match name {
            "movetime" => search.time(Duration::from_millis(limit?)),
            "depth" => search.depth(u8::try_from(limit?).unwrap_or(u8::MAX)),
            "nodes" => search.nodes(limit?),
            _ => return Err(format!("go takes movetime, depth, nodes or infinite, not {name}")),
        };
        endless = false;
    }
    Ok(Command::Go { search, endless })
}

fn number<T>(name: &str, text: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: FromStr + PartialOrd + std::fmt::Display,
{
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("{name} is a number from {} to {}", range.start(), range.end()))
}

/// The squares of a full route, such as `e3-e4` or `f3xf5xd5`.
pub(super) fn squares(route: &str) -> Option<Vec<Square>> {
    route.split(['-', 'x']).map(|name| name.parse().ok()).collect()
}
