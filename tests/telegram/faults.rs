//! Nothing is lost or doubled: kills, repeated updates, outages and flood limits.

use std::time::{Duration, Instant};

use dama::rules::{Colour, Game, Position, RuleSet};
use serde_json::json;

use super::{OPEN_POSITION, begin, members, start};
use crate::support::stand_in::{
    Dama, TestClock,
    telegram::{BOT, Fault, GROUP, Telegram},
};

#[test]
fn no_kill_loses_a_move_or_plays_it_twice() {
    let telegram = Telegram::start();
    telegram.world().has_flood_limits = false;
    let mut dama = Dama::start_telegram(&telegram, "telegram.flood_limits = false");
    let [alice, bob] = members(&telegram);
    begin(&alice, &bob, "");
    let (mut game, mut chance) =
        (Game::new(Position::START, RuleSet::default()), fastrand::Rng::with_seed(15));
    for _ in 0..8 {
        // Several at once, so that a kill can fall within a batch.
        for _ in 0..3 {
            let route = chance.choice(game.position().legal_routes(game.rules())).unwrap();
            let mover = if game.position().turn() == Colour::White { &alice } else { &bob };
            mover.write(&format!("/move {route}"));
            game.play(route.squares()).unwrap();
        }
        std::thread::sleep(Duration::from_micros(chance.u64(..25_000)));
        dama.kill_and_restart();
    }
    telegram.await_confirmation();
    alice.reads(&format!("Bob played {}", game.routes().last().unwrap()));
    alice.write("/export format:fen");
    alice.reads(&dama::notation::Fen(*game.position()).to_string());
    let world = telegram.world();
    let refusals = world
        .messages
        .iter()
        .filter(|it| it.only_for.is_some() && it.author == BOT && it.text != "…");
    assert_eq!(refusals.count(), 1, "only the export was private");
}

#[test]
fn an_update_that_comes_again_is_played_once_and_a_reused_id_is_not_mistaken_for_it() {
    let (telegram, mut dama) = start();
    let [alice, bob] = members(&telegram);
    begin(&alice, &bob, "position:W:WKa1,f2:BKh8,d7");
    dama.stop();
    alice.write("/move a1-b1");
    let (at, repeated) = telegram.world().updates.back().unwrap().clone();
    for (user, route) in [(&bob, "h8-g8"), (&alice, "b1-a1"), (&bob, "g8-h8")] {
        user.write(&format!("/move {route}"));
    }
    dama.resume();
    alice.reads("Bob played g8-h8");
    telegram.await_confirmation();
    dama.kill();
    telegram.world().updates.push_back((at, repeated.clone()));
    dama.resume();
    telegram.await_confirmation();
    alice.write("/export format:fen");
    alice.reads("W:WKa1");
    // Telegram begins its ids anew only when no update is waiting.
    telegram.await_confirmation();

    dama.kill();
    telegram.world().next_update = repeated["update_id"].as_i64().unwrap();
    alice.write("/move a1-c1");
    // It takes a week of silence, so the two never bear one date, as they may in a quick test.
    let later = repeated["message"]["date"].as_i64().unwrap() + 1;
    telegram.world().updates.back_mut().unwrap().1["message"]["date"] = later.into();
    dama.resume();
    bob.reads("Alice played a1-c1");
}

#[test]
fn a_notice_outlasts_errors_a_429_and_a_lost_answer() {
    let (telegram, _dama) = start();
    let [alice, bob] = members(&telegram);
    begin(&alice, &bob, "");
    let faults = [Fault::Status(502), Fault::Limited(1), Fault::LostAnswer];
    telegram.world().inject("sendPhoto", faults);
    alice.write("/move e3-e4");
    // Telegram takes no nonce, so this is the one case in which a notice comes twice.
    telegram.wait_until("both notices", |world| {
        world.shown_to(bob.id, GROUP).filter(|message| message.says("Alice played")).count() == 2
    });
    assert_eq!(telegram.world().times_limited, 1);
}

