//! The search that matches typed squares, against lists of all routes.

use std::{collections::HashSet, sync::LazyLock};

use dama::{
    notation::{Fen, MoveError, resolve, squares_in},
    rules::{Move, Position, RuleSet, Square},
};
use proptest::{prelude::*, sample::Index};

use super::cases::{EXTREME, MOVES, RULEBOOK, cases, position};
use crate::support::property::seeded;

/// A route as the cases list it, with its victims and its result.
struct Listed {
    squares: Vec<Square>,
    victims: Vec<Square>,
    result: Position,
}

impl Listed {
    fn new(before: &Position, rules: RuleSet, route: &str, result: &str) -> Self {
        let squares = squares_in(route);
        let victims = before.legal_route(rules, &squares).unwrap().victims().to_vec();
        Self { squares, victims, result: position(result) }
    }

    fn in_every_notation(&self) -> Vec<Vec<Square>> {
        let (start, end) = (&self.squares[..1], &self.squares[self.squares.len() - 1..]);
        let between = &self.squares[1..self.squares.len() - 1];
        let mut typings = vec![self.squares.clone(), [start, end].concat()];
        typings.extend(between.iter().map(|&landing| [start, &[landing], end].concat()));
        if !self.victims.is_empty() {
            typings.push([start, &self.victims].concat());
            typings.push([start, &self.victims, end].concat());
        }
        typings
    }

    /// The rule for short notations, spelled out.
    fn fits(&self, typed: &[Square]) -> bool {
        let [start, between @ .., end] = typed else { return false };
        let mut landings = self.squares[1..self.squares.len() - 1].iter();
        let ends_there = self.squares.last() == Some(end);
        let by_landings = between.iter().all(|named| landings.any(|landing| landing == named));
        *start == self.squares[0]
            && (typed[1..] == self.victims
                || ends_there && (by_landings || between == self.victims))
    }
}

fn results_by_the_list(routes: &[Listed], typed: &[Square]) -> HashSet<Position> {
    match routes.iter().find(|route| route.squares == typed) {
        Some(exact) => [exact.result].into(),
        None => routes.iter().filter(|route| route.fits(typed)).map(|route| route.result).collect(),
    }
}

fn moves_meant(position: &Position, rules: RuleSet, typed: &[Square]) -> Vec<Move> {
    match resolve(position, rules, typed) {
        Ok(route) => vec![route.as_move()],
        Err(MoveError::Ambiguous(routes)) => {
            routes.iter().map(dama::rules::Route::as_move).collect()
        }
        Err(MoveError::Refused(_)) => Vec::new(),
    }
}

/// Each worked position under each rule set, with all its routes.
static WORKED: LazyLock<Vec<(Position, RuleSet, Vec<Listed>)>> = LazyLock::new(|| {
    let mut worked = Vec::new();
    for (position, case) in cases(MOVES).chain(cases(RULEBOOK)) {
        for rules in RuleSet::ALL {
            let mut routes = Vec::new();
            for (result, listed) in case[rules.name()].as_object().unwrap() {
                let listed = listed.as_array().unwrap().iter().map(|route| route.as_str().unwrap());
                routes.extend(listed.map(|route| Listed::new(&position, rules, route, result)));
            }
            if routes.is_empty() {
                continue;
            }
            worked.push((position, rules, routes));
        }
    }
    worked
});

fn assert_read_as_listed(position: &Position, rules: RuleSet, routes: &[Listed], typed: &[Square]) {
    let moves = moves_meant(position, rules, typed);
    let results: HashSet<_> = moves.iter().map(|&one| position.play(one)).collect();
    let expected = results_by_the_list(routes, typed);
    assert_eq!(results, expected, "{typed:?} in {} ({rules})", Fen(*position));
    assert_eq!(moves.len(), results.len(), "a move is offered twice");
}

#[test]
fn every_route_is_read_in_every_notation_and_not_without_its_end() {
    for (position, rules, routes) in WORKED.iter() {
        for typed in routes.iter().flat_map(Listed::in_every_notation) {
            assert_read_as_listed(position, *rules, routes, &typed);
            assert_read_as_listed(position, *rules, routes, &typed[..typed.len() - 1]);
        }
    }
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn a_near_miss_is_read_only_as_the_moves_that_it_fits(
        [case, route, notation, place] in any::<[Index; 4]>(),
        slip in 0..64_u8,
    ) {
        let (position, rules, routes) = case.get(&WORKED);
        let mut typed = notation.get(&route.get(routes).in_every_notation()).clone();
        *place.get_mut(&mut typed[1..]) = Square::from_index(slip).unwrap();
        assert_read_as_listed(position, *rules, routes, &typed);
    }
}

#[test]
fn the_extreme_positions_are_read_in_every_notation() {
    for (position, _) in cases(EXTREME) {
        let rules = RuleSet::Plyyard;
        let route = position.legal_routes(rules).pop().unwrap();
        let result = Fen(position.play(route.as_move())).to_string();
        for typed in Listed::new(&position, rules, &route.to_string(), &result).in_every_notation()
        {
            assert!(moves_meant(&position, rules, &typed).contains(&route.as_move()), "{typed:?}");
        }
    }
}
