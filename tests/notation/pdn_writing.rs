use dama::{
    notation::{Pdn, PdnResult, squares_in},
    rules::{Game, Position, RuleSet},
};

use super::cases::{played_on, position, read_game};

fn new_game() -> Pdn {
    Pdn::new(Game::new(Position::START, RuleSet::Plyyard))
}

#[test]
fn a_set_up_game_is_written_with_all_that_replays_it() {
    let mut game = Game::new(position("B:Wa2,d4:Bd6,h7"), RuleSet::Federation).with_quiet_limit(40);
    for route in ["d6-d5", "d4xd6", "h7-h6"] {
        game.play(&squares_in(route)).unwrap();
    }
    let pdn = Pdn::new(game).with_tag("White", "Ayşe").with_result(PdnResult::Draw);
    let expected = r#"[White "Ayşe"]
[Result "1/2-1/2"]
[GameType "30,W,8,8,A0,0"]
[Rules "federation"]
[QuietPliesToDraw "40"]
[FEN "B:Wa2,d4:Bd6,h7"]

1... d6-d5 2. d4xd6 h7-h6 *
"#;
    assert_eq!(pdn.to_string(), expected);
    assert_eq!(read_game(expected), pdn);
}

#[test]
fn whole_games_survive_a_round_trip_in_short_lines() {
    let mut random = fastrand::Rng::with_seed(2);
    for rules in RuleSet::ALL.repeat(20) {
        let opening = played_on(Game::new(Position::START, rules), random.usize(..3), &mut random);
        let game = Game::new(*opening.position(), rules).with_quiet_limit(random.u32(99..102));
        let pdn = Pdn::new(played_on(game, 400, &mut random));
        let text = pdn.to_string();
        assert_eq!(read_game(&text), pdn);
        assert!(text.lines().all(|line| line.len() <= 80 || line.starts_with("[FEN")), "{text}");
    }
}

#[test]
fn a_name_stays_a_name() {
    for name in [
        r#"Ali "Usta" [TR]"#,
        r#""] [Result "0-1"] 1. e3-e4"#,
        r"\o/ \",
        r#"\"]"#,
        "{ ; ( ”]",
        " ",
        "",
    ] {
        let pdn = new_game().with_tag("White", name).with_tag("Black", name);
        let read = read_game(pdn.to_string());
        assert_eq!(read.tag("white"), Some(name));
        assert_eq!(read, pdn);
    }
}

#[test]
fn a_tag_cannot_leave_its_line_or_replace_a_derived_one() {
    let pdn = new_game().with_tag("Wh\"]ite", "a\n\n[FEN\u{2028}x").with_tag("fen", "W:W:B");
    assert_eq!(pdn.to_string().lines().next(), Some("[White \"a  [FEN x\"]"));
    assert_eq!(*read_game(pdn.to_string()).game().start(), Position::START);
}
