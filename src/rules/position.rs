use super::{Colour, Kind, Move, Piece, Square, Squares};

const MAX_PIECES: usize = 16;

/// Where the pieces stand and who is to move. A move makes a new position.
///
/// ```
/// use dama::rules::{Colour, Kind, Piece, Position, RuleSet};
///
/// let man = |colour| Piece { colour, kind: Kind::Man };
/// let pieces = [("d4".parse()?, man(Colour::White)), ("d5".parse()?, man(Colour::Black))];
/// let position = Position::new(Colour::White, pieces)?;
/// assert!(position.must_capture());
///
/// let after = position.play(position.legal_moves(RuleSet::Plyyard)[0]);
/// assert_eq!(after.piece_at("d6".parse()?), Some(man(Colour::White)));
/// assert!(after.side(Colour::Black).is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    own: Squares,
    enemy: Squares,
    kings: Squares,
    turn: Colour,
}

/// Why some pieces make no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// Two pieces were put on one square.
    #[error("{0} is named twice")]
    SquareTwice(Square),
    /// A side has more pieces than it begins with.
    #[error("{0:?} has more than 16 pieces")]
    TooManyPieces(Colour),
    /// A man stands where it would have been crowned.
    #[error("the man on {0} stands on its far rank, where it would be a king")]
    ManOnFarRank(Square),
}

impl Position {
    /// How a game begins.
    pub const START: Self = Self {
        own: Squares(0xffff << 8),
        enemy: Squares(0xffff << 40),
        kings: Squares::EMPTY,
        turn: Colour::White,
    };

    /// Sets up a position.
    pub fn new(
        turn: Colour,
        pieces: impl IntoIterator<Item = (Square, Piece)>,
    ) -> Result<Self, PositionError> {
        let mut position = Self::from_sets(turn, Squares::EMPTY, Squares::EMPTY, Squares::EMPTY);
        for (square, piece) in pieces {
            if position.occupied().contains(square) {
                return Err(PositionError::SquareTwice(square));
            }
            if piece.kind == Kind::King {
                position.kings |= Squares::of(square);
            } else if piece.colour.far_rank().contains(square) {
                return Err(PositionError::ManOnFarRank(square));
            }
            let side = if piece.colour == turn { &mut position.own } else { &mut position.enemy };
            *side |= Squares::of(square);
            if side.len() > MAX_PIECES {
                return Err(PositionError::TooManyPieces(piece.colour));
            }
        }
        Ok(position)
    }

    /// Unchecked: the sides must not overlap, and `kings` must lie within them.
    pub(crate) const fn from_sets(
        turn: Colour,
        own: Squares,
        enemy: Squares,
        kings: Squares,
    ) -> Self {
        Self { own, enemy, kings, turn }
    }

    /// The same pieces with the other side to move.
    pub(crate) fn passed(&self) -> Self {
        Self { own: self.enemy, enemy: self.own, kings: self.kings, turn: !self.turn }
    }

    /// The side to move.
    pub const fn turn(&self) -> Colour {
        self.turn
    }

    /// The pieces of the side to move.
    pub(crate) const fn own(&self) -> Squares {
        self.own
    }

    /// The pieces of the side that waits.
    pub(crate) const fn enemy(&self) -> Squares {
        self.enemy
    }

    /// The men and kings of one side.
    pub fn side(&self, colour: Colour) -> Squares {
        if colour == self.turn { self.own } else { self.enemy }
    }

    /// The kings of both sides.
    pub const fn kings(&self) -> Squares {
        self.kings
    }

    /// The squares that hold a piece.
    pub fn occupied(&self) -> Squares {
        self.own | self.enemy
    }

    /// What stands on `square`.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let colour = Colour::BOTH.into_iter().find(|&colour| self.side(colour).contains(square))?;
        let kind = if self.kings.contains(square) { Kind::King } else { Kind::Man };
        Some(Piece { colour, kind })
    }

    /// Every piece with its square, by rank, then file.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + use<> {
        let position = *self;
        self.occupied()
            .into_iter()
            .filter_map(move |square| Some((square, position.piece_at(square)?)))
    }

    /// The position after a move, which must be one of this position's legal moves.
    #[inline]
    pub fn play(&self, played: Move) -> Self {
        let (from, to) = (Squares::of(played.from()), Squares::of(played.to()));
        let ends_as_king = played.crowns() || self.kings.contains(played.from());
        let kings = self.kings - from - played.victims();
        Self {
            own: self.enemy - played.victims(),
            enemy: (self.own - from) | to,
            kings: if ends_as_king { kings | to } else { kings },
            turn: !self.turn,
        }
    }
}
