//! Comments, marks and variations are read, and written again.

use std::fmt::Write;

use dama::notation::{MoveTree, Nag, PdnFault, PdnReader};

use super::cases::{moves_of, read_game, read_games};

/// The moves of a game as they are written again, on one line. Reading that must give the same game.
#[track_caller]
fn rewritten(text: &str) -> String {
    let pdn = read_game(text);
    let written = pdn.to_string();
    assert_eq!(read_game(&written), pdn, "{written}");
    written.split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}

#[test]
fn an_annotated_game_is_written_as_it_was_read() {
    let file = r#"[Event "Kupa"]
[Annotator "Ayşe"]
[Result "1-0"]
[GameType "30,W,8,8,A0,0"]
[Rules "plyyard"]

{A short game.} 1. e3-e4! $14 {Şaşırtıcı değil.} 1... e6-e5?? ({Better is}
1... a6-a5 2. h3-h4 (2. b3-b4) 2... b6-b5 $10) (1... h6-h5!?) {And now}
2. e4xe6xe8 $18 *
"#;
    let pdn = read_game(file);
    assert_eq!(pdn.to_string(), file);
    assert_eq!(pdn.tags().collect::<Vec<_>>(), [("Event", "Kupa"), ("Annotator", "Ayşe")]);
    assert_eq!(moves_of(&pdn), "e3-e4 e6-e5 e4xe6xe8");

    let tree = pdn.tree();
    let first = &tree[tree[MoveTree::ROOT].children[0]];
    assert_eq!(tree[MoveTree::ROOT].annotation.comment, "A short game.");
    assert_eq!(first.annotation.marks, [1, 14].map(Nag::from));
    assert_eq!(tree[first.children[1]].annotation.introduction, "Better is");
    assert_eq!((first.children.len(), tree.nodes().count()), (3, 9));
}

#[test]
fn marks_are_read_in_every_spelling() {
    for (text, written) in [
        ("e3-e4 !", "e3-e4!"),
        ("e3-e4$3", "e3-e4!!"),
        ("**e3-e4?!**", "e3-e4?!"),
        ("e3-e4؟", "e3-e4?"),
        ("e3-e4 (?)", "e3-e4?"),
        ("e3-e4!± $1 $255", "e3-e4! $16 $255"),
        ("e3 - e4 +− ?", "e3-e4 $18 $2"),
    ] {
        assert_eq!(rewritten(&format!("1. {text} *")), format!("1. {written} *"));
    }
}

#[test]
fn every_kind_of_comment_is_kept_with_its_move() {
    for (text, written) in [
        ("{a} [Event \"?\"] {b} 1. e3-e4 {c} {d\n\n\te}", "{a b} 1. e3-e4 {c d e} *"),
        ("1. e3-e4 ; a\na6-a5 // b\n%% c", "1. e3-e4 {a} 1... a6-a5 {b c} *"),
        ("1. e3-e4 1-0 {on time}\n\n{Really.}", "1. e3-e4 {on time Really.} *"),
        ("1. e3-e4 (1. d3-d4) {a}", "1. e3-e4 {a} (1. d3-d4) *"),
        ("1. e3-e4 ; a :-} b\n( ;}\n1. d3-d4)", "1. e3-e4 % a :-} b ( % } 1. d3-d4) *"),
        ("[FEN \"W:Wa2:Bh7\"]\n\n{White wins.}", "{White wins.} *"),
    ] {
        assert_eq!(rewritten(text), written);
    }
}

#[test]
fn a_comment_between_games_goes_with_the_one_that_it_touches() {
    let games = read_games("1. a3-a4 *\n{one}\n\n{two}\n[Event \"B\"]\n1. b3-b4 *");
    let written: Vec<_> = games.iter().map(|it| it.as_ref().unwrap().to_string()).collect();
    assert!(written[0].ends_with("\n1. a3-a4 {one} *\n"), "{written:?}");
    assert!(written[1].ends_with("\n{two} 1. b3-b4 *\n"), "{written:?}");
}

#[test]
fn what_cannot_be_played_in_brackets_is_kept_as_a_comment() {
    for (text, written) in [
        ("1. e3-e4 (good, but slow) a6-a5", "1. e3-e4 {(good, but slow)} 1... a6-a5 *"),
        ("1. e3-e4 (1. d3-d4 1-0)", "1. e3-e4 (1. d3-d4 {1-0}) *"),
        (
            "1. e3-e4 (1. d3-d4 a6-a5 2. a3-a9! {x} (2. h3-h4) b6-b5) a6-a5",
            "1. e3-e4 (1. d3-d4 a6-a5 {2. a3-a9! x (2. h3-h4) b6-b5}) 1... a6-a5 *",
        ),
        ("[Event \"?\"] (1. d3-d4) 1. e3-e4", "{(1. d3-d4)} 1. e3-e4 *"),
    ] {
        assert_eq!(rewritten(text), written);
    }
}

#[test]
fn a_long_comment_is_wrapped_and_never_taken_for_a_tag() {
    let comment = "word [Event \"x\"] { % ".repeat(40);
    let pdn = read_game(format!("1. e3-e4 {{{comment}}} *"));
    assert!(pdn.to_string().lines().all(|line| line.len() <= 80));
    assert_eq!(read_game(pdn.to_string()), pdn);
}

#[test]
fn the_deepest_and_longest_game_needs_little_stack() {
    let shuffle = ["a1-a2", "h8-h7", "a2-a1", "h7-h8"];
    let mut file = "[FEN \"W:WKa1:BKh8\"][QuietPliesToDraw \"99999\"] a1-a2".to_owned();
    for ply in 0..PdnReader::MAX_DEPTH {
        write!(file, " ({} {}", shuffle[ply % 4], shuffle[(ply + 1) % 4]).unwrap();
    }
    file += &")".repeat(PdnReader::MAX_DEPTH);
    file += &" h8-h7 a2-a1 h7-h8 a1-a2".repeat(500);
    let round_trip = move || {
        let pdn = read_game(&file);
        assert_eq!(pdn.tree().nodes().count(), 2 + 2 * PdnReader::MAX_DEPTH + 2_000);
        assert_eq!(read_game(pdn.to_string()), pdn);
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(round_trip).unwrap().join().unwrap();
}

#[test]
fn variations_are_limited_in_length() {
    let file = format!("1. e3-e4 ({}) *", "w ".repeat(PdnReader::MAX_VARIATION_PLIES + 1));
    assert_eq!(read_games(file).remove(0).unwrap_err().fault, PdnFault::TooManyVariationPlies);
}
