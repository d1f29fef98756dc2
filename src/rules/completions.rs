//! Routes for display: the ways in which a begun move can be finished.

use rustc_hash::FxHashSet;

use super::{Move, Position, Route, RuleSet, Square, Squares, trail::Trail};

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
        let mut search = Search::new(self, rules, played.victims().len(), played.victims());
        search.follow_from(&[played.from()]);
        search.routes.into_iter().find(|route| route.as_move() == played)
    }

    /// One route for each legal move that can begin with `begun`: a start and some landing squares.
    pub(crate) fn completions(&self, rules: RuleSet, begun: &[Square]) -> Vec<Route> {
        let moves = self.legal_moves(rules);
        let most = moves.first().map_or(0, |first| first.victims().len());
        let mut routes = if most == 0 {
            let steps = moves.iter().map(|&step| Route::step(step));
            steps.filter(|step| step.squares().starts_with(begun)).collect()
        } else {
            let mut search = Search::new(self, rules, most, self.enemy());
            if begun.is_empty() {
                self.own().into_iter().for_each(|from| search.follow_from(&[from]));
            } else {
                search.follow_from(begun);
            }
            search.routes
        };
        routes.sort_by(|a, b| a.squares().cmp(b.squares()));
        routes
    }
}

/// Walks the captures of a known length, and never walks on from the same state twice.
struct Search<'a> {
    position: &'a Position,
    rules: RuleSet,
    length: usize,
    prey: Squares,
    path: Vec<Square>,
    seen: FxHashSet<Trail>,
    found: FxHashSet<Move>,
    routes: Vec<Route>,
}

impl<'a> Search<'a> {
    fn new(position: &'a Position, rules: RuleSet, length: usize, prey: Squares) -> Self {
        let (path, seen, found, routes) = Default::default();
        Self { position, rules, length, prey, path, seen, found, routes }
    }

    fn follow_from(&mut self, begun: &[Square]) {
        let trail = begun.split_first().and_then(|(&from, landings)| {
            let start = Trail::start(self.position, self.rules, from)?;
            landings.iter().try_fold(start, |trail, &to| Some(trail.land(trail.jump_to(to)?, to)))
        });
        if let Some(trail) = trail {
            self.path = begun.to_vec();
            self.follow(&trail);
        }
    }

    fn follow(&mut self, trail: &Trail) {
        if trail.victims.len() == self.length {
            if self.found.insert(trail.finish()) {
                self.routes.extend(Route::walk(self.position, self.rules, &self.path));
            }
        } else if self.seen.insert(*trail) {
            let prey = self.prey;
            for jump in trail.jumps().filter(|jump| prey.contains(jump.victim)) {
                for landing in jump.landings {
                    self.path.push(landing);
                    self.follow(&trail.land(jump, landing));
                    self.path.pop();
                }
            }
        }
    }
}
