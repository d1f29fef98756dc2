//! A part of a board's picture: a square, or a piece of the frame.

use std::sync::LazyLock;

use image::GrayImage;
use parking_lot::RwLock;
use rustc_hash::FxHashMap;

use super::{layout::SQUARE, tile::Tile};
use crate::render::{
    Theme,
    paint::{Figure, Indexed, Palette},
    scheme::Scheme,
};

/// There are only a few dozen different tiles.
static TILES: LazyLock<RwLock<FxHashMap<(Tile, Theme), GrayImage>>> =
    LazyLock::new(RwLock::default);

/// What the pixels of a board in this theme are indexes into.
pub fn palette(theme: Theme) -> &'static Palette {
    static WOOD: LazyLock<Palette> = LazyLock::new(|| Scheme::of(Theme::Wood).palette());
    static HIGH_CONTRAST: LazyLock<Palette> =
        LazyLock::new(|| Scheme::of(Theme::HighContrast).palette());
    match theme {
        Theme::Wood => &WOOD,
        Theme::HighContrast => &HIGH_CONTRAST,
    }
}

/// All that decides how a cell looks, but not where it lies. So one serves for many games and squares.
#[derive(PartialEq, Eq, Hash)]
pub struct Cell {
    pub theme: Theme,
    pub width: u32,
    pub height: u32,
    /// Without one, the ground is the frame's paint.
    pub tile: Option<Tile>,
    /// What is painted over the ground, measured from the cell's own corner.
    pub figures: Vec<Figure>,
}

impl Cell {
    pub fn of_tile(tile: Tile, theme: Theme) -> Self {
        Self { tile: Some(tile), ..Self::of_frame(SQUARE, SQUARE, theme) }
    }

    pub fn of_frame(width: u32, height: u32, theme: Theme) -> Self {
        Self { theme, width, height, tile: None, figures: Vec::new() }
    }

    /// Its tile, if nothing is painted over it.
    pub fn bare_tile(&self) -> Option<Tile> {
        self.tile.filter(|_| self.figures.is_empty())
    }

    /// The bytes that it takes in memory.
    pub fn size(&self) -> usize {
        size_of::<Self>() + self.figures.capacity() * size_of::<Figure>()
    }

    /// Its pixels, as indexes into the theme's palette.
    pub fn draw(&self) -> GrayImage {
        let paints = palette(self.theme);
        let mut picture = match self.tile {
            Some(tile) => Indexed { pixels: tile_pixels(tile, self.theme), paints },
            None => Indexed::blank(self.width, self.height, Scheme::of(self.theme).frame, paints),
        };
        for figure in &self.figures {
            figure.paint(&mut picture);
        }
        picture.pixels
    }
}

fn tile_pixels(tile: Tile, theme: Theme) -> GrayImage {
    let known = TILES.read().get(&(tile, theme)).cloned();
    known.unwrap_or_else(|| {
        let pixels = palette(theme).reduce(&tile.draw(Scheme::of(theme)));
        TILES.write().insert((tile, theme), pixels.clone());
        pixels
    })
}
