//! Mark every square. The same number of squares is always on offer, in no order.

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

const OFFERED: usize = 12;

/// A lone piece. A man is offered its eight neighbours and four squares beyond them; a king, some
/// of the squares on its eight lines.
pub fn directions(in_force: InForce, chance: &mut Rng) -> Made {
    let kind = if chance.bool() { Kind::Man } else { Kind::King };
    let piece = Piece { colour: chance.choice(Colour::BOTH)?, kind };
    let from = Square::new(chance.u8(1..7), chance.u8(2..6))?;
    let position = Position::new(piece.colour, [(from, piece)]).ok()?;
    let tiers = match kind {
        Kind::Man => {
            [lines(from, STRAIGHT, 2) | lines(from, DIAGONAL, 1), lines(from, DIAGONAL, 2)]
        }
        Kind::King => {
            let straight =
                shuffled(lines(from, STRAIGHT, 7), chance).into_iter().take(chance.usize(4..=8));
            [straight.collect(), lines(from, DIAGONAL, 7)]
        }
    };
    let offered = offer(&tiers, position.occupied(), chance);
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
        if !is_alone || !(fewest..=OFFERED / 2).contains(&moves.len()) {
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
            (*position, Ask::Landings { king, offered: offer(&tiers, position.occupied(), chance) })
        })
    })
}

/// Fills the offer with empty squares from each tier in turn, and at last from anywhere.
fn offer(tiers: &[Squares], occupied: Squares, chance: &mut Rng) -> Vec<Square> {
    let mut offered = Squares::EMPTY;
    for &tier in tiers.iter().chain([&Squares::ALL]) {
        let fresh = shuffled(tier - offered - occupied, chance);
        offered |= fresh.into_iter().take(OFFERED - offered.len()).collect();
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
