//! Numbers sets of squares, and with them the entries of the resident tables.

use std::{iter, sync::OnceLock};

use crate::rules::{Colour, Position, RuleSet, Squares};

/// The most pieces, of both sides together, that can be indexed.
pub(super) const MOST_PIECES: usize = 5;

/// A man never stands on its far rank.
pub(super) const SQUARES_FOR_MEN: usize = 56;
pub(super) const SQUARES_FOR_KINGS: usize = 64;

/// `CHOOSE[k][n]` is the number of ways to pick `k` of `n` squares.
pub(super) static CHOOSE: [[u32; 65]; MOST_PIECES] = choose();

/// Pascal's triangle, by `k` and then by `n`.
pub(super) const fn choose<const N: usize>() -> [[u32; N]; MOST_PIECES] {
    let mut choose = [[0; N]; MOST_PIECES];
    choose[0] = [1; N];
    let mut cell = 0;
    while cell < (MOST_PIECES - 1) * (N - 1) {
        let (k, n) = (cell / (N - 1), cell % (N - 1));
        choose[k + 1][n + 1] = choose[k + 1][n] + choose[k][n];
        cell += 1;
    }
    choose
}

/// The material of one table. Colours play no part: each side is seen from its own edge.
///
/// The table has a row for each canonical placement of the opponent, and in the row an entry for
/// each placement of the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ending {
    pub rules: RuleSet,
    pub mover: Material,
    pub opponent: Material,
}

impl Ending {
    /// One more than the greatest [`slot`](Self::slot).
    pub const SLOTS: usize = RuleSet::ALL.len() * Material::SLOTS * Material::SLOTS;

    /// Every ending of up to `most_pieces`, under both rule sets.
    pub fn up_to(most_pieces: usize) -> impl Iterator<Item = Self> {
        let sizes = (2..=most_pieces).flat_map(|all| (1..all).map(move |own| (own, all - own)));
        sizes.flat_map(|(own, enemy)| {
            Material::of_size(own).flat_map(move |mover| {
                Material::of_size(enemy).flat_map(move |opponent| {
                    RuleSet::ALL.map(|rules| Self { rules, mover, opponent })
                })
            })
        })
    }

    /// The table and the entry of a position with few enough pieces, and some on each side.
    #[inline]
    pub fn locate(position: &Position, rules: RuleSet) -> (Self, usize) {
        let mut mover = Placement::of(position, position.turn());
        let mut opponent = Placement::of(position, !position.turn());
        if !opponent.is_canonical() {
            (mover, opponent) = (mover.mirrored(), opponent.mirrored());
        }
        let ending = Self { rules, mover: mover.material(), opponent: opponent.material() };
        (ending, ending.row_start(opponent) + mover.index())
    }

    /// The first entry in the row of a canonical placement.
    #[inline]
    pub fn row_start(self, opponent: Placement) -> usize {
        self.opponent.rows()[opponent.index()] as usize * self.mover.placement_count()
    }

    pub fn entries(self) -> usize {
        self.opponent.rows()[self.opponent.placement_count()] as usize
            * self.mover.placement_count()
    }

    /// A small number that no other ending has.
    pub fn slot(self) -> usize {
        (self.rules as usize * Material::SLOTS + self.mover.slot()) * Material::SLOTS
            + self.opponent.slot()
    }
}

/// How many men and kings a side has: fewer than [`MOST_PIECES`] together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Material {
    pub men: usize,
    pub kings: usize,
}

/// Where a side's pieces stand, seen from its own edge of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Placement {
    pub men: Squares,
    pub kings: Squares,
}

impl Material {
    /// One more than the greatest [`slot`](Self::slot).
    pub const SLOTS: usize = MOST_PIECES * MOST_PIECES;

    pub fn of_size(pieces: usize) -> impl Iterator<Item = Self> + Clone {
        (0..=pieces).map(move |men| Self { men, kings: pieces - men })
    }

    pub fn size(self) -> usize {
        self.men + self.kings
    }

    /// A small number that no other material has.
    pub fn slot(self) -> usize {
        self.men * MOST_PIECES + self.kings
    }

    /// One more than the greatest [`Placement::index`].
    pub fn placement_count(self) -> usize {
        CHOOSE[self.men][SQUARES_FOR_MEN] as usize * CHOOSE[self.kings][SQUARES_FOR_KINGS] as usize
    }

    /// The placements in the order of their indexes, even those with a man and a king on one square.
    pub fn placements(self) -> impl Iterator<Item = Placement> {
        subsets(self.men, SQUARES_FOR_MEN).flat_map(move |men| {
            subsets(self.kings, SQUARES_FOR_KINGS).map(move |kings| Placement { men, kings })
        })
    }

    /// The placements that stand for themselves and for their mirror images.
    pub fn canonical_placements(self) -> impl Iterator<Item = Placement> {
        self.placements().filter(|placement| placement.is_canonical())
    }

    /// For each index, and for one past the last, how many canonical placements come before it.
    pub fn rows(self) -> &'static [u32] {
        static ROWS: [OnceLock<Vec<u32>>; Material::SLOTS] =
            [const { OnceLock::new() }; Material::SLOTS];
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

    /// White to move with these pieces, against `opponent`. The two may overlap.
    pub fn facing(self, opponent: Self) -> Position {
        let opponent = opponent.flipped();
        let kings = self.kings | opponent.kings;
        Position::from_sets(Colour::White, self.squares(), opponent.squares(), kings)
    }

    pub fn squares(self) -> Squares {
        self.men | self.kings
    }

    pub fn material(self) -> Material {
        Material { men: self.men.len(), kings: self.kings.len() }
    }

    /// Its index among the placements of its material.
    #[inline]
    pub fn index(self) -> usize {
        let ((men, _), (kings, king_count)) = (subset_index(self.men), subset_index(self.kings));
        men * CHOOSE[king_count][SQUARES_FOR_KINGS] as usize + kings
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
pub(super) fn subset_index(set: Squares) -> (usize, usize) {
    set.into_iter().fold((0, 0), |(number, size), square| {
        (number + CHOOSE[size + 1][square.index()] as usize, size + 1)
    })
}

/// The set of `size` squares with this [`subset_index`].
pub(super) fn subset_at(mut index: usize, size: usize) -> Squares {
    let mut set = 0;
    for choose in CHOOSE[1..=size].iter().rev() {
        let highest = choose.partition_point(|&lower| lower as usize <= index) - 1;
        index -= choose[highest] as usize;
        set |= 1 << highest;
    }
    Squares(set)
}

/// The sets of `size` of the first `squares` squares, lowest first (Gosper's hack).
pub(super) fn subsets(size: usize, squares: usize) -> impl Iterator<Item = Squares> {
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
        for material in (1..=3).flat_map(Material::of_size) {
            assert!(material.placements().all(|placement| placement.material() == material));
            assert!(
                material.placements().map(Placement::index).eq(0..material.placement_count()),
                "{material:?}"
            );
        }
    }
}
