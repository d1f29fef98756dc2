//! Anti-aliased shapes and text, on pictures in true colour or with a palette.

mod arabic;
mod figure;
mod font;
mod form;
mod palette;
mod picture;
mod shape;
mod surface;

pub use arabic::{is_arabic, is_joiner};
pub use figure::{Area, Figure, Mask};
pub use font::{Label, can_draw, cut_short, normalised};
pub use palette::{Paint, Palette, blank, hex, mix};
pub use picture::{Indexed, UsedPaints, crop, paste};
pub use shape::{Disc, Point, Polygon, Shape, Stroke};
pub use surface::Surface;
