//! The legal moves of a position.

#![expect(clippy::inline_always, reason = "only inlined code gets its caller's instructions")]

use super::{Direction, Move, Moves, Position, RuleSet, Square, Squares, captures};

impl Position {
    /// The legal moves, one for each resulting position, in no promised order. Draws are
    /// ignored; [`Game`](super::Game) applies them.
    pub fn legal_moves(&self, rules: RuleSet) -> Moves {
        let mut moves = Moves::default();
        self.generate(rules, &mut moves);
        moves
    }

    /// Whether the side to move has a capture, and so must make one.
    #[inline(always)]
    pub fn must_capture(&self) -> bool {
        !self.capturers().is_empty()
    }

    /// Whether the side that waits would have a capture, were it to move.
    #[inline(always)]
    pub(crate) fn is_threatened(&self) -> bool {
        self.passed().must_capture()
    }

    /// Replaces `moves` with the legal moves.
    #[inline]
    pub(crate) fn generate(&self, rules: RuleSet, moves: &mut Moves) {
        if !self.generate_captures(rules, moves) {
            self.generate_steps(moves);
        }
    }

    /// Replaces `moves` with the legal captures, and says whether there are any.
    #[inline(always)]
    pub(crate) fn generate_captures(&self, rules: RuleSet, moves: &mut Moves) -> bool {
        moves.0.clear();
        let capturers = self.capturers();
        if !capturers.is_empty() {
            self.add_captures(rules, capturers, moves);
        }
        !capturers.is_empty()
    }

    /// Puts the legal captures in the empty list `moves`, for a caller that knows the capturers.
    #[inline(always)]
    pub(crate) fn add_captures(&self, rules: RuleSet, capturers: Squares, moves: &mut Moves) {
        captures::collect(self, rules, capturers, moves);
    }

    /// Replaces `moves` with the steps, which are legal unless there is a capture.
    pub(crate) fn generate_steps(&self, moves: &mut Moves) {
        moves.0.clear();
        self.for_each_step(|step| moves.0.push(step));
    }

    /// Visits the steps without listing them.
    #[inline(always)]
    pub(crate) fn for_each_step(&self, mut visit: impl FnMut(Move)) {
        let far_rank = self.turn().far_rank();
        for (targets, offset) in self.man_steps() {
            for to in targets {
                let from = Square::wrapping((to.index() as i32 - offset) as u32);
                visit(Move::new(from, to, Squares::EMPTY, far_rank.contains(to)));
            }
        }
        for from in self.own() & self.kings() {
            for to in self.occupied().slides(from) {
                visit(Move::new(from, to, Squares::EMPTY, false));
            }
        }
    }

    /// How many legal moves there are, without listing them.
    #[inline(always)]
    pub(super) fn count_moves(&self, rules: RuleSet) -> usize {
        let (capturers, steps) = self.mobility();
        if capturers.is_empty() { steps } else { captures::count(self, rules, capturers) }
    }

    /// How many steps there are, without visiting them.
    #[inline(always)]
    pub(crate) fn count_steps(&self) -> usize {
        self.mobility().1
    }

    /// Whether there is a step. Without one or a capture, the mover has lost.
    #[inline]
    pub(crate) fn can_step(&self) -> bool {
        let own = self.own();
        let sideways = own.shift(Direction::East) | own.shift(Direction::West);
        let lengthways = own.advance(self.turn()) | (own & self.kings()).advance(!self.turn());
        !((sideways | lengthways) - self.occupied()).is_empty()
    }

    /// Where the piece on `from` could go without capturing, were no capture compulsory.
    pub(crate) fn step_targets(&self, from: Square) -> Squares {
        let Some(piece) = self.piece_at(from) else { return Squares::EMPTY };
        if self.kings().contains(from) {
            return self.occupied().slides(from);
        }
        let man = Squares::of(from);
        (man.advance(piece.colour) | man.shift(Direction::East) | man.shift(Direction::West))
            - self.occupied()
    }

    /// For each way that men go, the squares they can step to and what the step adds to an index.
    #[inline(always)]
    fn man_steps(&self) -> [(Squares, i32); 3] {
        let (men, empty) = (self.own() - self.kings(), !self.occupied());
        [
            (men.advance(self.turn()) & empty, self.turn().forward().stride()),
            (men.shift(Direction::East) & empty, 1),
            (men.shift(Direction::West) & empty, -1),
        ]
    }

    /// The mover's pieces that can make at least one jump.
    #[inline(always)]
    pub(crate) fn capturers(&self) -> Squares {
        self.mobility().0
    }

    /// The capturers, and the number of steps. One look along a king's lines serves both.
    #[inline(always)]
    fn mobility(&self) -> (Squares, usize) {
        let (occupied, enemy) = (self.occupied(), self.enemy());
        let leap_back = |way| (!occupied).leap(way, enemy);
        let behind = leap_back((!self.turn()).forward());
        let mut capturers =
            self.own() & (behind | leap_back(Direction::East) | leap_back(Direction::West));
        let [(ahead, _), (east, _), (west, _)] = self.man_steps();
        let mut steps = ahead.len() + east.len() + west.len();
        for king in self.own() & self.kings() {
            let reach = occupied.king_reach(king);
            if !(reach & enemy).is_empty() {
                capturers |= Squares::of(king);
            }
            steps += (reach - occupied).len();
        }
        (capturers, steps)
    }
}
