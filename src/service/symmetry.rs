//! The positions that are as good as a game's own to someone who wants the engine's advice in it.

use crate::rules::{Colour, Game, Piece, Position, Square, Squares};

/// Every game passes through the very first positions, so those are nobody's secret.
pub const COMMON_PLIES: usize = 2;

/// The positions after each legal move.
pub fn successors(game: &Game) -> impl Iterator<Item = Position> + use<> {
    let now = *game.position();
    now.legal_moves(game.rules()).to_vec().into_iter().map(move |next| now.play(next))
}

/// The position, mirrored, with the colours swapped, and both: to the engine they are all one.
pub fn symmetric_forms(position: &Position) -> Vec<Position> {
    let forms =
        [(false, false), (true, false), (false, true), (true, true)].map(|(mirrored, swapped)| {
            let flip = |line: u8, flipped: bool| if flipped { 7 - line } else { line };
            let side = |colour: Colour| if swapped { !colour } else { colour };
            let pieces = position.pieces().filter_map(|(square, piece)| {
                let square =
                    Square::new(flip(square.file(), mirrored), flip(square.rank(), swapped))?;
                Some((square, Piece { colour: side(piece.colour), ..piece }))
            });
            Position::new(side(position.turn()), pieces)
        });
    forms.into_iter().flatten().collect()
}

/// The same for all of a position's [`symmetric_forms`]. It is stored, so it must never change.
pub fn hash(position: &Position) -> u64 {
    let forms = symmetric_forms(position).into_iter().filter(|it| it.turn() == Colour::White);
    let sets = |form: Position| [form.side(Colour::White), form.side(Colour::Black), form.kings()];
    let least = forms.map(|form| sets(form).map(Squares::bits)).min().unwrap_or_default();
    crc32fast::hash(least.map(u64::to_be_bytes).as_flattened()).into()
}
