//! A PNG that is joined from rectangles, each compressed beforehand and by itself.
//!
//! A PNG runs row by row, through all the rectangles of a band in turn. So a rectangle keeps the
//! bits of each of its rows apart, and they refer to nothing but that row. No compressor for general
//! use can do that, as its output only holds at one place in one stream.

use std::sync::Arc;

use image::GrayImage;
use zlib_rs::adler32::adler32;

use super::{
    bits::{BitWriter, Bits},
    deflate::{CODE, LONGEST_COPY, SHORTEST_COPY},
    png::{self, Filter},
    run_length,
};
use crate::render::{RenderError, paint::Paint};

const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
const ADLER_MODULUS: u64 = 65_521;
/// A shorter copy takes more bits than its bytes do.
const SHORTEST_USEFUL_COPY: usize = SHORTEST_COPY + 1;

/// A compressed rectangle of indexes into a palette.
pub struct Packed {
    /// The bytes in each row.
    width: usize,
    bits: Box<[Bits]>,
    /// Where each row begins among the bits, and where the last one ends.
    rows: Box<[u16]>,
    sums: Sums,
}

/// A rectangle of the same size, `distance` pixels to the left, from which alike parts are copied.
pub struct Model {
    pub pixels: GrayImage,
    pub distance: usize,
}

/// What a rectangle adds to the stream's Adler-32, which weighs each byte by its distance from the end.
#[derive(Clone, Copy, Default)]
struct Sums {
    plain: u64,
    /// With each byte weighed by its distance from the end of its row.
    across: u64,
    /// With each byte weighed by the number of rows below it.
    down: u64,
}

impl Packed {
    /// The leftmost rectangle of a band also holds the byte that names each row's filter.
    pub fn new(pixels: &GrayImage, is_leftmost: bool, model: Option<&Model>) -> Self {
        let width = pixels.width() as usize + usize::from(is_leftmost);
        let model = model.map(|it| (differences(&it.pixels, is_leftmost), it.distance));
        let (mut bits, mut rows, mut sums) = (Vec::new(), vec![0], Sums::default());
        for (y, row) in differences(pixels, is_leftmost).chunks_exact(width).enumerate() {
            let model = model.as_ref().map(|(bytes, distance)| (&bytes[y * width..], *distance));
            compress(row, model, &mut bits);
            rows.push(bits.len() as u16);
            let checksum = u64::from(adler32(0, row));
            sums.down += sums.plain;
            sums.plain += checksum & 0xffff;
            sums.across += checksum >> 16;
        }
        Self { width, bits: bits.into(), rows: rows.into(), sums }
    }

    /// The bytes that it takes in memory.
    pub fn size(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.bits) + size_of_val(&*self.rows)
    }

    fn row(&self, y: usize) -> &[Bits] {
        &self.bits[self.rows[y].into()..self.rows[y + 1].into()]
    }
}

/// Each row less the one above it, which turns both stripes and flat areas into runs. The first row
/// stays as it is, since what lies above it is not known.
fn differences(pixels: &GrayImage, names_filter: bool) -> Vec<u8> {
    let width = pixels.width() as usize;
    let rows = pixels.chunks_exact(width);
    let mut bytes = Vec::with_capacity(pixels.len() + rows.len());
    bytes.extend(names_filter.then_some(Filter::None as u8));
    bytes.extend_from_slice(&pixels.as_raw()[..width]);
    for (above, row) in rows.clone().zip(rows.skip(1)) {
        bytes.extend(names_filter.then_some(Filter::Up as u8));
        bytes.extend(row.iter().zip(above).map(|(own, above)| own.wrapping_sub(*above)));
    }
    bytes
}

/// Adds the bits for a row, in which it finds runs and what is as in the `model`'s row.
fn compress(row: &[u8], model: Option<(&[u8], usize)>, all: &mut Vec<Bits>) {
    let code = &*CODE;
    let (mut bits, mut x) = (code.byte(row[0]), 1);
    while x < row.len() {
        let ahead = &row[x..row.len().min(x + LONGEST_COPY)];
        let run = (run_length(ahead, row[x - 1]), 1);
        let alike = model.map(|(model, distance)| {
            (ahead.iter().zip(&model[x..]).take_while(|(own, its)| own == its).count(), distance)
        });
        let (length, next) = match alike.filter(|alike| alike.0 > run.0).unwrap_or(run) {
            (length @ SHORTEST_USEFUL_COPY.., distance) => (length, code.copy(length, distance)),
            _ => (1, code.byte(row[x])),
        };
        if bits.count() + next.count() > Bits::MOST {
            all.push(std::mem::take(&mut bits));
        }
        bits = bits.then(next);
        x += length;
    }
    all.push(bits);
}

/// One rectangle of a band.
pub enum Part {
    New(Arc<Packed>),
    /// The same pixels as the earlier part with this index, which is not the leftmost.
    Repeat(usize),
}

/// What is written for one or more parts in each row.
enum Step<'a> {
    Row(&'a Packed),
    Copy(Bits),
}

