//! The network (NNUE): one hidden layer in each side's view, with squared clipped activations.

use std::{
    fs::File,
    hint::select_unpredictable,
    io::{self, Read},
    mem,
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use super::features::{Board, HEADS, INPUTS, PHASES};
use crate::rules::{Colour, Square, Squares};

/// The neurons of the hidden layer, in one side's view. Twice as many fit the games only a little
/// better, and slow the search by a fifth or more.
pub const HIDDEN: usize = 128;

/// The whole number that stands for 1 in the hidden layer, where activations are clipped.
const HIDDEN_ONE: i16 = 255;
/// Likewise in the output weights.
const OUTPUT_ONE: i32 = 64;
/// A file has each phase's rows with the biases last, two rows for each head, and the heads' biases.
const FILE_BYTES: usize = 2 * ((HIDDEN_ROWS + 2 * HEADS) * HIDDEN + HEADS);
const HIDDEN_ROWS: usize = PHASES * (INPUTS + 1);

static EMBEDDED: &[u8] = include_bytes!("../../../assets/engine/weights.bin");

/// A number for each neuron of one view.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; HIDDEN]);

impl Row {
    #[inline(always)]
    fn exchange(&mut self, removed: &Self, added: &Self) {
        for ((sum, &removed), &added) in self.0.iter_mut().zip(&removed.0).zip(&added.0) {
            *sum = sum.wrapping_sub(removed).wrapping_add(added);
        }
    }

    /// The weighted sum of the squared clipped activations.
    #[inline(always)]
    fn activate(&self, weights: &Self) -> i32 {
        self.0.iter().zip(&weights.0).fold(0, |sum: i32, (&neuron, &weight)| {
            // In this order the first product fits 16 bits, and the second is one instruction.
            let active = neuron.clamp(0, HIDDEN_ONE);
            sum.wrapping_add(i32::from(active.wrapping_mul(weight)) * i32::from(active))
        })
    }
}

static NOTHING: Row = Row([0; HIDDEN]);

/// The hidden layer of one phase for some board, in White's view and in Black's.
#[derive(Clone, Copy)]
pub(super) struct Accumulator {
    phase: usize,
    board: Board,
    views: [Row; 2],
}

/// The quantised weights, laid out for the search.
pub struct Network {
    /// For each phase, a row for each input and then the biases.
    hidden: Vec<[Row; INPUTS + 1]>,
    /// For each head: the weights of the mover's view and of the other side's, and its bias.
    heads: Vec<([Row; 2], i32)>,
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

    /// Reads a file of what [`Weights::into_bytes`] gave.
    pub fn load(path: &Path) -> Result<Self, WeightsError> {
        Ok(Self::read(&read_file(path)?))
    }

    fn read(bytes: &[u8]) -> Self {
        let numbers: Vec<_> = numbers(bytes).collect();
        let (rows, head_biases) = numbers.split_at(numbers.len() - HEADS);
        let rows: Vec<_> = rows.as_chunks().0.iter().copied().map(Row).collect();
        let (hidden, outputs) = rows.split_at(HIDDEN_ROWS);
        let biases = head_biases.iter().copied().map(i32::from);
        let heads = outputs.as_chunks().0.iter().copied().zip(biases).collect();
        Self { hidden: hidden.as_chunks().0.to_vec(), heads }
    }

    /// That of the empty board.
    pub(super) fn accumulator(&self, phase: usize) -> Accumulator {
        Accumulator { phase, board: Board::default(), views: [self.hidden[phase][INPUTS]; 2] }
    }

    /// Brings the accumulator to `board` by the squares that differ, and gives centimen for `mover`.
    #[inline(always)]
    pub(super) fn output(
        &self,
        accumulator: &mut Accumulator,
        board: Board,
        mover: Colour,
        head: usize,
    ) -> i32 {
        let old = mem::replace(&mut accumulator.board, board);
        let changed = old.differences(board);
        let (removed, added) = (Squares(changed & old.occupied), Squares(changed & board.occupied));
        let passes = removed.len().max(added.len());
        let (mut removed, mut added) = (removed.into_iter(), added.into_iter());
        let rows = &self.hidden[accumulator.phase];
        // A square's rows in White's view and in Black's.
        let rows_of = |board: Board, square: Option<Square>| {
            let input = board.input(square.map_or(0, Square::index));
            let pair = (&rows[input], &rows[Board::opposite_input(input)]);
            select_unpredictable(square.is_some(), pair, (&NOTHING, &NOTHING))
        };
        // A copy can stay in registers. A piece that has moved takes one pass over it, and not two.
        let [mut white, mut black] = accumulator.views;
        for _ in 0..passes {
            let (removed, added) = (rows_of(old, removed.next()), rows_of(board, added.next()));
            white.exchange(removed.0, added.0);
            black.exchange(removed.1, added.1);
        }
        accumulator.views = [white, black];

        let (weights, bias) = &self.heads[head];
        let white_sum = white.activate(&weights[mover.index()]);
        let sum = white_sum.wrapping_add(black.activate(&weights[(!mover).index()]));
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
pub struct Weights {
    /// For each phase, a row for each input and then the biases.
    pub hidden: Vec<[f32; HIDDEN]>,
    /// For each head, the weights of the mover's view and of the other side's.
    pub outputs: Vec<[f32; HIDDEN]>,
    /// Each head's bias.
    pub output_biases: [f32; HEADS],
}

impl Weights {
    /// What an output of 1 is worth.
    pub const CENTIMEN_PER_UNIT: i32 = 128;
    /// No weight may be larger, or the whole numbers would overflow.
    pub const LIMIT: f32 = 1.98;

    /// Weights that are all 0.
    pub fn zero() -> Self {
        Self {
            hidden: vec![[0.0; HIDDEN]; HIDDEN_ROWS],
            outputs: vec![[0.0; HIDDEN]; 2 * HEADS],
            output_biases: [0.0; HEADS],
        }
    }

    /// Reads a weights file, for training to go on from it.
    pub fn load(path: &Path) -> Result<Self, WeightsError> {
        let mut weights = Self::zero();
        for ((weight, one), number) in weights.in_file_order().zip(numbers(&read_file(path)?)) {
            *weight = f32::from(number) / one;
        }
        Ok(weights)
    }

    /// Rounds the weights to the 16-bit numbers of a weights file.
    pub fn into_bytes(mut self) -> Vec<u8> {
        let numbers = self.in_file_order().map(|(weight, one)| (*weight * one).round() as i16);
        numbers.flat_map(i16::to_le_bytes).collect()
    }

    /// Each weight, with the number that stands for 1 in its place.
    fn in_file_order(&mut self) -> impl Iterator<Item = (&mut f32, f32)> {
        let parts = [
            (self.hidden.as_flattened_mut(), i32::from(HIDDEN_ONE)),
            (self.outputs.as_flattened_mut(), OUTPUT_ONE),
            (&mut self.output_biases, Self::CENTIMEN_PER_UNIT),
        ];
        parts.into_iter().flat_map(|(part, one)| part.iter_mut().map(move |it| (it, one as f32)))
    }
}

/// The bytes of a weights file. One of any other size is refused unread.
fn read_file(path: &Path) -> Result<Vec<u8>, WeightsError> {
    let unreadable = |cause| WeightsError::Unreadable(path.into(), cause);
    let size = path.metadata().map_err(unreadable)?.len();
    if size != FILE_BYTES as u64 {
        return Err(WeightsError::WrongSize(path.into(), size));
    }
    let mut bytes = vec![0; FILE_BYTES];
    File::open(path).and_then(|mut file| file.read_exact(&mut bytes)).map_err(unreadable)?;
    Ok(bytes)
}

fn numbers(bytes: &[u8]) -> impl Iterator<Item = i16> {
    bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair))
}
