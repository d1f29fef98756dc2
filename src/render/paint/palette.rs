//! Pictures of one byte a pixel: a third as much to copy and compress, and ready for a GIF.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use image::{GrayImage, Rgb, RgbImage};

use super::{Paint, Surface, blend};

/// At most 255 paints, and a quick way to the one nearest to any other.
pub struct Palette {
    /// The first is [`Palette::UNUSED`].
    paints: Vec<Paint>,
    /// By the high six bits of each channel. An entry is worked out when it is first needed.
    nearest: Vec<AtomicU8>,
}

impl Palette {
    /// An index that no pixel has.
    pub const UNUSED: u8 = 0;

    /// Of paints too close to tell apart, the first is kept.
    pub fn new(wanted: impl IntoIterator<Item = Paint>) -> Self {
        let mut nearest: Vec<_> = (0..1 << 18).map(|_| AtomicU8::new(Self::UNUSED)).collect();
        let mut paints = vec![Rgb([0; 3])];
        for paint in wanted {
            let entry = nearest[cell(paint)].get_mut();
            if *entry == Self::UNUSED {
                debug_assert!(paints.len() < 256, "the palette is full");
                let Ok(index) = u8::try_from(paints.len()) else { break };
                *entry = index;
                paints.push(paint);
            }
        }
        Self { paints, nearest }
    }

    /// Red, green and blue of each paint in turn.
    pub fn bytes(&self) -> Vec<u8> {
        self.paints.iter().flat_map(|paint| paint.0).collect()
    }

    /// The picture as indexes into this palette.
    pub fn reduce(&self, picture: &RgbImage) -> GrayImage {
        let mut reduced = GrayImage::new(picture.width(), picture.height());
        for (index, &paint) in reduced.iter_mut().zip(picture.as_chunks().0) {
            *index = self.index_of(Rgb(paint));
        }
        reduced
    }

    fn index_of(&self, paint: Paint) -> u8 {
        let entry = &self.nearest[cell(paint)];
        let mut index = entry.load(Relaxed);
        if index == Self::UNUSED {
            index = self.search(paint);
            entry.store(index, Relaxed);
        }
        index
    }

    /// It searches from the middle of the cell, so no picture depends on those drawn before it.
    #[cold]
    fn search(&self, paint: Paint) -> u8 {
        let gap = |other: &Paint| {
            let [red, green, blue] =
                [0, 1, 2].map(|at| i32::from(paint[at] & !3 | 2) - i32::from(other[at]));
            // A wrong hue shows more than a wrong brightness.
            (red + 2 * green + blue).pow(2) + 6 * ((red - green).pow(2) + (blue - green).pow(2))
        };
        let candidates = self.paints.iter().enumerate().skip(1);
        candidates.min_by_key(|(_, other)| gap(other)).map_or(1, |(index, _)| index as u8)
    }
}

fn cell(paint: Paint) -> usize {
    paint.0.iter().fold(0, |cell, &channel| cell << 6 | usize::from(channel >> 2))
}

/// A picture whose pixels are indexes into a palette.
pub struct Indexed {
    pub pixels: GrayImage,
    pub palette: &'static Palette,
}

impl Indexed {
    /// Copies a smaller picture with the same palette, which must fit.
    pub fn paste(&mut self, part: &GrayImage, (left, top): (u32, u32)) {
        let (width, part_width) = (self.pixels.width() as usize, part.width() as usize);
        let rows = self.pixels.chunks_exact_mut(width).skip(top as usize);
        for (row, part_row) in rows.zip(part.chunks_exact(part_width)) {
            row[left as usize..][..part_width].copy_from_slice(part_row);
        }
    }
}

impl Surface for Indexed {
    fn paint_run(&mut self, x: u32, y: u32, covers: &[u8], paint: Paint) {
        let (width, palette) = (self.pixels.width() as usize, self.palette);
        let Some(row) = self.pixels.chunks_exact_mut(width).nth(y as usize) else { return };
        let solid = palette.index_of(paint);
        for (index, &cover) in row[width.min(x as usize)..].iter_mut().zip(covers) {
            match cover {
                0 => {}
                255 => *index = solid,
                _ => {
                    let under = palette.paints[usize::from(*index)];
                    *index = palette.index_of(blend(under, paint, cover));
                }
            }
        }
    }
}
