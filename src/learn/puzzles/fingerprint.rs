//! When two combinations are the same one.

use super::line::turns;
use crate::rules::{Colour, Game, Kind, Route, Square};

/// The plies that make a combination's finish: the last sacrifice, its capture and the last move.
const FINISH: usize = 3;

/// Two combinations that share a fingerprint are the same one, even if mirrored, with the colours
/// swapped, among other pieces, or as the end of a longer one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Fingerprint {
    /// A position that the solver passes: each piece's square, if it is the solver's, and if a king.
    Position(Vec<(usize, bool, bool)>),
    /// The squares of the last routes.
    Finish(Vec<usize>),
}

impl Fingerprint {
    /// Every fingerprint of `line`.
    pub fn all_of(line: &Game) -> Vec<Self> {
        let solver = line.start().turn();
        let positions = turns(line).map(|(position, _)| {
            Self::canonical(solver, |place| {
                let pieces = position.pieces().map(|(square, piece)| {
                    (place(square), piece.colour == solver, piece.kind == Kind::King)
                });
                let mut pieces: Vec<_> = pieces.collect();
                pieces.sort_unstable();
                Self::Position(pieces)
            })
        });
        positions.chain([Self::finish_of(line)]).collect()
    }

    /// The fingerprint of how `line` ends.
    pub fn finish_of(line: &Game) -> Self {
        Self::canonical(line.start().turn(), |place| {
            let last = line.routes().iter().rev().take(FINISH);
            Self::Finish(last.flat_map(Route::squares).map(|&it| place(it)).collect())
        })
    }

    /// The lesser of it and its mirror image, with the solver playing up the board.
    fn canonical(solver: Colour, fingerprint: impl Fn(&dyn Fn(Square) -> usize) -> Self) -> Self {
        const RANKS: usize = 0o70;
        const FILES: usize = 0o07;
        let upright = if solver == Colour::White { 0 } else { RANKS };
        fingerprint(&|it| it.index() ^ upright).min(fingerprint(&|it| it.index() ^ upright ^ FILES))
    }
}
