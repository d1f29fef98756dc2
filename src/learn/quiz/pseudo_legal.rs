//! Pseudo-legal moves: what a player of diagonal draughts would try, in all eight directions,
//! backward and straight back. The legal moves are among them.

use crate::{
    learn::diagram::{DIAGONAL, Offset, STRAIGHT, line},
    notation::{self, MoveError, Refusal},
    rules::{Kind, Position, RuleSet, Square, Squares},
};

/// Every chain of exactly `jumps` jumps, as its start and landing squares.
pub fn chains(position: &Position, jumps: usize) -> Vec<Vec<Square>> {
    let mut found = Vec::new();
    for from in position.own() {
        let friends = position.own() - Squares::of(from);
        let kind = if position.kings().contains(from) { Kind::King } else { Kind::Man };
        Jumper { kind, friends, jumps }.extend(&mut vec![from], position.enemy(), &mut found);
    }
    found
}

/// Every move onto an empty square, in any of the eight directions, that passes no piece.
pub fn slides(position: &Position) -> Vec<Vec<Square>> {
    let of_piece = |from| {
        let range = range(if position.kings().contains(from) { Kind::King } else { Kind::Man });
        let targets = ways().flat_map(move |way| free(from, way, position.occupied()).take(range));
        targets.map(move |to| vec![from, to])
    };
    position.own().into_iter().flat_map(of_piece).collect()
}

/// Why the squares are no move. None also where they are one only as a capture's short form,
/// which would make an unfair question.
pub fn refusal(position: &Position, rules: RuleSet, squares: &[Square]) -> Option<Refusal> {
    match notation::resolve(position, rules, squares) {
        Err(MoveError::Refused(refusal)) => Some(refusal),
        _ => None,
    }
}

/// Whether a move is refused for one of the habits that other kinds of draughts teach.
pub fn is_habit(refusal: Refusal) -> bool {
    matches!(
        refusal,
        Refusal::Diagonal { .. } | Refusal::Backward { .. } | Refusal::Reversal { .. }
    )
}

/// A chain of this many jumps that only such a habit makes possible, and why it is refused.
pub fn temptation(
    position: &Position,
    rules: RuleSet,
    jumps: usize,
) -> Option<(Vec<Square>, Refusal)> {
    chains(position, jumps).into_iter().find_map(|chain| {
        let refusal = refusal(position, rules, &chain).filter(|&it| is_habit(it))?;
        Some((chain, refusal))
    })
}

pub fn ways() -> impl Iterator<Item = Offset> {
    STRAIGHT.into_iter().chain(DIAGONAL)
}

struct Jumper {
    kind: Kind,
    friends: Squares,
    jumps: usize,
}

impl Jumper {
    fn extend(&self, path: &mut Vec<Square>, enemies: Squares, found: &mut Vec<Vec<Square>>) {
        if path.len() > self.jumps {
            return found.push(path.clone());
        }
        let (Some(&at), occupied) = (path.last(), self.friends | enemies) else { return };
        for way in ways() {
            let met = line(at, way).take(range(self.kind)).find(|&it| occupied.contains(it));
            let Some(victim) = met.filter(|&it| enemies.contains(it)) else { continue };
            for landing in free(victim, way, occupied).take(range(self.kind)) {
                path.push(landing);
                self.extend(path, enemies - Squares::of(victim), found);
                path.pop();
            }
        }
    }
}

fn free(from: Square, way: Offset, occupied: Squares) -> impl Iterator<Item = Square> {
    line(from, way).take_while(move |&square| !occupied.contains(square))
}

const fn range(kind: Kind) -> usize {
    match kind {
        Kind::Man => 1,
        Kind::King => 7,
    }
}
