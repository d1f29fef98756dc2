//! What a king sees along its rank or its file, looked up by the line's eight bits.

use super::{Direction, Square, Squares};

const FILE_A: u64 = 0x0101_0101_0101_0101;

/// Ranks or files, as a type, so that each gets straight-line code of its own.
pub(super) trait Line {
    /// The other kind.
    type Across: Line;

    const WAYS: [Direction; 2];

    /// The part of `squares` that is on the line through `at`, and the place of `at` in it.
    fn gather(squares: Squares, at: Square) -> (u8, u8);

    /// Puts eight bits back on the line through `at`.
    fn scatter(bits: u8, at: Square) -> Squares;

    /// The empty squares that a king on `at` can slide to.
    #[inline]
    fn slides(occupied: Squares, at: Square) -> Squares {
        Self::scatter(View::of(Self::gather(occupied, at)).slides, at)
    }

    /// The pieces of either side that a king on `at` meets first and that have room behind them.
    #[inline]
    fn exposed(occupied: Squares, at: Square) -> Squares {
        Self::scatter(View::of(Self::gather(occupied, at)).exposed, at)
    }

    /// All empty squares from which a king could take one of `enemies` along a line of this kind.
    #[inline]
    fn ambushes(occupied: Squares, enemies: Squares) -> Squares {
        let empty = !occupied;
        let behind = |way| (empty.shift(way) & enemies).flood(way, empty);
        (behind(Self::WAYS[0]) | behind(Self::WAYS[1])) & empty
    }
}

pub(super) struct Rank;

impl Line for Rank {
    type Across = File;

    const WAYS: [Direction; 2] = [Direction::East, Direction::West];

    #[inline]
    fn gather(squares: Squares, at: Square) -> (u8, u8) {
        ((squares.0 >> (8 * at.rank())) as u8, at.file())
    }

    #[inline]
    fn scatter(bits: u8, at: Square) -> Squares {
        Squares(u64::from(bits) << (8 * at.rank()))
    }
}

pub(super) struct File;

impl Line for File {
    type Across = Rank;

    const WAYS: [Direction; 2] = [Direction::North, Direction::South];

    #[inline]
    fn gather(squares: Squares, at: Square) -> (u8, u8) {
        // The product has a1 in the lowest bit of its top byte, a2 in the next, and so on.
        let product = (squares.0 >> at.file() & FILE_A).wrapping_mul(0x0102_0408_1020_4080);
        ((product >> 56) as u8, at.rank())
    }

    #[inline]
    fn scatter(bits: u8, at: Square) -> Squares {
        Squares(ON_FILE_A[usize::from(bits)] << at.file())
    }
}

static ON_FILE_A: [u64; 256] = {
    let mut files = [0; 256];
    let mut bits = 1;
    while bits < 256 {
        files[bits] = files[bits / 2] << 8 | bits as u64 & 1;
        bits += 1;
    }
    files
};

#[derive(Clone, Copy)]
struct View {
    slides: u8,
    exposed: u8,
}

static VIEWS: [[View; 8]; 256] = {
    let mut views = [[View { slides: 0, exposed: 0 }; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (occupied, place) = (index / 8, index % 8);
        views[occupied][place].look(occupied as u8, place as i8, 1);
        views[occupied][place].look(occupied as u8, place as i8, -1);
        index += 1;
    }
    views
};

impl View {
    #[inline]
    fn of((occupied, place): (u8, u8)) -> Self {
        VIEWS[usize::from(occupied)][usize::from(place % 8)]
    }

    /// Adds what is seen from `place` in the direction of `step`.
    const fn look(&mut self, occupied: u8, mut place: i8, step: i8) {
        const fn bit(place: i8) -> u8 {
            if 0 <= place && place < 8 { 1 << place } else { 0 }
        }
        place += step;
        while bit(place) & !occupied != 0 {
            self.slides |= bit(place);
            place += step;
        }
        if bit(place + step) & !occupied != 0 {
            self.exposed |= bit(place);
        }
    }
}
