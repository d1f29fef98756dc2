//! The Adam optimiser, with weight decay.

use dama::engine::eval::{HEADS, HIDDEN, Weights};

use crate::model::{BIASES, Row, add, same_input, same_piece};

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.999;
/// Keeps the steps of a weight that few examples touch small.
const DAMPING: f32 = 1e-3;
const DECAY: f32 = 0.01;
/// A hidden row moves by itself and with two groups, each time at this share of the rate.
const HIDDEN_SHARE: f32 = 0.5;

/// The running mean and mean square of each weight's gradient.
#[derive(Default)]
struct Moments {
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Moments {
    /// Moves `weights` down the gradient, and zeroes that.
    fn step(&mut self, weights: &mut [f32], gradient: &mut [f32], rate: f32) {
        self.means.resize(weights.len(), 0.0);
        self.squares.resize(weights.len(), 0.0);
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, slope), (mean, square)) in weights.iter_mut().zip(gradient).zip(moments) {
            // The tiny term keeps idle moments from sinking into slow subnormal numbers.
            let slope = std::mem::take(slope) + 1e-12;
            *mean += (1.0 - MOMENTUM) * (slope - *mean);
            *square += (1.0 - MEMORY) * (slope * slope - *square);
            let step = *mean / (square.sqrt() + DAMPING) + DECAY * *weight;
            *weight = (*weight - rate * step).clamp(-Weights::LIMIT, Weights::LIMIT);
        }
    }
}

/// Groups of rows that also move together, by their summed gradient, so that the rare ones learn
/// from the others (factorisation).
struct Shared {
    groups: Vec<Vec<usize>>,
    moments: Moments,
}

impl Shared {
    fn new(groups: impl IntoIterator<Item = Vec<usize>>) -> Self {
        Self { groups: groups.into_iter().collect(), moments: Moments::default() }
    }

    fn step(&mut self, rows: &mut [Row], gradient: &[Row], rate: f32) {
        let mut totals = vec![[0.0; HIDDEN]; self.groups.len()];
        let mut steps = totals.clone();
        for (total, group) in totals.iter_mut().zip(&self.groups) {
            for &row in group {
                add(total, &gradient[row]);
            }
        }
        self.moments.step(steps.as_flattened_mut(), totals.as_flattened_mut(), rate);
        for (step, group) in steps.iter().zip(&self.groups) {
            for &row in group {
                add(&mut rows[row], step);
            }
        }
    }
}

pub struct Adam {
    shared_hidden: Shared,
    hidden: Moments,
    shared_outputs: Shared,
    outputs: Moments,
    output_biases: Moments,
}

impl Adam {
    pub fn new() -> Self {
        let same_view = |view| (view..2 * HEADS).step_by(2).collect();
        Self {
            shared_hidden: Shared::new((0..=BIASES).map(same_input).chain(same_piece())),
            hidden: Moments::default(),
            shared_outputs: Shared::new([0, 1].map(same_view)),
            outputs: Moments::default(),
            output_biases: Moments::default(),
        }
    }

    /// Moves `model` down the gradient, and zeroes that.
    pub fn step(&mut self, model: &mut Weights, gradient: &mut Weights, rate: f32) {
        self.shared_hidden.step(&mut model.hidden, &gradient.hidden, rate * HIDDEN_SHARE);
        let (rows, slopes) = (model.hidden.as_flattened_mut(), gradient.hidden.as_flattened_mut());
        self.hidden.step(rows, slopes, rate * HIDDEN_SHARE);
        self.shared_outputs.step(&mut model.outputs, &gradient.outputs, rate);
        let (rows, slopes) =
            (model.outputs.as_flattened_mut(), gradient.outputs.as_flattened_mut());
        self.outputs.step(rows, slopes, rate);
        self.output_biases.step(&mut model.output_biases, &mut gradient.output_biases, rate);
    }
}
