use dama::{
    engine::tables::{
        Tables,
        Verdict::{self, Draw, Loss, Win},
    },
    notation::Fen,
    rules::RuleSet,
};

use super::THREE_PIECES;

/// Under `plyyard` and under `federation`.
fn probe(tables: &Tables, fen: &str) -> [Option<Verdict>; 2] {
    let Fen(position) = fen.parse().unwrap();
    RuleSet::ALL.map(|rules| tables.probe(&position, rules))
}

#[test]
fn one_piece_each_is_drawn_under_federation_even_with_a_capture_pending() {
    assert_eq!(probe(&THREE_PIECES, "W:Wd4:Bd5"), [Some(Win(1)), Some(Draw)]);
}

#[test]
fn crowning_in_a_capture_wins_only_under_plyyard() {
    assert_eq!(probe(&THREE_PIECES, "W:Wd6:Bd7,Kg8"), [Some(Win(1)), Some(Draw)]);
}

#[test]
fn a_game_that_has_ended_is_no_ply_away() {
    assert_eq!(probe(&THREE_PIECES, "W:W:Bd5"), [Some(Loss(0)); 2]);
    assert_eq!(probe(&THREE_PIECES, "B:W:Bd5"), [Some(Win(0)); 2]);
}

#[test]
fn there_is_no_verdict_beyond_the_tables() {
    assert_eq!(probe(&THREE_PIECES, "W:Wa2,b2:Ba7,b7"), [None; 2]);
    for fen in ["W:Wd4:Bd5", "W:W:B"] {
        assert_eq!(probe(&Tables::default(), fen), [None; 2]);
    }
}

#[test]
fn a_result_beyond_the_draw_limit_is_a_draw() {
    assert_eq!([Win(7), Loss(7)].map(|verdict| verdict.within(7)), [Win(7), Loss(7)]);
    assert_eq!([Win(7), Loss(7)].map(|verdict| verdict.within(6)), [Draw; 2]);
}

#[test]
fn the_winner_hurries_and_the_loser_delays() {
    assert!([Loss(0), Loss(9), Draw, Win(9), Win(1)].is_sorted_by(|a, b| a < b));
}
