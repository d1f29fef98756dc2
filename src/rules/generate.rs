//! The legal moves of a position.

use super::{Direction, Kind, Move, Moves, Position, RuleSet, Square, Squares, captures};

impl Position {
    /// The legal moves, one for each resulting position. Draws are a [`Game`](super::Game)'s matter.
    pub fn legal_moves(&self, rules: RuleSet) -> Moves {
        let mut moves = Moves::default();
        let capturers = self.capturers();
        if capturers.is_empty() {
            self.collect_steps(&mut moves);
        } else {
            captures::collect(self, rules, capturers, &mut moves);
        }
        moves
    }

    /// Whether the side to move has a capture, and so must make one.
    pub fn must_capture(&self) -> bool {
        !self.capturers().is_empty()
    }

    /// The mover's pieces that can make at least one jump.
    fn capturers(&self) -> Squares {
        let occupied = self.occupied();
        let mut capturers = Squares::EMPTY;
        for direction in Direction::ALL {
            let back = direction.opposite();
            let exposed = self.enemy() & (!occupied).shift(back);
            if back != self.turn().forward() {
                capturers |= exposed.shift(back) & self.own();
            }
            for king in self.own() & self.kings() {
                if occupied.nearest(king, direction).is_some_and(|met| exposed.contains(met)) {
                    capturers |= Squares::of(king);
                }
            }
        }
        capturers
    }

    fn collect_steps(&self, moves: &mut Moves) {
        for from in self.own() {
            let is_man = !self.kings().contains(from);
            for to in self.step_targets(from) {
                let crowns = is_man && self.turn().far_rank().contains(to);
                moves.0.push(Move::new(from, to, Squares::EMPTY, crowns));
            }
        }
    }

    /// Where the piece on `from` could go without capturing, were no capture compulsory.
    pub(crate) fn step_targets(&self, from: Square) -> Squares {
        let Some(piece) = self.piece_at(from) else { return Squares::EMPTY };
        let mut targets = Squares::EMPTY;
        for direction in Direction::ALL.into_iter().filter(|&direction| piece.may_go(direction)) {
            targets |= match piece.kind {
                Kind::Man => Squares::of(from).shift(direction) - self.occupied(),
                Kind::King => self.occupied().gap(from, direction),
            };
        }
        targets
    }
}
