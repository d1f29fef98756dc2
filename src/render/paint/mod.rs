//! Anti-aliased shapes and text, on pictures in true colour or with a palette.

mod arabic;
mod font;
mod palette;
mod shape;
mod surface;

pub use arabic::{is_arabic, is_joiner};
pub use font::{Label, can_draw, cut_short, normalised};
pub use palette::{Paint, Palette, blank, hex, mix};
pub use shape::{Disc, Point, Polygon, Shape, Stroke};
pub use surface::{Indexed, Surface};
