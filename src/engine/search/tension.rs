//! Tells the steps that leave a capture on the board from those that do not.

use crate::rules::{Direction, Move, Position, Squares};

/// What a step means for the opponent's captures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Nature {
    /// There was none, and there is none.
    Quiet,
    /// It makes the opponent capture, as each move of a combination does.
    Offer,
    /// It parries a threat.
    Rescue,
    /// It leaves the mover under attack.
    Defiance,
}

impl Nature {
    #[inline]
    pub fn new(was_threatened: bool, opponent_captures: bool) -> Self {
        match (was_threatened, opponent_captures) {
            (false, false) => Self::Quiet,
            (false, true) => Self::Offer,
            (true, false) => Self::Rescue,
            (true, true) => Self::Defiance,
        }
    }
}

/// Where the two sides touch. Most steps keep away from there, and need not be played to be judged.
pub(super) struct Tension<'a> {
    position: &'a Position,
    threatened: bool,
    /// The squares that an enemy bears on, and those right behind a piece on one of them.
    squares: Squares,
}

impl<'a> Tension<'a> {
    #[inline]
    pub fn new(position: &'a Position, threatened: bool) -> Self {
        let (enemy, backward) = (position.enemy(), position.turn().forward());
        let mut squares = Squares::EMPTY;
        for way in Direction::ALL {
            let mut faced = if way == backward { Squares::EMPTY } else { enemy.shift(way) };
            for king in enemy & position.kings() {
                faced |= position.occupied().reach(king, way);
            }
            squares |= faced | (faced & position.own()).shift(way);
        }
        Self { position, threatened, squares }
    }

    #[inline]
    pub fn nature(&self, step: Move) -> Nature {
        let touches = self.squares.contains(step.from()) || self.squares.contains(step.to());
        let captures = (self.threatened || touches) && self.position.play(step).must_capture();
        Nature::new(self.threatened, captures)
    }
}
