use dama::{
    notation::{
        Fen, MAX_MOVE_CHARS, MoveError, Obstacle, Overreach, Refusal, Unread, read_move, squares_in,
    },
    rules::{Position, RuleSet, Square},
};

use super::cases::{TYPED, cases, position};

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn refusal(fen: &str, typed: &str) -> Refusal {
    match read_move(&position(fen), RuleSet::Plyyard, typed) {
        Err(MoveError::Refused(refusal)) => refusal,
        other => panic!("{typed} gave {other:?}"),
    }
}

#[test]
fn every_typed_case_holds() {
    for (position, case) in cases(TYPED) {
        let rules = RuleSet::from_name(case["rules"].as_str().unwrap()).unwrap();
        match read_move(&position, rules, case["typed"].as_str().unwrap()) {
            Ok(route) => {
                assert_eq!(
                    case["plays"],
                    Fen(position.play(route.as_move())).to_string(),
                    "{case}"
                );
            }
            Err(MoveError::Ambiguous(routes)) => assert_eq!(case["asks"], routes.len(), "{case}"),
            Err(MoveError::Refused(refusal)) => {
                assert_eq!(case["refused"], refusal.code(), "{case}");
            }
        }
    }
}

#[test]
fn words_marks_and_look_alikes_do_not_matter() {
    let typings = "
        e3 nach e4 | von E3 auf E4, bitte | e3nache4 | e3 schlägt e4 | Zug 1: e3-e4 | Zug1 e3 e4
        e3'ten e4'e | e3’ten e4’e 1 kare | e3ten e4e | HAMLE 5 E3 İLE E4 | e3 toe4 | e3takese4
        move 1. e3 to e4 | game2 e3 e4 | 1...e3-e4 | 12e3e4 | 1) e3 -> e4 :) | e3>e4 | e3/e4+
        e 3 e 4 | e 3 x e 4 | E-3 E-4 | e3\u{a0}e4 | e\u{200b}3-e\u{ad}4 | \u{200e}e3—e4\u{200e}
        **e3**-__e4__ | ~~e3~~ *e*4 | ```e3-e4``` | > e3\\-e4 | „e3-e4“ | <@1234> e3 e4 | Ke3-Ke4
        ｅ３－ｅ４ | Е3хЕ4 | Ε3 Ε4 | é3 è4 | e³ e⁴ | 𝐞𝟑-𝐞𝟒 | ⓔ③ⓔ④ | 🇪3️⃣ ➡️ 🇪4️⃣ | e3-e4 1-0";
    for typed in typings.trim().split(['|', '\n']) {
        assert_eq!(squares_in(typed), [square("e3"), square("e4")], "{typed}");
    }
    assert_eq!(squares_in("А1 В2 С3 Н8"), squares_in("a1 b2 c3 h8"));
}

#[test]
fn chat_and_squares_off_the_board_name_no_square() {
    for text in ["good game 2 you", "web3", "level 3", "e0 e9 i3 a10 e34", "<:face1:99>", "32-28"] {
        assert_eq!(squares_in(text), [], "{text}");
    }
}

#[test]
fn a_text_past_the_limit_is_refused_unread() {
    let read =
        |length| read_move(&Position::START, RuleSet::Plyyard, &format!("{:ş<length$}", "e3-e4"));
    assert!(read(MAX_MOVE_CHARS).is_ok());
    assert_eq!(
        read(MAX_MOVE_CHARS + 1),
        Err(Refusal::Unreadable { cause: Unread::TooLong }.into())
    );
}

#[test]
fn a_blocked_move_names_what_is_in_the_way() {
    for (fen, typed, expected) in [
        ("W:Wd4:Bh7", "d4-d4", Obstacle::Itself),
        ("W:Wd4:Bd5,d6", "d4xd5", Obstacle::Occupied),
        ("W:Wd4:Bd5,d6", "d4xd6", Obstacle::Occupied),
        ("W:Wd4:Bd5,e6,h7", "d4xd5xh7", Obstacle::Victim),
        ("W:WKa1,a4:Bh7", "a1-a6", Obstacle::Friend(square("a4"))),
        ("W:WKa1:Ba4,a5", "a1xa7", Obstacle::SecondPiece(square("a5"))),
    ] {
        let refusal = refusal(fen, typed);
        assert!(
            matches!(refusal, Refusal::Blocked { cause, .. } if cause == expected),
            "{refusal:?}"
        );
    }
}

#[test]
fn going_too_far_names_the_leg_and_the_rule() {
    for (fen, typed, from, to, cause) in [
        ("W:We2,e3:Bh7", "e2-e4", "e2", "e4", Overreach::Man),
        ("W:Wd4:Bd5", "d4xd7", "d4", "d7", Overreach::Man),
        ("W:WKa1:Bh7", "a1-a4-d4", "a4", "d4", Overreach::AfterStep),
        ("W:Wd4:Bd5,h7", "d4xd6-d7", "d6", "d7", Overreach::AfterJump),
    ] {
        assert_eq!(
            refusal(fen, typed),
            Refusal::TooFar { from: square(from), to: square(to), cause }
        );
    }
}

#[test]
fn a_later_jump_is_judged_by_what_the_piece_has_become() {
    let position = position("W:Wf6:Bf7,e8,d7");
    assert!(read_move(&position, RuleSet::Plyyard, "f6xf8xd8xd6").is_ok());
    let backward = Refusal::Backward { from: square("d8"), to: square("d6") };
    assert_eq!(read_move(&position, RuleSet::Federation, "f6xf8xd8xd6"), Err(backward.into()));
}

#[test]
fn too_few_victims_are_counted_to_the_end_of_their_capture() {
    let fen = "W:Wa2,h2:Ba3,a5,h3,h5,g6";
    assert_eq!(refusal(fen, "a2xa4"), Refusal::Majority { takes: 2, most: 3 });
    assert_eq!(refusal(fen, "a2-b2"), Refusal::CaptureRequired { capturer: square("h2"), most: 3 });
}
