//! Mark every square. Each kind of question always offers the same number of squares, in no order.

use fastrand::Rng;

use super::{Made, positions};
use crate::{
    learn::{
        InForce,
        diagram::{DIAGONAL, STRAIGHT, Way, line},
        quiz::{Ask, Question},
    },
    rules::{Colour, Kind, Move, Piece, Position, RuleSet, Square, Squares},
};

/// Room for a king's fourteen squares, and for diagonal ones to mislead.
const OFFERED_TO_LONE_PIECE: usize = 20;
const OFFERED_FOR_LANDING: usize = 12;

/// A lone piece. Every square that it can reach is on offer, among others on its eight lines.
pub fn directions(in_force: InForce, chance: &mut Rng) -> Made {
    let kind = if chance.bool() { Kind::Man } else { Kind::King };
    let piece = Piece { colour: chance.choice(Colour::BOTH)?, kind };
    let from = Square::new(chance.u8(1..7), chance.u8(2..6))?;
    let position = Position::new(piece.colour, [(from, piece)]).ok()?;
    let reach = if kind == Kind::Man { 2 } else { 7 };
    let tiers =
        [lines(from, STRAIGHT, reach), lines(from, DIAGONAL, reach), lines(from, STRAIGHT, 3)];
    let offered = offer(OFFERED_TO_LONE_PIECE, &tiers, position.occupied(), chance);
    let ask = if chance.bool() { Ask::Steps { offered } } else { Ask::Prey { offered } };
    let question = Question { in_force, position, ask };
    // A menu cannot be sent with nothing marked.
    if question.solution().is_empty() {
        directions(in_force, chance)
    } else {
        Some((position, question.ask))
    }
}

/// A king that takes one piece and has a choice of landing squares, all of which are on offer.
pub fn landings(rules: RuleSet, chance: &mut Rng) -> Made {
    let (fewest, is_hemmed_in) = (chance.usize(2..=4), chance.bool());
    positions::find(rules, chance, |position, chance| {
        let moves = position.legal_moves(rules);
        let king = moves.first().filter(|first| first.victims().len() == 1)?.from();
        let is_alone = position.kings().contains(king) && moves.iter().all(|it| it.from() == king);
        if !is_alone || !(fewest..=OFFERED_FOR_LANDING / 2).contains(&moves.len()) {
            return None;
        }
        let right: Squares = moves.iter().map(|it| it.to()).collect();
        let (straight, diagonal) =
            (behind_pieces(position, king, STRAIGHT), behind_pieces(position, king, DIAGONAL));
        let traps = (straight | diagonal) - right - position.occupied();
        // A piece behind the victim ends the landing squares before the edge does.
        let decisive = if is_hemmed_in { traps & lines_of_capture(king, &moves) } else { traps };
        let mut some =
            |squares, count| shuffled(squares, chance).into_iter().take(count).collect::<Squares>();
        let some_traps = some(decisive, 1) | some(traps, 3);
        let tiers = [right, some_traps, lines(king, STRAIGHT, 7), lines(king, DIAGONAL, 7)];
        (!decisive.is_empty()).then(|| {
            (
                *position,
                Ask::Landings {
                    king,
                    offered: offer(OFFERED_FOR_LANDING, &tiers, position.occupied(), chance),
                },
            )
        })
    })
}

/// Fills the offer with empty squares from each tier in turn, and at last from anywhere.
fn offer(count: usize, tiers: &[Squares], occupied: Squares, chance: &mut Rng) -> Vec<Square> {
    let mut offered = Squares::EMPTY;
    for &tier in tiers.iter().chain([&Squares::ALL]) {
        let fresh = shuffled(tier - offered - occupied, chance);
        offered |= fresh.into_iter().take(count - offered.len()).collect();
    }
    shuffled(offered, chance)
}

fn lines(from: Square, ways: [Way; 4], length: usize) -> Squares {
    ways.into_iter().flat_map(|way| line(from, way).take(length)).collect()
}

/// The squares that lie behind some piece, as seen from `from`.
fn behind_pieces(position: &Position, from: Square, ways: [Way; 4]) -> Squares {
    let behind = |way| line(from, way).skip_while(|&it| !position.occupied().contains(it)).skip(1);
    ways.into_iter().flat_map(behind).collect()
}

/// The lines along which the king's captures go.
fn lines_of_capture(king: Square, captures: &[Move]) -> Squares {
    let ways = captures.iter().filter_map(|capture| king.direction_to(capture.to()));
    ways.flat_map(|way| Squares::ray(king, way)).collect()
}

fn shuffled(squares: Squares, chance: &mut Rng) -> Vec<Square> {
    let mut squares: Vec<_> = squares.into_iter().collect();
    chance.shuffle(&mut squares);
    squares
}
