//! The network in floating point, with its gradient.

use std::{array, iter, ops::Range};

use dama::engine::eval::{
    Board, HEADS, HIDDEN, INPUTS, KINDS, PHASES, Weights, head, material, phase,
};
use fastrand::Rng;
use smallvec::SmallVec;

use crate::sample::{Sample, expectation};

pub const BIASES: usize = INPUTS;
/// As many neurons as stay in registers while rows are added up.
const LANES: usize = 64;

pub type Row = [f32; HIDDEN];

/// A sample as the network meets it.
#[derive(Clone, Copy)]
pub struct Example {
    board: Board,
    /// The share of a point that the mover should expect.
    target: f32,
    material: i16,
    phase: u8,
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
            phase: phase(&sample.position) as u8,
            head: head(&sample.position, sample.rules) as u8,
            mover: sample.position.turn() as u8,
        }
    }

    pub fn mirrored(self) -> Self {
        Self { board: self.board.mirrored(), ..self }
    }

    /// Examples of one phase use the same rows, so they are quickest one after another.
    pub fn phase(&self) -> u8 {
        self.phase
    }

    /// The rows of the hidden layer that add up in the mover's view and in the other's.
    fn rows(&self) -> [SmallVec<[usize; 33]>; 2] {
        let white: SmallVec<[_; 32]> =
            squares(self.board.occupied).map(|square| self.board.input(square)).collect();
        array::from_fn(|view| {
            let is_white = view == usize::from(self.mover);
            let inputs =
                white.iter().map(|&it| if is_white { it } else { Board::opposite_input(it) });
            inputs.chain([BIASES]).map(|row| hidden_row(self.phase.into(), row)).collect()
        })
    }

    /// The squared error of `model`.
    pub fn loss(&self, model: &Weights) -> f32 {
        (self.forward(model, &self.rows()).1 - self.target).powi(2)
    }

    /// Adds the gradient of the loss to `gradient`, and returns the loss.
    pub fn backward(&self, model: &Weights, gradient: &mut Weights) -> f32 {
        let rows = self.rows();
        let (activations, expected) = self.forward(model, &rows);
        let (head, error) = (usize::from(self.head), expected - self.target);
        let slope = error * expected * (1.0 - expected);
        gradient.output_biases[head] += slope;
        for (view, active) in activations.iter().enumerate() {
            let (weights, slopes) = (&model.outputs[2 * head + view], &mut gradient.outputs);
            let mut change = [0.0; HIDDEN];
            for (at, weight_slope) in slopes[2 * head + view].iter_mut().enumerate() {
                *weight_slope += slope * active[at] * active[at];
                let unclipped = if active[at] < 1.0 { active[at] } else { 0.0 };
                change[at] = 2.0 * slope * weights[at] * unclipped;
            }
            for (part, &change) in change.as_chunks::<LANES>().0.iter().enumerate() {
                for &row in &rows[view] {
                    add(&mut gradient.hidden[row].as_chunks_mut().0[part], &change);
                }
            }
        }
        error * error
    }

    /// The clipped activations of both views, and the share of a point that the mover expects.
    fn forward(&self, model: &Weights, rows: &[SmallVec<[usize; 33]>; 2]) -> ([Row; 2], f32) {
        let head = usize::from(self.head);
        // Sums side by side let the compiler use vectors.
        let (mut activations, mut sums) = ([[0.0; HIDDEN]; 2], [0.0; LANES]);
        for (view, active) in activations.iter_mut().enumerate() {
            let weights = model.outputs[2 * head + view].as_chunks::<LANES>().0;
            for (part, active) in active.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
                let mut neurons = [0.0; LANES];
                for &row in &rows[view] {
                    add(&mut neurons, &model.hidden[row].as_chunks().0[part]);
                }
                for at in 0..LANES {
                    active[at] = neurons[at].clamp(0.0, 1.0);
                    sums[at] += active[at] * active[at] * weights[part][at];
                }
            }
        }
        let output = sums.iter().sum::<f32>() + model.output_biases[head];
        let centimen = f32::from(self.material) + output * Weights::CENTIMEN_PER_UNIT as f32;
        (activations, expectation(centimen))
    }
}

/// Where an input's row, or that of the biases, lies among those of all phases.
fn hidden_row(phase: usize, row: usize) -> usize {
    phase * (INPUTS + 1) + row
}

/// The indices of a bitboard's squares.
pub fn squares(mut bits: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let square = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(square)
    })
}

/// Weights to begin with. Rows that learn together begin alike.
pub fn random_weights(chance: &mut Rng) -> Weights {
    let mut weights = Weights::zero();
    let mut small = || -> Row { array::from_fn(|_| 0.2 * chance.f32() - 0.1) };
    for group in same_piece() {
        let row = small();
        for index in group {
            weights.hidden[index] = row;
        }
    }
    (0..PHASES).for_each(|phase| weights.hidden[hidden_row(phase, BIASES)].fill(0.2));
    let row = small();
    weights.outputs = [row, row.map(|weight| -weight)].repeat(HEADS);
    weights
}

/// For each square and colour, the hidden rows of its men of all kinds and phases, and of its kings.
pub fn same_piece() -> Vec<Vec<usize>> {
    let pieces = [0..KINDS - 1, KINDS - 1..KINDS, KINDS..2 * KINDS - 1, 2 * KINDS - 1..2 * KINDS];
    let group = |kinds: Range<usize>, square| {
        kinds.flat_map(|kind| same_input(kind * 64 + square)).collect()
    };
    pieces.iter().flat_map(|kinds| (0..64).map(|square| group(kinds.clone(), square))).collect()
}

/// An input's hidden rows, or the biases', in all phases.
pub fn same_input(row: usize) -> Vec<usize> {
    (0..PHASES).map(|phase| hidden_row(phase, row)).collect()
}

#[inline]
pub fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}
