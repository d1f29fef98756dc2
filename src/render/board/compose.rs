//! Cuts a board's picture into cells, and notes in each what is painted over it.

use image::{GrayImage, RgbImage, imageops};

use super::{
    arrow,
    cell::Cell,
    frame, gauge,
    layout::{BAR, MARGIN, SIZE, SQUARE, corner, frame_top},
    signs,
    tile::Tile,
};
use crate::{
    render::{
        Theme,
        paint::{Area, Figure, Surface, blank, paste},
        scheme::Scheme,
        view::View,
    },
    rules::Squares,
};

/// The widths of the cells above and below the squares. A name of usual length has the middle one
/// to itself, so that the counts and numbers beside it are the same in many games. Every length of
/// a cell is even, as a GIF may halve it.
const ACROSS: [u32; 3] = [156, 352, SIZE - 156 - 352];
/// The outer rows of a caption's bar are a band of their own. That puts a name at the same height in
/// its cell above the board and below it, so the two players' boards share it.
const BAR_EDGE: u32 = 8;

/// A board's picture as a stack of bands, from the top. It has no pixels.
pub struct Canvas(Vec<Band>);

/// A row of cells.
pub struct Band {
    top: u32,
    height: u32,
    /// From the left, each with where it begins.
    pub cells: Vec<(u32, Cell)>,
}

impl Canvas {
    pub fn of(view: &View, theme: Theme) -> Self {
        let mut ranks = [[Tile::default(); 8]; 8];
        for square in Squares::ALL {
            let (column, row) = view.place(square);
            ranks[usize::from(row)][usize::from(column)] = Tile::at(view, square);
        }
        let edge: &[u32] =
            if view.caption.is_some() { &[BAR_EDGE, BAR - BAR_EDGE, MARGIN] } else { &[MARGIN] };
        let across = |height| ACROSS.map(|width| Cell::of_frame(width, height, theme));
        let side = || [Cell::of_frame(MARGIN, SQUARE, theme)];

        let mut canvas = Self(Vec::new());
        for &height in edge {
            canvas.add_band(height, across(height));
        }
        for tiles in ranks {
            let squares = tiles.map(|tile| Cell::of_tile(tile, theme));
            canvas.add_band(SQUARE, side().into_iter().chain(squares).chain(side()));
        }
        for &height in edge.iter().rev() {
            canvas.add_band(height, across(height));
        }
        draw_over(&mut canvas, view, Scheme::of(theme));
        canvas
    }

    fn add_band(&mut self, height: u32, cells: impl IntoIterator<Item = Cell>) {
        let ((_, top), mut right) = (self.dimensions(), 0);
        let placed = cells.into_iter().map(|cell| {
            right += cell.width;
            (right - cell.width, cell)
        });
        self.0.push(Band { top, height, cells: placed.collect() });
    }

    pub fn dimensions(&self) -> (u32, u32) {
        (SIZE, self.0.last().map_or(0, |band| band.top + band.height))
    }

    pub fn into_bands(self) -> Vec<Band> {
        self.0
    }

    /// Each with its top left corner.
    pub fn into_cells(self) -> impl Iterator<Item = ((u32, u32), Cell)> {
        self.0.into_iter().flat_map(|Band { top, cells, .. }| {
            cells.into_iter().map(move |(left, cell)| ((left, top), cell))
        })
    }

    /// The whole picture, as indexes into the theme's palette.
    pub fn pixels(self) -> GrayImage {
        let (width, height) = self.dimensions();
        let mut picture = GrayImage::new(width, height);
        for (corner, cell) in self.into_cells() {
            paste(&mut picture, &cell.draw(), corner);
        }
        picture
    }
}

impl Surface for Canvas {
    fn draw(&mut self, figure: Figure) {
        let area = figure.area();
        for Band { top, height, cells } in &mut self.0 {
            if *top >= area.bottom() || *top + *height <= area.y {
                continue;
            }
            for (left, cell) in cells {
                let window = Area::new(*left, *top, cell.width, *height);
                if window.x < area.right() && area.x < window.right() {
                    cell.figures.push(figure.seen_through(window));
                }
            }
        }
    }
}

/// The board in true colour and in one piece, with no tile from the cache.
pub fn draw_uncached(view: &View, scheme: &Scheme) -> RgbImage {
    let mut picture = blank(SIZE, SIZE + 2 * frame_top(view), scheme.frame);
    for square in Squares::ALL {
        let (tile, (left, top)) = (Tile::at(view, square).draw(scheme), corner(view, square));
        imageops::replace(&mut picture, &tile, left.into(), top.into());
    }
    draw_over(&mut picture, view, scheme);
    picture
}

/// Draws all but the tiles and the frame's ground.
fn draw_over(surface: &mut impl Surface, view: &View, scheme: &Scheme) {
    frame::draw(surface, view, scheme);
    frame::draw_caption(surface, view, scheme);
    gauge::draw(surface, view, scheme);
    for path in &view.paths {
        arrow::draw(surface, view, scheme, path);
    }
    signs::draw(surface, view, scheme);
}
