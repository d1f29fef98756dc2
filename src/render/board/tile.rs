//! One square, and the piece on it.

use std::sync::LazyLock;

use image::{GrayImage, Luma, RgbImage};
use imageproc::{drawing::draw_filled_circle_mut, filter::gaussian_blur_f32};

use super::layout::SQUARE;
use crate::{
    render::{
        Mark,
        paint::{Disc, Mask, Paint, Point, Polygon, Shape, Stroke, Surface, mix},
        scheme::{Scheme, Tint},
        view::{Role, View},
    },
    rules::{Kind, Piece, Square},
};

/// That of a piece.
pub const RADIUS: f32 = 31.0;
const MIDDLE: Point = Point::both(SQUARE as f32 / 2.0);

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Tile {
    is_dark: bool,
    tint: Tint,
    piece: Option<Piece>,
    ghost: Option<Piece>,
}

impl Tile {
    pub fn at(view: &View, square: Square) -> Self {
        let is_end_of = |role| {
            let mut paths = view.paths.iter().filter(|path| path.role == role);
            paths.any(|path| [path.squares.first(), path.squares.last()].contains(&Some(&square)))
        };
        let tint = if view.marks.contains(&(square, Mark::Selected)) {
            Tint::Picked
        } else if is_end_of(Role::Latest) {
            Tint::Latest
        } else if is_end_of(Role::Earlier) {
            Tint::Earlier
        } else {
            Tint::Bare
        };
        let is_dark = (square.file() + square.rank()).is_multiple_of(2);
        Self { is_dark, tint, piece: view.piece_at(square), ghost: view.ghost_at(square) }
    }

    pub fn has_same_piece_as(self, other: Self) -> bool {
        self.piece.is_some() && self.piece == other.piece
    }

    pub fn draw(self, scheme: &Scheme) -> RgbImage {
        let background = scheme.background(self.is_dark, self.tint);
        let grain: Vec<_> = (0..SQUARE).map(|across| scheme.grain * grain(across)).collect();
        let mut tile = RgbImage::from_fn(SQUARE, SQUARE, |x, y| {
            let is_joint = x == SQUARE - 1 || y == SQUARE - 1;
            // As in inlaid wood, the grain of neighbours runs crosswise.
            let across = if self.is_dark { y } else { x };
            let shadow = if is_joint { scheme.joint } else { grain[across as usize] };
            mix(background, scheme.shadow, shadow)
        });
        if let Some(piece) = self.piece {
            tile.stencil(Mask(&SHADOW), MIDDLE + Point::down(3.0), scheme.shadow);
            draw_piece(&mut tile, scheme, piece, MIDDLE, 1.0);
        } else if let Some(ghost) = self.ghost {
            let (body, material) =
                (scheme.ghost(ghost.colour, self.is_dark), scheme.material(ghost.colour));
            let edge = mix(background, material.outline, 0.5);
            tile.fill_edged(&Disc { centre: MIDDLE, radius: RADIUS - 4.0 }, body, (1.5, edge));
            if ghost.kind == Kind::King {
                draw_crown(&mut tile, MIDDLE, 1.0, mix(body, material.crown, 0.7));
            }
        }
        tile
    }
}

/// How dark the wood is, from 0 to 1, in straight lines, which cost next to no bytes.
fn grain(across: u32) -> f32 {
    let ring = across as f32;
    let wave = (ring * 0.83).sin() + (ring * 0.31 + 1.0).sin() + 0.7 * (ring * 1.9).sin();
    (1.0 + wave * 0.5).round().clamp(0.0, 2.0) / 2.0
}

static SHADOW: LazyLock<GrayImage> = LazyLock::new(|| {
    let mut mask = GrayImage::new(SQUARE + 1, SQUARE + 1);
    let middle = SQUARE as i32 / 2;
    draw_filled_circle_mut(&mut mask, (middle, middle), RADIUS as i32, Luma([120]));
    gaussian_blur_f32(&mask, 2.0)
});

/// A turned piece, lit from above. At `scale` 1 it fits a square of the board.
pub fn draw_piece(
    surface: &mut impl Surface,
    scheme: &Scheme,
    piece: Piece,
    at: Point,
    scale: f32,
) {
    let material = scheme.material(piece.colour);
    let tone = |shade: f32| mix(material.lit, material.shaded, shade.clamp(0.0, 1.0));
    let disc = |drop: f32, radius: f32| Disc {
        centre: at + Point::down(drop * scale),
        radius: radius * scale,
    };
    // A king is two pieces, one on the other.
    let layers: &[f32] = if piece.kind == Kind::King { &[2.0, -3.5] } else { &[-1.5] };
    let top = layers[layers.len() - 1];
    let outline = (scheme.piece_outline * scale).max(1.0);
    let radius = RADIUS + 0.5 - scheme.piece_outline;
    for &drop in layers {
        let (from, to) = (disc(drop, 0.0).centre, disc(drop + 3.0, 0.0).centre);
        let side = Stroke { from, to, width: 2.0 * radius * scale };
        surface.fill_edged(&side, tone(0.9), (outline, material.outline));
    }
    let mut slope = |disc: Disc, upper: f32, lower: f32| {
        surface.shade(&disc, [upper, lower].map(tone));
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

fn draw_crown(surface: &mut impl Surface, centre: Point, scale: f32, paint: Paint) {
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