/// The picture, as far down as its bands have been added.
pub struct Mosaic {
    dimensions: (u32, u32),
    writer: BitWriter,
    rows_left: u64,
    /// The two halves of the Adler-32, not yet reduced.
    plain_sum: u64,
    weighted_sum: u64,
}

impl Mosaic {
    pub fn new(dimensions @ (width, height): (u32, u32)) -> Self {
        let mut writer = BitWriter::after(&ZLIB_HEADER);
        CODE.begin(&mut writer);
        let weighted_sum = u64::from((width + 1) * height);
        Self { dimensions, writer, rows_left: height.into(), plain_sum: 1, weighted_sum }
    }

    /// The parts are of one height, and together as wide as the picture.
    pub fn add_band(&mut self, parts: &[Part]) {
        let placed = place(parts);
        let height = placed.first().map_or(0, |(_, packed)| packed.rows.len() - 1);
        self.rows_left -= height as u64;
        let stride = u64::from(self.dimensions.0) + 1;
        for &(left, &Packed { width, sums, .. }) in &placed {
            let bytes_after = (self.rows_left + 1) * stride - (left + width) as u64;
            self.plain_sum += sums.plain;
            self.weighted_sum += sums.across + sums.down * stride + sums.plain * bytes_after;
        }
        let steps = steps(parts, &placed);
        for y in 0..height {
            for step in &steps {
                match *step {
                    Step::Row(packed) => self.writer.write(packed.row(y)),
                    Step::Copy(bits) => self.writer.write(&[bits]),
                }
            }
        }
    }

    pub fn png(mut self, palette: &[Paint]) -> Result<Vec<u8>, RenderError> {
        self.writer.write(&[CODE.end()]);
        let mut stream = self.writer.finish();
        for sum in [self.weighted_sum, self.plain_sum] {
            stream.extend(((sum % ADLER_MODULUS) as u16).to_be_bytes());
        }
        png::file(self.dimensions, Some(palette), &stream)
    }
}

/// Where each part begins in a row, and what it shows.
fn place(parts: &[Part]) -> Vec<(usize, &Packed)> {
    let (mut placed, mut left) = (Vec::<(_, &Packed)>::with_capacity(parts.len()), 0);
    for part in parts {
        let packed = match part {
            Part::New(packed) => packed,
            Part::Repeat(index) => placed[*index].1,
        };
        placed.push((left, packed));
        left += packed.width;
    }
    placed
}

/// Neighbours that repeat neighbours make one copy, as far as that is allowed to reach.
fn steps<'a>(parts: &[Part], placed: &[(usize, &'a Packed)]) -> Vec<Step<'a>> {
    let distance = |at: usize| match parts[at] {
        Part::New(_) => None,
        Part::Repeat(earlier) => Some(placed[at].0 - placed[earlier].0),
    };
    let (mut steps, mut length) = (Vec::with_capacity(parts.len()), 0);
    for (at, &(_, packed)) in placed.iter().enumerate() {
        let Some(own) = distance(at) else {
            steps.push(Step::Row(packed));
            continue;
        };
        length += packed.width;
        let fits = |(_, next): &(_, &Packed)| length + next.width <= LONGEST_COPY;
        if !(placed.get(at + 1).is_some_and(fits) && distance(at + 1) == Some(own)) {
            steps.push(Step::Copy(CODE.copy(std::mem::take(&mut length), own)));
        }
    }
    steps
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::{
        encode::{decoded, random_runs},
        paint::{hex, paste},
    };

    #[test]
    fn any_pixels_are_read_back_whether_new_repeated_or_like_their_model() {
        for (width, longest) in [(3, 1), (10, 4), (80, 9), (100, 90), (250, 600)] {
            let [edge, one, other] = [0, 1, 2].map(|seed| random_runs(width, 12, longest, seed));
            let mut like_other = other.clone();
            like_other[(width / 2, 5)][0] ^= 1;
            let model = Model { pixels: other.clone(), distance: width as usize };
            let new = |pixels, is_leftmost, model| {
                Part::New(Arc::new(Packed::new(pixels, is_leftmost, model)))
            };
            let parts = [
                new(&edge, true, None),
                new(&one, false, None),
                new(&other, false, None),
                Part::Repeat(1),
                Part::Repeat(2),
                Part::Repeat(3),
                Part::Repeat(4),
                new(&like_other, false, Some(&model)),
            ];
            let shown = [&edge, &one, &other, &one, &other, &one, &other, &like_other];
            let mut expected = GrayImage::new(8 * width, 24);
            let mut mosaic = Mosaic::new(expected.dimensions());
            for top in [0, 12] {
                mosaic.add_band(&parts);
                for (index, pixels) in (0..).zip(shown) {
                    paste(&mut expected, pixels, (index * width, top));
                }
            }
            assert!(decoded(mosaic.png(&[hex(0); 256]).unwrap()) == *expected, "{width}");
        }
    }
}
