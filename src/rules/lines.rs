//! A king's moves along a rank or file, looked up by the line's occupancy (kindergarten bitboards).

use super::{Direction, Square, Squares};

const FILE_A: u64 = 0x0101_0101_0101_0101;

/// Ranks or files, as a type, so that each gets straight-line code of its own.
pub(super) trait Line {
    /// The other kind.
    type Across: Line;

    const DIRECTIONS: [Direction; 2];

    /// The part of `squares` that is on the line through `at`, and the place of `at` in it.
    fn gather(squares: Squares, at: Square) -> (u8, u8);

    /// Puts eight bits back on the line through `at`.
    fn scatter(bits: u8, at: Square) -> Squares;

    /// The empty squares that a king on `at` can slide to.
    #[inline]
    fn slides(occupied: Squares, at: Square) -> Squares {
        Self::scatter(Attacks::of(Self::gather(occupied, at)).slides, at)
    }

    /// The pieces of either side that a king on `at` meets first and that have room behind them.
    #[inline]
    fn jump_targets(occupied: Squares, at: Square) -> Squares {
        Self::scatter(Attacks::of(Self::gather(occupied, at)).jump_targets, at)
    }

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
        Rank::slides(self, from) | File::slides(self, from)
    }
}

pub(super) struct Rank;

impl Line for Rank {
    type Across = File;

    const DIRECTIONS: [Direction; 2] = [Direction::East, Direction::West];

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

    const DIRECTIONS: [Direction; 2] = [Direction::North, Direction::South];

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
struct Attacks {
    slides: u8,
    jump_targets: u8,
}

static ATTACKS: [[Attacks; 8]; 256] = {
    let mut attacks = [[Attacks { slides: 0, jump_targets: 0 }; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (occupied, place) = (index / 8, index % 8);
        attacks[occupied][place].add_ray(occupied as u8, place as i8, 1);
        attacks[occupied][place].add_ray(occupied as u8, place as i8, -1);
        index += 1;
    }
    attacks
};

impl Attacks {
    #[inline]
    fn of((occupied, place): (u8, u8)) -> Self {
        ATTACKS[usize::from(occupied)][usize::from(place % 8)]
    }

    /// Adds the slides and the target from `place` in the direction of `step`.
    const fn add_ray(&mut self, occupied: u8, mut place: i8, step: i8) {
        const fn bit(place: i8) -> u8 {
            if 0 <= place && place < 8 { 1 << place } else { 0 }
        }
        place += step;
        while bit(place) & !occupied != 0 {
            self.slides |= bit(place);
            place += step;
        }
        if bit(place + step) & !occupied != 0 {
            self.jump_targets |= bit(place);
        }
    }
}