#[test]
fn a_group_is_sent_no_more_than_its_limit_and_holds_up_no_other_chat() {
    let (telegram, _dama) = start();
    let [mut alice, bob] = members(&telegram);
    let board = begin(&alice, &bob, "");
    alice.has_old_commands = true;
    (0..30).for_each(|_| drop(alice.write("/move a1-h8")));
    telegram.wait_until("the refusals", |world| world.shown_to(bob.id, GROUP).count() == 15);
    alice.write_reply(Some(&board), "e3-e4");
    bob.reads("Alice played");
    bob.in_private().say("/start");
    assert_eq!(telegram.world().times_limited, 0);
}

#[test]
fn a_board_too_old_to_delete_loses_its_buttons() {
    let (telegram, _dama) = start();
    let [alice, bob] = members(&telegram);
    let board = begin(&alice, &bob, "");
    telegram.world().age_messages(Duration::from_hours(49));
    alice.write("/move e3-e4");
    telegram
        .wait_until("its buttons to go", |world| world.messages[board.number].keyboard.is_empty());
}

#[test]
fn a_player_who_has_blocked_the_bot_is_pinged_in_the_group_and_a_kicked_bot_tells_in_private() {
    let (telegram, dama) = start();
    let [alice, bob] = members(&telegram);
    alice.in_private().say("/start");
    bob.in_private().say("/settings notices:dm");
    bob.accept(&alice.say("/play open:true colour:white"));
    alice.reads("your move");
    bob.in_private().admit_bot(false);
    dama.logs("blocked the bot");
    alice.write("/move e3-e4");
    assert!(bob.reads("Alice played").notifies(bob.id));

    bob.in_private().admit_bot(true);
    alice.admit_bot(false);
    dama.logs("removed from a group");
    bob.in_private().write("a6-a5");
    alice.in_private().reads("Bob played");
}

#[test]
fn a_webhook_a_second_poller_and_odd_updates_are_each_logged_and_outlasted() {
    let telegram = Telegram::start();
    telegram.world().webhook = Some("https://example.org/hook".into());
    let alice = telegram.user("Alice");
    alice.write("/start");
    let dama = Dama::start_telegram(&telegram, "");
    alice.reads("draughts");
    dama.logs("A webhook is set");

    telegram.world().push_update("teleportation", json!({ "id": 1 }));
    telegram.world().push_update("message", json!({ "message_id": "unreadable" }));
    alice.say("/games");
    assert!(dama.logs("unknown kind").contains("teleportation"));
    dama.logs("could not be read");

    telegram.await_confirmation();
    telegram.world().poll_beside_the_bot();
    dama.logs("Another poller");
    alice.say("/games");
}

#[test]
fn a_press_that_cannot_be_acknowledged_does_not_hold_up_its_board() {
    let (telegram, _dama) = start();
    let alice = telegram.user("Alice");
    let board = alice.say(&format!("/play level:1 {OPEN_POSITION}"));
    telegram.world().inject("answerCallbackQuery", [Fault::Limited(10)]);
    alice.press(&board, "e3").must_say("Where does");
    assert_eq!(telegram.world().queries[0].answer, None);
}

#[test]
fn a_refused_move_is_not_played_when_its_batch_comes_again() {
    let (telegram, mut dama) = start();
    let [alice, bob] = members(&telegram);
    begin(&alice, &bob, "");
    dama.stop();
    bob.write("/move a6-a5");
    alice.write("/move e3-e4");
    let batch = telegram.world().updates.clone();
    dama.resume();
    bob.reads("Alice played");
    telegram.await_confirmation();
    dama.kill();
    telegram.world().updates = batch;
    dama.resume();
    telegram.await_confirmation();
    bob.write("/move h6-h5");
    alice.reads("Bob played h6-h5");
}

#[test]
fn a_slow_list_of_admins_is_asked_for_once_and_stops_only_what_needs_rights() {
    let (telegram, _dama) = start();
    let [alice, bob] = members(&telegram);
    bob.say("/tournament join");
    assert_eq!(telegram.world().count("getChatAdministrators"), 0);
    telegram.world().inject("getChatAdministrators", [Fault::Held; 3]);
    assert!(alice.say("/tournament").offers("New tournament"));
    assert!(bob.say("/tournament").offers("New tournament"));
    bob.say("/admin").must_say("did not tell me");
    assert_eq!(telegram.world().count("getChatAdministrators"), 1);
}

