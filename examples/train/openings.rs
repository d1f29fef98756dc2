//! Openings for matches: a few random plies that leave neither side clearly ahead.

use std::{
    collections::HashSet,
    io::{self, Write},
};

use dama::{
    engine::{Engine, Search},
    rules::{Game, Position, RuleSet},
};
use fastrand::Rng;

use crate::{Result, game::wander};

const PLIES: usize = 6;
const WIDEST_LEAD: i32 = 30;

#[derive(clap::Args)]
pub struct Args {
    /// How many to find
    #[arg(long, default_value_t = 1_000, value_parser = clap::value_parser!(u16).range(..=5_000))]
    count: u16,
    /// Nodes with which to judge each
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (mut engine, mut chance) = (Engine::new(), Rng::with_seed(1));
        let (mut seen, mut found) = (HashSet::new(), 0);
        while found < self.count {
            let mut game = Game::new(Position::START, RuleSet::default());
            wander(&mut game, PLIES, &mut chance);
            // Without a capture, the opening is legal under both rule sets.
            let is_quiet = game.quiet_plies() as usize == PLIES && !game.position().must_capture();
            if !is_quiet || !seen.insert(*game.position()) {
                continue;
            }
            let analysis = engine.analyse(&game, &Search::new().nodes(self.nodes));
            if analysis.is_some_and(|it| it.score.centimen().abs() <= WIDEST_LEAD) {
                let routes: Vec<_> = game.routes().iter().map(ToString::to_string).collect();
                writeln!(io::stdout(), "{}", routes.join(" "))?;
                found += 1;
            }
        }
        Ok(())
    }
}
