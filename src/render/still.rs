//! A board as a PNG.

use image::RgbImage;
use png::{ColorType, Encoder, chunk};
use zlib_rs::{DeflateConfig, ReturnCode, compress_bound, compress_slice};

use super::{
    RenderError, Scene,
    board::{self, Kit, SIZE},
    look::Look,
    view::View,
};

/// A board so crowded that its pixels take more than this is compressed again, with care.
const MOST_BYTES: usize = 59_000;

pub fn png(scene: &Scene) -> Result<Vec<u8>, RenderError> {
    let kit = Kit::of(scene.theme);
    let pixels = kit.compose(&View::of(scene));
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, SIZE, SIZE);
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(kit.palette.bytes());
    let mut writer = encoder.write_header()?;
    writer.write_chunk(chunk::IDAT, &compress(&pixels)?)?;
    writer.finish()?;
    Ok(bytes)
}

/// Equal squares repeat byte for byte, which even a hasty search finds, so no row is filtered.
/// zlib-rs does this more than twice as fast as the png crate's own compressor.
fn compress(pixels: &[u8]) -> Result<Vec<u8>, RenderError> {
    const UNFILTERED: u8 = 0;
    let mut rows = Vec::with_capacity(pixels.len() + SIZE as usize);
    for row in pixels.chunks_exact(SIZE as usize) {
        rows.push(UNFILTERED);
        rows.extend_from_slice(row);
    }
    let deflate = |level| {
        let mut room = vec![0; compress_bound(rows.len())];
        match compress_slice(&mut room, &rows, DeflateConfig::new(level)) {
            (compressed, ReturnCode::Ok) => Ok(compressed.to_vec()),
            _ => Err(RenderError::Compression),
        }
    };
    let hasty = deflate(1)?;
    if hasty.len() <= MOST_BYTES { Ok(hasty) } else { deflate(6) }
}

/// The same picture in true colour and from nothing, against which [`png`] is tested and timed.
pub fn draw_afresh(scene: &Scene) -> RgbImage {
    board::draw(&View::of(scene), Look::of(scene.theme))
}
