//! Playing the AI: who opens, hints, takebacks and offers.

use dama::rules::Position;

use super::{
    stand_in::{Dama, StandIn},
    table::{ai_answer, exported_position, moves_in},
};

#[test]
fn only_a_first_game_opens_with_how_this_differs_from_diagonal_draughts() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    let board = alice.command("/play");
    assert!(!board.must_say("level 2").must_say("diagonally").is_private());
    let picture = board.file(".png").unwrap();
    assert!(picture.bytes.starts_with(b"\x89PNG"));
    assert!(
        picture
            .description
            .as_ref()
            .is_some_and(|alt| alt.contains("White to move") && alt.contains("h7"))
    );
    assert!(!alice.in_private().command("/play").says("diagonally"));
}

#[test]
fn the_ai_opens_against_black_and_a_challenge_to_the_bot_is_a_game_against_it() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    alice.command("/play opponent:@Dama colour:black level:1");
    let board = alice.reads("as Black");
    assert_eq!((moves_in(board.must_say("Dama played")).len(), board.files.len()), (1, 1));
}

#[test]
fn a_lone_legal_move_is_one_tap() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    let board = alice.command("/play position:W:Wd4:Bd5");
    alice.press(&board, "d4xd6").must_say("Alice wins");
    alice.tap("Rematch");
    alice.reads("Dama wins");
}

#[test]
fn undo_takes_back_the_players_move_and_the_answer_at_once() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    let board = alice.command("/play level:1");
    alice.command("/undo").must_say("no move to take back");
    alice.command("/move move:e3-e4");
    ai_answer(&alice, &board);
    alice.command("/undo").must_say("took back");
    assert_eq!(exported_position(&alice), Position::START);
}

#[test]
fn a_hint_is_private_and_can_be_played() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    alice.command("/play position:W:WKa1:Ba5");
    let hint = alice.command("/hint");
    assert!(hint.must_say("Try `a1x").must_say("wins by force").is_private() && hint.has_board());
    alice.press(&hint, "Play it");
    alice.reads("Alice wins");
}

#[test]
fn the_ai_answers_a_draw_offer_by_how_it_stands() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    for (fen, answer) in [
        ("W:Wa2:Bd6,e6,f6,g6,h6,h7", "declined the draw"),
        ("W:Wa2,b2,c2,d2,e2,f2:Bh7", "by agreement"),
    ] {
        let alice = discord.person("Alice").in_private();
        alice.command(&format!("/play position:{fen}"));
        alice.command("/draw");
        alice.reads(answer);
    }
}

#[test]
fn a_game_that_has_begun_is_not_replaced_unasked() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    alice.command("/play level:1");
    alice.command("/move move:e3-e4");
    let question = alice.command("/play level:3");
    alice.press(question.must_say("already playing"), "Play on").must_say("level 1");
    alice.confirm(&alice.command("/play level:3")).must_say("level 3");
    alice.command("/profile").must_say("0 won, 0 drawn, 1 lost");
}
