use dama::{
    notation::{Fen, FenError},
    rules::{Colour, PositionError},
};

use super::cases::{EXTREME, MOVES, cases};

#[test]
fn a_position_is_written_as_it_was_read() {
    for (position, case) in cases(MOVES).chain(cases(EXTREME)) {
        assert_eq!(case["fen"], Fen(position).to_string());
    }
}

#[test]
fn order_case_spacing_and_wrapping_do_not_matter() {
    for text in [
        "B:Bb7,Kb1:WKb3,a2",
        "b:wa2,kb3:bkb1,b7",
        "B:WA2,KB3:BKB1,B7.",
        " B : W a2 , K b3 :\r\n B Kb1 b7 . ",
        "B:Wa2;Kb3,:BKb1,b7:",
        "[FEN \"B:Wa2,Kb3:BKb1,b7.\"]",
        "[fen “B:Wa2,Kb3:BKb1,b7”]",
        "FEN: `B:Wa2,Kb3:BKb1,b7`",
        "\u{feff}В：Wа2，Кb3：ВКb1，b7",
        "B:Wa2,Kb3:BKb1,b7:H0:F12",
    ] {
        assert_eq!(text.parse::<Fen>().unwrap().to_string(), "B:Wa2,Kb3:BKb1,b7", "{text}");
    }
}

#[test]
fn a_side_may_have_no_pieces() {
    for text in ["W:W:Bb7", "B:Wa2:B", "W:W:B"] {
        assert_eq!(text.parse::<Fen>().unwrap().to_string(), text);
    }
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    let square = |name: &str| name.parse().unwrap();
    let seventeen = "W:Wa2,b2,c2,d2,e2,f2,g2,h2,a3,b3,c3,d3,e3,f3,g3,h3,a4:Ba7";
    for (text, error) in [
        ("", FenError::Shape),
        ("rnbqkbnr/8/8/8/8/8/8/RNBQKBNR w KQkq - 0 1", FenError::Shape),
        ("Wa2:Ba7", FenError::Turn),
        ("S:Wa2:Ba7", FenError::Turn),
        ("W:Wa2:b7,c7", FenError::NoColour("b7,c7".into())),
        ("W:Wa2:Wa3", FenError::SideTwice(Colour::White)),
        ("W:Wa2", FenError::SideMissing(Colour::Black)),
        ("W:Wa2,a9:Ba7", FenError::Square("a9".into())),
        ("W:W31,32:B1", FenError::Square("31".into())),
        ("W:Wa2,K:Ba7", FenError::Square("k".into())),
        ("W:Wa2:Ba2", PositionError::SquareTwice(square("a2")).into()),
        ("W:Wa2:Ba1", PositionError::ManOnFarRank(square("a1")).into()),
        (seventeen, PositionError::TooManyPieces(Colour::White).into()),
        (&" ".repeat(Fen::MAX_CHARS + 1), FenError::TooLong),
    ] {
        assert_eq!(text.parse::<Fen>(), Err(error), "{text}");
    }
}
