//! How games end, under both rule sets.

use dama::rules::{
    Colour::{Black, White},
    DrawReason, Game, IllegalMove, Outcome, Position,
    RuleSet::{self, Federation, Plyyard},
    WinReason,
};

use super::{cases::position, squares};

const KINGS: &str = "W:WKa1,Kc2:BKh8,Kf7";
const THERE_AND_BACK: &str = "a1-b1 h8-g8 b1-a1 g8-h8";

fn game(fen: &str, rules: RuleSet) -> Game {
    Game::new(position(fen), rules)
}

fn after(mut game: Game, routes: &str) -> Game {
    for route in routes.split(' ') {
        game.play(&squares(route)).unwrap_or_else(|cause| panic!("{route}: {cause}"));
    }
    game
}

#[test]
fn taking_the_last_piece_wins_and_nothing_follows() {
    for rules in RuleSet::ALL {
        let mut game = after(game("W:Wd4,a2:Bd5", rules), "d4xd6");
        assert_eq!(game.outcome(), Some(Outcome::Win(White, WinReason::NoPieces)));
        assert_eq!(game.play(&squares("a2-a3")), Err(IllegalMove::GameOver));
    }
}

#[test]
fn a_side_with_no_pieces_has_lost_whoever_is_to_move() {
    for fen in ["W:W:Bd5", "B:W:Bd5"] {
        assert_eq!(game(fen, Plyyard).outcome(), Some(Outcome::Win(Black, WinReason::NoPieces)));
    }
}

#[test]
fn having_no_move_loses_before_any_draw() {
    for rules in RuleSet::ALL {
        let game = after(game("W:WKa1,b2,a3,Kc1:Ba2", rules).with_quiet_limit(1), "c1-c2");
        assert_eq!(game.outcome(), Some(Outcome::Win(White, WinReason::NoMoves)));
    }
}

#[test]
fn a_king_that_can_only_go_back_is_not_blocked() {
    assert_eq!(game("W:WKa8:BKb8,Kc8", Plyyard).outcome(), None);
}

#[test]
fn one_piece_each_is_drawn_only_under_federation_even_with_a_capture_pending() {
    let drawn = Some(Outcome::Draw(DrawReason::OneAgainstOne));
    assert_eq!(after(game("W:Wd3:Bd4,h7", Federation), "d3xd5").outcome(), drawn);
    assert_eq!(game("W:Wd4:Bd5", Federation).outcome(), drawn);
    assert_eq!(game("W:Wd4:Bd5", Plyyard).outcome(), None);
}

#[test]
fn a_third_occurrence_is_drawn_only_under_federation() {
    let twice = |rules| after(game(KINGS, rules), THERE_AND_BACK);
    assert_eq!(after(twice(Federation), "a1-b1 h8-g8 b1-a1").outcome(), None);
    let thrice = |rules| after(twice(rules), THERE_AND_BACK).outcome();
    assert_eq!(thrice(Federation), Some(Outcome::Draw(DrawReason::Repetition)));
    assert_eq!(thrice(Plyyard), None);
}

#[test]
fn the_same_pieces_with_the_other_side_to_move_are_no_repetition() {
    let triangle = after(game(KINGS, Federation), "a1-b1 h8-g8 b1-d1 g8-h8 d1-a1");
    assert_eq!(after(triangle, "h8-g8 a1-b1 g8-h8 b1-a1").outcome(), None);
}

#[test]
fn a_hundred_quiet_plies_draw() {
    let game = (0..25).fold(game(KINGS, Plyyard), |game, _| after(game, THERE_AND_BACK));
    assert_eq!(game.outcome(), Some(Outcome::Draw(DrawReason::NoProgress)));
    assert_eq!(game.at_ply(99).outcome(), None);
}

#[test]
fn only_a_capture_or_a_promotion_restarts_the_count() {
    for rules in RuleSet::ALL {
        let advanced = after(game("W:Wa6,d3:Bd6,h7", rules).with_quiet_limit(3), "a6-a7 d6-d5");
        assert_eq!(advanced.quiet_plies(), 2);
        let quiet = after(advanced.clone(), "d3-c3");
        assert_eq!(quiet.outcome(), Some(Outcome::Draw(DrawReason::NoProgress)));
        let crowned = after(advanced, "a7-a8");
        assert_eq!((crowned.quiet_plies(), crowned.outcome()), (0, None));
        assert_eq!(after(crowned, "d5-d4 d3xd5").quiet_plies(), 0);
    }
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut game = Game::new(Position::START, Plyyard);
    assert_eq!(game.play(&squares("e3-f4")), Err(IllegalMove::NotLegal));
    assert_eq!(game, Game::new(Position::START, Plyyard));
}

#[test]
fn undo_reopens_a_finished_game() {
    let fresh = game("W:Wd4,a2:Bd5", Plyyard);
    let mut game = after(fresh.clone(), "d4xd6");
    assert_eq!(game.undo().unwrap().to_string(), "d4xd6");
    assert_eq!(game.undo(), None);
    assert_eq!(game, fresh);
}
