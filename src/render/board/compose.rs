//! Puts a board together from its frame and tiles, which are drawn once and cached.

use std::sync::{LazyLock, OnceLock};

use image::{GrayImage, RgbImage, imageops};
use parking_lot::RwLock;
use rustc_hash::FxHashMap;

use super::{arrow, frame, gauge, layout::corner, signs, tile::Tile};
use crate::{
    render::{
        Theme,
        paint::{Indexed, Palette, Surface},
        scheme::Scheme,
        view::View,
    },
    rules::Squares,
};

pub struct Compositor {
    scheme: &'static Scheme,
    pub palette: Palette,
    /// By the side at the bottom, without and with a caption's bars.
    frames: [[OnceLock<GrayImage>; 2]; 2],
    /// There are only a few dozen different tiles.
    tiles: RwLock<FxHashMap<Tile, GrayImage>>,
}

impl Compositor {
    pub fn of(theme: Theme) -> &'static Self {
        static WOOD: LazyLock<Compositor> = LazyLock::new(|| Compositor::new(Theme::Wood));
        static HIGH_CONTRAST: LazyLock<Compositor> =
            LazyLock::new(|| Compositor::new(Theme::HighContrast));
        match theme {
            Theme::Wood => &WOOD,
            Theme::HighContrast => &HIGH_CONTRAST,
        }
    }

    fn new(theme: Theme) -> Self {
        let scheme = Scheme::of(theme);
        let (frames, tiles) = Default::default();
        Self { scheme, palette: scheme.palette(), frames, tiles }
    }

    /// The board as indexes into the palette.
    pub fn compose(&'static self, view: &View) -> GrayImage {
        let (scheme, palette) = (self.scheme, &self.palette);
        let frame = self.frames[view.bottom.index()][usize::from(view.caption.is_some())]
            .get_or_init(|| palette.reduce(&frame::draw(view, scheme)));
        let mut picture = Indexed { pixels: frame.clone(), palette };
        for square in Squares::ALL {
            let (tile, corner) = (Tile::at(view, square), corner(view, square));
            if let Some(pixels) = self.tiles.read().get(&tile) {
                picture.paste(pixels, corner);
                continue;
            }
            let pixels = palette.reduce(&tile.draw(scheme));
            picture.paste(&pixels, corner);
            self.tiles.write().insert(tile, pixels);
        }
        draw_over(&mut picture, view, scheme);
        picture.pixels
    }
}

/// The board in true colour, with no frame or tile from the cache.
pub fn draw_uncached(view: &View, scheme: &Scheme) -> RgbImage {
    let mut picture = frame::draw(view, scheme);
    for square in Squares::ALL {
        let (tile, (left, top)) = (Tile::at(view, square).draw(scheme), corner(view, square));
        imageops::replace(&mut picture, &tile, left.into(), top.into());
    }
    draw_over(&mut picture, view, scheme);
    picture
}

/// Draws all that is neither frame nor tile.
fn draw_over(surface: &mut impl Surface, view: &View, scheme: &Scheme) {
    frame::draw_turn(surface, view, scheme);
    frame::draw_caption(surface, view, scheme);
    gauge::draw(surface, view, scheme);
    for path in &view.paths {
        arrow::draw(surface, view, scheme, path);
    }
    signs::draw(surface, view, scheme);
}
