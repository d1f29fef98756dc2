//! Everything in a private chat, by buttons alone.

use dama::rules::Square;

use super::start;
use crate::support::stand_in::telegram::{Key, Message};

/// The key of a square, on a board that has White at the bottom.
fn key<'a>(board: &'a Message, name: &str) -> &'a Key {
    let square: Square = name.parse().unwrap();
    &board.keyboard[7 - usize::from(square.rank())][usize::from(square.file())]
}

#[test]
fn start_leads_through_buttons_to_a_game_and_leaves_only_its_board() {
    let (telegram, _dama) = start();
    let alice = telegram.user("Alice");
    let opponents = alice.press(&alice.say("/start"), "Play");
    let board = alice.press(&alice.press(&opponents, "1"), "White");
    assert!(board.must_say("level 1").has("photo"));
    alice.say("e3-e4");
    let answer = alice.reads("Dama played");
    telegram.wait_until("one board", |world| world.shown_to(alice.id, alice.chat).count() == 1);
    let hint = alice.press(&answer, "Hint");
    assert_eq!(alice.reads("Try").id, hint.id);
    alice.say("/export format:fen").must_say("W:W");
    assert!(alice.press(&alice.say("/export"), "PDN").has("document"));
    alice.write("/export gif");
    alice.sees("the animation", |message| message.has("animation"));
}

#[test]
fn commands_are_listed_in_every_language_and_the_bot_follows_the_app() {
    let (telegram, _dama) = start();
    let lists = telegram.world().commands.clone();
    let about = |scope: &str, language: &str, name: &str| {
        let list = &lists[&(scope.to_owned(), language.to_owned())];
        list.iter().find(|command| command["command"] == name).map(|it| it["description"].clone())
    };
    let play =
        ["", "en", "de", "tr", "ar"].map(|language| about("default", language, "play").unwrap());
    assert!(play[0] == play[1] && play[1] != play[2] && play[2] != play[3] && play[3] != play[4]);
    assert_eq!(about("default", "az", "play").as_ref(), Some(&play[3]));
    assert!(["start", "privacy", "join"].iter().all(|name| about("default", "", name).is_some()));
    assert!(about("all_group_chats", "", "admin").is_none());
    assert!(about("all_chat_administrators", "", "admin").is_some());

    let uwe = telegram.user("Uwe").speaking(Some("de-AT"));
    uwe.say("/privacy").must_say("Datenschutz");
    uwe.say("/learn").must_say("Lektion");
    uwe.speaking(None).say("/play level:9").must_say("von 1 bis 6");

    telegram.user("Aygün").speaking(Some("az")).say("/learn").must_say("Ders 1");
    let board = telegram.user("Ali").speaking(Some("ar")).say("/play level:1 clock:5+3");
    board.must_say("الدور لك").must_say("\u{2066}5+3\u{2069}");
}

#[test]
fn the_keyboard_board_is_tapped_piece_then_target() {
    let (telegram, _dama) = start();
    let alice = telegram.user("Alice");
    let boards = alice.press(&alice.say("/settings"), "Board");
    alice.press(&boards, "Touch board").must_say("Saved");
    let board = alice.say("/play level:1 position:W:Wa2,b2,a3,Kh1:Bb7,c7,Kg8");
    assert!(board.media.is_none() && board.keyboard[..8].iter().all(|row| row.len() == 8));
    assert_eq!(
        ["a3", "h1", "b7", "g8"].map(|it| key(&board, it).label()),
        ["⚪", "🤍", "🔴", "❤️"]
    );
    assert_eq!(alice.toast(&board, key(&board, "e5")), "e5");
    assert!(alice.toast(&board, key(&board, "a2")).contains("blocked"));

    let first = alice.press_key(&board, key(&board, "b2"));
    let second = alice.press_key(&first, key(&first, "a3"));
    assert_eq!(
        ["a3", "a4", "c2"].map(|it| key(&second, it).style()),
        [Some("primary"), Some("success"), None]
    );
    alice.press_key(&second, key(&second, "a4"));
    let answer = alice.reads("Dama played");
    assert_eq!((answer.id, key(&answer, "a4").label()), (board.id, "⚪"));
}

#[test]
fn buttons_too_long_for_telegram_work_after_a_kill() {
    let (telegram, mut dama) = start();
    let alice = telegram.user("Alice");
    let is_stored = |key: &Key| key.data().unwrap().starts_with('=');
    alice.say("/play level:1 position:W:WKa1,f2:BKh8,d7");
    let mut plan = alice.say("/plan");
    for step in ["a1 b1", "h8 g8", "b1 a1", "g8 h8"].into_iter().cycle().take(28) {
        plan = step.split(' ').fold(plan, |shown, square| alice.press(&shown, square));
    }
    assert!(is_stored(plan.key("a1").unwrap()));
    dama.kill_and_restart();
    alice.press(&plan, "a1").must_say("Where does the piece on a1 go?");
    alice.reply(&alice.press(&alice.reads("Where does"), "Cancel"), "a1-c1").must_say("a1-c1");
}

#[test]
fn menus_and_multiple_choice_are_buttons() {
    let (telegram, mut dama) = start();
    let alice = telegram.user("Alice");
    alice.press(&alice.say("/rules"), "How a man moves").must_say("left or right");
    let question = alice.say("/quiz topic:landings");
    let ticked = alice.press_key(&question, &question.keyboard[0][0]);
    assert!(ticked.id == question.id && ticked.keyboard[0][0].label().starts_with('✅'));
    dama.kill_and_restart();
    assert!(alice.accept(&ticked).offers("Next question"));
}

#[test]
fn a_game_is_analysed_from_a_document_or_pasted() {
    let (telegram, _dama) = start();
    let alice = telegram.user("Alice");
    let pdn = "[White \"Ada\"]\n[Black \"Bo\"]\n\n1. e3-e4 {idea: the centre} a6-a5 *";
    for caption in ["", "/analyse"] {
        let sent = alice.send_document("game.pdn", pdn.as_bytes(), caption);
        alice.sees("the game", |it| it.changed > sent.changed && it.says("Ada") && it.has("photo"));
    }
    alice.write(&format!("/analyse {}", pdn.replace("Ada", "Eve")));
    alice.reads("Eve");
    alice.write("/analyse e3-e4 h6-h5");
    alice.reads("h6-h5");
    let huge = alice.send_document("all.pdn", &vec![b' '; 600_000], "");
    alice.sees("the refusal", |it| it.changed > huge.changed && it.says("512"));
    assert_eq!(telegram.world().count("getFile"), 2);
}

#[test]
fn a_first_game_offers_the_keyboard_board_and_no_later_one_does() {
    let (telegram, _dama) = start();
    let [alice, bob] = ["Alice", "Bob"].map(|name| telegram.user(name));
    alice.press(&alice.say("/play level:1"), "Tap on the board itself");
    let board = alice.sees("the keyboard", |it| it.keys().count() > 64);
    assert!(!board.offers("Tap on the board itself") && !board.offers("e3-e4"));

    bob.say("/play level:1");
    bob.confirm(&bob.say("/resign"));
    assert!(!bob.say("/play level:2").must_say("#3").offers("Tap on the board itself"));
}

#[test]
fn the_titles_of_the_rules_come_a_few_at_a_time() {
    let (telegram, _dama) = start();
    let alice = telegram.user("Alice");
    let first = alice.say("/rules");
    let later = alice.press(&first, "5–8");
    assert!(later.offers("1–4") && !later.offers("5–8") && later.id == first.id, "{later:?}");
    assert!([first, later].iter().all(|page| page.keyboard.len() <= 8));
}
