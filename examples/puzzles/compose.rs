//! Games hardly ever end in a blockade, so these puzzles are composed: a piece is walled in, or
//! nearly, and others are scattered around it until a shot leaves it the last of its side.

use dama::{
    learn::puzzles::{Motif, Puzzle},
    rules::{Colour, Direction, Kind, Piece, Position, RuleSet, Square},
};

use crate::{
    mine::is_open,
    shot::{self, Aim, Shot},
};

const NODES_PER_TRY: usize = 200;
/// One scattered piece in this many is a king.
const KING_ODDS: u8 = 3;

/// One try at a line that ends in a blockade. Few succeed, and the engine has yet to see those.
pub fn blockade(rules: RuleSet, chance: &mut fastrand::Rng) -> Option<Puzzle> {
    let solver = chance.choice(Colour::BOTH)?;
    let mut pieces = cage(!solver, chance)?;
    if chance.bool() {
        // The solver has to close this gap.
        pieces.swap_remove(chance.usize(1..pieces.len()));
    }
    for (colour, count) in [(solver, chance.usize(1..=3)), (!solver, chance.usize(2..=5))] {
        for _ in 0..count {
            let square = Square::from_index(chance.u8(..64))?;
            let kind = if chance.u8(..KING_ODDS) == 0 { Kind::King } else { humblest(square) };
            pieces.push((square, Piece { colour, kind }));
        }
    }
    let start = Position::new(solver, pieces).ok()?;
    if start.must_capture() || !is_open(&start, rules) {
        return None;
    }
    let Shot { line, duals } = shot::find(start, rules, Aim::Game, NODES_PER_TRY)?;
    Puzzle::new(line)
        .filter(|it| duals == 0 && it.moves() > 1 && it.themes.contains(&Motif::Blockade))
}

/// A piece near a side of the board, and then the enemies that leave it neither step nor jump.
fn cage(colour: Colour, chance: &mut fastrand::Rng) -> Option<Vec<(Square, Piece)>> {
    let cell = Square::new(chance.choice([0, 0, 1, 6, 7, 7])?, chance.u8(..8))?;
    let prisoner = Piece { colour, kind: humblest(cell) };
    let ways = Direction::ALL.into_iter().filter(|&way| prisoner.may_go(way));
    let walls = ways.flat_map(|way| [cell.step(way), cell.step(way).and_then(|it| it.step(way))]);
    let walls = walls.flatten().map(|it| (it, Piece { colour: !colour, kind: humblest(it) }));
    Some([(cell, prisoner)].into_iter().chain(walls).collect())
}

/// In a game, only kings reach the first and the last rank.
fn humblest(square: Square) -> Kind {
    if matches!(square.rank(), 0 | 7) { Kind::King } else { Kind::Man }
}
