//! Points and shapes.

use std::ops;

use super::form::Form;

/// A place or an offset in pixels, to the right and down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub const fn both(length: f32) -> Self {
        Self::new(length, length)
    }

    pub const fn down(length: f32) -> Self {
        Self::new(0.0, length)
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The offset of length 1 that leads towards `other`.
    pub fn towards(self, other: Self) -> Self {
        (other - self) * (other - self).length().max(f32::EPSILON).recip()
    }

    /// The offset after a quarter turn.
    pub fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The point a `share` of the way to `other`.
    pub fn lerp(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    pub fn min(self, other: Self) -> Self {
        Self::new(self.x.min(other.x), self.y.min(other.y))
    }

    pub fn max(self, other: Self) -> Self {
        Self::new(self.x.max(other.x), self.y.max(other.y))
    }
}

impl ops::Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl ops::Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl ops::Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

pub trait Shape {
    fn form(&self) -> Form;

    /// The shape with a margin all round, which rounds its corners.
    fn grown(&self, margin: f32) -> Form {
        self.form().with_margin(margin)
    }

    /// A line of this width along the shape's edge.
    fn outline(&self, width: f32) -> Form {
        self.form().hollow().with_margin(width / 2.0)
    }
}

#[derive(Clone, Copy)]
pub struct Disc {
    pub centre: Point,
    pub radius: f32,
}

/// A straight line with round ends.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub from: Point,
    pub to: Point,
    pub width: f32,
}

pub struct Polygon<const CORNERS: usize>(pub [Point; CORNERS]);

impl Shape for Disc {
    fn form(&self) -> Form {
        Form::around(&[self.centre], self.radius)
    }
}

impl Shape for Stroke {
    fn form(&self) -> Form {
        Form::around(&[self.from, self.to], self.width / 2.0)
    }
}

impl<const CORNERS: usize> Shape for Polygon<CORNERS> {
    fn form(&self) -> Form {
        Form::around(&self.0, 0.0)
    }
}

impl Shape for Form {
    fn form(&self) -> Form {
        self.clone()
    }
}
