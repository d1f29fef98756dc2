//! The parts of a board, each drawn once, when it is first needed.

use std::sync::{LazyLock, OnceLock};

use image::GrayImage;
use parking_lot::RwLock;
use rustc_hash::FxHashMap;

use super::{corner, draw_over, frame, tile::Tile};
use crate::{
    render::{
        Theme,
        look::Look,
        paint::{Indexed, Palette},
        view::View,
    },
    rules::Squares,
};

pub struct Kit {
    look: &'static Look,
    pub palette: Palette,
    /// By the side at the bottom.
    frames: [OnceLock<GrayImage>; 2],
    /// There are only a few dozen different tiles.
    tiles: RwLock<FxHashMap<Tile, GrayImage>>,
}

impl Kit {
    pub fn of(theme: Theme) -> &'static Self {
        static WOOD: LazyLock<Kit> = LazyLock::new(|| Kit::new(Theme::Wood));
        static HIGH_CONTRAST: LazyLock<Kit> = LazyLock::new(|| Kit::new(Theme::HighContrast));
        match theme {
            Theme::Wood => &WOOD,
            Theme::HighContrast => &HIGH_CONTRAST,
        }
    }

    fn new(theme: Theme) -> Self {
        let look = Look::of(theme);
        let (frames, tiles) = Default::default();
        Self { look, palette: look.palette(), frames, tiles }
    }

    /// The board as indexes into the kit's palette.
    pub fn compose(&'static self, view: &View) -> GrayImage {
        let (look, palette) = (self.look, &self.palette);
        let frame = self.frames[view.bottom.index()]
            .get_or_init(|| palette.reduce(&frame::draw(look, view.bottom)));
        let mut picture = Indexed { pixels: frame.clone(), palette };
        for square in Squares::ALL {
            let (tile, corner) = (Tile::at(view, square), corner(view, square));
            if let Some(pixels) = self.tiles.read().get(&tile) {
                picture.paste(pixels, corner);
                continue;
            }
            let pixels = palette.reduce(&tile.draw(look));
            picture.paste(&pixels, corner);
            self.tiles.write().insert(tile, pixels);
        }
        draw_over(&mut picture, view, look);
        picture.pixels
    }
}
