//! The kind of tournament: in any words in `092`, or as FIDE's code in `192`.

use super::{
    error::{MOST_ROUNDS, TrfFault},
    fields::{expected, read_number},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrfKind {
    Swiss,
    /// Everyone meets everyone `cycles` times.
    RoundRobin {
        cycles: usize,
    },
    Knockout,
}

/// What one line says.
pub struct Described {
    pub kind: TrfKind,
    /// Why its rounds cannot be paired.
    pub obstacle: Option<TrfFault>,
    pub warning: Option<TrfFault>,
}

pub const TEAMS: TrfFault = TrfFault::Unsupported("the records of a team tournament");

impl TrfKind {
    pub const fn is_round_robin(self) -> bool {
        matches!(self, Self::RoundRobin { .. })
    }

    /// The order of its standings, in FIDE's codes.
    pub(super) const fn ranking(self) -> &'static str {
        if self.is_round_robin() { "PTS,DE,SB,WIN" } else { "PTS,BH/C1,BH/C2,SB,WIN" }
    }
}

/// None if the words name no kind. A code is read as its words are.
pub fn describe(text: &str) -> Result<Option<Described>, TrfFault> {
    let text = text.replace(['İ', 'ı'], "i").to_lowercase();
    let words: Vec<_> = text.split(|it: char| !it.is_alphanumeric()).collect();
    let joined = words.concat();
    let has = |parts: &[&str]| parts.iter().any(|part| joined.contains(part));
    let has_word = |known: &[&str]| words.iter().any(|word| known.contains(word));
    if has(&["team", "mannschaft", "takim", "equip", "schiller", "scheveningen"]) {
        return Err(TEAMS);
    }
    let is_double = has(&["double", "doppel", "çift", "doble", "doppio"]) || has_word(&["drr"]);
    let names_system = has(&["dutch", "dubov", "burstein"]) || has_word(&["lim"]);
    let is_swiss = names_system
        || has(&["swiss", "schweiz", "isviçre", "isvicre", "suiz", "suisse", "svizzer"]);
    // "Swiss" and "Dutch" may name a country or a program, and a league may be a Swiss.
    let is_round_robin = has(&[
        "robin",
        "berger",
        "allplayall",
        "rundenturnier",
        "vollrundig",
        "döner",
        "doner",
        "italiana",
    ]) || has_word(&["rr", "drr"])
        || (!is_swiss && has_word(&["lig", "liga", "league", "doppelrundig"]));
    let (mut obstacle, mut warning) = (None, None);
    let kind = if is_swiss && !is_round_robin {
        if is_double {
            obstacle = Some(TrfFault::OtherKind("a double Swiss"));
        } else if has_word(&["baku"]) {
            obstacle = Some(TrfFault::Baku);
        }
        warning = names_system.then_some(TrfFault::OtherSystem);
        TrfKind::Swiss
    } else if is_round_robin {
        // FIDE's own double round robin swaps the last two rounds of the first cycle.
        obstacle = has(&["custom", "fidedouble"]).then_some(TrfFault::OtherTables);
        let games = words.last().and_then(|word| read_number(word.strip_prefix('g')?));
        TrfKind::RoundRobin { cycles: games.unwrap_or(1 + usize::from(is_double)).min(MOST_ROUNDS) }
    } else if has(&["knock", "elimina", "kosystem"]) || has_word(&["ko", "eleme"]) {
        obstacle = Some(TrfFault::OtherKind("a knockout"));
        TrfKind::Knockout
    } else {
        return Ok(None);
    };
    Ok(Some(Described { kind, obstacle, warning }))
}

pub fn decode(code: &str) -> Result<Described, TrfFault> {
    describe(code)?
        .ok_or_else(|| expected(code, "a code such as CUSTOM_SWISS or BERGER_ROUNDROBIN"))
}
