//! A running rated game gets no help from the engine, by whatever way its position is reached.

use super::find;
use crate::{
    bot::{
        game::Match,
        ui::{Context, Halt},
    },
    rules::{Colour, Piece, Position, Square},
    text::say,
};

/// Refuses a position that one of the caller's running rated games stands in, or is one move from.
pub fn check_not_from_rated_game(cx: &Context, position: &Position) -> Result<(), Halt> {
    let mut open = find::all_open(cx)?;
    open.retain(|record| record.is_playing() && record.terms.rated);
    let forms = symmetric_forms(position);
    let is_near = |Match { game, .. }: Match| {
        let now = *game.position();
        let moves = now.legal_moves(game.rules());
        let mut near = moves.iter().map(|&next| now.play(next)).chain([now]);
        // Every game passes through the first few positions, so those are nobody's secret.
        game.routes().len() >= 2 && near.any(|near| forms.contains(&near))
    };
    if find::listed(cx, open).any(is_near) {
        return Err(cx.refuse(say!(cx.language, position_from_rated_game)));
    }
    Ok(())
}

/// The position, mirrored, with the colours swapped, and both: to the engine they are all one.
fn symmetric_forms(position: &Position) -> Vec<Position> {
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
