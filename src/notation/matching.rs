//! Matches typed squares against a piece's captures, in all notations at once.
//!
//! A position can have hundreds of thousands of routes, so they are never listed: this is a
//! depth-first search of the board that visits each pair of board and match state once.

use rustc_hash::FxHashSet;

use crate::rules::{Move, Position, Route, RuleSet, Square, trail::Trail};

/// The captures that some typed squares stand for, with one route for each move.
#[derive(Default)]
pub(super) struct Matches {
    /// The legal captures that they name from start to end.
    pub whole: Vec<Route>,
    /// The legal captures that they are the beginning or all of.
    pub begun: Vec<Route>,
    /// The most pieces taken by any capture, legal or not, that they are the beginning or all of.
    pub longest: usize,
}

impl Matches {
    /// Matches a start and at least one more square, where a legal capture takes `most` pieces.
    pub fn find(position: &Position, rules: RuleSet, most: usize, squares: &[Square]) -> Self {
        let Some((&from, named)) = squares.split_first() else { return Self::default() };
        let (seen, whole, begun, fits) = Default::default();
        let path = vec![from];
        let mut search = Search { position, rules, most, named, path, seen, whole, begun, fits };
        if let Some(trail) = Trail::start(position, rules, from) {
            search.follow(&trail, MatchState::START);
        }
        let mut fits = search.fits;
        for routes in [&mut fits.whole, &mut fits.begun] {
            routes.sort_by(|a, b| a.squares().cmp(b.squares()));
        }
        fits
    }
}

/// How far the squares named after the start agree with the jumps made so far.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct MatchState {
    /// How many of them, the last aside, have been landed on in order.
    landings: usize,
    /// Whether each jump has taken the next of them.
    victims: bool,
    /// Whether they name exactly these jumps.
    fits: bool,
    /// Whether they name these jumps or a beginning of them.
    has_fitted: bool,
}

impl MatchState {
    const START: Self = Self { landings: 0, victims: true, fits: false, has_fitted: false };

    /// The state after the jump that took `victim` and led to `trail`.
    fn after(self, named: &[Square], victim: Square, trail: &Trail) -> Self {
        let jumps = trail.victims.len();
        let victims = self.victims && named.get(jumps - 1) == Some(&victim);
        let only_the_end_is_left = |read: usize| named[read..] == [trail.at];
        let fits = only_the_end_is_left(self.landings)
            || victims && (jumps == named.len() || only_the_end_is_left(jumps));
        let is_next = matches!(named[self.landings..], [next, _, ..] if next == trail.at);
        let landings = self.landings + usize::from(is_next);
        Self { landings, victims, fits, has_fitted: self.has_fitted || fits }
    }

    /// Whether so many more jumps could make the squares fit.
    fn can_still_fit(self, named: &[Square], jumps_left: usize) -> bool {
        self.has_fitted || self.victims || named.len() - self.landings <= jumps_left
    }
}

struct Search<'a> {
    position: &'a Position,
    rules: RuleSet,
    most: usize,
    named: &'a [Square],
    path: Vec<Square>,
    seen: FxHashSet<(Trail, MatchState)>,
    whole: FxHashSet<Move>,
    begun: FxHashSet<Move>,
    fits: Matches,
}

impl Search<'_> {
    fn follow(&mut self, trail: &Trail, state: MatchState) {
        let taken = trail.victims.len();
        if state.has_fitted {
            self.fits.longest = self.fits.longest.max(taken);
        }
        if taken == self.most {
            self.record(trail.finish(), state);
        } else if state.can_still_fit(self.named, self.most - taken)
            && self.seen.insert((*trail, state))
        {
            for jump in trail.jumps() {
                for landing in jump.landings {
                    let next = trail.land(jump, landing);
                    self.path.push(landing);
                    self.follow(&next, state.after(self.named, jump.victim, &next));
                    self.path.pop();
                }
            }
        }
    }

    fn record(&mut self, capture: Move, state: MatchState) {
        let route = || Route::walk(self.position, self.rules, &self.path);
        if state.fits && self.whole.insert(capture) {
            self.fits.whole.extend(route());
        }
        if state.has_fitted && self.begun.insert(capture) {
            self.fits.begun.extend(route());
        }
    }
}
