//! A board as a PNG.

use std::cell::RefCell;

use image::{GrayImage, RgbImage};
use png::{ColorType, Encoder, chunk};
use zlib_rs::{Deflate, DeflateConfig, DeflateFlush, Status, compress_bound};

use super::{
    RenderError, Scene,
    board::{self, Compositor},
    scheme::Scheme,
    view::View,
};

/// A board so crowded that its pixels take more than this is compressed again, at a higher level.
const MAX_BYTES: usize = 59_000;

pub fn png(scene: &Scene) -> Result<Vec<u8>, RenderError> {
    let compositor = Compositor::of(scene.theme);
    let pixels = compositor.compose(&View::of(scene));
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, pixels.width(), pixels.height());
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(compositor.palette.bytes());
    let mut writer = encoder.write_header()?;
    writer.write_chunk(chunk::IDAT, &compress(&pixels)?)?;
    writer.finish()?;
    Ok(bytes)
}

/// Equal squares repeat byte for byte, which even a fast search finds, so no row is filtered.
/// zlib-rs does this more than twice as fast as the png crate's own compressor.
fn compress(pixels: &GrayImage) -> Result<Vec<u8>, RenderError> {
    const UNFILTERED: u8 = 0;
    let mut rows = Vec::with_capacity(pixels.len() + pixels.height() as usize);
    for row in pixels.chunks_exact(pixels.width() as usize) {
        rows.push(UNFILTERED);
        rows.extend_from_slice(row);
    }
    FAST.with_borrow_mut(|compressor| deflate(compressor, &rows, MAX_BYTES))
        .or_else(|_| deflate(&mut compressor(6), &rows, compress_bound(rows.len())))
}

thread_local! {
    /// A compressor is one large, aligned block. glibc cannot reuse such a block for the next, so
    /// making one for each board would cost a busy bot hundreds of megabytes.
    static FAST: RefCell<Deflate> = RefCell::new(compressor(1));
}

fn compressor(level: i32) -> Deflate {
    Deflate::new_with_config(DeflateConfig::new(level))
}

/// It fails if the result would take more than `most` bytes.
fn deflate(compressor: &mut Deflate, bytes: &[u8], most: usize) -> Result<Vec<u8>, RenderError> {
    let mut room = vec![0; most];
    compressor.reset();
    match compressor.compress(bytes, &mut room, DeflateFlush::Finish) {
        Ok(Status::StreamEnd) => Ok(room[..compressor.total_out() as usize].to_vec()),
        _ => Err(RenderError::Compression),
    }
}

/// The same picture in true colour and without the caches, against which [`png`] is tested and timed.
pub fn draw_uncached(scene: &Scene) -> RgbImage {
    board::draw_uncached(&View::of(scene), Scheme::of(scene.theme))
}
