//! The picture of a board: a frame, a tile for each square, and lines and signs over them.

mod arrow;
mod frame;
mod kit;
mod piece;
mod signs;
mod tile;

use image::{RgbImage, imageops};

pub use kit::Kit;
pub use piece::draw_piece;
pub use signs::draw_badge;

use super::{
    look::Look,
    paint::{Point, Surface},
    view::View,
};
use crate::rules::{Square, Squares};
use tile::Tile;

/// The width of a square.
const SQUARE: u32 = 80;
/// The width of the frame.
const MARGIN: u32 = 34;
/// The width and height of the picture.
pub const SIZE: u32 = 8 * SQUARE + 2 * MARGIN;

/// The board in true colour, with nothing kept from one picture to the next.
pub fn draw(view: &View, look: &Look) -> RgbImage {
    let mut picture = frame::draw(look, view.bottom);
    for square in Squares::ALL {
        let (left, top) = corner(view, square);
        imageops::replace(
            &mut picture,
            &Tile::at(view, square).draw(look),
            left.into(),
            top.into(),
        );
    }
    draw_over(&mut picture, view, look);
    picture
}

/// Draws all that is neither frame nor tile.
fn draw_over(surface: &mut impl Surface, view: &View, look: &Look) {
    frame::draw_turn(surface, view, look);
    for path in &view.paths {
        arrow::draw(surface, view, look, path);
    }
    signs::draw(surface, view, look);
}

fn corner(view: &View, square: Square) -> (u32, u32) {
    let (column, row) = view.place(square);
    (MARGIN + SQUARE * u32::from(column), MARGIN + SQUARE * u32::from(row))
}

fn centre(view: &View, square: Square) -> Point {
    let (left, top) = corner(view, square);
    Point::new(left as f32, top as f32) + Point::both(SQUARE as f32 / 2.0)
}