#[test]
fn polling_goes_on_while_a_list_of_admins_is_awaited() {
    let (telegram, _dama) = start();
    let alice = telegram.user("Alice").in_group(GROUP).promoted();
    telegram.world().inject("getChatAdministrators", [Fault::Held]);
    let asked = alice.write("/admin");
    telegram.await_confirmation();
    telegram.world().release();
    assert!(alice.answer_after(asked.changed).offers("Daily puzzle"));
}

#[test]
fn a_send_that_telegram_sits_on_for_nine_seconds_is_not_made_twice() {
    let (telegram, _dama) = start();
    let [alice, bob] = members(&telegram);
    begin(&alice, &bob, "");
    telegram.world().inject("sendPhoto", [Fault::Slow(9)]);
    alice.write("/move e3-e4");
    bob.reads("Alice played");
    assert_eq!(telegram.world().count("sendPhoto"), 2, "the first board and this one");
}

#[test]
fn one_persons_files_hold_up_nobody_and_only_a_few_are_fetched_at_once() {
    let (telegram, _dama) = start();
    let [alice, bob] = members(&telegram);
    begin(&alice, &bob, "");
    telegram.world().inject("getFile", [Fault::Held; 12]);
    let carol = telegram.user("Carol");
    (0..12).for_each(|_| drop(carol.send_document("game.pdn", b"1. e3-e4 *", "")));
    telegram.await_confirmation();
    alice.write("/move e3-e4");
    bob.reads("Alice played");
    telegram.wait_until("three downloads and nine refusals", |world| {
        world.count("getFile") == 3 && world.shown_to(carol.id, carol.chat).count() == 9
    });
    telegram.world().release();
    telegram.wait_until("the three games", |world| {
        world.shown_to(carol.id, carol.chat).filter(|it| it.has("photo")).count() == 3
    });
}

#[test]
fn a_file_that_telegram_takes_seconds_to_fetch_is_read() {
    let (telegram, _dama) = start();
    let alice = telegram.user("Alice");
    telegram.world().inject("getFile", [Fault::Slow(2)]);
    alice.send_document("game.pdn", b"1. e3-e4 *", "");
    alice.sees("the game", |message| message.has("photo"));
}

#[test]
fn a_server_that_answers_every_poll_at_once_is_asked_five_times_a_second_at_most() {
    let telegram = Telegram::start();
    telegram.world().ignores_poll_timeout = true;
    let began = Instant::now();
    let _dama = Dama::start_telegram(&telegram, "");
    telegram.wait_until("a dozen polls", |world| world.count("getUpdates") >= 12);
    assert!(began.elapsed() >= Duration::from_secs(2));
    telegram.user("Alice").say("/start");
}

#[test]
fn a_live_board_that_is_tapped_before_it_is_on_record_stays_the_only_one() {
    let (telegram, _dama) = start();
    let [alice, bob] = members(&telegram);
    // Their private chats are tried first.
    telegram.world().inject("sendPhoto", [Fault::HeldAnswer; 3]);
    let first = begin(&alice, &bob, "clock:30+0");
    let second = alice.press(&first, "e3-e4");
    // The outbox draws it again, for it does not know yet that the players have been called.
    telegram.world().inject("editMessageMedia", [Fault::Held]);
    telegram.world().release();
    telegram.wait_until("that edit", |world| world.count("editMessageMedia") == 2);
    let tap = bob.send_press(&second, second.key("a6-a5").unwrap());
    telegram.world().release();
    let third = bob.answer_to(tap);
    assert!(third.must_say("Bob played").offers("f3"));
    assert_eq!([second.id, third.id], [first.id; 2]);
    assert_eq!(alice.screen().iter().filter(|it| it.has("photo")).count(), 1);
}

