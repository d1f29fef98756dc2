//! How property tests run, and the games that they try.

use dama::rules::Game;
use proptest::{
    collection::vec,
    prelude::*,
    sample::Index,
    test_runner::{Config, RngAlgorithm, RngSeed},
};

/// Tries the same `cases` inputs on every run, so a failure needs no file to be found again.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        // The default generator is slow in a build without optimisation.
        rng_algorithm: RngAlgorithm::XorShift,
        failure_persistence: None,
        ..Config::default()
    }
}

/// `start` played on with random moves, for up to `plies` or until it ends.
pub fn games(start: Game, plies: usize) -> impl Strategy<Value = Game> {
    vec(any::<Index>(), 0..=plies).prop_map(move |choices| {
        let mut game = start.clone();
        for choice in choices {
            if game.outcome().is_some() {
                break;
            }
            let routes = game.position().legal_routes(game.rules());
            game.play(choice.get(&routes).squares()).unwrap();
        }
        game
    })
}
