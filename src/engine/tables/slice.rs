//! Slices: the positions that differ only in the square of one piece, which is called free.
//!
//! Any set of a slice's positions is a set of squares, so one operation on a bitboard deals with
//! up to 64 positions.

use std::array;

use super::index::{
    CHOOSE, Material, Placement, SQUARES_FOR_KINGS, SQUARES_FOR_MEN, subset_at, subset_index,
    subsets,
};
use crate::rules::{Colour, Direction, Kind, Piece, Position, Square, Squares};

/// The four groups of like pieces, from the highest digit of a slice's number to the lowest.
const GROUPS: [Piece; 4] = [
    Piece { colour: Colour::Black, kind: Kind::Man },
    Piece { colour: Colour::Black, kind: Kind::King },
    Piece { colour: Colour::White, kind: Kind::Man },
    Piece { colour: Colour::White, kind: Kind::King },
];

/// Where the pieces of each group stand.
type Groups = [Squares; 4];

/// The men and the kings of a side.
fn groups_of(colour: Colour) -> [usize; 2] {
    if colour == Colour::Black { [0, 1] } else { [2, 3] }
}

/// The material of both sides, with either to move. The side that has more is called White.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Matchup {
    pub white: Material,
    pub black: Material,
}

impl Matchup {
    /// One more than the greatest [`slot`](Self::slot).
    pub const SLOTS: usize = Material::SLOTS * Material::SLOTS;

    /// All of this many pieces, with fewer men first: a promotion leads to an earlier one.
    pub fn of_size(pieces: usize) -> Vec<Self> {
        let mut all = Vec::new();
        for white in (1..pieces).flat_map(Material::of_size) {
            let blacks = Material::of_size(pieces - white.size());
            all.extend(blacks.filter_map(|black| Self::new(white, black)));
        }
        all.sort_by_key(|matchup| matchup.men());
        all
    }

    /// `None` if the colours have to be exchanged.
    fn new(white: Material, black: Material) -> Option<Self> {
        ((white.size(), white) >= (black.size(), black)).then_some(Self { white, black })
    }

    /// Those that a promotion, or the loss of one piece, turns it into.
    pub fn successors(self) -> impl Iterator<Item = Self> {
        let changed = |Material { men, kings }| {
            let without_man = men.checked_sub(1).map(|men| Material { men, kings });
            let without_king = kings.checked_sub(1).map(|kings| Material { men, kings });
            let crowned = without_man.map(|rest| Material { kings: kings + 1, ..rest });
            [without_man, without_king, crowned].into_iter().flatten().filter(|it| it.size() > 0)
        };
        let sides = [(self.white, self.black), (self.black, self.white)];
        sides.into_iter().flat_map(move |(side, other)| {
            changed(side).filter_map(move |side| Self::new(side, other).or(Self::new(other, side)))
        })
    }

    pub fn men(self) -> usize {
        self.white.men + self.black.men
    }

    /// A small number that no other matchup has.
    pub fn slot(self) -> usize {
        self.white.slot() * Material::SLOTS + self.black.slot()
    }
}

/// A position with the colours of its matchup.
pub(super) struct Oriented {
    pub matchup: Matchup,
    pub turn: Colour,
    groups: Groups,
}

impl Oriented {
    #[inline]
    pub fn new(position: &Position) -> Self {
        let mover = Placement::of(position, position.turn());
        let opponent = Placement::of(position, !position.turn());
        let (own, enemy) = (mover.material(), opponent.material());
        let (matchup, turn, white, black) = match Matchup::new(own, enemy) {
            Some(matchup) => (matchup, Colour::White, mover, opponent),
            None => (Matchup { white: enemy, black: own }, Colour::Black, opponent, mover),
        };
        let groups = [black.men.flipped(), black.kings.flipped(), white.men, white.kings];
        Self { matchup, turn, groups }
    }
}

/// Numbers the slices of a matchup. A number has a digit for each group of fixed pieces.
///
/// Of two mirror images, the one whose leading group is lower as a bitboard is kept. If that
/// group is its own image, both are.
pub(super) struct Layout {
    pub slices: usize,
    /// The group of the free piece.
    free: usize,
    /// The first group that has fixed pieces.
    leading: usize,
    /// The leading group's digit, for each index of its squares.
    leading_digits: &'static [u32],
    sizes: [usize; 4],
    strides: [usize; 4],
}

