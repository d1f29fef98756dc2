//! A whole picture as a PNG. zlib-rs compresses it several times as fast as the png crate would.

use std::cell::RefCell;

use image::{GrayImage, RgbImage};
use png::{ColorType, Encoder, chunk};
use zlib_rs::{Deflate, DeflateFlush, Status, compress_bound};

use super::channels;
use crate::render::{RenderError, paint::Paint};

/// Levels of zlib. Three bytes to a pixel take a longer search to come out as small.
const INDEXED_LEVEL: i32 = 3;
const TRUE_COLOUR_LEVEL: i32 = 6;

/// What is taken from each byte of a row.
pub enum Filter {
    None = 0,
    /// The byte above it.
    Up = 2,
}

thread_local! {
    /// A compressor is one large, aligned block. Some allocators cannot reuse such a block for the
    /// next, so making one for each picture could cost a busy bot hundreds of megabytes.
    static COMPRESSOR: RefCell<Deflate> = RefCell::new(Deflate::new(INDEXED_LEVEL, true, 15));
}

pub fn indexed(picture: &GrayImage, palette: &[Paint]) -> Result<Vec<u8>, RenderError> {
    let rows = picture.chunks_exact(picture.width() as usize);
    file(picture.dimensions(), Some(palette), &compress(rows, INDEXED_LEVEL)?)
}

pub fn true_colour(picture: &RgbImage) -> Result<Vec<u8>, RenderError> {
    let rows = picture.chunks_exact(3 * picture.width() as usize);
    file(picture.dimensions(), None, &compress(rows, TRUE_COLOUR_LEVEL)?)
}

/// Letters and flat areas repeat byte for byte, so no row is filtered.
fn compress<'a>(rows: impl Iterator<Item = &'a [u8]>, level: i32) -> Result<Vec<u8>, RenderError> {
    let bytes = rows.flat_map(|row| [&[Filter::None as u8], row]).collect::<Vec<_>>().concat();
    let mut stream = vec![0; compress_bound(bytes.len())];
    COMPRESSOR.with_borrow_mut(|deflate| {
        deflate.reset();
        let levelled = deflate.set_level(level);
        match levelled.and_then(|_| deflate.compress(&bytes, &mut stream, DeflateFlush::Finish)) {
            Ok(Status::StreamEnd) => stream.truncate(deflate.total_out() as usize),
            _ => return Err(RenderError::Compression),
        }
        Ok(stream)
    })
}

/// The file around a zlib stream of rows, which are in true colour if there is no palette.
pub fn file(
    (width, height): (u32, u32),
    palette: Option<&[Paint]>,
    stream: &[u8],
) -> Result<Vec<u8>, RenderError> {
    const MOST_AROUND_STREAM: usize = 1_000;
    let mut bytes = Vec::with_capacity(stream.len() + MOST_AROUND_STREAM);
    let mut encoder = Encoder::new(&mut bytes, width, height);
    encoder.set_color(if palette.is_some() { ColorType::Indexed } else { ColorType::Rgb });
    if let Some(palette) = palette {
        encoder.set_palette(channels(palette));
    }
    let mut writer = encoder.write_header()?;
    writer.write_chunk(chunk::IDAT, stream)?;
    writer.finish()?;
    Ok(bytes)
}
