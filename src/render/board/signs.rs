//! Crosses on victims, the order of the jumps, and marks. Each meaning has its own shape.

use super::{
    layout::centre,
    tile::{RADIUS, draw_piece},
};
use crate::render::{
    Mark,
    paint::{Disc, Label, Paint, Point, Polygon, Shape, Stroke, Surface, mix},
    scheme::Scheme,
    view::{Fate, Path, Role, View},
};

const CASING: f32 = 1.6;
/// From the middle of a square to that of a sign in its corner.
const CORNER: f32 = 25.0;

pub fn draw(surface: &mut impl Surface, view: &View, scheme: &Scheme) {
    for path in &view.paths {
        draw_victims(surface, view, scheme, path);
    }
    for &(square, mark) in view.marks {
        let (at, is_empty) = (centre(view, square), view.piece_at(square).is_none());
        let edge = (CASING, scheme.casing);
        match mark {
            Mark::Selected => draw_corners(surface, scheme, at),
            Mark::Target if is_empty => {
                surface.fill_edged(&Disc { centre: at, radius: 12.0 }, scheme.proposed, edge);
            }
            Mark::Target => {
                let ring = Disc { centre: at, radius: RADIUS + 4.0 };
                surface.fill_edged(&ring.outline(7.0), scheme.proposed, (1.0, scheme.casing));
            }
            Mark::Wrong if is_empty => draw_no_entry(surface, scheme, at, 17.0),
            Mark::Wrong => draw_no_entry(surface, scheme, at + Point::new(-CORNER, -CORNER), 13.0),
        }
    }
    for path in &view.paths {
        draw_badges(surface, view, scheme, path);
    }
}

fn draw_victims(surface: &mut impl Surface, view: &View, scheme: &Scheme, path: &Path) {
    let (paint, width) = match path.role {
        Role::Earlier => (mix(scheme.wrong, scheme.casing, 1.0 / 6.0), 4.0),
        _ => (scheme.wrong, 6.5),
    };
    for victim in &path.victims {
        let (mut at, mut reach, mut width) = (centre(view, victim.square), 14.0, width);
        if victim.fate == Fate::Replaced {
            (at, reach, width) = (at + Point::new(-CORNER, CORNER), 6.0, 3.5);
            draw_piece(surface, scheme, victim.piece, at, 0.45);
        }
        let arms = [Point::both(reach), Point::both(reach).perpendicular()];
        let cross = arms.map(|arm| Stroke { from: at - arm, to: at + arm, width });
        draw_cased(surface, scheme, &cross, paint);
    }
}

/// Numbers the victims, as they are all on different squares while landings may repeat.
fn draw_badges(surface: &mut impl Surface, view: &View, scheme: &Scheme, path: &Path) {
    let ink = scheme.ink(path.role);
    // The numbers of alternatives would contradict each other.
    let has_alternatives = matches!(path.role, Role::Candidate(_))
        || path.role != Role::Earlier
            && view.paths.iter().filter(|other| other.role == path.role).count() > 1;
    if path.victims.len() > 1 && !has_alternatives {
        let (side, radius) = if path.role == Role::Earlier { (-1.0, 10.5) } else { (1.0, 12.5) };
        for (number, victim) in (1..).zip(&path.victims) {
            let at = centre(view, victim.square) + Point::new(side * CORNER, -CORNER);
            draw_badge(surface, scheme, Disc { centre: at, radius }, ink, &format!("{number}"));
        }
    }
    let Some(&end) = path.squares.last() else { return };
    // A diagonal arrow comes in through a corner, which must stay free.
    let comes_from_right = path.squares.iter().nth_back(1).is_some_and(|&before| {
        view.place(before).0 > view.place(end).0 && view.place(before).1 > view.place(end).1
    });
    let at =
        centre(view, end) + Point::new(if comes_from_right { -CORNER } else { CORNER }, CORNER);
    match path.role {
        Role::Questioned => {
            draw_badge(surface, scheme, Disc { centre: at, radius: 13.0 }, ink, "?");
        }
        Role::Candidate(rank) => {
            // Each rank has its corner, as several moves can end on one square.
            let (x, y) = [(-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)][usize::from(rank % 3)];
            let disc = Disc { centre: centre(view, end) + Point::new(x, y) * CORNER, radius: 15.0 };
            draw_badge(surface, scheme, disc, ink, &rank.to_string());
        }
        Role::Voted { rank, votes } => {
            // Where a move with more votes ends on the same square, the count goes beside the start.
            let shares_end = view.paths.iter().any(|other| {
                matches!(other.role, Role::Voted { rank: its, .. } if its < rank)
                    && other.squares.last() == Some(&end)
            });
            let corner = Point::new(if rank == 2 { -CORNER } else { CORNER }, -CORNER);
            let at = if shares_end { centre(view, path.squares[0]) + corner } else { at };
            draw_count(surface, scheme, at, ink, votes);
        }
        Role::Mistake => draw_warning(surface, scheme, at),
        Role::Wrong => draw_no_entry(surface, scheme, at, 13.0),
        Role::Earlier | Role::Latest | Role::Proposed => {}
    }
}

