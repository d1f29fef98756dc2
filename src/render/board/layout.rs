//! Where things lie in the picture, in pixels.

use crate::{
    render::{paint::Point, view::View},
    rules::Square,
};

/// The width of a square.
pub const SQUARE: u32 = 80;
/// The width of the frame.
pub const MARGIN: u32 = 34;
/// The width of the picture, and the height of the board in its frame.
pub const SIZE: u32 = 8 * SQUARE + 2 * MARGIN;
/// The height of each of the caption's two bars.
pub const BAR: u32 = 52;

/// How far down the frame begins. As much lies below it.
pub fn frame_top(view: &View) -> u32 {
    if view.caption.is_some() { BAR } else { 0 }
}

pub fn corner(view: &View, square: Square) -> (u32, u32) {
    let (column, row) = view.place(square);
    (MARGIN + SQUARE * u32::from(column), frame_top(view) + MARGIN + SQUARE * u32::from(row))
}

pub fn centre(view: &View, square: Square) -> Point {
    let (left, top) = corner(view, square);
    Point::new(left as f32, top as f32) + Point::both(SQUARE as f32 / 2.0)
}
