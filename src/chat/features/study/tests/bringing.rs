use super::{MOVES, shuffle};
use crate::chat::{
    Content,
    tests::world::{World, assert_says},
};

fn game(white: &str, moves: &str) -> String {
    format!(
        "[White \"{white}\"]\r\n[Black \"Bob\"]\r\n[Date \"2026.01.15\"]\r\n[Result \"1-0\"]\r\n\r\n{moves} *\r\n\r\n"
    )
}

fn file(text: &str) -> Content {
    Content::Fetched(text.into())
}

#[test]
fn a_game_is_the_same_however_it_is_brought() {
    let mut world = World::new();
    world.analyse(&[("moves", "e3-e4 a6-a5")]);
    let expected = world.fen();
    for (option, text) in [
        ("moves", "1. E3–E4,\u{a0}a6-a5 *"),
        ("moves", "[White \"A\"] [Black \"B\"] 1. e3-e4 {good} a6-a5 (1... h6-h5) 1-0"),
        ("position", "1. e3-e4 a6-a5"),
        ("moves", &expected),
    ] {
        world.analyse(&[(option, text)]);
        assert_eq!(world.fen(), expected, "{text}");
    }
    assert_says!(
        world.upload(file(&format!("\u{feff}{}", game("Ayşe", "1. e3-e4 a6-a5")))),
        "Ayşe vs Bob"
    );
    assert_eq!(world.fen(), expected);
    world.analyse(&[("position", "B:Wa2:Bh7"), ("moves", "h7-h6 a2-a3")]);
    assert_eq!(world.fen(), "B:Wa3:Bh6");
}

#[test]
fn a_bad_game_is_refused_with_its_game_move_and_cause() {
    let mut world = World::new();
    let refusal = world.analyse(&[("moves", "1. e3-e4 e6-e5 2. a3-a4")]);
    assert_says!(refusal.clone(), "Game 1, move 2 of White, “a3-a4”");
    assert_says!(refusal, "Capturing is compulsory");
    for (options, words) in [
        (&[("moves", "hello")][..], "no game in that"),
        (&[("moves", "1. e3-e4 {open")], "is never closed"),
        (&[("position", "W:Wz9:B")], "z9"),
        (&[("position", "W:Wa2:Bh7"), ("game", "1")], "only one of these"),
        (&[("game", "7")], "no such game"),
    ] {
        assert_says!(world.analyse(options), words);
    }
    for (content, words) in [
        (Content::TooLarge, "club.pdn is larger than 512 KiB"),
        (Content::Remote { source: String::new(), size: 1 }, "could not read club.pdn"),
        (file("\u{89}PNG\0\0\0\rIHDR and more"), "not text"),
        (file(&"1. e3-e4 *\n".repeat(501)), "more than 500 games"),
        (
            file(&game("A", &format!("[QuietPliesToDraw \"5000\"]\n{}", shuffle(1001)))),
            "more than 1",
        ),
    ] {
        assert_says!(world.upload(content), words);
    }
    assert_says!(world.run("Alice", "forget"), "nothing stored");
}

#[test]
fn a_file_of_many_games_asks_which_and_names_the_bad_one() {
    let mut world = World::new();
    let moves = |number| if number == 2 { "1. e3-f4".into() } else { shuffle(number) };
    let games: String =
        (1..=13).map(|number| game(&format!("Player {number}"), &moves(number))).collect();
    let list = world.upload(file(&games));
    assert_says!(list.clone(), "Game 2, move 1 of White");
    assert_says!(list, "Which of these 12 games?\n1 Player 1 vs Bob · 2026.01.15 · 1-0 · 1 move");
    world.press("Alice", "Next");
    let thirteenth = world.find("13").unwrap();
    assert_says!(world.press_id("Alice", thirteenth.clone()), "Player 13 vs Bob");
    world.upload(file(&game("A", MOVES).repeat(2)));
    assert_says!(world.press_id("Alice", thirteenth), "only the last file");
}

#[test]
fn a_pasted_position_with_a_typo_is_told_what_is_wrong_with_it() {
    let mut world = World::with_game("");
    for (text, fault) in [
        ("W:Wa2,Kb9:Ba7", "“kb9” is not a square"),
        ("`w: W a2, i3 : B a7`", "“i3” is not a square"),
        ("X:Wa2,b3:Ba7", "begins with the side to move"),
        ("Wa2,b3:Ba7", "begins with the side to move"),
        ("W:Wa2,b3", "pieces are missing"),
        ("W:We3:e4", "Whose pieces"),
        ("W:We3,e4:Be4", "e4 is named twice"),
        ("FEN: B:Wa8:Bh7", "would already be a king"),
    ] {
        assert_says!(world.say("Alice", text), fault);
        assert_says!(world.analyse(&[("moves", text)]), fault);
    }
    for talk in ["lunch at 12:30, or 13:00?", "nobody plays W:Wa2:Ba9, surely"] {
        assert!(!world.say("Bob", talk).contains("position"), "{talk}");
    }
    assert!(world.game(1).played.0.is_empty());
}

#[test]
fn a_pasted_position_or_game_is_offered_and_is_no_move() {
    let mut world = World::with_game("");
    assert_says!(world.say("Alice", "`W:Wa2,Kb3:Ba7`"), "That is a position");
    world.press("Alice", "Analyse");
    assert_eq!(world.fen(), "W:Wa2,Kb3:Ba7");
    for pasted in
        [MOVES.into(), game("A", &shuffle(98)), format!("Look at this:\n```\n{MOVES}\n```")]
    {
        assert_says!(world.say("Alice", &pasted), "That is a game of");
    }
    assert_says!(world.say("Alice", "1. e3-e4 a6-a5 2. h3-h4 c6-c5 3. b3-c4"), "move 3 of White");
    assert!(world.game(1).played.0.is_empty());
    assert_eq!(world.say("Bob", "see you at 1. floor, room e3"), "");
    assert_says!(world.say("Alice", "21. e5-e6"), "legal moves");
    assert_says!(world.say("Alice", "1. e3-e4"), "Where do you want to play it?");
    world.press("Alice", "Game #1");
    assert_eq!(world.game(1).played.0.len(), 1);
}
