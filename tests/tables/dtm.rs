//! The tables that count to the end of the game, against those that count to a conversion.

use dama::{
    engine::tables::{DtmTables, Verdict, Wdl},
    notation::Fen,
    rules::{Colour, Kind, Piece, Position, RuleSet, Square},
};

use super::THREE_PIECES;

#[test]
fn both_give_the_same_result_and_the_end_is_no_nearer_than_the_conversion() {
    static TABLES: DtmTables = DtmTables::new();
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..20_000 {
        let third = Colour::BOTH[rng.usize(..2)];
        let pieces = [Colour::White, Colour::Black, third].map(|colour| {
            let kind = if rng.bool() { Kind::Man } else { Kind::King };
            (Square::from_index(rng.u8(..64)).unwrap(), Piece { colour, kind })
        });
        let turn = Colour::BOTH[rng.usize(..2)];
        let Ok(position) = Position::new(turn, pieces) else { continue };
        TABLES.solve(&position);
        for rules in RuleSet::ALL {
            let to_end = TABLES.probe(&position, rules).unwrap();
            let to_conversion = THREE_PIECES.probe(&position, rules).unwrap();
            assert_eq!(Wdl::from(to_end), Wdl::from(to_conversion), "{}", Fen(position));
            assert!(!matches!(to_end, Verdict::Win(_)) || to_end <= to_conversion);
        }
    }
}

#[test]
fn only_what_a_matchup_leads_to_is_solved() {
    static TABLES: DtmTables = DtmTables::new();
    let is_known =
        |fen: &str| TABLES.probe(&fen.parse::<Fen>().unwrap().0, RuleSet::Plyyard).is_some();
    TABLES.solve(&Position::START);
    TABLES.solve(&"W:WKa1,b2:BKh8".parse::<Fen>().unwrap().0);
    assert!(["B:WKa1:BKh8,c7", "W:WKa1,Kb1:BKh8", "W:Wb2:BKh8"].into_iter().all(is_known));
    assert!(!["W:Wa2,b2:BKh8", "W:WKa1,Kb1:Bh7", "W:WKa1,Kb1,Kc1:BKh8"].into_iter().any(is_known));
    assert_eq!(TABLES.probe(&Position::START, RuleSet::Plyyard), None);
}
