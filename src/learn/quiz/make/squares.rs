//! Which of these squares? The right ones are offered among traps, in the order of their names.

use fastrand::Rng;

use super::positions::{self, QuestionDraft};
use crate::{
    learn::{
        RulesInForce,
        diagram::{DIAGONAL, Offset, STRAIGHT, line},
        quiz::{QuestionKind, QuizQuestion},
    },
    rules::{Colour, Kind, Move, Piece, Position, RuleSet, Square, Squares},
};

/// The squares on offer in a question.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OfferedSquares {
    /// Several of them are right, and all of those are to be marked.
    MarkAll,
    /// One of them is right.
    PickOne,
}

/// At most half of the squares to be marked are right.
const MAX_RIGHT: usize = QuizQuestion::SQUARES_TO_MARK / 2;

/// A lone piece. Some squares that it can reach are on offer, among others on its eight lines.
pub fn directions(in_force: RulesInForce, offer: OfferedSquares, rng: &mut Rng) -> QuestionDraft {
    let kind = if rng.bool() { Kind::Man } else { Kind::King };
    let piece = Piece { colour: rng.choice(Colour::BOTH)?, kind };
    let from = Square::new(rng.u8(2..6), rng.u8(2..6))?;
    let position = Position::new(piece.colour, [(from, piece)]).ok()?;
    let asks_steps = rng.bool();
    let ask = |offered| {
        if asks_steps { QuestionKind::Steps { offered } } else { QuestionKind::Victims { offered } }
    };
    let right = QuizQuestion { in_force, position, ask: ask(Vec::new()) }.right_squares();
    let (straight, diagonal) = if kind == Kind::Man { (2, 1) } else { (7, 7) };
    let straight = lines(from, STRAIGHT, straight) - right;
    let traps = [sample(straight, 1, rng), straight | lines(from, DIAGONAL, diagonal)];
    let some_right = sample(right, rng.usize(2..=MAX_RIGHT), rng);
    Some((position, ask(offer.fill(some_right, &traps, right | position.occupied(), rng))))
}

/// A king that takes one piece and has a choice of landing squares.
pub fn landings(rules: RuleSet, offer: OfferedSquares, rng: &mut Rng) -> QuestionDraft {
    let (fewest, is_hemmed_in) = (rng.usize(2..=3), rng.bool());
    positions::find(rules, rng, |position, rng| {
        let moves = position.legal_moves(rules);
        let king = moves.first().filter(|first| first.victims().len() == 1)?.from();
        let is_alone = position.kings().contains(king) && moves.iter().all(|it| it.from() == king);
        if !is_alone || !(fewest..=MAX_RIGHT).contains(&moves.len()) {
            return None;
        }
        let right: Squares = moves.iter().map(|it| it.to()).collect();
        let no_traps = right | position.occupied();
        let behind = |ways| behind_pieces(position, king, ways);
        let traps = (behind(STRAIGHT) | behind(DIAGONAL)) - no_traps;
        // A piece behind the victim ends the landing squares before the edge does.
        let decisive = if is_hemmed_in { traps & lines_of_capture(king, &moves) } else { traps };
        if decisive.is_empty() {
            return None;
        }
        let on_lines = lines(king, STRAIGHT, 7) | lines(king, DIAGONAL, 7);
        let traps = [sample(decisive, 1, rng), sample(traps, 2, rng), on_lines];
        Some((
            *position,
            QuestionKind::Landings { king, offered: offer.fill(right, &traps, no_traps, rng) },
        ))
    })
}

impl OfferedSquares {
    /// Takes `right` or one of it, and then squares from each tier of `traps` in turn and at last
    /// from anywhere, but none of `no_traps`.
    fn fill(
        self,
        right: Squares,
        traps: &[Squares],
        no_traps: Squares,
        rng: &mut Rng,
    ) -> Vec<Square> {
        let (mut offered, count) = match self {
            Self::MarkAll => (right, QuizQuestion::SQUARES_TO_MARK),
            Self::PickOne => (sample(right, 1, rng), QuizQuestion::SQUARES_TO_PICK_FROM),
        };
        for &tier in traps.iter().chain([&Squares::ALL]) {
            offered |= sample(tier - offered - no_traps, count - offered.len(), rng);
        }
        let mut offered: Vec<_> = offered.into_iter().collect();
        offered.sort_by_key(|square| (square.file(), square.rank()));
        offered
    }
}

fn lines(from: Square, ways: [Offset; 4], length: usize) -> Squares {
    ways.into_iter().flat_map(|way| line(from, way).take(length)).collect()
}

/// The squares that lie behind some piece, as seen from `from`.
fn behind_pieces(position: &Position, from: Square, ways: [Offset; 4]) -> Squares {
    let behind = |way| line(from, way).skip_while(|&it| !position.occupied().contains(it)).skip(1);
    ways.into_iter().flat_map(behind).collect()
}

/// The lines along which the king's captures go.
fn lines_of_capture(king: Square, captures: &[Move]) -> Squares {
    let ways = captures.iter().filter_map(|capture| king.direction_to(capture.to()));
    ways.flat_map(|way| Squares::ray(king, way)).collect()
}

fn sample(squares: Squares, count: usize, rng: &mut Rng) -> Squares {
    rng.choose_multiple(squares, count).into_iter().collect()
}