impl Layout {
    pub fn new(Matchup { white, black }: Matchup) -> Self {
        let mut sizes = [black.men, black.kings, white.men, white.kings];
        // A position lies in as many slices as the free piece's group has pieces.
        let present = (0..4).rev().filter(|&group| sizes[group] > 0);
        let free = present.min_by_key(|&group| sizes[group]).unwrap_or(0);
        sizes[free] -= 1;
        let leading = sizes.iter().position(|&size| size > 0).unwrap_or(0);
        let leading_digits = Material { men: 0, kings: sizes[leading] }.rows();

        let (mut strides, mut slices) = ([0; 4], 1);
        for group in (leading..4).rev() {
            let sets = CHOOSE[sizes[group]][square_count(group)] as usize;
            strides[group] = slices;
            slices *= if group == leading { leading_digits[sets] as usize } else { sets };
        }
        Self { slices, free, leading, leading_digits, sizes, strides }
    }

    pub fn slice(&self, mut number: usize) -> Slice {
        let mut fixed = Groups::default();
        for group in (self.leading..4).filter(|&group| self.sizes[group] > 0) {
            let mut index = number / self.strides[group];
            number %= self.strides[group];
            if group == self.leading {
                index = self.leading_digits.partition_point(|&digit| digit as usize <= index) - 1;
            }
            fixed[group] = Squares(subset_at(index, self.sizes[group]).0 << first_square(group));
        }
        let occupied = fixed.into_iter().fold(Squares::EMPTY, |all, set| all | set);
        Slice { fixed, occupied, free: self.free }
    }

    /// The slice of a position, and its square there, which is among the [`Slice::stored`] ones
    /// unless the mover must capture.
    #[inline]
    pub fn locate(&self, position: &Oriented) -> (usize, usize) {
        let mut fixed = position.groups;
        let mut free = fixed[self.free].first().map_or(Squares::EMPTY, Squares::of);
        fixed[self.free] = fixed[self.free] - free;
        if fixed[self.leading].mirrored() < fixed[self.leading] {
            (fixed, free) = (fixed.map(Squares::mirrored), free.mirrored());
        }
        let number = (self.leading..4).map(|group| self.term(group, fixed[group])).sum();
        (number, free.first().map_or(0, Square::index))
    }

    /// What a group adds to the number of its slice.
    #[inline]
    fn term(&self, group: usize, set: Squares) -> usize {
        let (index, _) = subset_index(Squares(set.0 >> first_square(group)));
        let digit = if group == self.leading { self.leading_digits[index] as usize } else { index };
        digit * self.strides[group]
    }
}

/// The steps of one side's fixed pieces that do not crown, listed once for all slices.
pub(super) struct Steps {
    /// For each of its groups that has fixed pieces.
    lists: Vec<StepList>,
}

/// The steps of one group on an otherwise empty board.
struct StepList {
    group: usize,
    /// Whether these lead to mirror images, which only those of the leading group can.
    is_mirrored: bool,
    /// Where in `steps` those of each [`subset_index`] begin.
    starts: Vec<u32>,
    /// The group's term after the step, and the squares that it crosses, as seen in that slice.
    steps: Vec<(usize, Squares)>,
}

impl Steps {
    /// Men go `ahead` or sideways, so the other direction gives the steps that lead to a slice.
    pub fn new(layout: &Layout, mover: Colour, ahead: Direction) -> Self {
        let groups = groups_of(mover).into_iter().filter(|&group| layout.sizes[group] > 0);
        let kinds = groups.flat_map(|group| [(group, false), (group, true)]);
        let kinds = kinds.filter(|&(group, is_mirrored)| !is_mirrored || group == layout.leading);
        let list = |(group, is_mirrored)| {
            let is_kept = |set: Squares| group != layout.leading || set <= set.mirrored();
            let view = |set: Squares| if is_mirrored { set.mirrored() } else { set };
            let (mut starts, mut steps) = (vec![0], Vec::new());
            for set in subsets(layout.sizes[group], square_count(group)) {
                let set = Squares(set.0 << first_square(group));
                if is_kept(set) {
                    for_each_move(GROUPS[group], view(set), ahead, |moved, path| {
                        steps.extend(is_kept(moved).then(|| (layout.term(group, moved), path)));
                    });
                }
                starts.push(steps.len() as u32);
            }
            StepList { group, is_mirrored, starts, steps }
        };
        Self { lists: kinds.map(list).collect() }
    }

