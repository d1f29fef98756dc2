//! Colours, and a palette of them. A picture of one byte a pixel is a third as much to copy and
//! compress, and is what a GIF needs.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use image::{GrayImage, Rgb, RgbImage};

/// An RGB colour. `Colour` is taken: it is a side.
pub type Paint = Rgb<u8>;

pub const fn hex(code: u32) -> Paint {
    let [_, red, green, blue] = code.to_be_bytes();
    Rgb([red, green, blue])
}

/// `under`, with a `share` of `over` from 0 to 1.
pub fn mix(under: Paint, over: Paint, share: f32) -> Paint {
    blend(under, over, (share * 255.0).round() as u8)
}

/// `under`, with `over` on it, which hides it wholly at a `cover` of 255.
pub fn blend(under: Paint, over: Paint, cover: u8) -> Paint {
    let part = |paint: Paint, at, weight| u32::from(paint[at]) * u32::from(weight);
    let channel = |at| ((part(under, at, !cover) + part(over, at, cover) + 127) / 255) as u8;
    Rgb([channel(0), channel(1), channel(2)])
}

/// A picture of one paint. It is made by copying, which is many times quicker than pixel by pixel.
pub fn blank(width: u32, height: u32, paint: Paint) -> RgbImage {
    RgbImage::from_raw(width, height, paint.0.repeat((width * height) as usize)).unwrap_or_default()
}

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

    pub fn paints(&self) -> &[Paint] {
        &self.paints
    }

    /// The picture as indexes into this palette.
    pub fn reduce(&self, picture: &RgbImage) -> GrayImage {
        let mut reduced = GrayImage::new(picture.width(), picture.height());
        // Most pixels are like the one before.
        let mut last = ((0, 0, 0), self.index_of(hex(0)));
        for (index, &[red, green, blue]) in reduced.iter_mut().zip(picture.as_chunks().0) {
            if (red, green, blue) != last.0 {
                last = ((red, green, blue), self.index_of(Rgb([red, green, blue])));
            }
            *index = last.1;
        }
        reduced
    }

    /// The picture at half its width and height, each pixel the mean of four.
    pub fn halve(&self, picture: &GrayImage) -> GrayImage {
        GrayImage::from_fn(picture.width() / 2, picture.height() / 2, |x, y| {
            let four = [(0, 0), (1, 0), (0, 1), (1, 1)]
                .map(|(right, down)| picture[(2 * x + right, 2 * y + down)][0]);
            if four == [four[0]; 4] {
                return [four[0]].into();
            }
            let [a, b, c, d] = four.map(|index| self.paint(index));
            [self.index_of(blend(blend(a, b, 128), blend(c, d, 128), 128))].into()
        })
    }

    pub fn paint(&self, index: u8) -> Paint {
        self.paints[usize::from(index)]
    }

    /// The index of the nearest paint.
    pub fn index_of(&self, paint: Paint) -> u8 {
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
        1 + nearest(&self.paints[1..], Rgb(paint.0.map(|channel| channel & !3 | 2)))
    }
}

/// The index of the one among at most 256 `paints` that looks most like `paint`.
pub fn nearest(paints: &[Paint], paint: Paint) -> u8 {
    let gap = |other: &Paint| {
        let [red, green, blue] = [0, 1, 2].map(|at| i32::from(paint[at]) - i32::from(other[at]));
        // A wrong hue shows more than a wrong brightness.
        (red + 2 * green + blue).pow(2) + 6 * ((red - green).pow(2) + (blue - green).pow(2))
    };
    paints
        .iter()
        .enumerate()
        .min_by_key(|(_, other)| gap(other))
        .map_or(0, |(index, _)| index as u8)
}

fn cell(paint: Paint) -> usize {
    paint.0.iter().fold(0, |cell, &channel| cell << 6 | usize::from(channel >> 2))
}
