//! What the PDN reader refuses, and how it says so.

use dama::{
    notation::{PdnFault, PdnFileError, PdnReader},
    rules::RuleSet,
};

use super::cases::{moves_of, read_game, read_games};

/// The error of a bad game, which must hide neither the game before it nor the one after.
fn error_of(bad: &str) -> String {
    let games = read_games(format!("1. a3-a4 *\n{bad}\n\n[Event \"Next\"]\n1. h3-h4 {{fine}} *"));
    let [Ok(before), Err(error), Ok(after)] = &games[..] else { panic!("{bad} gave {games:?}") };
    assert_eq!([moves_of(before), moves_of(after)], ["a3-a4", "h3-h4"]);
    assert_eq!(error.game, 2);
    error.to_string()
}

fn fault_of(file: &str) -> PdnFault {
    read_games(file).remove(0).unwrap_err().fault
}

#[test]
fn a_bad_move_is_reported_with_its_game_line_number_and_reason() {
    assert_eq!(
        error_of("1. e3-e4 {a\nb} e6-e5\n2. a3-a4 *"),
        "game 2, line 4: move 2 of White, \"a3-a4\": \
         capturing is compulsory, and the piece on e4 can capture"
    );
}

#[test]
fn each_fault_is_named_and_spoils_only_its_own_game() {
    for (bad, words) in [
        (
            "[FEN \"B:Wa2:Bh7\"] 31... h7-h6 a2-a3 h6-h7",
            "move 32 of Black, \"h6-h7\": a man cannot",
        ),
        ("1. e3-e4 oops 2. d3-d4", "move 1 of Black, \"oops\": it names no square"),
        ("1. 32-28 19-23", "move 1 of White, \"32-28\""),
        ("1. i3-i4 e6-e5", "move 1 of White, \"i3-i4\""),
        ("1. e4 c5 2. Nf3 Nc6 3. Bb5", "there is no piece on e4"),
        ("1.e3-e9", "only one square, e3"),
        ("[FEN \"W:WKh1,a2:Bh6,a7\"] 1. h1xh6", "it fits 2 moves"),
        ("[FEN \"W:Wd4:Bd5\"] 1. d4xd6 a7-a6", "already ended"),
        ("[Rules \"federation\"][FEN \"W:Wa2:Bh7\"] 1. a2-a3", "already ended"),
        ("[FEN \"W:Wa2:Ba2\"] *", "in the FEN tag, a2 is named twice"),
        ("[GameType \"20\"] 1. 32-28", "not Turkish draughts"),
        ("[Rules \"frisian\"] *", "neither plyyard nor federation"),
        ("[Rules \"plyyard\"]\n[Rules \"federation\"] *", "line 3: there are two Rules tags"),
        ("[QuietPliesToDraw \"many\"] *", "not a whole number"),
        ("Moves: 1. e3-e4 e6-e5 *", "\"Moves:\": it names no square"),
        ("1. e3-e4 is a fine move *", "\"is\": it names no square"),
        ("1. e3-e4 e6-e5\n\n2. e4xe8 wins the game", "\"wins\": it names no square"),
        ("1. e3-e4 e6-e5\n\nA remark\n\n2. e4xe8", "\"A\": it names no square"),
        ("[FEN \"W:Wa3:Bh7\"]\n\nA remark\n\n1. a3-a4", "\"A\": it names no square"),
        ("[Result \"1-0\"] 1. e3-e4 0-2", "says 1-0, but the moves end with 0-1"),
        ("[White \"Ali\n1. e3-e4", "[White \"Ali is not a tag"),
        ("1. e3-e4 [good] e6-e5", "put a comment in { }"),
        ("1. e3-e4 {never\nclosed *", "line 2: this \"{\" is never closed"),
        ("1. e3-e4 (1. d3-d4\n(1. c3-c4) *", "line 2: this \"(\" is never closed"),
        ("1. e3-e4 e6-e5) *", "this \")\" closes nothing"),
    ] {
        let error = error_of(bad);
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_file_without_games_is_refused_as_a_whole() {
    let error = |file: &[u8]| PdnReader::new(file, RuleSet::Plyyard).unwrap_err();
    assert_eq!(error(b""), PdnFileError::NoGame);
    assert_eq!(error(b"Dear Ali,\n{hello}\n"), PdnFileError::NoGame);
    assert_eq!(error(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), PdnFileError::NotText);
    assert_eq!(error(&vec![b' '; PdnReader::MAX_BYTES + 1]), PdnFileError::TooLarge);
}

#[test]
fn variations_may_be_nested_up_to_the_limit() {
    let nested = |depth| format!("1. e3-e4 {}{} *", "(1. d3-d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(moves_of(&read_game(nested(PdnReader::MAX_DEPTH))), "e3-e4");
    assert_eq!(fault_of(&nested(PdnReader::MAX_DEPTH + 1)), PdnFault::TooDeep);
    assert_eq!(fault_of(&nested(50_000)), PdnFault::TooDeep);
}

#[test]
fn tags_and_plies_are_limited() {
    assert_eq!(fault_of(&"[A \"\"]".repeat(PdnReader::MAX_TAGS + 1)), PdnFault::TooManyTags);
    let shuffle = "a1-a2 h8-h7 a2-a1 h7-h8 ".repeat(PdnReader::MAX_PLIES / 4 + 1);
    let endless = format!("[FEN \"W:WKa1:BKh8\"][QuietPliesToDraw \"99999\"] {shuffle}");
    assert_eq!(fault_of(&endless), PdnFault::TooManyPlies);
}

#[test]
fn endless_runs_of_numbers_or_squares_are_read_to_their_end() {
    assert_eq!(moves_of(&read_game(format!("1. {} e3-e4", "1.".repeat(50_000)))), "e3-e4");
    assert!(fault_of(&"e3 x ".repeat(50_000)).to_string().ends_with("longer than 500 characters"));
}

#[test]
fn endless_prose_is_read_to_its_end() {
    let file = format!("1. e3-e4{}\n\n2. d3-d4", "\n\nword [1]".repeat(50_000));
    assert!(read_games(file)[0].is_err());
}

#[test]
fn an_error_quotes_little_and_nothing_that_steers_a_terminal() {
    let error = error_of(&format!("[Rules \"\u{1b}[2J{}\"] *", "x".repeat(5000)));
    assert!(error.len() < 200 && !error.contains('\u{1b}'), "{error}");
}
