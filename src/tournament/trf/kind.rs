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
    let words: Vec<_> =
        text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    // A name may be part of a compound or run over several words, but "elite amateur" has no "team".
    let has = |parts: &[&str]| {
        (0..words.len()).any(|first| {
            let (word, onward) = (words[first], || words[first..].iter().flat_map(|it| it.chars()));
            let begins = |part: &str| part.chars().eq(onward().take(part.chars().count()));
            parts.iter().any(|part| word.contains(part) || begins(part))
        })
    };
    let has_word = |known: &[&str]| words.iter().any(|word| known.contains(word));
    if has(&[
        "team",
        "mannschaft",
        "takim",
        "equipe",
        "équipe",
        "equipo",
        "schiller",
        "scheveningen",
    ]) {
        return Err(TEAMS);
    }
    let is_double = has(&["double", "doppel", "çift", "doble", "doppio"]) || has_word(&["drr"]);
    let says_swiss = has(&["swiss", "schweiz", "isviçre", "isvicre", "suiz", "suisse", "svizzer"]);
    let says_knockout = has(&["knock", "elimina", "kosystem"]);
    let says_round_robin = has(&["roundrobin", "allplayall", "vollrundig", "döner", "doner"])
        || words.iter().any(|it| it.contains("rundenturnier"))
        || has_word(&["rr", "drr"]);
    // "Swiss" and "Dutch" may name a country or a program.
    let names_system = has(&["dutch", "dubov", "burstein"]) || has_word(&["lim"]);
    let is_swiss = says_swiss || (names_system && !says_knockout);
    // A league may be a Swiss, and Berger is also the name of a tie-break.
    let hints_at_round_robin =
        has_word(&["lig", "liga", "league", "doppelrundig", "italiana", "robin"])
            || (words.iter().any(|it| it.starts_with("berger")) && !has(&["sonneborn"]));
    let is_round_robin = says_round_robin || (hints_at_round_robin && !is_swiss);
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
    } else if says_knockout || has_word(&["ko", "eleme"]) {
        obstacle = Some(TrfFault::OtherKind("a knockout"));
        TrfKind::Knockout
    } else {
        return Ok(None);
    };
    if says_swiss && says_round_robin {
        warning = Some(TrfFault::TwoKinds("a round robin"));
    } else if says_swiss && says_knockout {
        warning = Some(TrfFault::TwoKinds("a Swiss"));
    }
    Ok(Some(Described { kind, obstacle, warning }))
}

pub fn decode(code: &str) -> Result<Described, TrfFault> {
    describe(code)?
        .ok_or_else(|| expected(code, "a code such as CUSTOM_SWISS or BERGER_ROUNDROBIN"))
}
