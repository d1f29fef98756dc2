//! Anti-aliased shapes and text, on pictures in true colour or with a palette.

mod font;
mod palette;
mod shape;
mod surface;

pub use font::{Label, can_draw, normalised};
pub use palette::{Paint, Palette, blank, hex, mix};
pub use shape::{Disc, Point, Polygon, Shape, Stroke};
pub use surface::{Indexed, Surface};
