//! One thing to paint, as a value. Two pictures with equal figures on equal ground look the same.

use std::{
    hash::{Hash, Hasher},
    ptr,
};

use image::GrayImage;

use super::{
    form::Form,
    palette::{Paint, mix},
    picture::Picture,
    shape::Point,
};

/// How many pixels the compiler measures side by side.
const LANES: usize = 4;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Figure {
    Block(Area, Paint),
    /// With the paints at its top and at its bottom.
    Shape(Form, [Paint; 2]),
    /// With its top left corner.
    Stencil(Mask, [i32; 2], Paint),
}

/// A rectangle, in pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Area {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

/// How much of each pixel is painted. A mask lasts as long as the program, so its address names it.
#[derive(Clone, Copy)]
pub struct Mask(pub &'static GrayImage);

impl Figure {
    /// The pixels that it may change.
    pub fn area(&self) -> Area {
        match self {
            Self::Block(area, _) => *area,
            Self::Shape(form, _) => {
                let (min, max) = form.bounds();
                let end = max + Point::both(1.0);
                Area::between(
                    [min.x, min.y].map(|it| it as u32),
                    [end.x, end.y].map(|it| it as u32),
                )
            }
            &Self::Stencil(Mask(mask), [x, y], _) => Area::between(
                [x, y].map(|it| it.max(0) as u32),
                [mask.width().saturating_add_signed(x), mask.height().saturating_add_signed(y)],
            ),
        }
    }

    /// The figure that paints its part within `window` on a picture of only that window.
    pub fn seen_through(&self, window: Area) -> Self {
        match *self {
            Self::Block(area, paint) => {
                let part = area.within(window);
                Self::Block(Area { x: part.x - window.x, y: part.y - window.y, ..part }, paint)
            }
            Self::Shape(ref form, paints) => {
                Self::Shape(form.seen_from(Point::new(window.x as f32, window.y as f32)), paints)
            }
            Self::Stencil(mask, [x, y], paint) => {
                Self::Stencil(mask, [x - window.x as i32, y - window.y as i32], paint)
            }
        }
    }

    pub fn paint(&self, picture: &mut impl Picture) {
        let (width, height) = picture.size();
        let area = self.area().within(Area::new(0, 0, width, height));
        if area.width == 0 {
            return;
        }
        match *self {
            Self::Block(_, paint) => {
                for y in area.y..area.bottom() {
                    picture.fill_run(area.x, y, area.width as usize, paint);
                }
            }
            Self::Shape(ref form, paints) => paint_form(picture, area, form, paints),
            Self::Stencil(Mask(mask), [left, top], paint) => {
                let rows = mask.chunks_exact(mask.width() as usize);
                for (y, row) in (area.y..area.bottom()).zip(rows.skip((-top).max(0) as usize)) {
                    let covers = &row[(-left).max(0) as usize..][..area.width as usize];
                    picture.paint_run(area.x, y, covers, paint);
                }
            }
        }
    }
}

fn paint_form(picture: &mut impl Picture, area: Area, form: &Form, [upper, lower]: [Paint; 2]) {
    // Adding this leaves a small number, rounded, in the low bits. A cast would not be vectorised.
    const ROUNDER: f32 = (1 << 23) as f32;
    let ((top, bottom), width) = (form.bounds(), area.width as usize);
    let mut distances = vec![0.0; width.next_multiple_of(LANES)];
    let mut covers = vec![0; distances.len()];
    for y in area.y..area.bottom() {
        let first = Point::new(area.x as f32 + 0.5, y as f32 + 0.5);
        form.measure(first, &mut distances);
        for (cover, distance) in covers.iter_mut().zip(&distances) {
            *cover = ((0.5 - distance).clamp(0.0, 1.0) * 255.0 + ROUNDER).to_bits() as u8;
        }
        let depth = (first.y - top.y) / (bottom.y - top.y);
        let paint = if upper == lower { upper } else { mix(upper, lower, depth) };
        picture.paint_run(area.x, y, &covers[..width], paint);
    }
}

impl Area {
    pub const fn new(x: u32, y: u32, width: u32, height: u32) -> Self {
        Self { x, y, width, height }
    }

    /// It is empty if the corners are the wrong way round.
    fn between([x, y]: [u32; 2], [right, bottom]: [u32; 2]) -> Self {
        Self::new(x, y, right.saturating_sub(x), bottom.saturating_sub(y))
    }

    pub const fn right(self) -> u32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> u32 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        Point::new(self.x as f32, self.y as f32)
            + Point::new(self.width as f32, self.height as f32) * 0.5
    }

    pub const fn shrunk(self, by: u32) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)
    }

    /// The part of it that lies in `other`.
    fn within(self, other: Self) -> Self {
        Self::between(
            [self.x.max(other.x), self.y.max(other.y)],
            [self.right().min(other.right()), self.bottom().min(other.bottom())],
        )
    }

    /// The smallest area that holds both.
    pub fn with(self, other: Self) -> Self {
        Self::between(
            [self.x.min(other.x), self.y.min(other.y)],
            [self.right().max(other.right()), self.bottom().max(other.bottom())],
        )
    }
}

impl PartialEq for Mask {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.0, other.0)
    }
}

impl Eq for Mask {}

impl Hash for Mask {
    fn hash<H: Hasher>(&self, state: &mut H) {
        ptr::hash(self.0, state);
    }
}
