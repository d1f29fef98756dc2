//! Openings for matches: a few random plies, chosen by how far they leave one side ahead.

use std::{
    collections::HashSet,
    io::{self, Write},
    ops::RangeInclusive,
};

use dama::{
    engine::{Engine, Search},
    rules::{Game, Position, RuleSet},
};
use fastrand::Rng;

use crate::{Result, game::wander};

const EVEN: Kind = Kind { plies: 6, lead: 0..=30 };
/// Far fewer games from these are drawn, so a small gain in strength changes more results.
const UNEVEN: Kind = Kind { plies: 10, lead: 50..=90 };

struct Kind {
    plies: usize,
    /// In centimen, for either side.
    lead: RangeInclusive<i32>,
}

#[derive(clap::Args)]
pub struct Args {
    /// How many to find
    #[arg(long, default_value_t = 1_000, value_parser = clap::value_parser!(u16).range(..=5_000))]
    count: u16,
    /// Nodes with which to judge each
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// Find openings that leave one side clearly ahead
    #[arg(long)]
    uneven: bool,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let Kind { plies, lead } = if self.uneven { UNEVEN } else { EVEN };
        let (mut engine, mut chance) = (Engine::new(), Rng::with_seed(1));
        let (mut seen, mut found) = (HashSet::new(), 0);
        while found < self.count {
            let mut game = Game::new(Position::START, RuleSet::default());
            wander(&mut game, plies, &mut chance);
            // Without a capture, the opening is legal under both rule sets.
            let is_quiet = game.quiet_plies() as usize == plies && !game.position().must_capture();
            if !is_quiet || !seen.insert(*game.position()) {
                continue;
            }
            let analysis = engine.analyse(&game, &Search::new().nodes(self.nodes));
            if analysis.is_some_and(|it| lead.contains(&it.score.centimen().abs())) {
                let routes: Vec<_> = game.routes().iter().map(ToString::to_string).collect();
                writeln!(io::stdout(), "{}", routes.join(" "))?;
                found += 1;
            }
        }
        Ok(())
    }
}
