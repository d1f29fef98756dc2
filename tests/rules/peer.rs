//! The `kish` crate, an outside implementation of the federation's rules.

use dama::rules::{Colour, Position};

pub fn board(position: &Position) -> kish::Board {
    let turn = match position.turn() {
        Colour::White => kish::Team::White,
        Colour::Black => kish::Team::Black,
    };
    let sides = Colour::BOTH.map(|colour| position.side(colour).bits());
    kish::Board::new(turn, kish::State::new(sides, position.kings().bits()))
}
