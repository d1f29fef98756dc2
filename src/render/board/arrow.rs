//! The line of a move. Roles differ in pattern, weight or sign, and not in colour alone.

use super::{layout::centre, tile::RADIUS};
use crate::{
    render::{
        paint::{Disc, Point, Polygon, Shape, Stroke, Surface},
        scheme::Scheme,
        view::{Path, Role, View},
    },
    rules::Squares,
};

/// How far before a landing a turn begins. Turns are round, so that they differ from crossings.
const BEND: f32 = 20.0;
const CASING: f32 = 1.6;

struct Pen {
    width: f32,
    /// The lengths of a dash and of the gap after it, before their ends are rounded.
    dashes: Option<(f32, f32)>,
}

impl Pen {
    fn of(role: Role) -> Self {
        let (width, dashes) = match role {
            Role::Earlier => (4.5, None),
            Role::Latest | Role::Mistake | Role::Wrong => (8.0, None),
            Role::Proposed => (8.0, Some((8.0, 13.0))),
            Role::Candidate(1) | Role::Voted { rank: 1, .. } => (10.0, None),
            Role::Candidate(_) | Role::Voted { .. } => (5.5, Some((6.0, 10.0))),
            Role::Questioned => (9.0, Some((0.0, 13.0))),
        };
        Self { width, dashes }
    }

    fn head_length(&self) -> f32 {
        8.0 + 1.5 * self.width
    }

    fn head(&self, tip: Point, heading: Point, scale: f32) -> Polygon<3> {
        let length = self.head_length() * scale;
        let (base, wing) = (tip - heading * length, heading.perpendicular() * (length * 0.62));
        Polygon([tip, base + wing, base - wing])
    }

    /// The strokes along a line. Dashes are counted from its end, so that they meet the head.
    fn strokes(&self, line: &[Point]) -> Vec<Stroke> {
        let (mut strokes, mut travelled, width) = (Vec::new(), 0.0, self.width);
        for &[to, from] in line.array_windows().rev() {
            let Some((dash, gap)) = self.dashes else {
                strokes.push(Stroke { from, to, width });
                continue;
            };
            let (length, period) = ((to - from).length(), dash + gap);
            let at = |along: f32| from + from.towards(to) * along.clamp(0.0, length);
            let starts = (0..).map(|count| count as f32 * period - travelled % period);
            for start in starts.take_while(|&it| it <= length).filter(|it| it + dash >= 0.0) {
                strokes.push(Stroke { from: at(start), to: at(start + dash), width });
            }
            travelled += length;
        }
        strokes
    }
}

pub fn draw(surface: &mut impl Surface, view: &View, scheme: &Scheme, path: &Path) {
    let mut stops: Vec<_> = path.squares.iter().map(|&square| centre(view, square)).collect();
    stops.dedup();
    let (&[start, second, ..], &[.., last_but_one, end]) = (&stops[..], &stops[..]) else { return };
    let leaves_piece = view.piece_at(path.squares[0]).is_some();
    let last = path.squares[path.squares.len() - 1];
    let meets_piece = view.piece_at(last).or(view.ghost_at(last)).is_some();
    let (pen, heading) = (Pen::of(path.role), last_but_one.towards(end));

    // The line keeps off the pieces at its ends, as far as that leaves it room.
    let is_tight = leaves_piece && meets_piece && stops.len() == 2 && (end - start).length() < 90.0;
    let clearance = if is_tight { RADIUS - 14.0 } else { RADIUS - 4.0 };
    let tail = start + start.towards(second) * if leaves_piece { clearance } else { 0.0 };
    let tip = end - heading * if meets_piece { clearance } else { -8.0 };

    let (mut line, mut heads) = (vec![tail], vec![pen.head(tip, heading, 1.0)]);
    for &[before, stop, after] in stops.array_windows() {
        line.extend(bend(before, stop, after));
        let heading = before.towards(stop);
        let short_of_stop = if heading.dot(stop.towards(after)) > 0.99 { -8.0 } else { BEND + 2.0 };
        heads.push(pen.head(stop - heading * short_of_stop, heading, 0.9));
    }
    line.push(tip - heading * (pen.head_length() - 1.0));

    let mut strokes = pen.strokes(&line);
    for square in Squares::ALL.into_iter().filter(|&it| !is_tight && view.piece_at(it).is_some()) {
        pass_under(&mut strokes, centre(view, square), clearance);
    }
    let origin = (!leaves_piece).then_some(Disc { centre: start, radius: pen.width + 1.5 });
    for (margin, paint) in [(CASING, scheme.casing), (0.0, scheme.ink(path.role))] {
        for stroke in &strokes {
            surface.fill(&stroke.grown(margin), paint);
        }
        for head in &heads {
            surface.fill(&head.grown(margin + 1.0), paint);
        }
        if let Some(origin) = origin {
            surface.fill(&origin.grown(margin), paint);
        }
    }
}

/// Points on a curve that cuts the corner at `stop`.
fn bend(before: Point, stop: Point, after: Point) -> impl Iterator<Item = Point> {
    let [entry, exit] = [before, after].map(|other| stop + stop.towards(other) * BEND);
    [0.0, 0.2, 0.4, 0.6, 0.8, 1.0]
        .into_iter()
        .map(move |share| entry.lerp(stop, share).lerp(stop.lerp(exit, share), share))
}

/// Cuts out what lies within `radius` of `middle`, so that the piece there can still be seen.
fn pass_under(strokes: &mut Vec<Stroke>, middle: Point, radius: f32) {
    let mut remnants = Vec::new();
    strokes.retain(|&stroke| {
        let Stroke { from, to, .. } = stroke;
        let (heading, offset) = (from.towards(to), middle - from);
        let nearest = offset.dot(heading);
        let half_chord = (radius.powi(2) - offset.dot(offset) + nearest.powi(2)).max(0.0).sqrt();
        let (entry, exit, length) =
            (nearest - half_chord, nearest + half_chord, (to - from).length());
        if half_chord == 0.0 || exit <= 0.0 || entry >= length {
            return true;
        }
        remnants.extend((entry > 0.0).then(|| Stroke { to: from + heading * entry, ..stroke }));
        remnants.extend((exit < length).then(|| Stroke { from: from + heading * exit, ..stroke }));
        false
    });
    strokes.append(&mut remnants);
}
