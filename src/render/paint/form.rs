//! Any shape as a signed distance function, which gives anti-aliased edges and outlines.

use smallvec::SmallVec;

use super::shape::Point;

/// Lengths are whole numbers of these steps to a pixel, so that forms can be moved and compared exactly.
const STEPS: f32 = 256.0;

/// All that lies within some distance of a point, a line or a polygon.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Form {
    corners: SmallVec<[[i32; 2]; 3]>,
    radius: i32,
    /// Only the edge at `radius` is left, which the margin widens to both sides.
    is_hollow: bool,
    margin: i32,
}

fn steps(pixels: f32) -> i32 {
    (pixels * STEPS).round() as i32
}

fn pixels(steps: i32) -> f32 {
    steps as f32 / STEPS
}

impl Form {
    pub fn around(corners: &[Point], radius: f32) -> Self {
        let corners = corners.iter().map(|corner| [corner.x, corner.y].map(steps)).collect();
        Self { corners, radius: steps(radius), is_hollow: false, margin: 0 }
    }

    pub fn with_margin(self, margin: f32) -> Self {
        Self { margin: self.margin + steps(margin), ..self }
    }

    pub fn hollow(self) -> Self {
        Self { radius: self.radius + self.margin, is_hollow: true, margin: 0, ..self }
    }

    /// The same form, measured from another origin.
    pub fn seen_from(&self, origin: Point) -> Self {
        let (left, top) = (steps(origin.x), steps(origin.y));
        Self { corners: self.corners.iter().map(|[x, y]| [x - left, y - top]).collect(), ..*self }
    }

    /// The top left and bottom right of a box around it.
    pub fn bounds(&self) -> (Point, Point) {
        let nothing = (Point::both(f32::INFINITY), Point::both(f32::NEG_INFINITY));
        let (min, max) = self.corners().fold(nothing, |(min, max), it| (min.min(it), max.max(it)));
        let reach = Point::both(pixels(self.radius + self.margin));
        (min - reach, max + reach)
    }

    /// Notes how far outside each point of a run lies, from `first` to the right. Inside is negative.
    pub fn measure(&self, first: Point, distances: &mut [f32]) {
        let is_polygon = self.corners.len() > 2;
        let sides = self.corners().zip(self.corners().cycle().skip(1));
        let sides = sides.take(if is_polygon { self.corners.len() } else { 1 });
        distances.fill(f32::INFINITY);
        for (from, to) in sides.clone() {
            for (offset, squared) in distances.iter_mut().enumerate() {
                let point = first + Point::new(offset as i32 as f32, 0.0);
                *squared = squared.min(squared_distance(point, from, to));
            }
        }
        for distance in &mut *distances {
            *distance = distance.sqrt();
        }
        // A point is inside if a ray from it to the right crosses an odd number of sides.
        let is_crossed = |(from, to): &(Point, Point)| (from.y > first.y) != (to.y > first.y);
        for (from, to) in sides.filter(|side| is_polygon && is_crossed(side)) {
            let crossing = from.lerp(to, (first.y - from.y) / (to.y - from.y)).x;
            for distance in distances.iter_mut().take((crossing - first.x + 1.0) as usize) {
                *distance = -*distance;
            }
        }
        let (radius, margin) = (pixels(self.radius), pixels(self.margin));
        for distance in distances {
            let from_edge = *distance - radius;
            *distance = if self.is_hollow { from_edge.abs() } else { from_edge } - margin;
        }
    }

    fn corners(&self) -> impl Iterator<Item = Point> + Clone {
        self.corners.iter().map(|&[x, y]| Point::new(pixels(x), pixels(y)))
    }
}

/// The square of the distance from `point` to the line between `from` and `to`.
#[inline]
fn squared_distance(point: Point, from: Point, to: Point) -> f32 {
    let (line, offset) = (to - from, point - from);
    let share = offset.dot(line) * line.dot(line).max(f32::EPSILON).recip();
    let gap = offset - line * share.clamp(0.0, 1.0);
    gap.dot(gap)
}
