use std::ops;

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
    pub fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The point a `share` of the way to `other`.
    pub fn part_way(self, other: Self, share: f32) -> Self {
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
