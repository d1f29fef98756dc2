//! Whether the engine could have played a game.

use std::{collections::HashMap, mem};

use dama::{
    engine::{Engine, Search},
    learn::shot,
    rules::{Game, Position, RuleSet},
};

use crate::{
    mine::{DECIDED, LEEWAY, NODES_PER_MOVE},
    variation::Variation,
};

#[derive(Default)]
pub struct Judge {
    engine: Engine,
    scores: HashMap<(Position, RuleSet), i32>,
}

impl Judge {
    /// Whether every move before the last is nearly as good as the engine's first choice.
    pub fn approves(&mut self, variation: &Variation) -> bool {
        let mut game = Game::new(Position::START, variation.rules);
        let mut before = self.score(&game);
        variation.moves.iter().enumerate().all(|(ply, &played)| {
            if shot::play(&mut game, played).is_none() || game.outcome().is_some() {
                return false;
            }
            if ply + 1 == variation.moves.len() {
                return true;
            }
            let after = self.score(&game);
            let loss = mem::replace(&mut before, after) + after;
            loss < LEEWAY && after.abs() <= DECIDED
        })
    }

    /// `game` after any move that is about as good as the best, and keeps it level.
    pub fn continued(&mut self, game: &Game, chance: &mut fastrand::Rng) -> Option<Game> {
        let (before, mut routes) = (self.score(game), game.position().legal_routes(game.rules()));
        chance.shuffle(&mut routes);
        routes.iter().find_map(|route| {
            let mut longer = game.clone();
            longer.play(route.squares()).ok()?;
            let after = self.score(&longer);
            (before + after < LEEWAY / 3 && after.abs() < LEEWAY).then_some(longer)
        })
    }

    fn score(&mut self, game: &Game) -> i32 {
        *self.scores.entry((*game.position(), game.rules())).or_insert_with(|| {
            let analysis = self.engine.analyse(game, &Search::new().nodes(NODES_PER_MOVE));
            analysis.map_or(0, |it| it.score.centimen())
        })
    }
}
