//! Moving by taps, also where a position has more moves than a message has buttons.

use dama::rules::{Game, RuleSet};
use serde_json::Value;

use super::{
    stand_in::{Control, Dama, StandIn},
    table::{Table, assert_passes, exported_position, follow, moves_in, position, tap_any_move},
};

fn extreme_positions() -> impl Iterator<Item = String> {
    let cases = include_str!("../data/extreme.jsonl").lines();
    cases.map(|line| line.parse::<Value>().unwrap()["fen"].as_str().unwrap().to_owned())
}

#[test]
fn a_half_picked_move_is_private_and_can_be_cancelled() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let table = Table::open(&discord, "position:W:WKd4:Ba7,h7");
    let targets = table.white.press(&table.board, "d4");
    assert_eq!(
        targets.labels().iter().filter(|label| label.starts_with(['←', '↑', '→', '↓'])).count(),
        14
    );
    let preview = table.white.press(&targets, "d1");
    assert_eq!((preview.id, preview.files.len()), (targets.id, 1));
    assert!(table.white.decline(&preview).offers("d4"));
    assert!(table.black.screen().iter().all(|message| !message.says("d1")));
    table.assert_in_step();
}

#[test]
fn the_confirmation_can_be_turned_off() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "position:W:Wd4:Bh7");
    table.white.command("/settings confirm:false");
    table.white.press(&table.white.press(&table.board, "d4"), "e4");
    table.expect("d4-e4");
}

#[test]
fn an_old_boards_button_gives_the_present_board() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "");
    let old = table.white.command("/board");
    table.play("e3-e4 a6-a5");
    let present = table.white.press(&old, "a3");
    assert!(present.must_say("moved on").must_say("`a6-a5`").offers("e4") && present.has_board());
}

#[test]
fn a_button_that_the_bot_never_made_gets_a_polite_answer() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let table = Table::open(&discord, "");
    let unknown = Control { id: "from a later release".into(), ..table.board.controls().remove(0) };
    let answer = table.white.operate(&table.board, &[unknown]).answer();
    assert!(answer.must_say("no longer works").is_private());
    table.white.press(&answer, "My games").must_say("1 open");
}

#[test]
fn every_extreme_position_can_be_listed_suggested_and_tapped() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut chance = fastrand::Rng::with_seed(3);
    for fen in extreme_positions() {
        let mut table = Table::open(&discord, &format!("position:{fen}"));
        let (alice, count) = (&table.white, position(&fen).legal_moves(RuleSet::default()).len());
        let listed = alice.command("/moves");
        if listed.offers("Next") {
            assert_ne!(
                moves_in(&alice.press(listed.must_say(&count.to_string()), "Next")),
                moves_in(&listed)
            );
        }
        assert_eq!(alice.suggestions("/move move:").len(), count.min(25));
        assert!(alice.command("/move move:a1-b2").has_board());

        let (tapped, preview) = tap_any_move(alice, &table.board, &mut chance);
        alice.send_press_of_style(&preview, 3);
        assert_passes(&follow(&mut table.game, moves_in(&preview)[0]), &tapped);
        table.next_board("Alice played");
        table.assert_in_step();
    }
}

#[test]
fn the_ai_moves_in_every_extreme_position() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    for fen in extreme_positions() {
        let alice = discord.person("Alice").in_private();
        alice.command(&format!("/play colour:black level:3 position:{fen}"));
        let board = alice.reads("Dama played");
        let mut game = Game::new(position(&fen), RuleSet::default());
        follow(&mut game, moves_in(&board)[0]);
        assert_eq!(exported_position(&alice), *game.position());
    }
}
