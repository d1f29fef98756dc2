//! Shapes, each known by the distance to its edge. That gives smooth edges and outlines for free.

use super::Point;

pub trait Shape {
    /// How far outside `point` lies. It is negative inside.
    fn distance(&self, point: Point) -> f32;

    /// The top left and bottom right of a box around the shape.
    fn bounds(&self) -> (Point, Point);

    /// The shape with a margin all round, which rounds its corners.
    fn grown(&self, margin: f32) -> impl Shape {
        Around { shape: self, margin, is_hollow: false }
    }

    /// A line of this width along the shape's edge.
    fn outline(&self, width: f32) -> impl Shape {
        Around { shape: self, margin: width / 2.0, is_hollow: true }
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

struct Around<'a, S: ?Sized> {
    shape: &'a S,
    margin: f32,
    is_hollow: bool,
}

fn widened((least, most): (Point, Point), margin: f32) -> (Point, Point) {
    (least - Point::both(margin), most + Point::both(margin))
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
    #[inline]
    fn distance(&self, point: Point) -> f32 {
        let (mut nearest, mut is_inside) = (f32::INFINITY, false);
        for (index, &from) in self.0.iter().enumerate() {
            let to = self.0[(index + 1) % CORNERS];
            nearest = nearest.min(squared_distance(point, from, to));
            // A point is inside if a ray from it crosses an odd number of sides.
            let spans_ray = (from.y > point.y) != (to.y > point.y);
            let lies_ahead = ((to - from).turned().dot(point - from) > 0.0) == (to.y > from.y);
            is_inside ^= spans_ray & lies_ahead;
        }
        if is_inside { -nearest.sqrt() } else { nearest.sqrt() }
    }

    fn bounds(&self) -> (Point, Point) {
        let nothing = (Point::both(f32::INFINITY), Point::both(0.0));
        self.0.iter().fold(nothing, |(least, most), &corner| (least.min(corner), most.max(corner)))
    }
}

impl<S: Shape + ?Sized> Shape for Around<'_, S> {
    #[inline]
    fn distance(&self, point: Point) -> f32 {
        let distance = self.shape.distance(point);
        (if self.is_hollow { distance.abs() } else { distance }) - self.margin
    }

    fn bounds(&self) -> (Point, Point) {
        widened(self.shape.bounds(), self.margin)
    }
}
