//! The squares over which a move goes. Move generation needs none, so they are found on demand.

use std::fmt;

use rustc_hash::FxHashSet;

use super::{Kind, Move, Position, RuleSet, Square, Squares, trail::Trail};

/// A move with the way it goes: its start, and every square it lands on.
///
/// It is displayed as `e3-e4` or `f3xf5xd5`. Between two jumps along one line it names the square
/// right behind the victim.
///
/// ```
/// use dama::{notation::{Fen, squares_in}, rules::RuleSet};
///
/// let Fen(position) = "W:Wd4:Bd5,e6".parse()?;
/// let route = &position.legal_routes(RuleSet::Plyyard)[0];
/// assert_eq!(route.to_string(), "d4xd6xf6");
/// assert_eq!(route.victims(), squares_in("d5 e6"));
/// assert_eq!(Fen(position.play(route.as_move())).to_string(), "B:Wf6:B");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    squares: Vec<Square>,
    victims: Vec<Square>,
    played: Move,
}

impl Route {
    fn step(played: Move) -> Self {
        Self { squares: vec![played.from(), played.to()], victims: Vec::new(), played }
    }

    /// Follows `squares` over the board as one step or as jumps. The result is pseudo-legal:
    /// compulsory capture and the majority rule are not checked.
    pub(crate) fn walk(position: &Position, rules: RuleSet, squares: &[Square]) -> Option<Self> {
        let (&from, landings) =
            squares.split_first().filter(|(_, landings)| !landings.is_empty())?;
        let mut trail = Trail::start(position, rules, from)?;
        if let &[to] = landings
            && position.step_targets(from).contains(to)
        {
            let crowns =
                !position.kings().contains(from) && position.turn().far_rank().contains(to);
            return Some(Self::step(Move::new(from, to, Squares::EMPTY, crowns)));
        }
        let (mut squares, mut victims) = (vec![from], Vec::<Square>::new());
        for &landing in landings {
            let jump = trail.jump_to(landing)?;
            if trail.heading == Some(jump.direction) {
                *squares.last_mut()? = victims.last()?.step(jump.direction)?;
            }
            squares.push(landing);
            victims.push(jump.victim);
            trail = trail.land(jump, landing);
        }
        Some(Self { squares, victims, played: trail.finish() })
    }

    /// The start, and then each landing square.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The victims' squares, in the order they are taken.
    pub fn victims(&self) -> &[Square] {
        &self.victims
    }

    /// What the route does to the position.
    pub fn as_move(&self) -> Move {
        self.played
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.played.is_capture() { "x" } else { "-" };
        for (index, square) in self.squares.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { sign })?;
            square.fmt(f)?;
        }
        Ok(())
    }
}

impl Position {
    /// One route for each legal move.
    ///
    /// ```
    /// use dama::{notation::Fen, rules::RuleSet};
    ///
    /// // h2 could take one piece, but d2 can take two.
    /// let Fen(position) = "W:Wd2,h2:Bd3,c4,e4,h3".parse()?;
    /// let routes = position.legal_routes(RuleSet::Plyyard);
    /// let written: Vec<_> = routes.iter().map(ToString::to_string).collect();
    /// assert_eq!(written, ["d2xd4xb4", "d2xd4xf4"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
        let mut search = RouteSearch::new(self, rules, &[played]);
        search.follow_from(&[played.from()]);
        search.routes.pop()
    }

    /// One route for each legal move that can begin with `begun`: a start and some landing squares.
    pub(crate) fn completions(&self, rules: RuleSet, begun: &[Square]) -> Vec<Route> {
        let moves = self.legal_moves(rules);
        let mut routes = if self.must_capture() {
            let mut search = RouteSearch::new(self, rules, &moves);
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
struct RouteSearch<'a> {
    position: &'a Position,
    rules: RuleSet,
    /// The captures that have no route yet, how many pieces each takes, and all those pieces.
    wanted: FxHashSet<Move>,
    length: usize,
    victims: Squares,
    path: Vec<Square>,
    /// Each jump as the victims before it, its own victim, its landings and what makes it.
    seen: FxHashSet<(Squares, Square, Squares, Kind)>,
    routes: Vec<Route>,
}

impl<'a> RouteSearch<'a> {
    fn new(position: &'a Position, rules: RuleSet, captures: &[Move]) -> Self {
        let length = captures.first().map_or(0, |first| first.victims().len());
        let victims =
            captures.iter().fold(Squares::EMPTY, |victims, capture| victims | capture.victims());
        let wanted = captures.iter().copied().collect();
        let (path, seen, routes) = Default::default();
        Self { position, rules, wanted, length, victims, path, seen, routes }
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
                && self.victims.contains(jump.victim)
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
