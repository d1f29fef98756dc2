//! Puts a board together from its frame and tiles, which are drawn once and cached.
//!
//! The picture is a stack of bands: one for each rank, and the frame's and the caption's above and
//! below. A band has no pixels of its own until something is drawn over it.

use std::{
    borrow::Cow,
    ops::Range,
    sync::{LazyLock, OnceLock},
};

use image::{GrayImage, RgbImage, imageops};
use parking_lot::RwLock;
use rustc_hash::FxHashMap;

use super::{
    arrow, frame, gauge,
    layout::{MARGIN, SIZE, SQUARE, corner, frame_top},
    signs,
    tile::Tile,
};
use crate::{
    render::{
        Theme,
        paint::{Indexed, Paint, Palette, Surface},
        scheme::Scheme,
        view::View,
    },
    rules::{Colour, Squares},
};

pub struct Compositor {
    theme: Theme,
    scheme: &'static Scheme,
    pub palette: Palette,
    /// By the side at the bottom, by whose turn it is if anyone's, and by whether it has a caption.
    frames: [[[OnceLock<GrayImage>; 2]; 3]; 2],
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
        Self { theme, scheme, palette: scheme.palette(), frames, tiles }
    }

    pub fn compose(&self, view: &View) -> Canvas {
        let mut ranks = [[None; 8]; 8];
        for square in Squares::ALL {
            let (column, row) = view.place(square);
            ranks[usize::from(row)][usize::from(column)] = Some(Tile::at(view, square));
        }
        let (theme, bottom, bar) = (self.theme, view.bottom, frame_top(view));
        let edges = [bar, MARGIN].map(|height| (height, [None; 8]));
        let stack = edges.into_iter().chain(ranks.map(|tiles| (SQUARE, tiles)));
        let stack = stack.chain(edges.into_iter().rev()).filter(|&(height, _)| height > 0);
        let bands = stack.scan(0, |top, (height, tiles)| {
            // Only the frame shows whose turn it is, and a rank serves for either side's.
            let turn = view.turn.filter(|_| height == MARGIN);
            let plain = Plain { theme, bottom, turn, bar, top: *top, height, tiles };
            *top += height;
            Some(Band { plain, painted: None })
        });
        let mut canvas = Canvas(bands.collect());
        draw_over(&mut canvas, view, self.scheme);
        canvas
    }

    fn paste(&self, tile: Tile, picture: &mut Indexed, left: u32) {
        if let Some(pixels) = self.tiles.read().get(&tile) {
            return picture.paste(pixels, (left, 0));
        }
        let pixels = self.palette.reduce(&tile.draw(self.scheme));
        picture.paste(&pixels, (left, 0));
        self.tiles.write().insert(tile, pixels);
    }
}

/// A board's bands, from the top.
pub struct Canvas(Vec<Band>);

pub struct Band {
    pub plain: Plain,
    /// Its pixels, once something has been drawn over it.
    pub painted: Option<Indexed>,
}

/// All that decides how a band looks with nothing drawn over it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Plain {
    theme: Theme,
    bottom: Colour,
    turn: Option<Colour>,
    /// The height of a caption's bar, or 0.
    bar: u32,
    top: u32,
    height: u32,
    /// From the left. Only a rank has any.
    tiles: [Option<Tile>; 8],
}

impl Canvas {
    pub fn bands(&self) -> &[Band] {
        &self.0
    }

    pub fn dimensions(&self) -> (u32, u32) {
        (SIZE, self.0.iter().map(|band| band.plain.height).sum())
    }

    /// The whole picture, as indexes into the palette.
    pub fn pixels(&self) -> GrayImage {
        let (width, height) = self.dimensions();
        let mut picture = GrayImage::new(width, height);
        for Band { plain, painted } in &self.0 {
            let drawn = || Cow::Owned(plain.draw().pixels);
            let pixels = painted.as_ref().map_or_else(drawn, |it| Cow::Borrowed(&it.pixels));
            (*picture)[plain.place()].copy_from_slice(&pixels);
        }
        picture
    }
}

impl Surface for Canvas {
    fn paint_run(&mut self, x: u32, y: u32, covers: &[u8], paint: Paint) {
        let band = self.0.iter_mut().find(|band| y < band.plain.top + band.plain.height);
        if let Some(Band { plain, painted }) = band {
            painted.get_or_insert_with(|| plain.draw()).paint_run(x, y - plain.top, covers, paint);
        }
    }
}

impl Plain {
    pub fn draw(&self) -> Indexed {
        let compositor = Compositor::of(self.theme);
        let Compositor { scheme, palette, frames, .. } = compositor;
        let turn = self.turn.map_or(2, Colour::index);
        let frame = frames[self.bottom.index()][turn][usize::from(self.bar > 0)]
            .get_or_init(|| palette.reduce(&frame::draw(self.bottom, self.turn, self.bar, scheme)));
        let pixels = GrayImage::from_vec(SIZE, self.height, (**frame)[self.place()].to_vec());
        let mut picture = Indexed { pixels: pixels.unwrap_or_default(), palette };
        for (column, tile) in (0..).zip(self.tiles.into_iter().flatten()) {
            compositor.paste(tile, &mut picture, MARGIN + SQUARE * column);
        }
        picture
    }

    /// Where it lies among the pixels of the whole picture.
    fn place(&self) -> Range<usize> {
        (SIZE * self.top) as usize..(SIZE * (self.top + self.height)) as usize
    }
}

/// The board in true colour, with no frame or tile from the cache.
pub fn draw_uncached(view: &View, scheme: &Scheme) -> RgbImage {
    let mut picture = frame::draw(view.bottom, view.turn, frame_top(view), scheme);
    for square in Squares::ALL {
        let (tile, (left, top)) = (Tile::at(view, square).draw(scheme), corner(view, square));
        imageops::replace(&mut picture, &tile, left.into(), top.into());
    }
    draw_over(&mut picture, view, scheme);
    picture
}

/// Draws all that is neither frame nor tile.
fn draw_over(surface: &mut impl Surface, view: &View, scheme: &Scheme) {
    frame::draw_caption(surface, view, scheme);
    gauge::draw(surface, view, scheme);
    for path in &view.paths {
        arrow::draw(surface, view, scheme, path);
    }
    signs::draw(surface, view, scheme);
}
