//! Fills a file with samples from the engine's games against itself.

use std::{fs::File, io::Write, path::PathBuf, sync::Arc};

use dama::engine::{Engine, eval::Network, tables::Tables};
use fastrand::Rng;

use crate::{Result, about, game};

#[derive(clap::Args)]
pub struct Args {
    /// The file to add to
    output: PathBuf,
    /// How many samples to add
    #[arg(long, default_value_t = 1_000_000)]
    samples: usize,
    /// Nodes for each move
    #[arg(long, default_value_t = 2_000)]
    nodes: u64,
    /// The weights to play with [default: none, which leaves material alone]
    #[arg(long)]
    weights: Option<PathBuf>,
    /// A data folder with endgame tables
    #[arg(long)]
    data: Option<PathBuf>,
    /// Different seeds give different games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut engine = Engine::new();
        engine.set_hash(1)?;
        let network = self.weights.as_deref().map(Network::load).transpose()?;
        engine.set_network(Arc::new(network.unwrap_or_else(Network::blank)));
        if let Some(folder) = &self.data {
            engine.set_tables(Arc::new(Tables::load(folder)?));
        }
        let output = File::options().append(true).create(true).open(&self.output);
        let mut output = output.map_err(about(&self.output))?;
        let mut chance = Rng::with_seed(self.seed);
        let mut written = 0;
        while written < self.samples {
            let samples = game::play(&mut engine, self.nodes, &mut chance)?;
            let mut bytes = Vec::new();
            for sample in &samples {
                sample.write(&mut bytes);
            }
            output.write_all(&bytes).map_err(about(&self.output))?;
            written += samples.len();
        }
        Ok(())
    }
}
