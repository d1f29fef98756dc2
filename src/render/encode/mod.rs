//! From pixels to the bytes of a PNG or a GIF.

mod bits;
mod deflate;
mod gif;
mod lzw;
mod mosaic;
mod png;

pub use self::{
    gif::{Gif, Patch},
    mosaic::{Model, Mosaic, Packed, Part},
    png::{indexed, true_colour},
};
use super::paint::Paint;

/// Red, green and blue of each paint in turn.
fn channels(paints: &[Paint]) -> Vec<u8> {
    paints.iter().flat_map(|paint| paint.0).collect()
}

/// How many of the first bytes are `value`. It looks at eight at a time.
#[inline]
fn run_length(bytes: &[u8], value: u8) -> usize {
    let (words, rest) = bytes.as_chunks();
    for (index, &word) in words.iter().enumerate() {
        let differing = u64::from_le_bytes(word) ^ u64::from_le_bytes([value; 8]);
        if differing != 0 {
            return 8 * index + differing.trailing_zeros() as usize / 8;
        }
    }
    8 * words.len() + rest.iter().take_while(|&&byte| byte == value).count()
}

/// A PNG's pixels, read with its checksums.
#[cfg(test)]
pub fn decoded(png: Vec<u8>) -> Vec<u8> {
    let mut decoder = ::png::Decoder::new(std::io::Cursor::new(png));
    decoder.ignore_checksums(false);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    reader.finish().unwrap();
    pixels
}

/// Runs of any pixels, each up to `longest`.
#[cfg(test)]
fn random_runs(width: u32, height: u32, longest: usize, seed: u64) -> image::GrayImage {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut run = || {
        let pixel = if random.bool() { 0 } else { random.u8(..) };
        std::iter::repeat_n(pixel, random.usize(1..=longest))
    };
    let pixels = std::iter::repeat_with(&mut run).flatten().take((width * height) as usize);
    image::GrayImage::from_vec(width, height, pixels.collect()).unwrap()
}