    /// Visits the slice that each step leads to, and the squares on which the free piece is in its
    /// way. With `mirrored` it is the steps that lead to a mirror image, and else the others.
    #[inline]
    pub fn for_each(
        &self,
        layout: &Layout,
        (number, slice): (usize, &Slice),
        mirrored: bool,
        mut visit: impl FnMut(usize, Squares),
    ) {
        for list in self.lists.iter().filter(|list| list.is_mirrored == mirrored) {
            let (group, set) = (list.group, slice.fixed[list.group]);
            let (others, occupied) = if mirrored {
                let term = |other| layout.term(other, slice.fixed[other].mirrored());
                ((group + 1..4).map(term).sum(), slice.occupied.mirrored())
            } else {
                (number - layout.term(group, set), slice.occupied)
            };
            let (index, _) = subset_index(Squares(set.0 >> first_square(group)));
            let (from, to) = (list.starts[index] as usize, list.starts[index + 1] as usize);
            for &(term, path) in &list.steps[from..to] {
                if (path & occupied).is_empty() {
                    visit(others + term, path);
                }
            }
        }
    }
}

/// Visits each step of a group that is alone: its squares afterwards, and those that it crosses.
fn for_each_move(
    Piece { colour, kind }: Piece,
    set: Squares,
    ahead: Direction,
    mut visit: impl FnMut(Squares, Squares),
) {
    for from in set {
        for way in Direction::ALL {
            let reach = match kind {
                Kind::King => set.gap(from, way),
                Kind::Man if way == ahead.opposite() => continue,
                Kind::Man => Squares::of(from).shift(way) - set - colour.far_rank(),
            };
            for to in reach {
                visit((set - Squares::of(from)) | Squares::of(to), reach - Squares::ray(to, way));
            }
        }
    }
}

fn square_count(group: usize) -> usize {
    if GROUPS[group].kind == Kind::Man { SQUARES_FOR_MEN } else { SQUARES_FOR_KINGS }
}

/// Black's men never stand on the first rank, so their squares are counted from the second.
fn first_square(group: usize) -> u32 {
    if group == 0 { 8 } else { 0 }
}

/// The fixed pieces. A set of squares stands for the positions with the free piece on one of them.
pub(super) struct Slice {
    fixed: Groups,
    occupied: Squares,
    free: usize,
}

impl Slice {
    pub fn free_piece(&self) -> Piece {
        GROUPS[self.free]
    }

    /// The squares on which the free piece can stand.
    pub fn squares(&self) -> Squares {
        let Piece { colour, kind } = self.free_piece();
        !self.occupied - if kind == Kind::Man { colour.far_rank() } else { Squares::EMPTY }
    }

    /// All its positions. There are none if two fixed pieces share a square.
    pub fn positions(&self) -> Squares {
        let pieces: usize = self.fixed.into_iter().map(Squares::len).sum();
        if pieces > self.occupied.len() { Squares::EMPTY } else { self.squares() }
    }

    /// The positions that a probe can ask for: those without a capture, and with the free piece
    /// on the lowest rank that its group holds.
    pub fn stored(&self, turn: Colour) -> Squares {
        let twin = self.fixed[self.free].first();
        let ranks = twin.map_or(u64::MAX, |twin| u64::MAX >> (56 - 8 * twin.rank()));
        (self.positions() & Squares(ranks)) - self.captures(turn)
    }

