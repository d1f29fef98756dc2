use std::collections::HashSet;

use dama::{
    engine::{Analysis, Search},
    rules::{Game, RuleSet},
};

use super::{endings::TABLES, game, small_engine, start};

const MATE_IN_FIVE: &str = "W:Wb4,Kc4,a6,a7,Kh8:BKg1,Kh1,Ka5";

fn assert_whole(game: &Game, found: &Analysis) {
    let mut game = game.clone();
    for route in &found.line {
        game.play(route.squares()).unwrap();
    }
    let is_long = found.score.mate_in().is_none() && found.line.len() >= found.depth.min(12).into();
    assert!(is_long || game.outcome().is_some(), "{found:?}");
}

#[test]
fn lines_are_distinct_whole_and_best_first_under_any_limit() {
    let game = game("W:Wa2,b3,c3,e3,f4,g3,h4:Ba6,b6,c7,d6,f6,g7,h6", RuleSet::Plyyard);
    for nodes in (500..20_000).step_by(1_500) {
        let lines = small_engine().analyse_lines(&game, &Search::new().nodes(nodes), 3);
        assert_eq!(lines.iter().map(|it| &it.best).collect::<HashSet<_>>().len(), 3);
        assert!(lines.is_sorted_by(|better, worse| better.score >= worse.score));
        for found in &lines {
            assert_whole(&game, found);
        }
    }
}

#[test]
fn each_line_has_the_score_that_its_move_gets_alone() {
    let (game, search) = (start(), Search::new().depth(1));
    let lines = small_engine().analyse_lines(&game, &search, usize::MAX);
    assert_eq!(lines.len(), 8);
    for found in lines {
        let mut others = game.position().legal_moves(game.rules()).to_vec();
        others.retain(|&other| other != found.best.as_move());
        let alone = small_engine().analyse(&game, &search.clone().excluding(&others)).unwrap();
        assert_eq!(alone.score, found.score);
    }
    assert_eq!(small_engine().analyse_lines(&game, &search, 0), []);
}

#[test]
fn the_one_winning_move_leads_the_others() {
    let game = game(MATE_IN_FIVE, RuleSet::Plyyard);
    let lines = small_engine().analyse_lines(&game, &Search::new().nodes(400_000), 2);
    assert_eq!((lines[0].score.mate_in(), lines[0].line.len()), (Some(5), 9));
    assert!(lines[1].score < lines[0].score);
}

/// Many of these limits fall between a fail high and the end of its re-search.
#[test]
fn a_line_is_whole_wherever_the_search_is_stopped() {
    let game = game("B:Wa3,a4,h4,Kh6:Ba5,f5,a6,a7,Kg8", RuleSet::Plyyard);
    for nodes in (1_000..30_000).step_by(700) {
        assert_whole(&game, &small_engine().analyse(&game, &Search::new().nodes(nodes)).unwrap());
    }
}

#[test]
fn lines_go_on_through_the_tables_and_include_the_worse_moves() {
    let (game, mut engine) = (game("W:WKb2:BKg7", RuleSet::Plyyard), small_engine());
    engine.set_tables(TABLES.clone());
    let lines = engine.analyse_lines(&game, &Search::new().depth(6), 14);
    let scores: Vec<_> = lines.iter().map(|found| found.score.mate_in()).collect();
    // On g2 and b7 the king is taken.
    assert_eq!(scores, [&[None; 12][..], &[Some(-1); 2]].concat());
    for found in &lines {
        assert!(found.exact);
        assert_whole(&game, found);
    }
}
