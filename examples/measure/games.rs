//! The engine's games against itself.

use dama::{
    engine::{Engine, Search, Strength},
    notation::squares_in,
    rules::{Colour, Game, Position, RuleSet},
};

use crate::Result;

const OPENINGS: &str = include_str!("../../assets/engine/openings.txt");

/// A game for each opening, under each rule set in turn.
pub fn openings() -> impl Iterator<Item = Result<Game>> {
    OPENINGS.lines().zip(RuleSet::ALL.into_iter().cycle()).map(|(opening, rules)| {
        let mut game = Game::new(Position::START, rules);
        for route in opening.split(' ') {
            game.play(&squares_in(route))?;
        }
        Ok(game)
    })
}

pub fn play_out(
    engine: &mut Engine,
    game: &mut Game,
    rng: &mut fastrand::Rng,
    strength_of: impl Fn(Colour) -> Strength,
) -> Result<()> {
    loop {
        let search = Search::new().strength(strength_of(game.position().turn())).seed(rng.u64(..));
        let Some(found) = engine.analyse(game, &search) else { return Ok(()) };
        game.play(found.best.squares())?;
    }
}
