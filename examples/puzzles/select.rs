//! From all that was mined to a collection.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap, HashSet},
};

use dama::{
    learn::puzzles::{Fingerprint, Goal, Puzzle},
    rules::{Colour, Game, Position},
};

/// The longest of each set of like puzzles, and `quota` at most of a length and rule set. Themes
/// and ratings are worked out afresh.
pub fn different(mined: Vec<Puzzle>, quota: usize) -> Vec<Puzzle> {
    let mut puzzles: Vec<_> = mined.into_iter().filter_map(|it| Puzzle::new(it.line)).collect();
    // Wins are the rarer kind, so the quota should not fall on them.
    puzzles.sort_by_key(|it| (Reverse(it.moves()), it.goal != Goal::Win, it.id));
    let (mut seen, mut counts) = (HashSet::new(), HashMap::new());
    let mut chosen = Vec::<Puzzle>::new();
    for puzzle in puzzles {
        let fingerprints = Fingerprint::all_of(&puzzle.line);
        let count = counts.entry((puzzle.moves(), puzzle.line.rules())).or_insert(0);
        if *count < quota
            && !fingerprints.iter().any(|fingerprint| seen.contains(fingerprint))
            && !chosen.iter().any(|other| are_kin(&puzzle.line, &other.line))
        {
            *count += 1;
            seen.extend(fingerprints);
            chosen.push(puzzle);
        }
    }
    chosen.sort_by_key(|it| (it.rating, it.id));
    chosen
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
