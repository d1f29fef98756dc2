//! The Adam optimiser, with weight decay.

use dama::engine::eval::{HIDDEN, Weights};

use crate::model::{Model, add};

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.999;
/// Keeps the steps of a weight that few examples touch small.
const DAMPING: f32 = 1e-3;
const DECAY: f32 = 0.01;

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

#[derive(Default)]
pub struct Adam {
    hidden: Moments,
    outputs: Moments,
    shared_outputs: Moments,
    output_biases: Moments,
}

impl Adam {
    /// Moves `model` down the gradient, and zeroes that.
    pub fn step(&mut self, model: &mut Model, gradient: &mut Model, rate: f32) {
        self.step_heads_together(model, gradient, rate);
        self.hidden.step(model.hidden.as_flattened_mut(), gradient.hidden.as_flattened_mut(), rate);
        let outputs = model.outputs.as_flattened_mut().as_flattened_mut();
        self.outputs.step(outputs, gradient.outputs.as_flattened_mut().as_flattened_mut(), rate);
        self.output_biases.step(&mut model.output_biases, &mut gradient.output_biases, rate);
    }

    /// Moves all heads by their summed gradient, so that the rare ones learn from the others.
    fn step_heads_together(&mut self, model: &mut Model, gradient: &Model, rate: f32) {
        let [mut total, mut step] = [[[0.0; HIDDEN]; 2]; 2];
        for [mover, other] in &gradient.outputs {
            add(&mut total[0], mover);
            add(&mut total[1], other);
        }
        self.shared_outputs.step(step.as_flattened_mut(), total.as_flattened_mut(), rate);
        for [mover, other] in &mut model.outputs {
            add(mover, &step[0]);
            add(other, &step[1]);
        }
    }
}
