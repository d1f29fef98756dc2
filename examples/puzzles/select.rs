//! From all that was mined to a collection.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap, HashSet},
};

use dama::{
    learn::puzzles::{Fingerprint, Goal, Motif, Puzzle},
    rules::{Colour, Game, Position, RuleSet},
};

/// A theme with fewer puzzles than this under a rule set is rare, and no quota keeps them out.
const RARE: usize = 30;
/// Puzzles of one move teach least, so they get this part of the quota.
const ONE_MOVE_SHARE: usize = 3;

/// Puzzles that all differ.
#[derive(Default)]
pub struct Selection {
    /// How many of one length and rule set are enough.
    quota: usize,
    puzzles: Vec<Puzzle>,
    fingerprints: HashSet<Fingerprint>,
    lengths: HashMap<(usize, RuleSet), usize>,
    themes: HashMap<(Motif, RuleSet), usize>,
}

impl Selection {
    /// The longest of each set of like puzzles. Themes and ratings are worked out afresh.
    pub fn of(mined: Vec<Puzzle>, quota: usize) -> Self {
        let afresh = |Puzzle { line, holds_under_both, .. }| {
            Some(Puzzle { holds_under_both, ..Puzzle::new(line)? })
        };
        let mut mined: Vec<_> = mined.into_iter().filter_map(afresh).collect();
        // Wins are the rarer kind, so the quota should not fall on them.
        mined.sort_by_key(|it| (Reverse(it.moves()), it.goal != Goal::Win, it.id));
        let mut selection = Self { quota, ..Self::default() };
        for puzzle in mined {
            if selection.wants(&puzzle) {
                selection.add(puzzle);
            }
        }
        selection
    }

    /// Whether there is room for `puzzle`, and nothing like it yet.
    pub fn wants(&self, puzzle: &Puzzle) -> bool {
        let (moves, rules) = (puzzle.moves(), puzzle.line.rules());
        let quota = if moves == 1 { self.quota / ONE_MOVE_SHARE } else { self.quota };
        let has_room = self.lengths.get(&(moves, rules)).unwrap_or(&0) < &quota;
        (has_room || puzzle.themes.iter().any(|&theme| self.lacks(theme, rules)))
            && !Fingerprint::all_of(&puzzle.line).iter().any(|it| self.fingerprints.contains(it))
            && !self.puzzles.iter().any(|other| are_kin(&puzzle.line, &other.line))
    }

    pub fn lacks(&self, theme: Motif, rules: RuleSet) -> bool {
        self.themes.get(&(theme, rules)).unwrap_or(&0) < &RARE
    }

    pub fn add(&mut self, puzzle: Puzzle) {
        let rules = puzzle.line.rules();
        *self.lengths.entry((puzzle.moves(), rules)).or_default() += 1;
        for &theme in &puzzle.themes {
            *self.themes.entry((theme, rules)).or_default() += 1;
        }
        self.fingerprints.extend(Fingerprint::all_of(&puzzle.line));
        self.puzzles.push(puzzle);
    }

    pub fn easiest_first(mut self) -> Vec<Puzzle> {
        self.puzzles.sort_by_key(|it| (it.rating, it.id));
        self.puzzles
    }
}

/// Whether two lines are variations of one idea in one game: they share two plies, and at some
/// turn of the solver's, two thirds of their pieces.
fn are_kin(one: &Game, other: &Game) -> bool {
    let look_alike = |one: &Position, other: &Position| {
        let shared = Colour::BOTH.map(|colour| (one.side(colour) & other.side(colour)).len());
        3 * (shared[0] + shared[1]) >= 2 * one.occupied().len().max(other.occupied().len())
    };
    one.start().turn() == other.start().turn()
        && one.routes().iter().filter(|route| other.routes().contains(route)).count()
            >= one.routes().len().min(other.routes().len()).min(2)
        && one.history().step_by(2).any(|(position, _)| {
            other.history().step_by(2).any(|(before, _)| look_alike(position, before))
        })
}

/// Tells how many there are of each kind.
pub fn summarise(puzzles: &[Puzzle]) {
    eprintln!("{} puzzles", puzzles.len());
    eprintln!("moves: {:?}", tally(puzzles.iter().map(Puzzle::moves)));
    eprintln!("rules: {:?}", tally(puzzles.iter().map(|it| it.line.rules().name())));
    eprintln!("under both: {}", puzzles.iter().filter(|it| it.holds_under_both).count());
    eprintln!("wins: {}", puzzles.iter().filter(|it| it.goal == Goal::Win).count());
    eprintln!("themes: {:?}", tally(puzzles.iter().flat_map(|it| &it.themes)));
}

fn tally<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}
