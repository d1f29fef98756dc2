//! The picture of a board: a frame, a tile for each square, and arrows and signs over them.

mod arrow;
mod compose;
mod frame;
mod gauge;
mod layout;
mod signs;
mod tile;

pub use compose::{Band, Canvas, Compositor, Plain, draw_uncached};
pub use signs::draw_badge;
pub use tile::draw_piece;