/// A disc with a character or two on it.
pub fn draw_badge(surface: &mut impl Surface, scheme: &Scheme, disc: Disc, ink: Paint, text: &str) {
    surface.fill_edged(&disc, ink, (CASING, scheme.casing));
    let height = disc.radius * if text.len() > 1 { 1.6 } else { 2.0 };
    Label::new(text, height).paint(surface, disc.centre, scheme.casing);
}

/// A number on a badge that is as wide as it needs to be.
fn draw_count(surface: &mut impl Surface, scheme: &Scheme, centre: Point, ink: Paint, count: u32) {
    const HEIGHT: f32 = 30.0;
    let label = Label::new(&count.to_string(), HEIGHT);
    let reach = Point::new((label.width() / 2.0 - 9.0).max(0.5), 0.0);
    let badge = Stroke { from: centre - reach, to: centre + reach, width: HEIGHT };
    surface.fill_edged(&badge, ink, (CASING, scheme.casing));
    label.paint(surface, centre, scheme.casing);
}

/// A triangle with an exclamation mark.
fn draw_warning(surface: &mut impl Surface, scheme: &Scheme, centre: Point) {
    let corners = [(0.0, -17.0), (15.0, 10.0), (-15.0, 10.0)];
    let triangle = Polygon(corners.map(|(x, y)| centre + Point::new(x, y)));
    surface.fill_edged(&triangle.grown(2.5), scheme.mistake, (CASING, scheme.casing));
    Label::new("!", 27.0).paint(surface, centre - Point::down(1.0), scheme.casing);
}

fn draw_no_entry(surface: &mut impl Surface, scheme: &Scheme, centre: Point, radius: f32) {
    surface.fill_edged(&Disc { centre, radius }, scheme.wrong, (CASING, scheme.casing));
    let arm = Point::new(radius * 0.5, 0.0);
    surface.fill(
        &Stroke { from: centre - arm, to: centre + arm, width: radius * 0.36 },
        scheme.casing,
    );
}

/// The four corners of a square, as in a viewfinder.
fn draw_corners(surface: &mut impl Surface, scheme: &Scheme, centre: Point) {
    for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
        let from = centre + Point::new(x, y) * 36.0;
        let arms = [Point::new(x, 0.0), Point::down(y)];
        let corner = arms.map(|arm| Stroke { from, to: from - arm * 15.0, width: 5.5 });
        draw_cased(surface, scheme, &corner, scheme.proposed);
    }
}

fn draw_cased(surface: &mut impl Surface, scheme: &Scheme, strokes: &[Stroke], paint: Paint) {
    for (margin, paint) in [(CASING, scheme.casing), (0.0, paint)] {
        for stroke in strokes {
            surface.fill(&stroke.grown(margin), paint);
        }
    }
}
