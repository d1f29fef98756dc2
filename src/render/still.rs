//! A board as a PNG. Its cells are compressed one by one and kept, since nearly every cell has stood
//! in some other game a moment ago. So most boards are only joined together, with no pixel drawn.

use std::sync::{Arc, LazyLock};

use image::RgbImage;
use quick_cache::{
    Weighter,
    sync::{Cache, DefaultLifecycle},
};
use rustc_hash::FxBuildHasher;

use super::{
    RenderError, Scene,
    board::{self, Band, Canvas, Cell, Tile, palette},
    encode::{self, Model, Mosaic, Packed, Part},
    scheme::Scheme,
    view::View,
};

/// A board so crowded that its file takes more than this is compressed again, as a whole.
const MAX_BYTES: usize = 60_000;

const CACHE_BYTES: u64 = 8 << 20;
const USUAL_CELL_BYTES: u64 = 2_500;

static CACHE: LazyLock<Cache<Key, Arc<Packed>, Bytes, FxBuildHasher>> = LazyLock::new(|| {
    let cells = (CACHE_BYTES / USUAL_CELL_BYTES) as usize;
    Cache::with(cells, CACHE_BYTES, Bytes, FxBuildHasher, DefaultLifecycle::default())
});

pub fn png(scene: &Scene) -> Result<Vec<u8>, RenderError> {
    let canvas = || Canvas::of(&View::of(scene), scene.theme);
    let palette = palette(scene.theme).paints();
    let joined = join(canvas()).png(palette)?;
    if joined.len() <= MAX_BYTES {
        return Ok(joined);
    }
    encode::indexed(&canvas().pixels(), palette)
}

/// The same picture in true colour and without the caches, against which [`png`] is tested and timed.
pub fn draw_uncached(scene: &Scene) -> RgbImage {
    board::draw_uncached(&View::of(scene), Scheme::of(scene.theme))
}

fn join(canvas: Canvas) -> Mosaic {
    let mut mosaic = Mosaic::new(canvas.dimensions());
    for band in canvas.into_bands() {
        mosaic.add_band(&parts(band));
    }
    mosaic
}

/// A bare tile is copied from an equal one to its left. Failing that, a piece is copied from the
/// nearest bare tile that has it.
fn parts(band: Band) -> Vec<Part> {
    let bare: Vec<_> = band.cells.iter().map(|(left, cell)| (*left, cell.bare_tile())).collect();
    let part = |(index, (left, cell)): (usize, (u32, Cell))| {
        let (own, before) = (cell.bare_tile(), &bare[..index]);
        if let Some(equal) = before.iter().rposition(|&(_, tile)| tile.is_some() && tile == own) {
            return Part::Repeat(equal);
        }
        let tiles = before.iter().filter_map(|&(its_left, tile)| Some((tile?, left - its_left)));
        let model = cell.tile.and_then(|own| tiles.rev().find(|it| own.has_same_piece_as(it.0)));
        Part::New(Key { cell, is_leftmost: left == 0, model }.packed())
    };
    band.cells.into_iter().enumerate().map(part).collect()
}

/// All that decides what a cell is compressed to.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    cell: Cell,
    is_leftmost: bool,
    /// A tile with the same piece, and how many pixels to the left it lies.
    model: Option<(Tile, u32)>,
}

impl Key {
    fn packed(self) -> Arc<Packed> {
        if let Some(packed) = CACHE.get(&self) {
            return packed;
        }
        let model = self.model.map(|(tile, distance)| Model {
            pixels: Cell::of_tile(tile, self.cell.theme).draw(),
            distance: distance as usize,
        });
        let packed = Arc::new(Packed::new(&self.cell.draw(), self.is_leftmost, model.as_ref()));
        CACHE.insert(self, packed.clone());
        packed
    }
}

#[derive(Clone)]
struct Bytes;

impl Weighter<Key, Arc<Packed>> for Bytes {
    fn weight(&self, key: &Key, packed: &Arc<Packed>) -> u64 {
        (key.cell.size() + packed.size()) as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        render::{Caption, Evaluation, Name, Theme},
        rules::{Colour, Game, Position, RuleSet},
    };

    #[test]
    fn kept_cells_give_each_board_its_own_pixels() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut game = Game::new(Position::START, RuleSet::Plyyard);
        for ply in 1..=12 {
            let route = rng.choice(game.position().legal_routes(game.rules())).unwrap();
            game.play(route.squares()).unwrap();
            for theme in [Theme::Wood, Theme::HighContrast] {
                for bottom in Colour::BOTH {
                    let [white, black] = ["Ali", "علي"].map(|name| Name::new(name, ""));
                    let caption = Caption::new(white, black, "Move").at_ply(&game, ply);
                    let score = Evaluation { white_percent: rng.u8(..=100), label: "+1".into() };
                    let scene = Scene {
                        bottom,
                        theme,
                        caption: rng.bool().then_some(caption),
                        evaluation: rng.bool().then_some(score),
                        ..Scene::of_game(&game)
                    };
                    let whole = Canvas::of(&View::of(&scene), theme).pixels();
                    assert!(encode::decoded(png(&scene).unwrap()) == *whole, "{scene:?}");
                }
            }
        }
    }
}
