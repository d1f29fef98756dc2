//! A capture under way, one jump at a time.

use super::{Direction, Kind, Move, Piece, Position, RuleSet, Square, Squares};

/// A piece in the middle of a capture. Equal trails can be continued in the same ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Trail {
    pub from: Square,
    pub at: Square,
    pub piece: Piece,
    pub victims: Squares,
    /// The direction of the last jump.
    pub heading: Option<Direction>,
    began_as_man: bool,
    rules: RuleSet,
    friends: Squares,
    enemies: Squares,
}

/// One victim, and where the piece may land behind it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Jump {
    pub direction: Direction,
    pub victim: Square,
    pub landings: Squares,
}

impl Trail {
    /// Lifts the mover's piece from `from`, if there is one.
    pub fn start(position: &Position, rules: RuleSet, from: Square) -> Option<Self> {
        let piece = position.piece_at(from).filter(|piece| piece.colour == position.turn())?;
        Some(Self {
            from,
            at: from,
            piece,
            victims: Squares::EMPTY,
            heading: None,
            began_as_man: piece.kind == Kind::Man,
            rules,
            friends: position.own() - Squares::of(from),
            enemies: position.enemy(),
        })
    }

    /// The enemy pieces that are still on the board.
    pub fn enemies(&self) -> Squares {
        self.enemies
    }

    /// Every piece that is still on the board, but for the moving one.
    pub fn occupied(&self) -> Squares {
        self.friends | self.enemies
    }

    /// The jump that can be made next in `direction`.
    pub fn jump(&self, direction: Direction) -> Option<Jump> {
        if !self.piece.may_go(direction) || self.heading == Some(direction.opposite()) {
            return None;
        }
        let occupied = self.occupied();
        let (victim, landings) = match self.piece.kind {
            Kind::Man => {
                let victim = self.at.step(direction)?;
                (victim, Squares::of(victim).shift(direction) - occupied)
            }
            Kind::King => {
                let victim = occupied.nearest(self.at, direction)?;
                (victim, occupied.gap(victim, direction))
            }
        };
        (self.enemies.contains(victim) && !landings.is_empty()).then_some(Jump {
            direction,
            victim,
            landings,
        })
    }

    /// Every jump that can be made next.
    pub fn jumps(&self) -> impl Iterator<Item = Jump> {
        Direction::ALL.into_iter().filter_map(|direction| self.jump(direction))
    }

    /// The jump that lands on `landing`.
    pub fn jump_to(&self, landing: Square) -> Option<Jump> {
        self.jump(self.at.direction_to(landing)?).filter(|jump| jump.landings.contains(landing))
    }

    /// Makes a jump, onto one of its landing squares.
    pub fn land(mut self, jump: Jump, landing: Square) -> Self {
        self.at = landing;
        self.heading = Some(jump.direction);
        self.victims |= Squares::of(jump.victim);
        self.enemies = self.enemies - Squares::of(jump.victim);
        if self.rules.crowns_during_capture() && self.piece.colour.far_rank().contains(landing) {
            self.piece.kind = Kind::King;
        }
        self
    }

    /// The move that is made if the piece stops here.
    pub fn finish(&self) -> Move {
        let is_king =
            self.piece.kind == Kind::King || self.piece.colour.far_rank().contains(self.at);
        Move::new(self.from, self.at, self.victims, self.began_as_man && is_king)
    }
}
