use dama::rules::Position;

use super::table::{Table, run};

#[test]
fn a_file_from_windows_plays_like_a_clean_one() {
    let shown = Table::new().transcript("\u{feff}/play level:1\r\n\r\n  a3-a4\r\n/export fen");
    assert!(shown.contains(",a4:B"), "{shown}");
}

#[test]
fn every_line_that_does_nothing_is_told_why() {
    let shown = Table::new().transcript(b"hello\n\xff\xfe\n77\n/nope\n/as\n/as Dama\n");
    // Bytes that are no text hold no word, and so get help.
    for answer in ["did not find a move", "Dama plays Turkish draughts"] {
        assert_eq!(shown.matches(answer).count(), 1, "{shown}");
    }
    for reason in ["not among the latest", "no command /nope", "is Alice.", "its own moves"] {
        assert!(shown.contains(reason), "{reason}: {shown}");
    }
}

#[test]
fn control_characters_in_a_name_are_never_printed() {
    let shown = Table::new().transcript("/play opponent:\x1b[2J\x07Eve\u{202e}\n1\n/games\n");
    assert!(shown.contains("Eve\u{fffd}> "), "{shown}");
    assert!(!shown.contains(['\x1b', '\x07', '\u{202e}']), "{shown}");
}

#[test]
fn the_language_is_that_of_the_locale() {
    for (locale, word) in [("de_DE.UTF-8", "Weiß"), ("tr_TR", "Beyaz"), ("fr_FR", "White")] {
        let table = Table::new();
        let shown = run(table.command().env("LC_ALL", "").env("LC_MESSAGES", locale), b"").stdout;
        let shown = String::from_utf8(shown).unwrap();
        let (own_words, from_the_bot) = shown.split_once("\n\n").unwrap();
        assert!(own_words.contains(word) && from_the_bot.contains(word), "{shown}");
    }
}

#[test]
fn help_hint_undo_and_exit_need_no_slash() {
    let table = Table::new();
    let (mut alice, greeting) = table.sit_down();
    assert!(greeting.contains("/learn"), "{greeting}");
    let help = alice.enter("Help");
    assert!(
        help.contains("In the terminal") && help.contains("x a piece that is captured"),
        "{help}"
    );
    alice.enter("/play level:1");
    assert!(alice.enter("hint").contains("(.)"));
    alice.enter("a3-a4");
    alice.enter("undo");
    assert_eq!(alice.position(), Position::START);
    drop(alice);
    assert!(!table.transcript("exit\n/export fen\n").contains("/export fen"));
}

#[test]
fn a_mark_is_explained_when_it_is_first_drawn() {
    let shown = Table::new().transcript("/play level:1\na3-a4\nh3-h4\n");
    let (before, after) = shown.split_once("> a3-a4").unwrap();
    let explained = |part: &str| part.matches("[ ] where the last move ended").count();
    assert_eq!([explained(before), explained(after)], [0, 1], "{shown}");
}

#[test]
fn after_a_refusal_the_choices_are_listed_again_and_keep_their_numbers() {
    let table = Table::new();
    let (mut alice, _) = table.sit_down();
    for refused in ["e3-f4", "/move a3-a5", "77", "hello"] {
        let answer = alice.enter(refused);
        assert!(answer.contains("[5] e3"), "{answer}");
    }
    assert!(alice.enter("5").contains("e4"));
}

#[test]
fn commands_are_read_as_people_type_them_and_an_unclear_one_is_asked_about() {
    let table = Table::new();
    let (mut alice, _) = table.sit_down();
    assert!(alice.enter("/oyna beyaz seviye 1 5+3").contains("5:00"));
    let question = alice.enter("/play 11");
    assert!(
        question.contains("done nothing yet") && question.contains("[1] strength: 11"),
        "{question}"
    );
    assert!(alice.enter("1").to_lowercase().contains("strength 11"));
    assert!(alice.enter("/move").contains("Which move?"));
    alice.enter("/hamle a4");
    assert!(alice.position().piece_at("a3".parse().unwrap()).is_none());
    assert!(alice.enter("/join").contains("code?"));
}
