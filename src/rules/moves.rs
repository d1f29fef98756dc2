use std::{fmt, hash, ops};

use smallvec::SmallVec;

use super::{Square, Squares};

/// What a move does: start, end, victims and crowning. A [`Route`](super::Route) says how.
///
/// Two moves of a position are equal when they lead to the same position.
///
/// ```
/// use dama::{notation::Fen, rules::RuleSet};
///
/// let Fen(position) = "W:Wd4:Bd5,d7".parse()?;
/// let capture = position.legal_moves(RuleSet::Plyyard)[0];
/// assert_eq!((capture.from(), capture.to()), ("d4".parse()?, "d8".parse()?));
/// assert_eq!(capture.victims().len(), 2);
/// assert!(capture.crowns());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Move {
    victims: Squares,
    /// From the lowest byte: the start, the end, and whether it crowns. As one word, they are kept
    /// in a register, and are never written singly and read together, which stalls the processor.
    piece: u64,
}

impl Move {
    pub(crate) const fn new(from: Square, to: Square, victims: Squares, crowns: bool) -> Self {
        Self { victims, piece: (from.index() | to.index() << 8 | (crowns as usize) << 16) as u64 }
    }

    /// The square that the piece leaves.
    pub const fn from(self) -> Square {
        Square::wrapping(self.piece as u32)
    }

    /// The square where it ends. A capture may end where it began.
    pub const fn to(self) -> Square {
        Square::wrapping(self.piece as u32 >> 8)
    }

    /// The squares of the pieces that it takes.
    pub const fn victims(self) -> Squares {
        self.victims
    }

    /// Whether a man becomes a king.
    pub const fn crowns(self) -> bool {
        self.piece >> 16 != 0
    }

    /// Whether it takes anything.
    pub const fn is_capture(self) -> bool {
        !self.victims.is_empty()
    }

    /// Whether it captures or crowns, and so restarts the count towards a draw.
    pub const fn makes_progress(self) -> bool {
        self.is_capture() || self.crowns()
    }

    /// What changes on the board. A king that ends where it began changes only its victims,
    /// so different kings can make the same move.
    pub(crate) fn effect(self) -> (Option<(Square, Square, bool)>, Squares) {
        let changes_mover = self.from() != self.to() || self.crowns();
        (changes_mover.then_some((self.from(), self.to(), self.crowns())), self.victims)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Move")
            .field("victims", &self.victims())
            .field("from", &self.from())
            .field("to", &self.to())
            .field("crowns", &self.crowns())
            .finish()
    }
}

impl PartialEq for Move {
    fn eq(&self, other: &Self) -> bool {
        self.effect() == other.effect()
    }
}

impl Eq for Move {}

impl hash::Hash for Move {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.effect().hash(state);
    }
}

/// A list of moves. It lives on the stack unless a position has unusually many.
///
/// ```
/// use dama::rules::{Position, RuleSet};
///
/// let moves = Position::START.legal_moves(RuleSet::Plyyard);
/// assert!(moves.iter().all(|step| step.from().rank() == 2 && !step.is_capture()));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Moves(pub(crate) SmallVec<[Move; 64]>);

impl ops::Deref for Moves {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl<'a> IntoIterator for &'a Moves {
    type Item = &'a Move;
    type IntoIter = std::slice::Iter<'a, Move>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}
