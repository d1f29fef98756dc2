//! Inline mode: games in chats that the bot is not in.

use std::{fs, process::Command, sync::Arc, time::Duration};

use dama::{
    notation::squares_in,
    rules::{Game, Position, RuleSet},
};
use fastrand::Rng;

use crate::{
    discord::running::run,
    support::stand_in::{
        Dama, TestClock, poll,
        telegram::{Fault, GROUP, Key, Message, Telegram, User},
    },
};

fn start_with(config: &str, clock: Option<&Arc<TestClock>>) -> (Telegram, Dama) {
    let telegram = Telegram::start();
    telegram.world().has_inline_mode = true;
    let dama = Dama::prepare_for(None, Some(&telegram), config).started(clock);
    (telegram, dama)
}

fn start() -> (Telegram, Dama) {
    start_with("", None)
}

/// People in a group that the bot is not in. None has started it.
fn friends(telegram: &Telegram) -> [User; 3] {
    let chat = telegram.world().add_foreign_chat(true);
    ["Alice", "Bob", "Carol"].map(|name| telegram.user(name).in_group(chat))
}

/// Waits until the message says these words.
#[track_caller]
fn reread(user: &User, message: &Message, words: &str) -> Message {
    user.sees(words, |it| it.number == message.number && it.says(words))
}

#[track_caller]
fn begin(white: &User, black: &User, options: &str) -> Message {
    let challenge = white.challenge_inline(&format!("white {options}"));
    black.accept(&challenge);
    reread(white, &challenge, "your move")
}

/// A square's key, with White at the bottom.
fn key<'a>(board: &'a Message, square: &str) -> &'a Key {
    let square = squares_in(square)[0];
    &board.keyboard[7 - usize::from(square.rank())][usize::from(square.file())]
}

/// Taps a move's squares, and its confirmation if one is asked for.
#[track_caller]
fn tap(user: &User, board: &Message, route: &str) -> Message {
    let mut squares = squares_in(route).into_iter().map(|square| square.to_string());
    let mut shown = board.clone();
    loop {
        let is_picking = shown.offers("Cancel");
        let confirmation =
            shown.keyboard[8..].iter().flatten().find(|it| it.style() == Some("success"));
        let next = confirmation.filter(|_| is_picking).or_else(|| {
            // Jumps that leave no choice are made for the player.
            let mut keys = squares.by_ref().map(|square| key(&shown, &square));
            keys.find(|it| {
                !is_picking
                    || (it.style() == Some("success") && it.data().unwrap().starts_with("pick"))
            })
        });
        let Some(next) = next else { panic!("{route} cannot be tapped on:\n{shown:?}") };
        user.send_press(&shown, next);
        let played = format!("played {route}");
        shown = user.sees("the tap's answer", |it| {
            let is_new = it.number == board.number && it.changed > shown.changed;
            is_new && (it.offers("Cancel") || it.says(&played))
        });
        if !shown.offers("Cancel") {
            return shown;
        }
    }
}

/// A backup's report of how many records the store holds.
fn records(dama: &Dama) -> String {
    let mut backup = Command::new(env!("CARGO_BIN_EXE_dama"));
    let file = dama.path("backup");
    drop(fs::remove_file(&file));
    let ended = run(backup.args(["backup", "--data"]).args([dama.data_folder(), file]));
    assert_eq!(ended.status, 0, "{}", ended.errors);
    ended.output
}

#[test]
fn the_bots_name_offers_a_challenge_the_usual_paces_and_the_daily_puzzle() {
    let (telegram, _dama) = start();
    let [alice, bob, _] = friends(&telegram);
    let offered = alice.query("");
    let titles: Vec<_> =
        offered.articles.iter().map(|it| it.title.replace("⚔ Challenge: ", "")).collect();
    let paces = ["3 days a move", "3+2", "5+3", "10+5", "15+10", "1 day a move", "7 days a move"];
    assert_eq!(titles, [&paces[..], &["🧩 Daily puzzle"]].concat());
    bob.query("").articles[0].message.must_say("Bob challenges you");

    let live = alice.send_inline(&offered.articles[2]);
    bob.accept(&live).must_say("5+3");
    let typed = alice.challenge_inline("black 10+0 federation rated");
    let board = bob.accept(typed.must_say("Black: Alice").must_say("10+0"));
    board.must_say("⚪ Bob · ⚫ Alice").must_say("ederation").must_say("rated").must_say("10+0");
}

