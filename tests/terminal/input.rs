use super::table::{Table, run};

#[test]
fn a_file_from_windows_plays_like_a_clean_one() {
    let shown = Table::new().transcript("\u{feff}/play level:1\r\n\r\n  a3-a4\r\n/export fen");
    assert!(shown.contains(",a4:B"), "{shown}");
}

#[test]
fn every_line_that_does_nothing_is_told_why() {
    let shown = Table::new().transcript(b"hello\n\xff\xfe\n77\n/nope\n/as\n/as Dama\n");
    assert_eq!(shown.matches("That is no move, choice or command.").count(), 2, "{shown}");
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
