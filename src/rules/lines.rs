//! A king's moves along a rank or file, looked up by the line's occupancy (kindergarten bitboards).

use super::{Direction, Square, Squares};

const FILE_A: u64 = 0x0101_0101_0101_0101;

/// Ranks or files, as a type, so that each gets straight-line code of its own.
pub(super) trait Line {
    /// The other kind.
    type Across: Line;

    const DIRECTIONS: [Direction; 2];

    /// What a king on `at` reaches along its line: the empty squares that it can slide to, and the
    /// pieces of either side that it meets first, if they have room behind them.
    fn reach(occupied: Squares, at: Square) -> Squares;

    /// All empty squares from which a king could take one of `enemies` along a line of this kind.
    #[inline]
    fn capture_origins(occupied: Squares, enemies: Squares) -> Squares {
        let empty = !occupied;
        let behind = |way| (empty.shift(way) & enemies).flood(way, empty);
        (behind(Self::DIRECTIONS[0]) | behind(Self::DIRECTIONS[1])) & empty
    }
}

impl Squares {
    /// The squares that a king on `from` can slide to between the squares of this set.
    #[inline]
    pub(crate) fn slides(self, from: Square) -> Self {
        self.king_reach(from) - self
    }

    /// What a king on `from` reaches along its rank and its file.
    #[inline]
    pub(super) fn king_reach(self, from: Square) -> Self {
        Rank::reach(self, from) | File::reach(self, from)
    }
}

pub(super) struct Rank;

impl Line for Rank {
    type Across = File;

    const DIRECTIONS: [Direction; 2] = [Direction::East, Direction::West];

    #[inline]
    fn reach(occupied: Squares, at: Square) -> Squares {
        let shift = at.index() / 8 * 8;
        let line = (occupied.0 >> shift) as u8;
        Squares(u64::from(ON_RANK_1[at.index() % 8][usize::from(line)]) << shift)
    }
}

pub(super) struct File;

impl Line for File {
    type Across = Rank;

    const DIRECTIONS: [Direction; 2] = [Direction::North, Direction::South];

    #[inline]
    fn reach(occupied: Squares, at: Square) -> Squares {
        // The product has a1 in the lowest bit of its top byte, a2 in the next, and so on.
        let line = (occupied.0 >> at.file() & FILE_A).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        Squares(ON_FILE_A[at.index() / 8][line as usize] << at.file())
    }
}

/// A king's reach, by its place on the line and the line's occupancy.
static ON_RANK_1: [[u8; 256]; 8] = {
    let mut reaches = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (place, occupied) = ((index / 256) as i8, index as u8);
        reaches[index / 256][index % 256] = ray(occupied, place, 1) | ray(occupied, place, -1);
        index += 1;
    }
    reaches
};

/// The same, with each bit moved from the first rank to the a-file.
static ON_FILE_A: [[u64; 256]; 8] = {
    let mut reaches = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 * 8 {
        let (place, occupied, bit) = (index / 8 / 256, index / 8 % 256, index % 8);
        reaches[place][occupied] |= (ON_RANK_1[place][occupied] as u64 >> bit & 1) << (8 * bit);
        index += 1;
    }
    reaches
};

/// The reach from `place` in the direction of `step`.
const fn ray(occupied: u8, mut place: i8, step: i8) -> u8 {
    const fn bit(place: i8) -> u8 {
        if 0 <= place && place < 8 { 1 << place } else { 0 }
    }
    let mut reach = 0;
    place += step;
    while bit(place) & !occupied != 0 {
        reach |= bit(place);
        place += step;
    }
    if bit(place + step) & !occupied != 0 { reach | bit(place) } else { reach }
}
