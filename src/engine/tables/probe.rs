//! The tables as their users see them, and how a position is looked up.

use std::fmt;

use super::{
    index,
    paged::Paged,
    resident::{Resident, is_stored},
    verdict::{Verdict, Wdl},
};
use crate::rules::{Position, RuleSet};

/// The solved endings of both rule sets. The default holds none.
#[derive(Default, PartialEq, Eq)]
pub struct Tables {
    pub(super) resident: Resident,
    /// The endings with one piece more than the resident ones.
    pub(super) paged: Option<Paged>,
}

impl Tables {
    /// The most pieces, of both sides together, in a position that any tables can hold.
    pub const MOST_PIECES: usize = index::MOST_PIECES;

    /// The most pieces of the tables that lie in memory. Larger ones stay on disk.
    pub const MOST_PIECES_IN_MEMORY: usize = Resident::MOST_PIECES;

    /// The greatest distance in any table. Smaller tables have a shorter one:
    /// see [`longest_distance`](Self::longest_distance).
    pub const LONGEST_DISTANCE: u32 = 85;

    /// Whether no ending is held.
    pub fn is_empty(&self) -> bool {
        self.resident.bytes.is_empty()
    }

    /// The most pieces in a position that these tables hold.
    pub fn most_pieces(&self) -> usize {
        self.resident.most_pieces + usize::from(self.paged.is_some())
    }

    /// No distance in these tables is greater. With a lower draw limit, a win may run out of
    /// plies after its next capture or promotion.
    pub fn longest_distance(&self) -> u32 {
        self.paged.as_ref().map_or(0, Paged::longest_distance).max(Resident::LONGEST_DISTANCE)
    }

    /// Whether every draw is also one in a game with this draw limit. It need not be if the
    /// solver met cursed wins, which are too far for its own limit. Five pieces have none.
    #[doc(hidden)]
    pub fn draws_hold(&self, quiet_limit: u32) -> bool {
        self.paged.as_ref().is_none_or(|paged| paged.draws_hold(quiet_limit))
    }

    /// The verdict for the side to move, if the tables hold the position.
    ///
    /// It knows nothing of the game so far: [`Verdict::within`] applies the draw limit.
    #[inline]
    pub fn probe(&self, position: &Position, rules: RuleSet) -> Option<Verdict> {
        match self.home_of(position)? {
            Home::Resident => Some(self.resident.verdict(position, rules)),
            Home::Paged(paged) => paged.verdict(position, rules),
        }
    }

    /// The result in a game that is drawn after `plies_left` more quiet plies. With five pieces
    /// this is much quicker than [`probe`](Self::probe).
    #[inline]
    #[doc(hidden)]
    pub fn probe_wdl(&self, position: &Position, rules: RuleSet, plies_left: u32) -> Option<Wdl> {
        match self.home_of(position)? {
            Home::Resident => {
                Some(self.resident.verdict(position, rules).within(plies_left).into())
            }
            Home::Paged(paged) => paged.wdl(position, rules, plies_left),
        }
    }

    #[inline]
    fn home_of(&self, position: &Position) -> Option<Home<'_>> {
        let pieces = position.occupied().len();
        if pieces <= self.resident.most_pieces {
            return (!self.is_empty()).then_some(Home::Resident);
        }
        let paged = self.paged.as_ref()?;
        (pieces == self.resident.most_pieces + 1)
            .then(|| if is_stored(position) { Home::Paged(paged) } else { Home::Resident })
    }
}

/// Which tables answer for a position.
enum Home<'a> {
    Resident,
    Paged(&'a Paged),
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tables").field("most_pieces", &self.most_pieces()).finish_non_exhaustive()
    }
}
