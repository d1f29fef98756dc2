//! Is this move legal? For each illegal move that is asked, a legal one looks just like it.

use fastrand::Rng;

use super::positions::{self, QuestionDraft};
use crate::{
    learn::quiz::{QuestionKind, pseudo_legal, question::most_taken},
    notation::Refusal,
    rules::{Kind, Position, RuleSet, Square},
};

struct Trap {
    kind: Kind,
    jumps: usize,
    is_it: fn(&Refusal) -> bool,
}

const fn is_diagonal(refusal: &Refusal) -> bool {
    matches!(refusal, Refusal::Diagonal { .. })
}

const fn is_backward(refusal: &Refusal) -> bool {
    matches!(refusal, Refusal::Backward { .. })
}

const fn is_reversal(refusal: &Refusal) -> bool {
    matches!(refusal, Refusal::Reversal { .. })
}

const TRAPS: [Trap; 9] = [
    Trap { kind: Kind::Man, jumps: 0, is_it: is_diagonal },
    Trap { kind: Kind::Man, jumps: 0, is_it: is_backward },
    Trap { kind: Kind::Man, jumps: 1, is_it: is_diagonal },
    Trap { kind: Kind::Man, jumps: 1, is_it: is_backward },
    Trap { kind: Kind::Man, jumps: 2, is_it: is_backward },
    Trap { kind: Kind::King, jumps: 0, is_it: is_diagonal },
    Trap { kind: Kind::King, jumps: 1, is_it: is_diagonal },
    Trap { kind: Kind::King, jumps: 2, is_it: is_reversal },
    Trap { kind: Kind::King, jumps: 2, is_it: is_reversal },
];

pub fn make(rules: RuleSet, rng: &mut Rng) -> QuestionDraft {
    let (trap, is_legal) = (rng.choice(&TRAPS)?, rng.bool());
    positions::find(rules, rng, |position, rng| {
        let moves =
            if is_legal { trap.twins(position, rules) } else { trap.blunders(position, rules) };
        Some((*position, QuestionKind::Legal { squares: rng.choice(moves)? }))
    })
}

impl Trap {
    fn is_made_by(&self, position: &Position, squares: &[Square]) -> bool {
        let piece = squares.first().and_then(|&from| position.piece_at(from));
        piece.is_some_and(|piece| piece.kind == self.kind)
    }

    /// The moves that fall into this trap, and break no other rule.
    fn blunders(&self, position: &Position, rules: RuleSet) -> Vec<Vec<Square>> {
        let lacks_king = self.kind == Kind::King && (position.own() & position.kings()).is_empty();
        if lacks_king || position.must_capture() != (self.jumps > 1) {
            return Vec::new();
        }
        let mut moves = if self.jumps == 0 {
            pseudo_legal::slides(position)
        } else {
            pseudo_legal::chains(position, self.jumps)
        };
        moves.retain(|squares| {
            self.is_made_by(position, squares)
                && squares.windows(2).skip(1).all(|leg| leg[0].direction_to(leg[1]).is_some())
                && pseudo_legal::refusal(position, rules, squares)
                    .is_some_and(|it| (self.is_it)(&it))
        });
        moves
    }

    /// Legal moves that a newcomer would doubt, because they do not simply go ahead.
    fn twins(&self, position: &Position, rules: RuleSet) -> Vec<Vec<Square>> {
        if most_taken(position, rules) != self.jumps {
            return Vec::new();
        }
        let ahead = Some(position.turn().forward());
        let routes = position.legal_routes(rules).into_iter().map(|route| route.squares().to_vec());
        let turns =
            |squares: &[Square]| squares.windows(2).any(|leg| leg[0].direction_to(leg[1]) != ahead);
        routes.filter(|squares| self.is_made_by(position, squares) && turns(squares)).collect()
    }
}
