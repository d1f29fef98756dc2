//! No text makes a reader panic, and what a reader accepts is sound.

use std::sync::LazyLock;

use dama::{
    notation::{Chat, Fen, PdnReader, read_chat, read_move},
    rules::{Position, RuleSet},
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use super::cases::{MOVES, cases, read_game};
use crate::support::property::seeded;

const PIECES: &str = "[|]|{|}|(|)|\"|\\|;|%|:|,|.|…|*|-|x| |\n|\n\n|\r|\0|\u{feff}|½|İ|ş|е|“|𝐞|🇪|K|W|B|1|0|9\
    |99999999999999999999|a2|d4|e3|e4|e5|e6|h8|1-0|[FEN \"|[White \"|\"]|<|>|@|://|?|!|$|word";

/// Each legal route of the worked cases, with its position.
static ROUTES: LazyLock<Vec<(Position, String)>> = LazyLock::new(|| {
    let routes_of = |(position, _): (Position, _)| {
        let routes = position.legal_routes(RuleSet::Plyyard);
        routes.into_iter().map(move |route| (position, route.to_string()))
    };
    cases(MOVES).flat_map(routes_of).collect()
});

/// A place in a text, how many letters are cut out there, and what is put in.
type Edit = (Index, usize, String);

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let piece = prop_oneof![
        7 => select(PIECES.split('|').collect::<Vec<_>>()).prop_map(String::from),
        1 => any::<char>().prop_map(String::from),
    ];
    vec((any::<Index>(), 0..3_usize, piece), 1..6)
}

fn damaged(text: &str, edits: &[Edit]) -> String {
    let mut letters: Vec<_> = text.chars().collect();
    for (place, cut, piece) in edits {
        let start = place.index(letters.len() + 1);
        letters.splice(start..letters.len().min(start + cut), piece.chars());
    }
    letters.into_iter().collect()
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn whatever_is_read_as_a_move_is_legal(route in any::<Index>(), edits in edits()) {
        let (position, route) = route.get(&ROUTES);
        if let Ok(read) = read_move(position, RuleSet::Plyyard, &damaged(route, &edits)) {
            prop_assert_eq!(position.legal_route(RuleSet::Plyyard, read.squares()), Some(read));
        }
    }

    #[test]
    fn whatever_is_read_as_a_position_can_be_written_and_read_again(edits in edits()) {
        if let Ok(fen) = damaged("[FEN \"W:Wa2,Kb3:Ba7.\"]", &edits).parse::<Fen>() {
            prop_assert_eq!(fen.to_string().parse(), Ok(fen));
        }
    }
}

proptest! {
    #![proptest_config(seeded(5_000))]

    #[test]
    fn whatever_follows_a_word_of_talk_is_not_played(edits in edits()) {
        let text = format!("hmm {}", damaged("e3-e4 <:a1:1> https://a.bc/d4", &edits));
        prop_assert!(matches!(read_chat(&text), Chat::Maybe(_) | Chat::Talk));
    }

    #[test]
    fn whatever_is_read_as_a_game_can_be_written_and_read_again(
        edits in edits(),
        end in any::<Index>(),
    ) {
        let file = "[White \"A\"]\n[Result \"1-0\"]\n\n\
                    1. e3-e4 ! {c} ({b} 1. d3-d4 (1. a3-a4) {d} a6-a5 $14 (h6-h5)) {e} e6-e5 ; f}\n 2. e4xe8 1-0\n1. a3-a4";
        let mut bytes = damaged(file, &edits).into_bytes();
        bytes.truncate(end.index(2 * bytes.len()));
        for pdn in PdnReader::new(&bytes, RuleSet::Plyyard).into_iter().flatten().flatten() {
            prop_assert_eq!(read_game(pdn.to_string()), pdn);
        }
    }
}
