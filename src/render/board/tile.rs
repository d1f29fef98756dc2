//! One square, with what stands on it.

use image::{GrayImage, Luma, RgbImage};
use imageproc::{drawing::draw_filled_circle_mut, filter::gaussian_blur_f32};

use super::{
    SQUARE,
    piece::{RADIUS, draw_crown, draw_piece},
};
use crate::{
    render::{
        Mark,
        look::{Look, Tint},
        paint::{Disc, Point, Surface, mix},
        view::{Role, View},
    },
    rules::{Kind, Piece, Square},
};

const MIDDLE: Point = Point::both(SQUARE as f32 / 2.0);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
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

    pub fn draw(self, look: &Look) -> RgbImage {
        let ground = look.ground(self.is_dark, self.tint);
        let grain: Vec<_> = (0..SQUARE).map(|across| look.grain * grain(across)).collect();
        let mut tile = RgbImage::from_fn(SQUARE, SQUARE, |x, y| {
            let is_joint = x == SQUARE - 1 || y == SQUARE - 1;
            // As in inlaid wood, the grain of neighbours runs crosswise.
            let across = if self.is_dark { y } else { x };
            let shadow = if is_joint { look.joint } else { grain[across as usize] };
            mix(ground, look.shadow, shadow)
        });
        if let Some(piece) = self.piece {
            tile.stencil(&shadow(), MIDDLE + Point::down(3.0), look.shadow);
            draw_piece(&mut tile, look, piece, MIDDLE, 1.0);
        } else if let Some(ghost) = self.ghost {
            let (body, material) =
                (look.ghost(ghost.colour, self.is_dark), look.material(ghost.colour));
            let edge = mix(ground, material.outline, 0.5);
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

fn shadow() -> GrayImage {
    let mut mask = GrayImage::new(SQUARE + 1, SQUARE + 1);
    let middle = SQUARE as i32 / 2;
    draw_filled_circle_mut(&mut mask, (middle, middle), RADIUS as i32, Luma([120]));
    gaussian_blur_f32(&mask, 2.0)
}
