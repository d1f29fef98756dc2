//! The network (NNUE): one hidden layer in each side's view, with squared clipped activations.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use super::features::{Board, HEADS, INPUTS};
use crate::rules::Colour;

/// The neurons of the hidden layer, in one side's view.
pub const HIDDEN: usize = 128;

/// The whole number that stands for 1 in the hidden layer, where activations are clipped.
const HIDDEN_ONE: i16 = 255;
/// Likewise in the output weights.
const OUTPUT_ONE: i32 = 64;
const FILE_BYTES: usize = 2 * ((INPUTS + 1) * HIDDEN + HEADS * (2 * HIDDEN + 1));

static EMBEDDED: &[u8; FILE_BYTES] = include_bytes!("../../../assets/engine/weights.bin");

/// A value for each neuron, in two views.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Accumulator([[i16; HIDDEN]; 2]);

impl Accumulator {
    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        for (value, change) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            *value = value.wrapping_add(*change);
        }
    }

    #[inline(always)]
    pub fn subtract(&mut self, other: &Self) {
        for (value, change) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            *value = value.wrapping_sub(*change);
        }
    }
}

/// The quantised weights, laid out for the search. White's view comes first throughout.
pub struct Network {
    pub(super) inputs: Vec<Accumulator>,
    pub(super) biases: Accumulator,
    /// For each head: its weights with White and with Black to move, and its bias.
    heads: Vec<([Accumulator; 2], i32)>,
}

impl Network {
    /// The weights that the program was built with.
    pub fn embedded() -> Arc<Self> {
        static NETWORK: LazyLock<Arc<Network>> =
            LazyLock::new(|| Arc::new(Network::read(EMBEDDED)));
        NETWORK.clone()
    }

    /// A network that corrects nothing, with which training begins.
    pub fn blank() -> Self {
        Self::read(&vec![0; FILE_BYTES])
    }

    /// Reads a file of what [`Weights::to_bytes`] wrote. Any other size is refused unread.
    pub fn load(path: &Path) -> Result<Self, WeightsError> {
        let unreadable = |cause| WeightsError::Unreadable(path.into(), cause);
        let size = path.metadata().map_err(unreadable)?.len();
        if size != FILE_BYTES as u64 {
            return Err(WeightsError::WrongSize(path.into(), size));
        }
        let mut bytes = vec![0; FILE_BYTES];
        File::open(path).and_then(|mut file| file.read_exact(&mut bytes)).map_err(unreadable)?;
        Ok(Self::read(&bytes))
    }

    fn read(bytes: &[u8]) -> Self {
        let numbers: Vec<i16> =
            bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        let (rows, head_biases) = numbers.split_at(numbers.len() - HEADS);
        let rows = rows.as_chunks::<HIDDEN>().0;
        let views = |white: usize, black: usize| Accumulator([rows[white], rows[black]]);
        let head = |(head, &bias): (usize, &i16)| {
            let mover = INPUTS + 1 + 2 * head;
            ([views(mover, mover + 1), views(mover + 1, mover)], i32::from(bias))
        };
        Self {
            inputs: (0..INPUTS).map(|input| views(input, Board::opposite_input(input))).collect(),
            biases: views(INPUTS, INPUTS),
            heads: head_biases.iter().enumerate().map(head).collect(),
        }
    }

    /// Centimen for `mover`.
    #[inline(always)]
    pub(super) fn output(&self, neurons: &Accumulator, mover: Colour, head: usize) -> i32 {
        let (weights, bias) = &self.heads[head];
        let weights = weights[mover.index()].0.as_flattened();
        let mut sum = 0_i32;
        for (&neuron, &weight) in neurons.0.as_flattened().iter().zip(weights) {
            // In this order the first product fits 16 bits, and the second is one instruction.
            let active = neuron.clamp(0, HIDDEN_ONE);
            sum = sum.wrapping_add(i32::from(active.wrapping_mul(weight)) * i32::from(active));
        }
        let one = i32::from(HIDDEN_ONE).pow(2) * OUTPUT_ONE;
        sum / (one / Weights::CENTIMEN_PER_UNIT) + bias
    }
}

/// Why a weights file was refused.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// The file has this many bytes, which no weights file has.
    #[error("{0} holds no weights: it has {1} bytes, not {FILE_BYTES}")]
    WrongSize(PathBuf, u64),
    /// The system would not read it.
    #[error("{0}: {1}")]
    Unreadable(PathBuf, io::Error),
}

/// The weights as a trainer holds them.
pub struct Weights<'a> {
    /// A row for each input, and then the biases.
    pub hidden: &'a [[f32; HIDDEN]; INPUTS + 1],
    /// For each head, the weights of the mover's view and of the other side's.
    pub outputs: &'a [[[f32; HIDDEN]; 2]; HEADS],
    /// Each head's bias.
    pub output_biases: &'a [f32; HEADS],
}

impl Weights<'_> {
    /// What an output of 1 is worth.
    pub const CENTIMEN_PER_UNIT: i32 = 128;
    /// No weight may be larger, or the whole numbers would overflow.
    pub const LIMIT: f32 = 1.98;

    /// Rounds the weights to the 16-bit numbers of a weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let parts = [
            (self.hidden.as_flattened(), i32::from(HIDDEN_ONE)),
            (self.outputs.as_flattened().as_flattened(), OUTPUT_ONE),
            (self.output_biases, Self::CENTIMEN_PER_UNIT),
        ];
        let numbers = parts.into_iter().flat_map(|(weights, one)| {
            weights.iter().map(move |weight| (weight * one as f32).round() as i16)
        });
        numbers.flat_map(i16::to_le_bytes).collect()
    }
}
