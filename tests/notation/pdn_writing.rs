use dama::{
    notation::{Pdn, PdnResult, squares_in},
    rules::{Game, Position, RuleSet},
};
use proptest::{prelude::*, sample::select};

use super::cases::{position, read_game};
use crate::support::property::{games, seeded};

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

/// Games under either rules, some from a set position and some with another draw limit.
fn any_games() -> impl Strategy<Value = Game> {
    let openings = games(Game::new(Position::START, RuleSet::Plyyard), 2);
    (openings, select(&RuleSet::ALL[..]), 99..102_u32).prop_flat_map(|(opening, rules, limit)| {
        games(Game::new(*opening.position(), rules).with_quiet_limit(limit), 400)
    })
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn whole_games_survive_a_round_trip_in_short_lines(game in any_games()) {
        let pdn = Pdn::new(game);
        let text = pdn.to_string();
        prop_assert_eq!(read_game(&text), pdn);
        prop_assert!(text.lines().all(|line| line.len() <= 80 || line.starts_with("[FEN")));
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
