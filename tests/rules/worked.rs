//! Every case of `tests/data` that is about the rules.

use std::collections::{HashMap, HashSet};

use dama::rules::{Position, RuleSet, perft};

use super::{
    cases::{self, Case, position},
    slow, squares,
};

/// The routes that lead to each resulting position.
type Results = HashMap<String, Vec<String>>;

fn under_both<T>(case: &Case<T>) -> [(RuleSet, &T); 2] {
    [(RuleSet::Plyyard, &case.plyyard), (RuleSet::Federation, &case.federation)]
}

fn for_each_move_case(check: impl Fn(&Position, RuleSet, &Results, &str)) {
    let files = [include_str!("../data/moves.jsonl"), include_str!("../data/rulebook.jsonl")];
    let all: Vec<_> = files.into_iter().flat_map(cases::read).collect();
    assert_eq!(all.len(), 230);
    for case in all {
        for (rules, results) in under_both(&case) {
            check(
                &case.position(),
                rules,
                results,
                &format!("{} {rules} {}", case.tests, case.fen),
            );
        }
    }
}

#[test]
fn each_listed_result_has_exactly_one_move() {
    for_each_move_case(|start, rules, results, name| {
        let moves = start.legal_moves(rules);
        let reached: HashSet<_> = moves.iter().map(|&next| start.play(next)).collect();
        assert_eq!(reached, results.keys().map(|fen| position(fen)).collect(), "{name}");
        assert_eq!(moves.len(), results.len(), "{name}");
    });
}

#[test]
fn each_listed_route_is_legal_and_leads_to_its_result() {
    for_each_move_case(|start, rules, results, name| {
        for (fen, routes) in results {
            for text in routes {
                let route = start.legal_route(rules, &squares(text));
                let reached = route.map(|route| start.play(route.as_move()));
                assert_eq!(reached, Some(position(fen)), "{text} in {name}");
            }
        }
    });
}

#[test]
fn the_slow_generator_finds_the_listed_routes_and_no_other() {
    for_each_move_case(|start, rules, results, name| {
        let found =
            slow::routes(start, rules).into_iter().map(|route| (route.result, route.text()));
        let listed = results
            .iter()
            .flat_map(|(fen, routes)| routes.iter().map(|text| (position(fen), text.clone())));
        assert_eq!(found.collect::<HashSet<_>>(), listed.collect(), "{name}");
    });
}

#[test]
fn perft_gives_the_listed_counts() {
    const QUICK: u64 = 12_000_000;
    for case in cases::perft() {
        for (rules, counts) in under_both(&case) {
            assert_eq!(perft(&case.position(), rules, 0), 1);
            for (depth, &count) in (1..).zip(counts).filter(|&(_, &count)| count <= QUICK) {
                assert_eq!(perft(&case.position(), rules, depth), count, "{rules} {}", case.fen);
            }
        }
    }
}

#[test]
fn extreme_positions_have_all_their_moves_and_a_route_for_each() {
    for case in cases::extreme() {
        let start = case.position();
        for (rules, &count) in under_both(&case) {
            let moves = start.legal_moves(rules);
            assert_eq!(moves.len(), count, "{rules} {}", case.fen);
            let reached: HashSet<_> = moves.iter().map(|&next| start.play(next)).collect();
            let routes = start.legal_routes(rules);
            assert_eq!((reached.len(), routes.len()), (count, count), "{rules} {}", case.fen);
            assert_eq!(reached, routes.iter().map(|route| start.play(route.as_move())).collect());
        }
    }
}
