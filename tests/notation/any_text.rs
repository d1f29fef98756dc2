//! No text makes a reader panic, and what a reader accepts is sound.

use dama::{
    notation::{Fen, PdnReader, read_move},
    rules::RuleSet,
};

use super::cases::{MOVES, cases, read_game};

const PIECES: &str = "[|]|{|}|(|)|\"|\\|;|%|:|,|.|…|*|-|x| |\n|\n\n|\r|\0|\u{feff}|½|İ|ş|е|“|𝐞|🇪|K|W|B|1|0|9\
    |99999999999999999999|a2|d4|e3|e4|e5|e6|h8|1-0|[FEN \"|[White \"|\"]";

/// `text` with some pieces put in, and some stretches cut out.
fn damaged(text: &str, random: &mut fastrand::Rng) -> String {
    let pieces: Vec<_> = PIECES.split('|').collect();
    let mut letters: Vec<_> = text.chars().collect();
    for _ in 0..random.usize(1..6) {
        let start = random.usize(..=letters.len());
        let end = letters.len().min(start + random.usize(..3));
        let any = random.char(..).to_string();
        let piece = if random.u8(..8) == 0 { &any } else { pieces[random.usize(..pieces.len())] };
        letters.splice(start..end, piece.chars());
    }
    letters.into_iter().collect()
}

#[test]
fn whatever_is_read_as_a_move_is_legal() {
    let mut random = fastrand::Rng::with_seed(3);
    for (position, _) in cases(MOVES) {
        for route in position.legal_routes(RuleSet::Plyyard).iter().cycle().take(50) {
            let typed = damaged(&route.to_string(), &mut random);
            if let Ok(read) = read_move(&position, RuleSet::Plyyard, &typed) {
                assert_eq!(position.legal_route(RuleSet::Plyyard, read.squares()), Some(read));
            }
        }
    }
}

#[test]
fn whatever_is_read_as_a_position_can_be_written_and_read_again() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..20_000 {
        if let Ok(fen) = damaged("[FEN \"W:Wa2,Kb3:Ba7.\"]", &mut random).parse::<Fen>() {
            assert_eq!(fen.to_string().parse(), Ok(fen));
        }
    }
}

#[test]
fn whatever_is_read_as_a_game_can_be_written_and_read_again() {
    let mut random = fastrand::Rng::with_seed(5);
    let file =
        "[White \"A\"]\n[Result \"1-0\"]\n\n1. e3-e4 {c} (1. d3-d4) e6-e5 2. e4xe8 1-0\n1. a3-a4";
    for _ in 0..5_000 {
        let mut bytes = damaged(file, &mut random).into_bytes();
        bytes.truncate(random.usize(..2 * bytes.len()));
        for pdn in PdnReader::new(&bytes, RuleSet::Plyyard).into_iter().flatten().flatten() {
            assert_eq!(read_game(pdn.to_string()), pdn);
        }
    }
}
