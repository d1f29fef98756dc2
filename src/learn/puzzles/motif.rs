//! What can happen in a combination.

use serde::{Deserialize, Serialize};

use super::line::{max_deficit, quiet_moves, turns};
use crate::rules::{Game, Outcome, Position, Route, RuleSet, WinReason};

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
    const ALL: [Self; 10] = [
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

    pub(super) fn all_in(line: &Game) -> Vec<Self> {
        Self::ALL.into_iter().filter(|theme| theme.is_in(line)).collect()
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
