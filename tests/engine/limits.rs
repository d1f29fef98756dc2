use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use dama::{
    engine::{Level, Search},
    rules::RuleSet,
};

use super::{analyse, cases, game, small_engine, start};

#[test]
fn the_first_limit_to_be_reached_ends_the_search() {
    let mut engine = small_engine();
    let found = analyse(&mut engine, &start(), &Search::new().depth(4).nodes(1_000_000));
    assert_eq!((found.depth, found.line.len()), (4, 4));
    let found = analyse(&mut engine, &start(), &Search::new().depth(90).nodes(20_000));
    assert!((19_900..20_100).contains(&found.nodes), "{}", found.nodes);
    let search = Search::new().level(Level::STRONGEST).depth(2).time(Duration::MAX);
    assert_eq!(analyse(&mut engine, &start(), &search).depth, 2);
}

#[test]
fn a_limit_of_nothing_still_gives_a_move() {
    for search in
        [Search::new().nodes(0), Search::new().depth(0), Search::new().time(Duration::ZERO)]
    {
        assert!(analyse(&mut small_engine(), &start(), &search).nodes < 2_000);
    }
}

#[test]
fn the_flag_stops_every_thread_of_an_endless_search() {
    let flag = Arc::new(AtomicBool::new(false));
    let mut engine = small_engine();
    engine.set_threads(2);
    let found = engine.analyse_with(&start(), &Search::new().stop(flag.clone()), |analysis| {
        flag.store(analysis.depth >= 6, Ordering::Relaxed);
    });
    assert!((6..=7).contains(&found.unwrap().depth));
}

#[test]
fn captures_with_many_routes_count_against_a_limit_in_nodes() {
    // Most of White's moves let the lone king take a dozen pieces.
    let case = cases(include_str!("../data/extreme.jsonl")).next().unwrap();
    let game = game(case["fen"].as_str().unwrap(), RuleSet::Plyyard);
    assert!(analyse(&mut small_engine(), &game, &Search::new().nodes(3_000)).nodes < 2_000);
}

#[test]
fn the_most_crowded_positions_are_answered_under_any_limit() {
    let mut engine = small_engine();
    let stopped = Search::new().stop(Arc::new(AtomicBool::new(true)));
    for case in cases(include_str!("../data/extreme.jsonl")) {
        for rules in RuleSet::ALL {
            let game = game(case["fen"].as_str().unwrap(), rules);
            assert!(analyse(&mut engine, &game, &stopped).nodes < 2_000);
            analyse(&mut engine, &game, &Search::new().level(Level::default()));
            analyse(&mut engine, &game, &Search::new().time(Duration::from_millis(10)));
        }
    }
}
