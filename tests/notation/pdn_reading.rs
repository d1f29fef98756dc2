//! PDN as people save it.

use dama::{
    notation::{Fen, PdnReader, PdnResult},
    rules::{Position, RuleSet},
};
use serde_json::{Value, json};

use super::cases::{moves_of, read_game, read_games};

const MOVES: &str = "e3-e4 e6-e5 e4xe6xe8";
const CLEAN: &str = "[White \"Çağrı Şişli\"]\n[Result \"1-0\"]\n\n1. e3-e4 e6-e5 2. e4xe6xe8 *\n";

#[test]
fn the_encoding_and_the_line_ends_do_not_matter() {
    let utf_16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let marked = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    let files: [Vec<u8>; 8] = [
        marked.clone().into(),
        CLEAN.replace('\n', "\r").into(),
        format!("{CLEAN}\u{1a}").into(),
        encoding_rs::WINDOWS_1254.encode(CLEAN).0.into(),
        utf_16(&marked, u16::to_le_bytes),
        utf_16(&marked, u16::to_be_bytes),
        utf_16(CLEAN, u16::to_le_bytes),
        utf_16(CLEAN, u16::to_be_bytes),
    ];
    assert_eq!(read_game(CLEAN).tag("White"), Some("Çağrı Şişli"));
    for file in &files {
        assert_eq!(read_game(file), read_game(CLEAN));
    }
    let joined = read_games([&files[0][..], &files[3], &files[0]].concat());
    assert_eq!(joined, vec![Ok(read_game(CLEAN)); 3]);
}

#[test]
fn only_the_main_line_is_played() {
    for text in [
        "e3-e4 e6-e5 e4xe8",
        "1.e3e4 1...e6e5 2.e4xe5xe7",
        "1. E3–E4!? $1 1. ... e6—e5?? (?) +- 2. e4×e6×e8=K#",
        "1 e3 - e4 e6 e5\n2) e4 x e6 x\ne8",
        "1: e3-e4, e6-e5; 2: e4 : e6 : e8;",
        "{first} 1. e3-e4{a (b} e6-e5 {two\n\n[Event \"lines\"]} {:-{} 2. e4xe8",
        "1. e3-e4 (1. d3-d4 {)} (1. a3-a9 1-0) d6-d5 *) 1… e6-e5 2. e4xe8 * (2. h3-h4)",
        "% 1. a3-a4\n# b3-b4\n1. e3-e4 ; d3-d4 is {also\ne6-e5 // or d6-d5\n2. e4xe8",
        "My games, 2024\n=====\n\n```pdn\n1. **e3-e4** e6-e5\n2. e4xe8* *\n```\nSent from my phone",
        "> [Event \"?\"]\n>\n> 1.\u{a0}e3-e4\te6-e5 2. e4xe8",
    ] {
        assert_eq!(moves_of(&read_game(text)), MOVES, "{text}");
    }
}

#[test]
fn a_result_is_read_from_the_tag_or_after_the_moves() {
    for (result, spellings) in [
        (PdnResult::WhiteWins, &["1-0", "2-0", "1–0", "1 - 0", "1:0"][..]),
        (PdnResult::BlackWins, &["0-1", "0-2"]),
        (PdnResult::Draw, &["1/2-1/2", "1-1", "½-½", "1/2 - 1/2", "0.5-0.5"]),
        (PdnResult::Unfinished, &["*", "0-0"]),
    ] {
        for spelling in spellings {
            for layout in
                ["[Result \"R\"] 1. e3-e4 *", "[Result \"*\"] 1. e3-e4 R", "e3-e4 * {x} R"]
            {
                let text = layout
                    .replace("\"R\"", &format!("\"{spelling}\""))
                    .replace(" R", &format!(" {spelling}"));
                assert_eq!(read_game(&text).result(), result, "{text}");
            }
        }
    }
}

#[test]
fn without_a_stated_result_the_board_decides() {
    assert_eq!(read_game("[FEN \"W:Wd4:Bd5\"] 1. d4xd6 *").result(), PdnResult::WhiteWins);
    assert_eq!(read_game("[Result \"?\"] 1. e3-e4").result(), PdnResult::Unfinished);
}