#[test]
fn no_clock_runs_while_the_answer_to_a_tap_is_held_up() {
    let (telegram, clock) = (Telegram::start(), TestClock::stopped());
    let _dama = Dama::prepare_for(None, Some(&telegram), "").started(Some(&clock));
    let [alice, bob] = members(&telegram);
    let mut board = begin(&alice, &bob, "clock:1+0");
    for (user, free_move) in [(&alice, "e3-e4"), (&bob, "a6-a5")] {
        clock.await_empty_outbox();
        board = user.press(&board, free_move);
    }
    for (label, answer) in [("f3", "Where does"), ("Cancel", "your move")] {
        clock.pass(Duration::ZERO);
        // No edit of the outbox's may meet the fault in place of the answer.
        clock.await_empty_outbox();
        let edits = telegram.world().count("editMessageMedia");
        telegram.world().inject("editMessageMedia", [Fault::Held]);
        let tap = alice.send_press(&board, board.key(label).unwrap());
        telegram.wait_until("the edit", |world| world.count("editMessageMedia") > edits);
        (0..7).for_each(|_| clock.pass(Duration::from_secs(10)));
        telegram.world().release();
        board = alice.answer_to(tap).must_say(answer).clone();
    }
    alice.write("/move h3-h4");
    assert!(!alice.reads("h3-h4").says("ran out"));
}

#[test]
fn using_up_the_groups_edits_by_tapping_buys_no_wait() {
    let (telegram, _dama) = start();
    let [alice, bob] = members(&telegram);
    let mut board = begin(&alice, &bob, &format!("clock:30+0 {OPEN_POSITION}"));
    for label in ["e3", "Cancel"].into_iter().cycle().take(30) {
        let before = telegram.world().changes;
        assert_eq!(alice.toast(&board, board.key(label).unwrap()), "");
        board = alice.sees("the answer", |it| it.changed > before && it.has("photo"));
    }
    assert_eq!(board.only_for, Some(alice.id));
    let before = telegram.world().changes;
    alice.send_press(&board, board.key("e3").unwrap());
    let picker = alice.sees("the picker", |it| it.changed > before && it.says("Where does"));
    alice.send_press(&picker, picker.key("e4").unwrap());
    assert_eq!(bob.reads("Alice played").only_for, None);
}

#[test]
fn a_board_that_the_groups_limit_holds_up_is_explained_and_can_move_to_the_private_chat() {
    let (telegram, _dama) = start();
    // Any other server would show the tap's answer at once, as an ephemeral message.
    telegram.world().is_outdated = true;
    let [alice, bob] = members(&telegram);
    let mut board = begin(&alice, &bob, &format!("clock:30+0 {OPEN_POSITION}"));
    let mut taps = ["e3", "Cancel"].into_iter().cycle();
    let toast = loop {
        let tap = alice.send_press(&board, board.key(taps.next().unwrap()).unwrap());
        match alice.toast_to(tap) {
            toast if toast.is_empty() => board = alice.answer_to(tap),
            toast => break toast,
        }
    };
    assert!(toast.contains("No clock runs"), "{toast}");
    let start = bob.reads("20 times a minute").start_command();
    let [alice, bob] = [alice, bob].map(|user| user.in_private());
    for user in [&alice, &bob] {
        user.write(&start);
        user.sees("their own board", |it| it.has("photo"));
    }
    alice.write("e3-e4");
    let own = bob.sees("his turn", |it| it.says("Alice played") && it.offers("a6"));
    bob.press(&bob.press(&own, "a6"), "a5");
    alice.reads("Bob played");
}

#[test]
fn of_the_edits_that_pile_up_for_a_message_only_the_newest_is_sent() {
    let (telegram, _dama) = start();
    let alice = telegram.user("Alice");
    let board = alice.say("/play level:1 position:W:Wa3,b4,c3,d4:Bh7");
    telegram.world().inject("editMessageMedia", [Fault::Limited(15)]);
    for piece in ["a3", "b4", "c3", "d4"] {
        alice.toast(&board, board.key(piece).unwrap());
    }
    let picker = alice.reads("Where does").must_say("d4").clone();
    // Answers keep their order, so no edit is left once this one has come.
    alice.write("/privacy");
    alice.reads("Privacy");
    assert_eq!(telegram.world().messages[board.number].text, picker.text);
    assert_eq!(telegram.world().count("editMessageMedia"), 2, "the refused edit and the last");
}