    pub fn position(&self, turn: Colour, square: Square) -> Position {
        let free = |group| if group == self.free { Squares::of(square) } else { Squares::EMPTY };
        let groups: Groups = array::from_fn(|group| self.fixed[group] | free(group));
        let [own, enemy] = [turn, !turn].map(|side| groups_of(side).map(|group| groups[group]));
        Position::from_sets(turn, own[0] | own[1], enemy[0] | enemy[1], own[1] | enemy[1])
    }

    /// The positions in which `turn` must capture, and perhaps squares that make no position.
    pub fn captures(&self, turn: Colour) -> Squares {
        let ([men, kings], [enemy_men, enemy_kings]) = (groups_of(turn), groups_of(!turn));
        let (enemies, empty) = (self.fixed[enemy_men] | self.fixed[enemy_kings], !self.occupied);
        let free = self.free_piece();
        let mut captures = Squares::EMPTY;
        for way in Direction::ALL {
            let (back, men_may) = (way.opposite(), way != turn.forward().opposite());
            let with_room = empty.shift(back);
            let jumpers =
                self.fixed[kings] | if men_may { self.fixed[men] } else { Squares::EMPTY };
            for from in jumpers {
                let reach = if self.fixed[kings].contains(from) {
                    self.occupied.reach(from, way)
                } else {
                    Squares::of(from).shift(way)
                };
                let victim = reach & enemies & with_room;
                if !victim.is_empty() {
                    captures |= !(reach | victim.shift(way));
                }
                if free.colour != turn {
                    captures |= reach & with_room;
                }
            }
            if free.colour == turn && free.kind == Kind::King {
                captures |= (enemies & with_room).flood(back, empty);
            } else if free.colour == turn && men_may {
                captures |= (enemies & with_room).shift(back);
            }
        }
        captures
    }

    /// The positions in which `turn` can step onto its far rank, and perhaps squares that make none.
    pub fn promotions(&self, turn: Colour) -> Squares {
        let ([men, _], targets) = (groups_of(turn), turn.far_rank() - self.occupied);
        let mut promotions = if self.free == men { targets.advance(!turn) } else { Squares::EMPTY };
        for target in self.fixed[men].advance(turn) & targets {
            promotions |= !Squares::of(target);
        }
        promotions
    }

    /// The squares from which the free piece can step to one of `targets`.
    #[inline]
    pub fn origins(&self, targets: Squares) -> Squares {
        let (free, empty) = (self.free_piece(), !self.occupied);
        if free.kind == Kind::Man {
            let sideways = targets.shift(Direction::East) | targets.shift(Direction::West);
            return sideways | targets.advance(!free.colour);
        }
        let from = |way| targets.flood(way, empty).shift(way);
        from(Direction::North)
            | from(Direction::South)
            | from(Direction::East)
            | from(Direction::West)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Some slices of every matchup of five pieces, with either side to move.
    fn for_each_sample(check: impl Fn(&Layout, &Slice, Colour)) {
        let mut rng = fastrand::Rng::with_seed(1);
        for layout in Matchup::of_size(5).into_iter().map(Layout::new) {
            for turn in Colour::BOTH.repeat(30) {
                check(&layout, &layout.slice(rng.usize(..layout.slices)), turn);
            }
        }
    }

    #[test]
    fn captures_and_promotions_are_those_of_the_move_generator() {
        for_each_sample(|_, slice, turn| {
            for square in slice.positions() {
                let (position, mut crowns) = (slice.position(turn, square), false);
                position.for_each_step(|step| crowns |= step.crowns());
                assert_eq!(slice.captures(turn).contains(square), position.must_capture());
                assert_eq!(slice.promotions(turn).contains(square), crowns);
            }
        });
    }

    #[test]
    fn a_position_is_located_where_it_or_its_mirror_image_is_stored() {
        for_each_sample(|layout, slice, turn| {
            for square in slice.positions() - slice.captures(turn) {
                let oriented = Oriented::new(&slice.position(turn, square));
                let (number, square) = layout.locate(&oriented);
                let (home, square) = (layout.slice(number), Square::wrapping(square as u32));
                assert!(home.stored(turn).contains(square));
                let found = Oriented::new(&home.position(turn, square)).groups;
                assert!([found, found.map(Squares::mirrored)].contains(&oriented.groups));
            }
        });
    }
}
