//! The picture of a board: a frame, a tile for each square, and arrows and signs over them.

mod arrow;
mod cell;
mod compose;
mod frame;
mod gauge;
mod layout;
mod signs;
mod tile;

pub use cell::{Cell, palette};
pub use compose::{Band, Canvas, draw_uncached};
pub use signs::draw_badge;
pub use tile::{Tile, draw_piece};
