//! Pixels, in true colour or with a palette.

use image::{GrayImage, Rgb, RgbImage};
use rustc_hash::FxHashMap;

use super::{
    figure::Area,
    palette::{Paint, Palette, blend, nearest},
};

/// A run of pixels goes from `(x, y)` to the right, and must lie within the picture.
pub trait Picture {
    fn size(&self) -> (u32, u32);

    fn fill_run(&mut self, x: u32, y: u32, length: usize, paint: Paint);

    /// Paints each pixel as far as its cover says.
    fn paint_run(&mut self, x: u32, y: u32, covers: &[u8], paint: Paint);
}

impl Picture for RgbImage {
    fn size(&self) -> (u32, u32) {
        self.dimensions()
    }

    fn fill_run(&mut self, x: u32, y: u32, length: usize, paint: Paint) {
        let start = (y * self.width() + x) as usize;
        self.as_chunks_mut().0[start..][..length].fill(paint.0);
    }

    fn paint_run(&mut self, x: u32, y: u32, covers: &[u8], paint: Paint) {
        let start = (y * self.width() + x) as usize;
        let pixels = self.as_chunks_mut().0[start..].iter_mut();
        for (pixel, &cover) in pixels.zip(covers).filter(|&(_, &cover)| cover > 0) {
            *pixel = blend(Rgb(*pixel), paint, cover).0;
        }
    }
}

/// A picture whose pixels are indexes into a list of paints.
pub struct Indexed<P> {
    pub pixels: GrayImage,
    pub paints: P,
}

pub trait Paints {
    fn paint(&self, index: u8) -> Paint;

    fn index_of(&mut self, paint: Paint) -> u8;
}

impl<P: Paints> Indexed<P> {
    pub fn blank(width: u32, height: u32, paint: Paint, mut paints: P) -> Self {
        let pixels = vec![paints.index_of(paint); (width * height) as usize];
        Self { pixels: GrayImage::from_vec(width, height, pixels).unwrap_or_default(), paints }
    }
}

impl<P: Paints> Picture for Indexed<P> {
    fn size(&self) -> (u32, u32) {
        self.pixels.dimensions()
    }

    fn fill_run(&mut self, x: u32, y: u32, length: usize, paint: Paint) {
        run(&mut self.pixels, x, y)[..length].fill(self.paints.index_of(paint));
    }

    fn paint_run(&mut self, x: u32, y: u32, covers: &[u8], paint: Paint) {
        let Self { pixels, paints } = self;
        let solid = paints.index_of(paint);
        for (index, &cover) in run(pixels, x, y).iter_mut().zip(covers) {
            match cover {
                0 => {}
                255 => *index = solid,
                _ => *index = paints.index_of(blend(paints.paint(*index), paint, cover)),
            }
        }
    }
}

/// The pixels from `(x, y)` on.
fn run(pixels: &mut GrayImage, x: u32, y: u32) -> &mut [u8] {
    let start = (y * pixels.width() + x) as usize;
    &mut (**pixels)[start..]
}

/// Copies `part`, which must fit, with its top left corner at `(x, y)`.
pub fn paste(picture: &mut GrayImage, part: &GrayImage, (x, y): (u32, u32)) {
    for (y, row) in (y..).zip(part.chunks_exact(part.width() as usize)) {
        run(picture, x, y)[..row.len()].copy_from_slice(row);
    }
}

/// A copy of an area, which must lie within the picture.
pub fn crop(picture: &GrayImage, area: Area) -> GrayImage {
    let rows = picture.chunks_exact(picture.width() as usize).skip(area.y as usize);
    let rows =
        rows.take(area.height as usize).map(|row| &row[area.x as usize..area.right() as usize]);
    let pixels = rows.collect::<Vec<_>>().concat();
    GrayImage::from_vec(area.width, area.height, pixels).unwrap_or_default()
}

impl Paints for &Palette {
    fn paint(&self, index: u8) -> Paint {
        Palette::paint(self, index)
    }

    fn index_of(&mut self, paint: Paint) -> u8 {
        Palette::index_of(self, paint)
    }
}

/// Exactly the paints that a picture has used, for one of flat areas and text, which needs few.
#[derive(Default)]
pub struct UsedPaints {
    paints: Vec<Paint>,
    indexes: FxHashMap<u32, u8>,
}

impl UsedPaints {
    pub fn paints(&self) -> &[Paint] {
        &self.paints
    }
}

impl Paints for UsedPaints {
    fn paint(&self, index: u8) -> Paint {
        self.paints[usize::from(index)]
    }

    /// Once every index is taken, the nearest paint stands in for a new one.
    fn index_of(&mut self, paint: Paint) -> u8 {
        let Rgb([red, green, blue]) = paint;
        *self.indexes.entry(u32::from_be_bytes([0, red, green, blue])).or_insert_with(|| {
            let Ok(index) = u8::try_from(self.paints.len()) else {
                return nearest(&self.paints, paint);
            };
            self.paints.push(paint);
            index
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn used_paints_stay_exact_until_there_are_too_many() {
        let mut paints = UsedPaints::default();
        for grey in 0..=u8::MAX {
            assert_eq!(paints.index_of(Rgb([grey; 3])), grey);
        }
        assert_eq!(paints.index_of(Rgb([100, 100, 101])), 100);
        assert_eq!(paints.paint(7), Rgb([7; 3]));
    }
}