#[test]
fn a_careless_tag_keeps_its_value() {
    for (tag, value) in [
        (r#"[ white  "Ali" ]"#, "Ali"),
        (r#"[White "Ali "Usta" Kaya"]"#, r#"Ali "Usta" Kaya"#),
        (r#"[White "C:\new\"]"#, r"C:\new\"),
        ("[White “Ali”] [Black „Veli“]", "Ali"),
        ("[White 'O'Neil']", "O'Neil"),
        ("[White: Ali]", "Ali"),
    ] {
        assert_eq!(read_game(format!("{tag}\n1. e3-e4")).tag("White"), Some(value));
    }
}

#[test]
fn games_are_told_apart_with_or_without_tags_and_results() {
    let file = "[Event \"1\"]\n\n[Event \"2\"]\n1. a3-a4\n[Event \"3\"]\n1. b3-b4 1-0 1. c3-c4\n\n\
                1. d3-d4\n\n1... d6-d5 * {the end}";
    let games: Vec<_> = read_games(file).into_iter().map(|game| moves_of(&game.unwrap())).collect();
    assert_eq!(games, ["", "a3-a4", "b3-b4", "c3-c4", "d3-d4 d6-d5"]);
}

#[test]
fn a_rules_tag_goes_before_the_default() {
    let file = b"1. e3-e4 * [Rules \"PlyYard\"] 1. e3-e4 * 1. e3-e4 *";
    let games = PdnReader::new(file, RuleSet::Federation).unwrap();
    let rules: Vec<_> = games.map(|game| game.unwrap().game().rules()).collect();
    assert_eq!(rules, [RuleSet::Federation, RuleSet::Plyyard, RuleSet::Federation]);
}

#[test]
fn every_pdn_case_holds() {
    for line in include_str!("../data/pdn.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let games = read_games(case["text"].as_str().unwrap()).into_iter().map(|pdn| {
            let game = pdn.unwrap().game().clone();
            json!([game.routes().len(), Fen(*game.position()).to_string()])
        });
        assert_eq!(games.collect::<Value>(), case["games"], "{}", case["name"]);
    }
}

#[test]
fn titles_and_prose_are_no_games() {
    let titles =
        ["1. Tur", "2. Runde, Brett 3", "12.05.2024 Ankara", "3) Final", "See [1] or [a](b)"];
    let prose = [
        "A1 Ligi",
        "Opening c3-c4",
        "c3-c4 is tried next.",
        "1. c3-c4 is tried next.",
        "Compare c3-c4, d3-d4",
        "After 1. e3-e4 e6-e5 White wins at once, 1-0.",
    ];
    let ended =
        ["T\n1. a3-a4 *\nT\n1. b3-b4 *\nT", "T\n\n[A \"\"] a3-a4 1-0\n\nT\n[A \"\"] b3-b4 *"];
    let unended = ["1. a3-a4\n\nT\n\n1. b3-b4\n\nT", "[A \"\"] a3-a4\n\nT\n[A \"\"] b3-b4"];
    for (layouts, texts) in [(ended, &titles[..]), (ended, &prose), (unended, &titles)] {
        for file in texts.iter().flat_map(|text| layouts.map(|layout| layout.replace('T', text))) {
            let games = read_games(&file).into_iter().map(|game| moves_of(&game.expect(&file)));
            assert_eq!(games.collect::<Vec<_>>(), ["a3-a4", "b3-b4"], "{file}");
        }
    }
}

#[test]
fn a_game_without_moves_keeps_its_position_to_itself() {
    for tags in [
        "FEN\n\n[Event \"B\"]",
        "[Event \"A\"]\nFEN\n[Event \"B\"]",
        "[Event \"A\"]\n[White \"A\"]\nFEN\n[Event \"A\"]\n[White \"B\"]",
        "[Event \"A\"]\nFEN\n\n[White \"B\"]\n[Black \"C\"]\n",
        "[Event \"A\"]\n\nFEN\n\n[Event \"A\"]\n",
        "[Event \"A\"]\nFEN\n\n2. Tur\n\n[Site \"B\"]",
    ] {
        let file = format!("{tags}\n1. a3-a4 *").replace("FEN", "[FEN \"W:Wa3:Bh7\"]");
        let [Ok(first), Ok(second)] = &read_games(&file)[..] else { panic!("{file}") };
        assert_eq!(Fen(*first.game().position()).to_string(), "W:Wa3:Bh7", "{file}");
        assert_eq!((*second.game().start(), moves_of(second)), (Position::START, "a3-a4".into()));
    }
}

#[test]
fn empty_lines_and_repeated_tags_alone_part_no_game() {
    for tags in [
        "FEN\n\n[Event \"A\"]\n\n[White \"B\"]\n",
        "[Event \"A\"]\n[White \"B\"]\n\nFEN",
        "[Event \"A\"]\nFEN\n\n[Result \"*\"]",
        "[Event \"A\"]\nFEN\n[Event \"A\"]",
    ] {
        let file = format!("{tags}\n1. a3-a4 *").replace("FEN", "[FEN \"W:Wa3:Bh7\"]");
        assert_eq!(Fen(*read_game(&file).game().position()).to_string(), "B:Wa4:Bh7", "{file}");
    }
}

#[test]
fn an_unusual_result_is_unfinished_and_keeps_its_tag() {
    for value in ["+/-", "won", "1-0 ff", "hükmen"] {
        let pdn = read_game(format!("[Result \"{value}\"] 1. e3-e4 *"));
        assert_eq!((pdn.result(), pdn.tag("Result")), (PdnResult::Unfinished, Some(value)));
        assert_eq!(read_game(pdn.to_string()), pdn);
        assert!(pdn.with_result(PdnResult::Draw).to_string().starts_with("[Result \"1/2-1/2\"]"));
    }
    assert_eq!(read_game("[Result \"+/-\"] 1. e3-e4 1-0").result(), PdnResult::WhiteWins);
}
