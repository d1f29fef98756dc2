//! A game from the usual start, and the games that differ from it by a move or two.

use dama::rules::{Game, Move, Position, Route, RuleSet};

const MOST_PLIES: usize = 90;

#[derive(Clone)]
pub struct Variation {
    pub rules: RuleSet,
    pub moves: Vec<Move>,
    pub end: Position,
}

impl Variation {
    pub fn of(game: &Game) -> Self {
        let moves = game.routes().iter().map(Route::as_move).collect();
        Self { rules: game.rules(), moves, end: *game.position() }
    }

    pub fn then(&self, played: Move) -> Self {
        let moves = self.moves.iter().copied().chain([played]).collect();
        Self { rules: self.rules, moves, end: self.end.play(played) }
    }

    /// On how many squares only one of the two ends has a piece.
    pub fn distance_from(&self, other: &Self) -> usize {
        let [one, other] = [self, other].map(|it| it.end.occupied());
        (one | other).len() - (one & other).len()
    }

    /// The game with a move changed, or with one of each side's added or left out. The later moves
    /// stay as far as they are still legal.
    pub fn varied(&self, chance: &mut fastrand::Rng) -> Option<Self> {
        let mut plan: Vec<_> = self.moves.iter().copied().map(Some).collect();
        // A late change upsets less of what follows.
        let ply = chance.usize(..plan.len()).max(chance.usize(..plan.len()));
        match chance.u8(..4) {
            0 if plan.len() < MOST_PLIES => drop(plan.splice(ply..ply, [None, None])),
            1 if ply > 2 => drop(plan.drain(ply - 1..=ply)),
            _ => plan[ply] = None,
        }
        let mut varied = Self { rules: self.rules, moves: Vec::new(), end: Position::START };
        for planned in plan {
            let legal = varied.end.legal_moves(self.rules);
            let like = |planned: Move| {
                let find = |test: &dyn Fn(&Move) -> bool| legal.iter().copied().find(test);
                find(&|it| (it.from(), it.to()) == (planned.from(), planned.to()))
                    .or_else(|| find(&|it| it.to() == planned.to()))
            };
            let played = planned.and_then(like).or_else(|| chance.choice(legal.iter().copied()))?;
            varied.moves.push(played);
            varied.end = varied.end.play(played);
        }
        Some(varied)
    }
}
