//! Routes for display: the ways in which a begun move can be finished.

use rustc_hash::FxHashSet;

use super::{Kind, Move, Position, Route, RuleSet, Square, Squares, trail::Trail};

impl Position {
    /// One route for each legal move.
    pub fn legal_routes(&self, rules: RuleSet) -> Vec<Route> {
        self.completions(rules, &[])
    }

    /// The route over exactly these squares, if it is a legal move.
    pub fn legal_route(&self, rules: RuleSet, squares: &[Square]) -> Option<Route> {
        Route::walk(self, rules, squares)
            .filter(|route| self.legal_moves(rules).contains(&route.as_move()))
    }

    /// A route by which one of this position's legal moves can be made.
    pub fn route_of(&self, rules: RuleSet, played: Move) -> Option<Route> {
        if !played.is_capture() {
            return Route::walk(self, rules, &[played.from(), played.to()]);
        }
        let mut search = Search::new(self, rules, &[played]);
        search.follow_from(&[played.from()]);
        search.routes.pop()
    }

    /// One route for each legal move that can begin with `begun`: a start and some landing squares.
    pub(crate) fn completions(&self, rules: RuleSet, begun: &[Square]) -> Vec<Route> {
        let moves = self.legal_moves(rules);
        let mut routes = if self.must_capture() {
            let mut search = Search::new(self, rules, &moves);
            if begun.is_empty() {
                self.capturers().into_iter().for_each(|from| search.follow_from(&[from]));
            } else {
                search.follow_from(begun);
            }
            search.routes
        } else {
            let steps = moves.iter().map(|&step| Route::step(step));
            steps.filter(|step| step.squares().starts_with(begun)).collect()
        };
        routes.sort_by(|a, b| a.squares().cmp(b.squares()));
        routes
    }
}

/// Looks for a route to each of some captures, and never makes the same jump twice.
struct Search<'a> {
    position: &'a Position,
    rules: RuleSet,
    /// The captures that have no route yet, how many pieces each takes, and all those pieces.
    wanted: FxHashSet<Move>,
    length: usize,
    prey: Squares,
    path: Vec<Square>,
    /// Each jump as the victims before it, its own victim, its landings and what makes it.
    seen: FxHashSet<(Squares, Square, Squares, Kind)>,
    routes: Vec<Route>,
}

impl<'a> Search<'a> {
    fn new(position: &'a Position, rules: RuleSet, captures: &[Move]) -> Self {
        let length = captures.first().map_or(0, |first| first.victims().len());
        let prey = captures.iter().fold(Squares::EMPTY, |prey, capture| prey | capture.victims());
        let wanted = captures.iter().copied().collect();
        let (path, seen, routes) = Default::default();
        Self { position, rules, wanted, length, prey, path, seen, routes }
    }

    fn follow_from(&mut self, begun: &[Square]) {
        let trail = begun.split_first().and_then(|(&from, landings)| {
            let start = Trail::start(self.position, self.rules, from)?;
            landings.iter().try_fold(start, |trail, &to| Some(trail.land(trail.jump_to(to)?, to)))
        });
        if let Some(trail) = trail {
            self.path = begun.to_vec();
            self.seen.clear();
            self.follow(&trail);
        }
    }

    fn follow(&mut self, trail: &Trail) {
        if trail.victims.len() == self.length {
            if self.wanted.remove(&trail.finish()) {
                self.routes.extend(Route::walk(self.position, self.rules, &self.path));
            }
            return;
        }
        for jump in trail.jumps() {
            if !self.wanted.is_empty()
                && self.prey.contains(jump.victim)
                && self.seen.insert((trail.victims, jump.victim, jump.landings, trail.piece.kind))
            {
                for landing in jump.landings {
                    self.path.push(landing);
                    self.follow(&trail.land(jump, landing));
                    self.path.pop();
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::Fen;

    fn completions(fen: &str, begun: &[&str]) -> Vec<String> {
        let Fen(position) = fen.parse().unwrap();
        let begun: Vec<_> = begun.iter().map(|name| name.parse().unwrap()).collect();
        position.completions(RuleSet::Plyyard, &begun).iter().map(Route::to_string).collect()
    }

    #[test]
    fn a_begun_capture_is_finished_in_each_legal_way() {
        let fork = "W:Wd2,h2:Bd3,c4,e4,h3";
        for begun in [&[][..], &["d2"], &["d2", "d4"]] {
            assert_eq!(completions(fork, begun), ["d2xd4xb4", "d2xd4xf4"]);
        }
        assert_eq!(completions(fork, &["d2", "d4", "f4"]), ["d2xd4xf4"]);
        for begun in [&["h2"][..], &["h2", "h4"], &["d2", "c2"], &["d3"]] {
            assert!(completions(fork, begun).is_empty(), "{begun:?}");
        }
    }

    #[test]
    fn a_picked_piece_offers_its_own_steps() {
        assert_eq!(completions("W:Wa2,h2:Bd7", &["h2"]), ["h2-g2", "h2-h3"]);
    }
}
