//! Points, and shapes as signed distance functions, which give anti-aliased edges and outlines.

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
    /// How far outside `point` lies. It is negative inside.
    fn distance(&self, point: Point) -> f32;

    /// The top left and bottom right of a box around the shape.
    fn bounds(&self) -> (Point, Point);

    /// The shape with a margin all round, which rounds its corners.
    fn grown(&self, margin: f32) -> impl Shape {
        Offset { shape: self, margin, is_hollow: false }
    }

    /// A line of this width along the shape's edge.
    fn outline(&self, width: f32) -> impl Shape {
        Offset { shape: self, margin: width / 2.0, is_hollow: true }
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

struct Offset<'a, S: ?Sized> {
    shape: &'a S,
    margin: f32,
    is_hollow: bool,
}

fn widened((min, max): (Point, Point), margin: f32) -> (Point, Point) {
    (min - Point::both(margin), max + Point::both(margin))
}

/// The square of the distance from `point` to the line between `from` and `to`.
#[inline]
fn squared_distance(point: Point, from: Point, to: Point) -> f32 {
    let (line, offset) = (to - from, point - from);
    let share = offset.dot(line) * line.dot(line).max(f32::EPSILON).recip();
    let gap = offset - line * share.clamp(0.0, 1.0);
    gap.dot(gap)
}

impl Shape for Disc {
    #[inline]
    fn distance(&self, point: Point) -> f32 {
        (point - self.centre).length() - self.radius
    }

    fn bounds(&self) -> (Point, Point) {
        widened((self.centre, self.centre), self.radius)
    }
}

impl Shape for Stroke {
    #[inline]
    fn distance(&self, point: Point) -> f32 {
        squared_distance(point, self.from, self.to).sqrt() - self.width / 2.0
    }

    fn bounds(&self) -> (Point, Point) {
        widened((self.from.min(self.to), self.from.max(self.to)), self.width / 2.0)
    }
}

impl<const CORNERS: usize> Shape for Polygon<CORNERS> {
    #[expect(clippy::inline_always, reason = "a run of pixels is measured in vectors only so")]
    #[inline(always)]
    fn distance(&self, point: Point) -> f32 {
        let (mut nearest, mut is_inside) = (f32::INFINITY, false);
        for (index, &from) in self.0.iter().enumerate() {
            let to = self.0[(index + 1) % CORNERS];
            nearest = nearest.min(squared_distance(point, from, to));
            // A point is inside if a ray from it crosses an odd number of sides.
            let spans_ray = (from.y > point.y) != (to.y > point.y);
            let lies_ahead =
                ((to - from).perpendicular().dot(point - from) > 0.0) == (to.y > from.y);
            is_inside ^= spans_ray & lies_ahead;
        }
        if is_inside { -nearest.sqrt() } else { nearest.sqrt() }
    }

    fn bounds(&self) -> (Point, Point) {
        let nothing = (Point::both(f32::INFINITY), Point::both(0.0));
        self.0.iter().fold(nothing, |(min, max), &corner| (min.min(corner), max.max(corner)))
    }
}

impl<S: Shape + ?Sized> Shape for Offset<'_, S> {
    #[expect(clippy::inline_always, reason = "a run of pixels is measured in vectors only so")]
    #[inline(always)]
    fn distance(&self, point: Point) -> f32 {
        let distance = self.shape.distance(point);
        (if self.is_hollow { distance.abs() } else { distance }) - self.margin
    }

    fn bounds(&self) -> (Point, Point) {
        widened(self.shape.bounds(), self.margin)
    }
}
