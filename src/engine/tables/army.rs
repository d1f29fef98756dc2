//! One side's pieces: how many there are, and a number for each way that they can stand.

use std::{iter, sync::OnceLock};

use super::Tables;
use crate::rules::{Colour, Direction, Position, Squares};

/// A man never stands on its far rank.
const SQUARES_FOR_MEN: usize = 56;
const SQUARES_FOR_KINGS: usize = 64;

/// `CHOOSE[k][n]` is the number of ways to pick `k` of `n` squares.
static CHOOSE: [[u32; 65]; Tables::MOST_PIECES] = {
    let mut choose = [[0; 65]; Tables::MOST_PIECES];
    choose[0] = [1; 65];
    let mut cell = 0;
    while cell < (Tables::MOST_PIECES - 1) * 64 {
        let (k, n) = (cell / 64, cell % 64);
        choose[k + 1][n + 1] = choose[k + 1][n] + choose[k][n];
        cell += 1;
    }
    choose
};

/// How many men and kings a side has: fewer than [`Tables::MOST_PIECES`] together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Army {
    pub men: usize,
    pub kings: usize,
}

/// Where a side's pieces stand, seen from its own edge of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Placement {
    pub men: Squares,
    pub kings: Squares,
}

impl Army {
    /// One more than the greatest [`slot`](Self::slot).
    pub const SLOTS: usize = Tables::MOST_PIECES * Tables::MOST_PIECES;

    pub fn of_size(pieces: usize) -> impl Iterator<Item = Self> + Clone {
        (0..=pieces).map(move |men| Self { men, kings: pieces - men })
    }

    /// A small number that no other army has.
    pub fn slot(self) -> usize {
        self.men * Tables::MOST_PIECES + self.kings
    }

    /// One more than the greatest [`Placement::number`].
    pub fn numbers(self) -> usize {
        CHOOSE[self.men][SQUARES_FOR_MEN] as usize * CHOOSE[self.kings][SQUARES_FOR_KINGS] as usize
    }

    /// The placements in the order of their numbers, even those with a man and a king on one square.
    pub fn placements(self) -> impl Iterator<Item = Placement> {
        subsets(self.men, SQUARES_FOR_MEN).flat_map(move |men| {
            subsets(self.kings, SQUARES_FOR_KINGS).map(move |kings| Placement { men, kings })
        })
    }

    /// The placements that stand for themselves and for their mirror images.
    pub fn canonical_placements(self) -> impl Iterator<Item = Placement> {
        self.placements().filter(|placement| placement.is_canonical())
    }

    /// For each number, and for one past the last, how many canonical placements come before it.
    pub fn rows(self) -> &'static [u32] {
        static ROWS: [OnceLock<Vec<u32>>; Army::SLOTS] = [const { OnceLock::new() }; Army::SLOTS];
        ROWS[self.slot()].get_or_init(|| {
            let running = self.placements().scan(0, |rows, placement| {
                *rows += u32::from(placement.is_canonical());
                Some(*rows)
            });
            iter::once(0).chain(running).collect()
        })
    }
}

impl Placement {
    pub fn of(position: &Position, colour: Colour) -> Self {
        let (side, kings) = (position.side(colour), position.kings());
        let placement = Self { men: side - kings, kings: side & kings };
        if colour == Colour::White { placement } else { placement.flipped() }
    }

    /// White to move with these pieces, against `waiter`. The two may overlap.
    pub fn facing(self, waiter: Self) -> Position {
        let waiter = waiter.flipped();
        let kings = self.kings | waiter.kings;
        Position::from_sets(Colour::White, self.squares(), waiter.squares(), kings)
    }

    pub fn squares(self) -> Squares {
        self.men | self.kings
    }

    pub fn army(self) -> Army {
        Army { men: self.men.len(), kings: self.kings.len() }
    }

    /// Its place among the placements of its army.
    #[inline]
    pub fn number(self) -> usize {
        let ((men, _), (kings, king_count)) = (subset_number(self.men), subset_number(self.kings));
        men * CHOOSE[king_count][SQUARES_FOR_KINGS] as usize + kings
    }

    /// Visits the numbers of the placements from which a step that does not crown leads here.
    #[inline]
    pub fn for_each_origin(self, occupied: Squares, mut visit: impl FnMut(usize)) {
        let ((men, _), (kings, king_count)) = (subset_number(self.men), subset_number(self.kings));
        let stride = CHOOSE[king_count][SQUARES_FOR_KINGS] as usize;
        for man in self.men.into_iter().map(Squares::of) {
            let sides = man.shift(Direction::East) | man.shift(Direction::West);
            for origin in (man.shift(Direction::South) | sides) - occupied {
                visit(subset_number((self.men - man) | Squares::of(origin)).0 * stride + kings);
            }
        }
        for king in self.kings {
            let others = self.kings - Squares::of(king);
            for origin in occupied.slides(king) {
                visit(men * stride + subset_number(others | Squares::of(origin)).0);
            }
        }
    }

    pub fn mirrored(self) -> Self {
        Self { men: self.men.mirrored(), kings: self.kings.mirrored() }
    }

    pub fn is_canonical(self) -> bool {
        self <= self.mirrored() && (self.men & self.kings).is_empty()
    }

    fn flipped(self) -> Self {
        Self { men: self.men.flipped(), kings: self.kings.flipped() }
    }
}

/// How many sets of this size are lower as bitboards, and the size.
#[inline]
fn subset_number(set: Squares) -> (usize, usize) {
    set.into_iter().fold((0, 0), |(number, size), square| {
        (number + CHOOSE[size + 1][square.index()] as usize, size + 1)
    })
}

/// The sets of `size` of the first `squares` squares, lowest first (Gosper's hack).
fn subsets(size: usize, squares: usize) -> impl Iterator<Item = Squares> {
    let next = |&set: &u64| {
        let lowest = set.trailing_zeros();
        let carried = set.checked_add(1_u64.checked_shl(lowest)?)?;
        Some(carried | (set ^ carried) >> 2 >> lowest)
    };
    iter::successors(Some((1 << size) - 1), next).take(CHOOSE[size][squares] as usize).map(Squares)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn placements_are_numbered_in_order_without_a_gap() {
        for army in (1..Tables::MOST_PIECES).flat_map(Army::of_size) {
            assert!(army.placements().all(|placement| placement.army() == army));
            assert!(army.placements().map(Placement::number).eq(0..army.numbers()), "{army:?}");
        }
    }
}
