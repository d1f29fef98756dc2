//! The network in floating point, with its gradient.

use std::{array, iter};

use dama::engine::eval::{Board, HEADS, HIDDEN, INPUTS, Weights, head, material};
use fastrand::Rng;

use crate::sample::{Sample, expectation};

const BIASES: usize = INPUTS;

pub type Row = [f32; HIDDEN];

/// A sample as the network meets it.
#[derive(Clone, Copy)]
pub struct Example {
    board: Board,
    /// The share of a point that the mover should expect.
    target: f32,
    material: i16,
    head: u8,
    mover: u8,
}

impl Example {
    /// `hindsight` is how much what came next counts beside the search's score.
    pub fn new(sample: &Sample, hindsight: f32) -> Self {
        let searched = expectation(f32::from(sample.score));
        Self {
            board: Board::of(&sample.position),
            target: searched + hindsight * (sample.hindsight - searched),
            material: material(&sample.position) as i16,
            head: head(&sample.position, sample.rules) as u8,
            mover: sample.position.turn() as u8,
        }
    }

    /// The same with left and right swapped, which the rules do not tell apart.
    pub fn mirrored(self) -> Self {
        let Board { white, black, kings } = self.board;
        let [white, black, kings] = [white, black, kings].map(|it| it.reverse_bits().swap_bytes());
        Self { board: Board { white, black, kings }, ..self }
    }

    /// The rows of the hidden layer that add up in the mover's view (0) or in the other's (1).
    fn rows(&self, view: usize) -> impl Iterator<Item = usize> {
        let is_white = view == usize::from(self.mover);
        let inputs = squares(self.board.occupied()).map(|square| self.board.input(square));
        inputs.map(move |input| if is_white { input } else { Board::opposite_input(input) })
    }
}

/// The indices of a bitboard's squares.
pub fn squares(mut bits: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let square = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(square)
    })
}

/// Weights, or a gradient of the same shape.
#[repr(C, align(64))]
pub struct Model {
    pub hidden: [Row; INPUTS + 1],
    pub outputs: [[Row; 2]; HEADS],
    pub output_biases: [f32; HEADS],
}

impl Model {
    pub fn zero() -> Box<Self> {
        Box::new(Self {
            hidden: array::repeat([0.0; HIDDEN]),
            outputs: array::repeat([[0.0; HIDDEN]; 2]),
            output_biases: [0.0; HEADS],
        })
    }

    pub fn random(chance: &mut Rng) -> Box<Self> {
        let mut model = Self::zero();
        let mut small = |size: f32| (2.0 * chance.f32() - 1.0) * size;
        model.hidden.as_flattened_mut().fill_with(|| small(0.1));
        model.hidden[BIASES].fill(0.2);
        let row: Row = array::from_fn(|_| small(0.1));
        model.outputs.fill([row, row.map(|weight| -weight)]);
        model
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let Self { hidden, outputs, output_biases } = self;
        Weights { hidden, outputs, output_biases }.to_bytes()
    }

    /// The squared error on `example`.
    pub fn loss(&self, example: &Example) -> f32 {
        (self.forward(example).1 - example.target).powi(2)
    }

    /// Adds the gradient of the loss on `example` to `gradient`, and returns the loss.
    pub fn backward(&self, example: &Example, gradient: &mut Self) -> f32 {
        let (activations, expected) = self.forward(example);
        let (head, error) = (usize::from(example.head), expected - example.target);
        let slope = error * expected * (1.0 - expected);
        gradient.output_biases[head] += slope;
        for (view, active) in activations.iter().enumerate() {
            let weights = &self.outputs[head][view];
            add(&mut gradient.outputs[head][view], &active.map(|active| slope * active * active));
            let change = array::from_fn(|neuron| {
                let unclipped = if active[neuron] < 1.0 { active[neuron] } else { 0.0 };
                2.0 * slope * weights[neuron] * unclipped
            });
            add(&mut gradient.hidden[BIASES], &change);
            example.rows(view).for_each(|row| add(&mut gradient.hidden[row], &change));
        }
        error * error
    }

    /// The clipped activations of both views, and the share of a point that the mover expects.
    fn forward(&self, example: &Example) -> ([Row; 2], f32) {
        let head = usize::from(example.head);
        // Sixteen sums side by side let the compiler use vectors.
        let mut sums = [0.0; 16];
        let activations = array::from_fn(|view| {
            let mut neurons = self.hidden[BIASES];
            example.rows(view).for_each(|row| add(&mut neurons, &self.hidden[row]));
            let active = neurons.map(|neuron| neuron.clamp(0.0, 1.0));
            let weights = &self.outputs[head][view];
            let terms: Row = array::from_fn(|at| active[at] * active[at] * weights[at]);
            terms.as_chunks().0.iter().for_each(|terms| add(&mut sums, terms));
            active
        });
        let output = sums.iter().sum::<f32>() + self.output_biases[head];
        let centimen = f32::from(example.material) + output * Weights::CENTIMEN_PER_UNIT as f32;
        (activations, expectation(centimen))
    }
}

#[inline]
pub fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}
