use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use dama::{
    engine::{Analysis, Search},
    rules::{Colour, Outcome, RuleSet, WinReason},
};

use super::{analyse, cases, game, small_engine};

#[test]
fn finds_the_one_winning_move_and_the_length_of_the_win() {
    let mut engine = small_engine();
    let short = |case: &serde_json::Value| case["plies"] == 9;
    for case in cases(include_str!("../data/tactics.jsonl")).filter(short) {
        let rules = RuleSet::from_name(case["rules"].as_str().unwrap()).unwrap();
        let game = game(case["fen"].as_str().unwrap(), rules);
        let found = analyse(&mut engine, &game, &Search::new().nodes(300_000));
        assert_eq!(case["best"][0], found.best.to_string(), "{case}");
        assert_eq!((found.score.mate_in(), found.exact), (Some(5), true), "{case}");
    }
}

#[test]
fn both_sides_count_the_winners_moves() {
    let mut game = game("W:Wb4,Kc4,a6,a7,Kh8:BKg1,Kh1,Ka5", RuleSet::Plyyard);
    let mut engine = small_engine();
    let mut counts = Vec::new();
    while game.outcome().is_none() {
        let found = analyse(&mut engine, &game, &Search::new().nodes(200_000));
        counts.push(found.score.mate_in().unwrap());
        game.play(found.best.squares()).unwrap();
    }
    assert_eq!(counts, [5, -4, 4, -3, 3, -2, 2, -1, 1]);
    assert_eq!(game.outcome(), Some(Outcome::Win(Colour::White, WinReason::NoPieces)));
}

#[test]
fn blocking_the_last_piece_wins() {
    let game = game("W:Wb1,d1,a2,a3:BKa1", RuleSet::Plyyard);
    let found = analyse(&mut small_engine(), &game, &Search::new().depth(1));
    assert_eq!((found.best.to_string().as_str(), found.score.mate_in()), ("d1-c1", Some(1)));
}

#[test]
fn excluded_moves_give_way_to_the_next_best() {
    let game = game("W:Wb4,Kc4,a6,a7,Kh8:BKg1,Kh1,Ka5", RuleSet::Plyyard);
    let (mut engine, search) = (small_engine(), Search::new().nodes(100_000));
    let best = analyse(&mut engine, &game, &search);
    let second = analyse(&mut engine, &game, &search.clone().excluding(&[best.best.as_move()]));
    assert!(second.best != best.best && second.score < best.score);
    let all = game.position().legal_moves(game.rules());
    assert_eq!(engine.analyse(&game, &search.excluding(&all)), None);
}

#[test]
fn several_threads_find_the_same_win() {
    let game = game("W:Wf2,c3,d3,c4,e4,Ka8:BKg1,b5,g5,c6,e6,b7,d7", RuleSet::Plyyard);
    let mut engine = small_engine();
    engine.set_threads(3);
    // The depth at which the win shows varies with the threads' timing, so the search runs until then.
    let stop = Arc::new(AtomicBool::new(false));
    let search = Search::new().nodes(20_000_000).stop(stop.clone());
    let stop_at_win = |so_far: &Analysis| stop.store(so_far.score.mate_in() == Some(5), Relaxed);
    let found = engine.analyse_with(&game, &search, stop_at_win).unwrap();
    assert_eq!((found.best.to_string().as_str(), found.score.mate_in()), ("e4-e5", Some(5)));
}
