//! Smooth shapes and letters, on pictures in true colour or with a palette.

mod font;
mod palette;
mod point;
mod shape;
mod surface;

use image::Rgb;

pub use font::Label;
pub use palette::{Indexed, Palette};
pub use point::Point;
pub use shape::{Disc, Polygon, Shape, Stroke};
pub use surface::Surface;

pub type Paint = Rgb<u8>;

pub const fn hex(code: u32) -> Paint {
    let [_, red, green, blue] = code.to_be_bytes();
    Rgb([red, green, blue])
}

/// `under`, with a `share` of `over` from 0 to 1.
pub fn mix(under: Paint, over: Paint, share: f32) -> Paint {
    blend(under, over, (share * 255.0).round() as u8)
}

/// `under`, with `over` on it, which hides it wholly at a `cover` of 255.
fn blend(under: Paint, over: Paint, cover: u8) -> Paint {
    let part = |paint: Paint, at, weight| u32::from(paint[at]) * u32::from(weight);
    let channel = |at| ((part(under, at, !cover) + part(over, at, cover) + 127) / 255) as u8;
    Rgb([channel(0), channel(1), channel(2)])
}
