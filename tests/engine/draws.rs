use dama::{engine::Search, rules::RuleSet};

use super::{analyse, game, play, small_engine};

/// White is two kings ahead, and nothing can be taken for a few moves.
const LOST_FOR_BLACK: &str = "W:WKa1,Kb1,Kc1,a2,b2,c2:BKh8,g7,f7";

#[test]
fn a_third_repetition_saves_the_loser_only_under_federation_rules() {
    for rules in RuleSet::ALL {
        let mut game = game(LOST_FOR_BLACK, rules);
        play(&mut game, "c1-d1 h8-g8 d1-c1 g8-h8 c1-d1 h8-g8 d1-c1");
        let found = analyse(&mut small_engine(), &game, &Search::new().depth(5));
        match rules {
            RuleSet::Federation => {
                assert_eq!((found.best.to_string().as_str(), found.score.centimen()), ("g8-h8", 0));
            }
            RuleSet::Plyyard => assert!(found.score.centimen() < -300),
        }
    }
}

#[test]
fn a_second_occurrence_is_no_draw() {
    let mut game = game(LOST_FOR_BLACK, RuleSet::Federation);
    play(&mut game, "c1-d1 h8-g8 d1-c1");
    assert!(analyse(&mut small_engine(), &game, &Search::new().depth(5)).score.centimen() < -300);
}

#[test]
fn one_engine_keeps_the_rule_sets_and_draw_limits_apart() {
    let (mut engine, search) = (small_engine(), Search::new().depth(6));
    let mut score = |game| analyse(&mut engine, &game, &search).score;
    for _ in 0..2 {
        // White must take the man, which leaves one piece each and its own under attack.
        assert_eq!(score(game("W:Wd4:Bd5,Ka6", RuleSet::Plyyard)).mate_in(), Some(-1));
        assert_eq!(score(game("W:Wd4:Bd5,Ka6", RuleSet::Federation)).centimen(), 0);
        assert!(score(game(LOST_FOR_BLACK, RuleSet::Plyyard)).centimen() > 300);
        assert_eq!(score(game(LOST_FOR_BLACK, RuleSet::Plyyard).with_quiet_limit(1)).centimen(), 0);
    }
}

#[test]
fn the_side_ahead_crowns_rather_than_let_the_limit_draw() {
    let mut game = game("W:WKa1,Kb1,Kc1,a7:BKh5", RuleSet::Plyyard).with_quiet_limit(11);
    play(&mut game, "c1-d1 h5-h4 d1-c1 h4-h5 c1-d1 h5-h4 d1-c1 h4-h5 c1-d1 h5-h4");
    let found = analyse(&mut small_engine(), &game, &Search::new().depth(4));
    assert_eq!(found.best.to_string(), "a7-a8");
}

#[test]
fn a_win_on_the_last_ply_goes_before_the_draw() {
    let game = game("W:Wb1,d1,a2,a3:BKa1", RuleSet::Plyyard).with_quiet_limit(1);
    assert_eq!(
        analyse(&mut small_engine(), &game, &Search::new().depth(3)).score.mate_in(),
        Some(1)
    );
}

#[test]
fn a_king_against_a_lone_man_is_no_lead_to_play_for() {
    let game = game("W:WKa1:Bg4", RuleSet::Plyyard);
    assert!(analyse(&mut small_engine(), &game, &Search::new().depth(4)).score.centimen() < 50);
}

#[test]
fn a_finished_game_has_no_analysis() {
    for fen in ["B:Wa2:B", "W:Wa2:B", "B:Wb1,c1,a2,a3:BKa1", "W:WKa1:BKh8"] {
        assert_eq!(small_engine().analyse(&game(fen, RuleSet::Federation), &Search::new()), None);
    }
}
