use std::{
    io::{self, Write},
    time::Instant,
};

use super::{
    Failure,
    options::{FenOption, RulesOption},
};
use crate::rules::perft;

/// No count this deep could ever finish, and the limit keeps the stack from overflowing.
const DEEPEST: i64 = 64;

#[derive(clap::Args)]
pub struct PerftArgs {
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    fen: FenOption,
    /// The length of the sequences, in plies
    #[arg(value_parser = clap::value_parser!(u32).range(..=DEEPEST))]
    depth: u32,
}

impl PerftArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let position = self.fen.position()?;
        let began = Instant::now();
        let sequences = perft(&position, self.rules.rules, self.depth);
        writeln!(io::stderr(), "Counted in {:.3} s.", began.elapsed().as_secs_f64())?;
        Ok(writeln!(io::stdout(), "{sequences}")?)
    }
}
