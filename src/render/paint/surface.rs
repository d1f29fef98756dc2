//! Pictures to paint on, in true colour or with a palette.

use image::{GrayImage, RgbImage};

use super::{
    palette::{Paint, Palette, blend},
    shape::{Point, Shape},
};

/// How many pixels the compiler measures side by side.
const LANES: usize = 4;

/// Something to paint on. Whatever falls outside it is left out.
pub trait Surface {
    /// Paints a run of pixels from `(x, y)` to the right, each as far as its cover says.
    fn paint_run(&mut self, x: u32, y: u32, covers: &[u8], paint: Paint);

    fn fill(&mut self, shape: &impl Shape, paint: Paint) {
        self.shade(shape, |_| paint);
    }

    /// Fills a shape with a paint that depends on the height.
    fn shade(&mut self, shape: &impl Shape, paint_at: impl Fn(f32) -> Paint) {
        let (min, max) = shape.bounds();
        let (left, right) = (min.x as u32, max.x as u32);
        let mut covers = vec![0; (right.saturating_sub(left) as usize + 1).next_multiple_of(LANES)];
        for y in min.y as u32..=max.y as u32 {
            let first = Point::new(left as f32 + 0.5, y as f32 + 0.5);
            measure(shape, first, &mut covers);
            self.paint_run(left, y, &covers, paint_at(first.y));
        }
    }

    /// Fills a shape, with a border of this width and paint around it.
    fn fill_edged(&mut self, shape: &impl Shape, paint: Paint, (width, border): (f32, Paint)) {
        self.fill(&shape.grown(width), border);
        self.fill(shape, paint);
    }

    /// Paints through a mask, which is centred on `centre`.
    fn stencil(&mut self, mask: &GrayImage, centre: Point, paint: Paint) {
        let corner = centre - Point::new(mask.width() as f32, mask.height() as f32) * 0.5;
        let rows = mask.chunks_exact(mask.width().max(1) as usize);
        for (y, covers) in (corner.y.round() as u32..).zip(rows) {
            self.paint_run(corner.x.round() as u32, y, covers, paint);
        }
    }
}

/// Notes how much the shape covers of each pixel in a run.
#[inline(never)]
fn measure(shape: &impl Shape, first: Point, covers: &mut [u8]) {
    // Adding this leaves a small number, rounded, in the low bits. A cast would not be vectorised.
    const ROUNDER: f32 = (1 << 23) as f32;
    for (offset, cover) in covers.iter_mut().enumerate() {
        let distance = shape.distance(Point::new(first.x + offset as i32 as f32, first.y));
        *cover = ((0.5 - distance).clamp(0.0, 1.0) * 255.0 + ROUNDER).to_bits() as u8;
    }
}

impl Surface for RgbImage {
    fn paint_run(&mut self, x: u32, y: u32, covers: &[u8], paint: Paint) {
        for (x, &cover) in (x..).zip(covers).filter(|&(_, &cover)| cover > 0) {
            if let Some(pixel) = self.get_pixel_mut_checked(x, y) {
                *pixel = blend(*pixel, paint, cover);
            }
        }
    }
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
                    let under = palette.paint(*index);
                    *index = palette.index_of(blend(under, paint, cover));
                }
            }
        }
    }
}