#[test]
fn text_that_cannot_be_followed_is_named_above_the_usual_results() {
    let (telegram, _dama) = start();
    let [alice, ..] = friends(&telegram);
    for (text, why) in
        [("level:3", "level does not work here"), ("days:99", "14"), ("clock:5+99", "5+3")]
    {
        let answer = alice.query(text);
        assert!(
            answer.button.as_ref().is_some_and(|it| it.contains(why)),
            "{text}: {:?}",
            answer.button
        );
        assert!(answer.articles[0].title.contains("3 days"));
    }
    assert_eq!(alice.query("white").button, None);
}

#[test]
fn the_daily_puzzle_is_shown_on_keys_and_solved_in_private_also_a_day_later() {
    let clock = TestClock::new();
    let (telegram, _dama) = start_with("", Some(&clock));
    let [alice, bob, _] = friends(&telegram);
    let puzzle = alice.send_inline(alice.query("").articles.last().unwrap());
    assert_eq!(puzzle.must_say("Daily puzzle").keyboard.len(), 9);
    clock.pass(Duration::from_hours(24));
    let bob = bob.in_private();
    bob.say("/settings board:keyboard");
    let opened = bob.say(&puzzle.start_command());
    let pieces = |it: &Message| {
        it.keyboard[..8].concat().iter().map(|key| key.label().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(pieces(&opened), pieces(&puzzle));
}

#[test]
fn a_whole_game_is_played_on_the_keys_of_that_message_with_white_at_the_bottom() {
    let (telegram, _dama) = start_with("telegram.flood_limits = false", None);
    let players = friends(&telegram);
    let mut board = begin(&players[0], &players[1], "60+0");
    assert_eq!([key(&board, "e3").label(), key(&board, "e6").label()], ["⚪", "🔴"]);
    let (mut game, mut chance) =
        (Game::new(Position::START, RuleSet::default()), Rng::with_seed(5));
    while game.outcome().is_none() {
        let (position, moves) = (*game.position(), game.position().legal_moves(game.rules()));
        let route = position.route_of(game.rules(), moves[chance.usize(..moves.len())]).unwrap();
        board = tap(&players[game.routes().len() % 2], &board, &route.to_string());
        game.play(route.squares()).unwrap();
    }
    assert!(board.offers("Rematch"), "{board:?}");
    assert_eq!(players[0].screen().len(), 1);
    // One try for each player tells that they have not started the bot.
    assert_eq!(telegram.world().count("sendPhoto"), 2);
}

#[test]
fn those_who_have_started_the_bot_also_get_the_game_in_private_and_can_move_there() {
    let (telegram, _dama) = start();
    let [alice, bob, _] = friends(&telegram);
    let (alice_alone, bob_alone) = (alice.in_private(), bob.in_private());
    alice_alone.say("/start");
    let board = reread(&bob, &begin(&alice, &bob, ""), "Bob: I cannot tell you");
    let copy = alice_alone.reads("your move");
    assert!(copy.notifies(alice.id) && copy.has("photo"));

    alice_alone.write("e3-e4");
    let board = reread(&bob, &board, "played e3-e4");
    reread(&alice_alone, &copy, "played e3-e4");
    bob_alone.write(&board.start_command());
    let his = bob_alone.reads("your move");
    bob.sees("the advice to go", |it| it.number == board.number && !it.says("cannot tell"));

    let question = bob_alone.press(&his, "a6-a5");
    bob_alone.accept(&question);
    reread(&alice, &board, "played a6-a5");
    reread(&bob_alone, &his, "played a6-a5");
    let notice =
        alice_alone.sees("her turn", |it| it.says("played a6-a5") && it.number != copy.number);
    assert!(notice.notifies(alice.id));
    poll("her old board to go", || {
        alice_alone.screen().iter().all(|it| it.number != copy.number).then_some(())
    });
}

#[test]
fn a_live_games_private_boards_follow_it_without_a_new_message() {
    let (telegram, _dama) = start();
    let [alice, bob, _] = friends(&telegram);
    let alone = [&alice, &bob].map(User::in_private);
    for user in &alone {
        user.say("/start");
    }
    let board = begin(&alice, &bob, "5+3");
    let copies = alone.each_ref().map(|user| user.reads("Game #1"));
    tap(&bob, &tap(&alice, &board, "e3-e4"), "a6-a5");
    for (user, copy) in alone.iter().zip(&copies) {
        reread(user, copy, "played a6-a5");
    }
}

#[test]
fn two_who_accept_at_once_make_one_game() {
    let (telegram, _dama) = start();
    let [alice, bob, carol] = friends(&telegram);
    let challenge = alice.challenge_inline("white");
    let accept = challenge.key("Accept").unwrap();
    assert!(alice.toast(&challenge, accept).contains("your own challenge"));
    let presses = [&bob, &carol, &bob].map(|user| user.send_press(&challenge, accept));
    let toasts = telegram.wait_for("the answers", |world| {
        presses.iter().map(|&press| world.queries[press].answer.clone()).collect::<Option<Vec<_>>>()
    });
    assert_eq!(toasts, ["", "Someone else has accepted that challenge.", ""]);
    let board = reread(&alice, &challenge, "⚫ Bob");
    alice.in_private().write("/games");
    alice.in_private().reads("1 open");

    bob.press(&board, "Abort");
    reread(&alice, &board, "aborted");
    assert!(carol.toast(&challenge, accept).contains("no longer open"));
    reread(&alice, &board, "aborted");
}

#[test]
fn onlookers_cannot_move_nor_a_player_out_of_turn() {
    let (telegram, _dama) = start();
    let [alice, bob, carol] = friends(&telegram);
    carol.in_private().say("/start");
    let board = tap(&bob, &tap(&alice, &begin(&alice, &bob, "30+0"), "e3-e4"), "a6-a5");
    let picking = alice.press_key(&board, key(&board, "h3"));
    let keys = board.keyboard[8..].iter().flatten().chain([key(&board, "a3"), key(&picking, "h4")]);
    for key in keys.chain(picking.key("Cancel")) {
        assert!(carol.toast(&board, key).contains("Only this game's players"), "{key:?}");
    }
    for key in [key(&picking, "h4"), picking.key("Cancel").unwrap()] {
        assert!(bob.toast(&picking, key).contains("Alice"), "{key:?}");
    }
    assert_eq!(carol.toast(&board, key(&board, "d5")), "d5");
    assert_eq!(alice.screen()[0].changed, picking.changed);
    assert_eq!(carol.in_private().screen().len(), 1);
}

#[test]
fn a_changed_ticket_or_another_features_button_starts_nothing() {
    let (telegram, _dama) = start();
    let [alice, bob, carol] = friends(&telegram);
    let challenge = alice.challenge_inline("white");
    let with_data =
        |data: &str| Key(serde_json::json!({ "text": "Accept", "callback_data": data }));
    let data = challenge.key("Accept").unwrap().data().unwrap();
    let as_carol = data.replace(&format!("{:x}", alice.id), &format!("{:x}", carol.id));
    assert!(bob.toast(&challenge, &with_data(&as_carol)).contains("not for you"));
    let board = reread(&bob, &bob.accept(&challenge), "Alice, Bob: I cannot");
    for data in ["guide:play:open=true,days=1,rated=false", "adapt:#1", "accept:#9", "run:play"] {
        assert!(!carol.toast(&board, &with_data(data)).is_empty(), "{data}");
        assert!(!bob.toast(&board, &with_data(data)).is_empty(), "{data}");
    }
    assert_eq!(alice.screen()[0].changed, board.changed);
}

#[test]
fn a_ticket_makes_one_game_in_whichever_message_it_is_pressed() {
    let (telegram, _dama) = start();
    let [alice, bob, carol] = friends(&telegram);
    let (accepted, withdrawn) = (alice.challenge_inline(""), alice.challenge_inline(""));
    bob.accept(&accepted);
    alice.confirm(&withdrawn);
    let own = carol.challenge_inline("");
    for challenge in [accepted, withdrawn] {
        assert!(carol.toast(&own, challenge.key("Accept").unwrap()).contains("no longer open"));
    }
    alice.in_private().write("/games");
    alice.in_private().reads("1 open");
}

#[test]
fn a_rematch_that_cannot_reach_the_opponent_from_the_private_board_points_to_the_message() {
    let (telegram, _dama) = start();
    let [alice, bob, _] = friends(&telegram);
    let alone = alice.in_private();
    alone.say("/start");
    let board = reread(&bob, &begin(&alice, &bob, ""), "Bob: I cannot");
    let board = tap(&bob, &tap(&alice, &board, "e3-e4"), "a6-a5");
    bob.confirm(&bob.press(&board, "Resign"));
    let result = alone.sees("the result", |it| it.offers("Rematch"));
    let answer = alone.send_press(&result, result.key("Rematch").unwrap());
    let toast = telegram.wait_for("the answer", |world| world.queries[answer].answer.clone());
    if !toast.contains("on the game's message") {
        alone.reads("on the game's message");
    }
}

#[test]
fn nothing_is_stored_for_a_query_and_its_challenge_outlasts_a_kill() {
    let (telegram, mut dama) = start();
    let [alice, bob, _] = friends(&telegram);
    bob.in_private().say("/start");
    let before = records(&dama);
    for text in ["", "w", "white", "white 5+3", "white 5+3 rated", "position:W:Wa3:Bh6"] {
        alice.query(text);
    }
    let challenge = alice.challenge_inline("white");
    assert_eq!(records(&dama), before);

    dama.kill_and_restart();
    let board = reread(&bob, &bob.accept(&challenge), "Alice: I cannot");
    let board = tap(&alice, board.must_say("⚪ Alice"), "e3-e4");
    bob.in_private().reads("played e3-e4");
    dama.kill_and_restart();
    bob.in_private().write("a6-a5");
    reread(&alice, &board, "played a6-a5");
}

#[test]
fn a_challenge_can_be_withdrawn_runs_out_and_keeps_to_blocks_and_to_forget() {
    let clock = TestClock::new();
    let (telegram, _dama) = start_with("", Some(&clock));
    let [alice, bob, carol] = friends(&telegram);
    let accept =
        |user: &User, challenge: &Message| user.toast(challenge, challenge.key("Accept").unwrap());
    let withdrawn = alice.challenge_inline("");
    assert!(
        bob.toast(&withdrawn, withdrawn.key("Withdraw").unwrap()).contains("Only the challenger")
    );
    assert!(alice.confirm(&withdrawn).must_say("withdrew").keyboard.is_empty());
    assert!(accept(&bob, &withdrawn).contains("no longer open"));

    let (live, slow) = (alice.challenge_inline("5+3"), alice.challenge_inline(""));
    clock.pass(Duration::from_mins(12));
    bob.accept(&live).must_say("no longer open");
    alice.in_private().say(&format!("/settings block:{}", carol.id));
    assert!(accept(&carol, &slow).contains("not for you"));

    let forgotten = alice.challenge_inline("");
    alice.in_private().confirm(&alice.in_private().say("/forget"));
    bob.accept(&forgotten).must_say("no longer open");
}

#[test]
fn offers_resigning_and_a_rematch_happen_in_the_message() {
    let (telegram, _dama) = start();
    let [alice, bob, _] = friends(&telegram);
    let board = tap(&bob, &tap(&alice, &begin(&alice, &bob, "30+0 rated"), "e3-e4"), "a6-a5");
    let offer = bob.press(&board, "draw");
    let board = alice.confirm(offer.must_say("Bob offers Alice a draw"));
    let question = bob.press(board.must_say("declined"), "Resign");
    assert!(key(question.must_say("Bob: Resign"), "h3").data().unwrap().starts_with("pick"));
    assert!(alice.toast(&question, question.key("Resign").unwrap()).contains("for your opponent"));
    let result = bob.confirm(&question);

    let review = result.must_say("Bob resigned").must_say("Alice: ≈").key("Review").unwrap();
    assert!(bob.toast(&result, review).contains("Open a private chat"));
    alice.in_private().say("/start");
    assert!(alice.toast(&result, review).contains("sent that to your private chat"));

    let rematch = bob.press(&result, "Rematch");
    let board = alice.accept(rematch.must_say("Bob challenges you"));
    assert_eq!(tap(&bob, board.must_say("⚪ Bob"), "d3-d4").number, result.number);
}

#[test]
fn a_deadline_passes_in_the_message_and_can_be_claimed_there() {
    let clock = TestClock::new();
    let (telegram, _dama) = start_with("", Some(&clock));
    let [alice, bob, _] = friends(&telegram);
    let board = reread(&bob, &begin(&alice, &bob, "days:1"), "Alice, Bob: I cannot");
    let board = tap(&alice, &board, "e3-e4");
    // Looking at it makes sure that his time has started.
    bob.in_private().say("/board");
    clock.pass(Duration::from_hours(25));
    alice.press(&reread(&alice, &board, "deadline has passed"), "Claim");
    reread(&alice, &board, "Bob ran out of time");
}

#[test]
fn a_flood_wait_holds_up_one_message_and_a_deleted_one_leaves_the_private_boards() {
    let (telegram, _dama) = start();
    let [alice, bob, _] = friends(&telegram);
    let alone = [&alice, &bob].map(User::in_private);
    for user in &alone {
        user.say("/start");
    }
    telegram.world().inject("editMessageText", [Fault::Limited(2)]);
    let board = begin(&alice, &bob, "");
    telegram.world().messages[board.number].deleted = true;
    alone[0].write("e3-e4");
    assert!(alone[1].reads("played e3-e4").must_say("Deadline").notifies(bob.id));
}

#[test]
fn a_result_that_is_sent_where_the_bot_is_gets_no_answer_of_its_own() {
    let (telegram, _dama) = start();
    let [alice, bob] = ["Alice", "Bob"].map(|name| telegram.user(name));
    let help = alice.say("/start");
    assert!(help.keys().any(|key| key.0["switch_inline_query_chosen_chat"].is_object()));
    alice.challenge_inline("");
    alice.say("/games").must_say("no");
    assert_eq!(alice.screen().len(), 3);
    begin(&alice.in_group(GROUP), &bob.in_group(GROUP), "");
}

#[test]
fn allowed_groups_keeps_inline_mode_to_private_chats_and_doctor_tells_of_the_setting() {
    let (telegram, dama) = start_with(&format!("telegram.allowed_groups = [{GROUP}]"), None);
    let [alice, ..] = friends(&telegram);
    let refused = alice.query("");
    assert!(
        refused.articles.is_empty() && refused.button.unwrap().contains("only in its own groups")
    );
    let chat = telegram.world().add_foreign_chat(false);
    assert!(!alice.in_group(chat).query("").articles.is_empty());

    assert!(run(&mut dama.command("doctor")).output.contains("Inline mode:   ok (on, and only"));
    telegram.world().has_inline_mode = false;
    assert!(run(&mut dama.command("doctor")).output.contains("/setinline"));
}
