//! Against the AI, every tap changes the one board through its interaction.

use dama::rules::Position;

use super::{
    stand_in::{Call, Dama, Fault, GENERAL, Message, Player, StandIn},
    table::{ai_answer, exported_position, moves_in, tap_any_move},
};

fn first_move(alice: &Player, board: &Message) -> Message {
    alice.press(board, "e3-e4");
    ai_answer(alice, board)
}

#[test]
fn six_tapped_moves_leave_one_message_and_make_no_call_to_the_channel() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let (alice, mut chance) = (discord.person("Alice"), fastrand::Rng::with_seed(5));
    let first = alice.command("/play level:1");
    let mut board = first.clone();
    for _ in 0..6 {
        tap_any_move(&alice, &board, &mut chance);
        board = ai_answer(&alice, &board);
        assert!(board.id == first.id && board.files.len() == 1, "{board:?}");
    }
    assert_eq!(moves_in(&board).len(), 2);
    assert_eq!(alice.screen().len(), 1);
    assert_eq!(discord.world().traffic.channel_and_interaction_calls().0, 0);
}

#[test]
fn the_outbox_finishes_the_board_when_its_token_has_expired_or_died_with_the_bot() {
    let discord = StandIn::start();
    let mut dama = Dama::start(&discord);
    let [alice, bob] = ["Alice", "Bob"].map(|name| discord.person(name));
    let first = alice.command("/play level:1");
    discord.world().inject(Call::EditResponse, [Fault::Error(401, 50_027)]);
    assert_eq!(first_move(&alice, &first).id, first.id);

    let second = bob.command("/play level:1");
    discord.world().inject(Call::EditResponse, [Fault::Hang]);
    bob.press(&second, "d3-d4").must_say("thinking");
    discord.wait_until("the answer to hang", |world| !world.traffic.has_faults_left());
    dama.kill_and_restart();
    let board = bob.sees("the AI's answer", |it| it.says("`d3-d4`") && it.says("Dama played"));
    assert_eq!((board.id, bob.screen().len()), (second.id, 2));
    assert_eq!(discord.world().traffic.of(Call::Edit).count(), 2);
}

#[test]
fn a_tap_or_two_reaches_hint_undo_flip_draw_and_resign_on_the_same_board() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    let board = alice.command("/play level:1");
    alice.press(&board, "Hint");
    alice.press(&alice.reads("Try `"), "Back to the game");
    let answered = first_move(&alice, &board);
    let board = alice.press(&answered, "Undo");
    assert_eq!(board.must_say("took back").labels()[0], "a3-a4");

    let flipped = alice.press(&alice.press(&board, "More"), "Flip");
    assert_eq!(flipped.labels()[0], "h3-h4");
    let targets = alice.press(&first_move(&alice, &flipped), "d3");
    assert_eq!(targets.labels(), ["← e3", "↓ d4", "Cancel"]);
    let board = alice.press(&alice.decline(&targets), "Undo");
    alice.press(&alice.press(&board, "More"), "Offer a draw");
    let menu = alice.press(&alice.reads("declined the draw"), "More");
    alice.confirm(&alice.press(&menu, "Resign")).must_say("Alice resigned");
    assert_eq!(alice.screen().len(), 1);
    assert_eq!(exported_position(&alice), Position::START);
}

#[test]
fn a_bystanders_tap_leaves_the_board_as_it_is() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let board = discord.person("Alice").command("/play");
    for label in ["e3", "Hint", "More"] {
        assert!(discord.person("Bob").press(&board, label).is_private());
    }
    assert_eq!(discord.world().messages[&board.id].edits, 0);
}

#[test]
fn a_win_offers_the_next_level() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    for (level, has_next) in [(6, false), (2, true)] {
        let alice = discord.person("Alice");
        let board = alice.command(&format!("/play level:{level} position:W:Wd4:Bd5"));
        let result = alice.press(&board, "d4xd6");
        assert_eq!(result.offers("Try level"), has_next);
        if has_next {
            alice.press(&result, "Try level 3").must_say("level 3").must_say("as White");
        }
    }
}

#[test]
fn a_game_against_the_ai_gets_a_thread_when_asked_or_by_the_servers_default() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let [alice, bob] = ["Alice", "Bob"].map(|name| discord.person(name).managing_the_server());
    let asked = alice.command("/play level:1 thread:true");
    bob.command("/admin ai_threads:true");
    let by_default = bob.command("/play level:1");
    for (player, starter) in [(alice, asked), (bob, by_default)] {
        let player = player.at(starter.id);
        let board = player.reads("your move");
        assert!(starter.channel == GENERAL && board.notifies(&player));
        assert_eq!(first_move(&player, &board).id, board.id);
    }
}
