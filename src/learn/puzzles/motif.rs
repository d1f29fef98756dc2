//! What can happen in a combination.

use serde::{Deserialize, Serialize};

use super::line::{max_deficit, quiet_moves, turns};
use crate::learn::shot::lead;
use crate::{
    rules::{Game, Outcome, Position, Route, RuleSet, WinReason},
    text::{Phrase, phrase},
};

/// The fewest victims of a capture that is a theme in itself.
const LONG_CAPTURE: usize = 4;
const ENDGAME_PIECES: usize = 8;

/// Something that happens in a combination. Players and the file know it as a theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Motif {
    /// The solver gives material first.
    Sacrifice,
    /// The opponent has a piece that could capture, but must take more with another.
    MajorityTrap,
    /// The solver crowns a man.
    Breakthrough,
    /// A king of the solver's takes four or more.
    KingsSweep,
    /// A man of the solver's takes four or more.
    MansRun,
    /// The solver takes a king.
    KingTrap,
    /// A move of the solver's neither captures nor forces a capture.
    QuietMove,
    /// The first move is one of several captures.
    ChoiceOfCapture,
    /// The opponent is left with pieces, but no move.
    Blockade,
    /// Eight pieces or fewer.
    Endgame,
}

impl Motif {
    /// Every theme.
    pub const ALL: [Self; 10] = [
        Self::Sacrifice,
        Self::MajorityTrap,
        Self::Breakthrough,
        Self::KingsSweep,
        Self::MansRun,
        Self::KingTrap,
        Self::QuietMove,
        Self::ChoiceOfCapture,
        Self::Blockade,
        Self::Endgame,
    ];

    /// As the file and `/puzzle` spell it.
    pub const fn name(self) -> &'static str {
        self.names().0
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.name() == name)
    }

    /// As a player reads it.
    pub(crate) const fn title(self) -> Phrase {
        self.names().1
    }

    const fn names(self) -> (&'static str, Phrase) {
        match self {
            Self::Sacrifice => ("sacrifice", phrase!(puzzle_theme_sacrifice)),
            Self::MajorityTrap => ("majority-trap", phrase!(puzzle_theme_majority_trap)),
            Self::Breakthrough => ("breakthrough", phrase!(puzzle_theme_breakthrough)),
            Self::KingsSweep => ("kings-sweep", phrase!(puzzle_theme_kings_sweep)),
            Self::MansRun => ("mans-run", phrase!(puzzle_theme_mans_run)),
            Self::KingTrap => ("king-trap", phrase!(puzzle_theme_king_trap)),
            Self::QuietMove => ("quiet-move", phrase!(puzzle_theme_quiet_move)),
            Self::ChoiceOfCapture => ("choice-of-capture", phrase!(puzzle_theme_choice_of_capture)),
            Self::Blockade => ("blockade", phrase!(puzzle_theme_blockade)),
            Self::Endgame => ("endgame", phrase!(puzzle_theme_endgame)),
        }
    }

    pub(super) fn all_in(line: &Game) -> Vec<Self> {
        Self::ALL.into_iter().filter(|theme| theme.is_in(line)).collect()
    }

    /// The themes of the combination that `line` begins with in `game`: play that is forcing but for
    /// one reply, and wins the game or ends with a greater lead than `lead_before`. The most telling
    /// theme comes first. To take a piece that hangs is no combination.
    pub fn of_combination(game: &Game, line: &[Route], lead_before: i32) -> Option<Vec<Self>> {
        use Motif::{
            Blockade, Breakthrough, KingTrap, KingsSweep, MajorityTrap, MansRun, QuietMove,
            Sacrifice,
        };
        let attacker = game.position().turn();
        let (mut played, mut free_replies) = (Game::new(*game.position(), game.rules()), 0);
        for route in line {
            played.play(route.squares()).ok()?;
            let now = played.position();
            if now.turn() == attacker || now.must_capture() {
                continue;
            }
            let has_won = played.outcome().and_then(Outcome::winner) == Some(attacker);
            if has_won || lead(now, attacker) > lead_before {
                let mut themes = vec![
                    Blockade,
                    MajorityTrap,
                    KingsSweep,
                    MansRun,
                    KingTrap,
                    Breakthrough,
                    Sacrifice,
                    QuietMove,
                ];
                themes.retain(|theme| theme.is_in(&played));
                return (!themes.is_empty()).then_some(themes);
            }
            free_replies += 1;
            if free_replies > 1 {
                break;
            }
        }
        None
    }

    fn is_in(self, line: &Game) -> bool {
        let long_capture = |by_king| {
            turns(line).any(|(position, route)| {
                route.victims().len() >= LONG_CAPTURE && is_kings(position, route) == by_king
            })
        };
        let mut replies = line.history().skip(1).step_by(2);
        match self {
            Self::Sacrifice => max_deficit(line) > 0,
            Self::MajorityTrap => {
                replies.any(|(position, _)| majority_binds(position, line.rules()))
            }
            Self::Breakthrough => turns(line).any(|(_, route)| route.as_move().crowns()),
            Self::KingsSweep => long_capture(true),
            Self::MansRun => long_capture(false),
            Self::KingTrap => turns(line).any(|(position, route)| {
                !(route.as_move().victims() & position.kings()).is_empty()
            }),
            Self::QuietMove => quiet_moves(line) > 0,
            Self::ChoiceOfCapture => line.start().must_capture(),
            Self::Blockade => matches!(line.outcome(), Some(Outcome::Win(_, WinReason::NoMoves))),
            Self::Endgame => line.start().occupied().len() <= ENDGAME_PIECES,
        }
    }
}

fn is_kings(position: &Position, route: &Route) -> bool {
    position.kings().contains(route.as_move().from())
}

fn majority_binds(position: &Position, rules: RuleSet) -> bool {
    let legal = position.legal_moves(rules);
    position.capturers().into_iter().any(|piece| legal.iter().all(|it| it.from() != piece))
}
