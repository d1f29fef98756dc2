//! Draws, takebacks, resigning, hints and thinking ahead, between people.

use dama::notation::Fen;

use super::{
    stand_in::{Dama, StandIn},
    table::{Table, follow},
};

#[test]
fn a_draw_needs_the_other_players_consent() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "");
    table.white.command("/draw");
    let offer = table.next_board("a draw");
    assert_eq!(offer.notified, [table.black.id]);
    table.white.accept(&offer).must_say("your own offer");
    table.black.decline(&offer);
    table.next_board("Bob declined the draw");
    table.white.command("/draw").must_say("asked that already");
    table.black.command("/draw");
    let offer = table.next_board("Bob offers");
    table.white.accept(&offer);
    assert!(table.next_board("by agreement").notifies(&table.black));
}

#[test]
fn an_offer_lapses_when_the_other_player_moves_instead() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "");
    table.white.command("/draw");
    table.play("e3-e4").must_say("a draw");
    let offer = table.black.command("/board");
    assert!(!table.play("a6-a5").says("a draw"));
    table.black.accept(&offer).must_say("moved on");
    table.play("h3-h4");
}

#[test]
fn a_takeback_needs_consent_and_outdates_the_buttons_of_the_same_ply() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "");
    let board = table.play("e3-e4");
    let old_preview = table.black.press(&board, "a6-a5");
    table.white.command("/undo");
    let offer = table.next_board("take back `e3-e4`");
    table.black.accept(&offer);
    assert!(table.next_board("Alice took back").notifies(&table.white));
    table.game.undo();
    table.play("b3-b4");
    table.black.accept(old_preview.must_say("`a6-a5`")).must_say("moved on");
    table.assert_in_step();
}

#[test]
fn resigning_asks_first() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "");
    let question = table.black.command("/resign");
    assert!(question.is_private());
    table.black.press(&question, "Play on").must_say("nothing has changed");
    table.play("e3-e4");
    table.black.confirm(&table.black.command("/resign"));
    assert!(table.next_board("Bob resigned").notifies(&table.white));
    table.white.command("/move move:a3-a4").must_say("no game here");
    table.white.command("/board").must_say("Bob resigned");
}

#[test]
fn a_game_can_be_aborted_only_before_two_moves() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    assert!(!Table::open(&discord, "").play("e3-e4 a6-a5").offers("Abort"));
    let mut table = Table::open(&discord, "rated:true");
    let board = table.play("e3-e4");
    table.black.press(&board, "Abort");
    table.next_board("aborted");
    table.black.command("/leaderboard").must_say("Nobody has a rating");
}

#[test]
fn a_hint_is_announced_and_a_rated_game_has_no_engine_help() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut casual = Table::open(&discord, "position:W:WKa1:Ba5");
    assert!(casual.white.command("/hint").must_say("Try").is_private());
    casual.next_board("Alice asked the engine");

    let mut rated = Table::open(&discord, "rated:true");
    rated.play("e3-e4 a6-a5");
    rated.white.command("/hint").must_say("no hints");
    let fen = Fen(*rated.game.position());
    rated
        .white
        .in_private()
        .command(&format!("/play colour:black position:{fen}"))
        .must_say("rated game");
}

#[test]
fn the_last_plies_before_the_draw_limit_are_counted_down() {
    let discord = StandIn::start();
    let mut dama = Dama::start_with(&discord, "games.quiet_plies_to_draw = 3");
    let mut table = Table::open(&discord, "position:W:WKa1:BKh8");
    dama.configure("games.quiet_plies_to_draw = 100");
    dama.kill_and_restart();
    table.play("a1-b1").must_say("drawn in 2 more moves");
    table.play("h8-g8 b1-c1").must_say("**Drawn**: 3 moves");
}

#[test]
fn history_steps_through_the_game_in_private() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "");
    table.play("e3-e4 a6-a5");
    let end = table.black.command("/history");
    assert!(end.must_say("Step 2 of 2").is_private() && !end.offers("Next"));
    let before = table.black.press(&end, "Previous");
    assert_ne!(before.must_say("Step 1 of 2").files[0].bytes, end.files[0].bytes);
    table.black.press(&before, "Start").must_say("The start");
}

#[test]
fn a_conditional_move_is_played_when_the_opponent_plays_into_it() {
    let discord = StandIn::start();
    let mut dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "");
    let taps = ["e3-e4", "a6-a5", "Save"];
    let saved = taps
        .iter()
        .fold(table.black.command("/plan"), |plan, label| table.black.press(&plan, label));
    assert!(saved.must_say("`e3-e4 a6-a5`").is_private());
    dama.kill_and_restart();
    table.white.command("/move move:e3-e4");
    follow(&mut table.game, "e3-e4");
    assert_eq!(table.expect("a6-a5").notified, [table.white.id]);
    table.assert_in_step();
}

#[test]
fn lone_legal_moves_can_be_played_for_a_player() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "position:W:Wa2,d4:Bd6");
    table.black.command("/settings autoplay:true");
    table.white.command("/move move:d4-d5");
    follow(&mut table.game, "d4-d5");
    assert!(table.expect("d6xd4").notifies(&table.white));
}
