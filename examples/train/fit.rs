//! Fits weights to samples.

use std::{f32::consts::PI, fs, path::PathBuf};

use dama::engine::eval::Weights;
use fastrand::Rng;

use crate::{
    Result, about,
    adam::Adam,
    model::{Example, random_weights},
    sample::Sample,
};

const BATCH: usize = 8_192;
/// One sample in this many is kept out of training, to show whether the fit carries over.
const HELD_OUT: usize = 50;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the weights
    output: PathBuf,
    /// The files of samples
    #[arg(required = true)]
    samples: Vec<PathBuf>,
    /// Weights to go on from [default: random ones]
    #[arg(long)]
    from: Option<PathBuf>,
    /// How often to go through the samples
    #[arg(long, default_value_t = 8)]
    epochs: usize,
    /// The learning rate at its highest
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// How much the next moves count beside the search's score, from 0 to 1
    #[arg(long, default_value_t = 0.4)]
    hindsight: f32,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut examples = self.examples()?;
        // The last games are held out whole, because a game's positions give each other away.
        let held_out = examples.split_off(examples.len() - examples.len() / HELD_OUT);
        if held_out.is_empty() {
            return Err("There are too few samples to learn from.".into());
        }
        let mut chance = Rng::with_seed(1);
        let earlier = self.from.as_deref().map(Weights::load).transpose()?;
        let mut model = earlier.unwrap_or_else(|| random_weights(&mut chance));
        let (mut gradient, mut adam) = (Weights::zero(), Adam::new());
        let (count, batches) = (examples.len(), examples.len().div_ceil(BATCH));
        for epoch in 0..self.epochs {
            chance.shuffle(&mut examples);
            let mut loss = 0.0;
            for (index, batch) in examples.chunks_mut(BATCH).enumerate() {
                batch.sort_by_key(Example::phase);
                let losses = batch.iter().map(|&example| {
                    let example = if chance.bool() { example.mirrored() } else { example };
                    example.backward(&model, &mut gradient)
                });
                loss += losses.sum::<f32>() / count as f32;
                let progress = (epoch * batches + index) as f32 / (self.epochs * batches) as f32;
                adam.step(&mut model, &mut gradient, self.rate * schedule(progress));
            }
            let unseen = held_out.iter().map(|it| f64::from(it.loss(&model))).sum::<f64>();
            let unseen = unseen / held_out.len() as f64;
            eprintln!("epoch {}: loss {loss:.5}, held out {unseen:.5}", epoch + 1);
        }
        Ok(fs::write(&self.output, model.into_bytes()).map_err(about(&self.output))?)
    }

    fn examples(&self) -> Result<Vec<Example>> {
        let mut examples = Vec::new();
        for path in &self.samples {
            for bytes in fs::read(path).map_err(about(path))?.as_chunks().0 {
                let sample = Sample::read(bytes);
                let sample =
                    sample.ok_or_else(|| format!("{} holds no samples", path.display()))?;
                examples.push(Example::new(&sample, self.hindsight));
            }
        }
        Ok(examples)
    }
}

/// The share of the highest rate: a short warm-up, then half a cosine down to nothing.
fn schedule(progress: f32) -> f32 {
    (progress * 50.0).min(1.0) * f32::midpoint(1.0, (PI * progress).cos())
}
