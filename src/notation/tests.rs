//! The picker and the completions, which only the crate itself can reach.

use std::collections::HashSet;

use super::{
    Fen, Pick, begun_by, pick, picker::useful_landings, resolve::most_victims, squares_in,
};
use crate::rules::{Move, Position, RuleSet, Square, trail::Trail};

const FOUR_JUMPS: &str = "W:Wa2,f3:Bf4,e5,g5,d6,c7";
const TWO_WAYS_TO_F7: &str = "B:Wg1,b3,d3,e7:BKh1,g2,h4,g7";

fn position(fen: &str) -> Position {
    fen.parse::<Fen>().unwrap().0
}

fn positions_of(cases: &str) -> impl Iterator<Item = Position> {
    cases.lines().map(|line| {
        position(serde_json::from_str::<serde_json::Value>(line).unwrap()["fen"].as_str().unwrap())
    })
}

fn picked(fen: &str, path: &str) -> Pick {
    pick(&position(fen), RuleSet::Plyyard, &squares_in(path))
}

fn choice(path: &str, next: &str) -> Pick {
    Pick::Choose { path: squares_in(path), next: squares_in(next).into_iter().collect() }
}

fn begun(fen: &str, typed: &str) -> Vec<String> {
    let routes = begun_by(&position(fen), RuleSet::Plyyard, &squares_in(typed));
    routes.iter().map(ToString::to_string).collect()
}

/// Taps towards `wanted`, always on the first target from which it can still be made.
fn tap_towards(position: &Position, rules: RuleSet, wanted: Move) -> Move {
    let mut path = vec![wanted.from()];
    loop {
        match pick(position, rules, &path) {
            Pick::Done(route) => return route.as_move(),
            Pick::Nothing => panic!("{path:?} is a dead end in {}", Fen(*position)),
            Pick::Choose { path: reached, next } => {
                let leads_there = |path: &Vec<Square>| {
                    position.completions(rules, path).iter().any(|route| route.as_move() == wanted)
                };
                let mut paths = next.into_iter().map(|target| [&reached[..], &[target]].concat());
                path = paths.find(leads_there).unwrap();
            }
        }
    }
}

/// Taps every target, and gathers the moves that come of it.
fn tap_everything(position: &Position, rules: RuleSet, path: &[Square], made: &mut HashSet<Move>) {
    match pick(position, rules, path) {
        Pick::Done(route) => drop(made.insert(route.as_move())),
        Pick::Nothing => assert!(path.is_empty(), "{path:?} is a dead end in {}", Fen(*position)),
        Pick::Choose { path: reached, next } => {
            assert!(path.len() < 2 || next.len() > 1, "{reached:?} leaves no choice");
            for target in next {
                tap_everything(position, rules, &[&reached[..], &[target]].concat(), made);
            }
        }
    }
}

#[test]
fn tapping_makes_exactly_the_legal_moves() {
    for position in positions_of(include_str!("../../tests/data/moves.jsonl")) {
        for rules in RuleSet::ALL {
            let mut made = HashSet::new();
            tap_everything(&position, rules, &[], &mut made);
            assert_eq!(made, position.legal_moves(rules).iter().copied().collect());
        }
    }
}

#[test]
fn moves_of_the_extreme_positions_can_be_tapped() {
    for position in positions_of(include_str!("../../tests/data/extreme.jsonl")) {
        let moves = position.legal_moves(RuleSet::Plyyard);
        for &wanted in moves.iter().step_by(moves.len().div_ceil(3)) {
            assert_eq!(tap_towards(&position, RuleSet::Plyyard, wanted), wanted);
        }
    }
}

#[test]
fn the_targets_offered_reach_every_capture_of_the_extreme_positions() {
    let rules = RuleSet::Plyyard;
    let positions = positions_of(include_str!("../../tests/data/extreme.jsonl"));
    for position in positions.filter(Position::must_capture) {
        let most = most_victims(&position, rules);
        let Pick::Choose { next: pieces, .. } = pick(&position, rules, &[]) else { panic!() };
        let mut open: Vec<_> =
            pieces.into_iter().filter_map(|from| Trail::start(&position, rules, from)).collect();
        let (mut seen, mut made) = (HashSet::new(), HashSet::new());
        while let Some(trail) = open.pop() {
            let targets = useful_landings(&trail, most);
            if targets.is_empty() {
                made.insert(trail.finish());
            }
            let onward = targets.into_iter().map(|to| trail.land(trail.jump_to(to).unwrap(), to));
            open.extend(onward.filter(|&trail| seen.insert(trail)));
        }
        assert_eq!(made, position.legal_moves(rules).iter().copied().collect());
    }
}

#[test]
fn only_pieces_with_a_legal_move_are_offered() {
    assert_eq!(picked("W:Wa2,d4:Ba3,d5,e6,h7", ""), choice("", "d4"));
    assert_eq!(picked("W:Wa2,d4:Ba3,d5,e6,h7", "a2"), Pick::Nothing);
    assert_eq!(picked("W:Wa2:Bh7", "h7"), Pick::Nothing);
    assert_eq!(picked("W:W:Bh7", ""), Pick::Nothing);
}

#[test]
fn tapping_a_piece_never_makes_its_move() {
    assert_eq!(picked(FOUR_JUMPS, "f3"), choice("f3", "f5"));
    let Pick::Done(route) = picked(FOUR_JUMPS, "f3 f5") else { panic!("one move is left") };
    assert_eq!(route.to_string(), "f3xf5xd5xd7xb7");
    assert_eq!(picked(FOUR_JUMPS, "f3 f5 h5"), Pick::Nothing);
}

#[test]
fn jumps_without_a_choice_are_skipped() {
    assert_eq!(picked("W:Wd2:Bd3,d5,c6,e6", "d2 d4"), choice("d2 d4 d6", "b6 f6"));
}

#[test]
fn a_king_is_not_asked_where_it_rests_between_jumps_along_one_line() {
    assert_eq!(picked("W:WKa1:Ba2,a6", "a1"), choice("a1", "a3"));
    assert_eq!(picked("W:WKa1:Ba2,a6,g5", "a1"), choice("a1", "a3 a5"));
    assert_eq!(picked("W:WKa1:Ba2,a6", "a1 a4"), choice("a1 a4", "a7 a8"));
}

#[test]
fn a_beginning_in_any_notation_has_its_completions() {
    for typed in ["", "f3", "f3xf5", "f3xd5", "f3xf4", "f3xf4xe5", "f3xf4xe5→d5", "f3xb7"] {
        assert_eq!(begun(FOUR_JUMPS, typed), ["f3xf5xd5xd7xb7"], "{typed}");
    }
    for typed in ["a2", "f3xh5", "f3xe5", "f3xd5xf5"] {
        assert_eq!(begun(FOUR_JUMPS, typed), [""; 0], "{typed}");
    }
    assert_eq!(begun(TWO_WAYS_TO_F7, "h1xb1"), ["h1xb1xb7xf7"]);
    assert_eq!(begun("W:Wa2:Bh7", "a2"), ["a2-b2", "a2-a3"]);
    assert_eq!(begun("W:Wa2:Bh7", "a2-a3"), ["a2-a3"]);
}
