//! A turned piece, lit from above.

use crate::{
    render::{
        look::Look,
        paint::{Disc, Paint, Point, Polygon, Shape, Stroke, Surface, mix},
    },
    rules::{Kind, Piece},
};

pub const RADIUS: f32 = 31.0;

/// At `scale` 1 it fits a square of the board.
pub fn draw_piece(surface: &mut impl Surface, look: &Look, piece: Piece, at: Point, scale: f32) {
    let material = look.material(piece.colour);
    let tone = |shade: f32| mix(material.lit, material.shaded, shade.clamp(0.0, 1.0));
    let disc = |drop: f32, radius: f32| Disc {
        centre: at + Point::down(drop * scale),
        radius: radius * scale,
    };
    // A king is two pieces, one on the other.
    let layers: &[f32] = if piece.kind == Kind::King { &[2.0, -3.5] } else { &[-1.5] };
    let top = layers[layers.len() - 1];
    let outline = (look.piece_outline * scale).max(1.0);
    let radius = RADIUS + 0.5 - look.piece_outline;
    for &drop in layers {
        let (from, to) = (disc(drop, 0.0).centre, disc(drop + 3.0, 0.0).centre);
        let side = Stroke { from, to, width: 2.0 * radius * scale };
        surface.fill_edged(&side, tone(0.9), (outline, material.outline));
    }
    let mut slope = |disc: Disc, upper: f32, lower: f32| {
        surface.shade(&disc, |y| {
            let depth = (y - disc.centre.y) / disc.radius / 2.0 + 0.5;
            tone(upper + (lower - upper) * depth)
        });
    };
    slope(disc(top, radius), 0.0, 0.4);
    slope(disc(top, radius - 1.5), 0.15, 0.45);
    match piece.kind {
        Kind::Man => {
            slope(disc(top, 22.0), 0.95, 0.0);
            slope(disc(top, 20.0), 0.55, 0.2);
            slope(disc(top, 12.0), 0.0, 0.85);
            slope(disc(top, 10.5), 0.15, 0.4);
        }
        Kind::King => {
            surface.fill(&disc(top, 26.0).outline(2.2 * scale), material.crown);
            draw_crown(surface, disc(top, 0.0).centre, scale, material.crown);
        }
    }
}

pub fn draw_crown(surface: &mut impl Surface, centre: Point, scale: f32, paint: Paint) {
    let at = |(x, y): (f32, f32)| centre + Point::new(x, y) * scale;
    let [left, middle, right] = [(-16.0, -8.0), (0.0, -15.0), (16.0, -8.0)];
    let body = [(-12.0, 7.5), left, (-6.5, -1.0), middle, (6.5, -1.0), right, (12.0, 7.5)];
    surface.fill(&Polygon(body.map(at)).grown(0.6 * scale), paint);
    for tip in [left, middle, right] {
        surface.fill(&Disc { centre: at(tip), radius: 3.0 * scale }, paint);
    }
    let band = Stroke { from: at((-10.5, 12.0)), to: at((10.5, 12.0)), width: 4.0 * scale };
    surface.fill(&band, paint);
}
