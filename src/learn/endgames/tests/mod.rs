mod claims;
mod drills;

use super::Endgame;
use crate::{notation::Fen, rules::Position};

fn solved(name: &str) -> &'static Endgame {
    let endgame = Endgame::named(name).unwrap();
    endgame.solve();
    endgame
}

fn position(fen: &str) -> Position {
    fen.parse::<Fen>().unwrap().0
}
