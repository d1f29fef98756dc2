//! A board as a PNG. Its bands are compressed one by one, and the plain ones are kept: most of a
//! board's ranks have stood in some other game a moment ago.

use std::{cell::RefCell, hash::BuildHasher, sync::Arc};

use image::{GrayImage, RgbImage};
use parking_lot::Mutex;
use png::{ColorType, Encoder, chunk};
use rustc_hash::FxBuildHasher;
use zlib_rs::{
    Deflate, DeflateFlush,
    adler32::{adler32, adler32_combine},
    compress_bound,
};

use super::{
    RenderError, Scene,
    board::{self, Band, Canvas, Compositor, Plain},
    scheme::Scheme,
    view::View,
};

/// A board so crowded that its pixels take more than this is compressed again, at a higher level.
const MAX_BYTES: usize = 59_000;
const THOROUGH: i32 = 6;

const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
const EMPTY_LAST_BLOCK: [u8; 2] = [0x03, 0x00];

/// A band takes about 5 kB, and replaces whichever had its slot.
const SLOTS: usize = 2_048;
type Slot = Mutex<Option<(Plain, Arc<Blocks>)>>;
static CACHE: [Slot; SLOTS] = [const { Mutex::new(None) }; SLOTS];

thread_local! {
    /// A compressor is one large, aligned block. glibc cannot reuse such a block for the next, so
    /// making one for each board would cost a busy bot hundreds of megabytes.
    static FAST: RefCell<Compressor> = RefCell::new(Compressor::new(1));
}

pub fn png(scene: &Scene) -> Result<Vec<u8>, RenderError> {
    let compositor = Compositor::of(scene.theme);
    let canvas = compositor.compose(&View::of(scene));
    let (width, height) = canvas.dimensions();
    let stream = compress(&canvas)?;
    let palette = compositor.palette.bytes();
    let mut bytes = Vec::with_capacity(stream.len() + 2 * palette.len());
    let mut encoder = Encoder::new(&mut bytes, width, height);
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(palette);
    let mut writer = encoder.write_header()?;
    writer.write_chunk(chunk::IDAT, &stream)?;
    writer.finish()?;
    Ok(bytes)
}

/// The same picture in true colour and without the caches, against which [`png`] is tested and timed.
pub fn draw_uncached(scene: &Scene) -> RgbImage {
    board::draw_uncached(&View::of(scene), Scheme::of(scene.theme))
}

fn compress(canvas: &Canvas) -> Result<Vec<u8>, RenderError> {
    let bands = canvas.bands().iter().map(compress_band).collect::<Result<Vec<_>, _>>()?;
    let stream = zlib_stream(&bands);
    if stream.len() <= MAX_BYTES {
        return Ok(stream);
    }
    Ok(zlib_stream(&[Compressor::new(THOROUGH).compress(&canvas.pixels())?]))
}

fn compress_band(band: &Band) -> Result<Arc<Blocks>, RenderError> {
    let quickly = |pixels: &GrayImage| FAST.with_borrow_mut(|fast| fast.compress(pixels));
    if let Some(painted) = &band.painted {
        return quickly(&painted.pixels);
    }
    let slot = &CACHE[FxBuildHasher.hash_one(band.plain) as usize % SLOTS];
    if let Some((_, blocks)) = slot.lock().as_ref().filter(|(kept, _)| *kept == band.plain) {
        return Ok(blocks.clone());
    }
    let blocks = quickly(&band.plain.draw().pixels)?;
    *slot.lock() = Some((band.plain, blocks.clone()));
    Ok(blocks)
}

/// Some rows as deflate blocks that refer to nothing before them and end on a whole byte, so that
/// any may follow any other.
struct Blocks {
    bytes: Box<[u8]>,
    /// The Adler-32 and the length of what they unpack to.
    checksum: u32,
    unpacked: u64,
}

/// It writes bare blocks, with no header or checksum, and keeps its buffers for the next band.
struct Compressor {
    deflate: Deflate,
    rows: Vec<u8>,
    room: Vec<u8>,
}

impl Compressor {
    fn new(level: i32) -> Self {
        const WINDOW_BITS: u8 = 15;
        Self {
            deflate: Deflate::new(level, false, WINDOW_BITS),
            rows: Vec::new(),
            room: Vec::new(),
        }
    }

    /// Equal squares repeat byte for byte, which even a fast search finds, so no row is filtered.
    /// zlib-rs does this more than twice as fast as the png crate's own compressor.
    fn compress(&mut self, pixels: &GrayImage) -> Result<Arc<Blocks>, RenderError> {
        const UNFILTERED: u8 = 0;
        let Self { deflate, rows, room } = self;
        rows.clear();
        for row in pixels.chunks_exact(pixels.width() as usize) {
            rows.push(UNFILTERED);
            rows.extend_from_slice(row);
        }
        room.resize(compress_bound(rows.len()).max(room.len()), 0);
        deflate.reset();
        deflate
            .compress(rows, room, DeflateFlush::SyncFlush)
            .map_err(|_| RenderError::Compression)?;
        let bytes = room[..deflate.total_out() as usize].into();
        Ok(Arc::new(Blocks { bytes, checksum: adler32(1, rows), unpacked: rows.len() as u64 }))
    }
}

fn zlib_stream(parts: &[Arc<Blocks>]) -> Vec<u8> {
    let checksum = parts.iter().fold(1, |sum, it| adler32_combine(sum, it.checksum, it.unpacked));
    let checksum = checksum.to_be_bytes();
    let mut pieces = vec![&ZLIB_HEADER[..]];
    pieces.extend(parts.iter().map(|part| &*part.bytes));
    pieces.extend([&EMPTY_LAST_BLOCK[..], &checksum]);
    pieces.concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        render::Theme,
        rules::{Colour, Game, Position, RuleSet},
    };

    fn unpacked(bytes: Vec<u8>) -> Vec<u8> {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
        decoder.ignore_checksums(false);
        let mut reader = decoder.read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        pixels
    }

    #[test]
    fn kept_bands_give_each_board_its_own_pixels() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut game = Game::new(Position::START, RuleSet::Plyyard);
        for _ in 0..12 {
            let route = rng.choice(game.position().legal_routes(game.rules())).unwrap();
            game.play(route.squares()).unwrap();
            for theme in [Theme::Wood, Theme::HighContrast] {
                for bottom in Colour::BOTH {
                    let scene = Scene { bottom, theme, ..Scene::of_game(&game) };
                    let whole = Compositor::of(theme).compose(&View::of(&scene)).pixels();
                    assert!(unpacked(png(&scene).unwrap()) == *whole, "{scene:?}");
                }
            }
        }
    }
}
