//! What lies around the squares: the coordinates, and whose turn it is.

use image::RgbImage;
use imageproc::{drawing::draw_hollow_rect_mut, rect::Rect};

use super::{MARGIN, SIZE, SQUARE};
use crate::{
    render::{
        look::Look,
        paint::{Disc, Label, Point, Surface, mix},
        view::{View, coordinates},
    },
    rules::Colour,
};

/// The middles of the frame's two sides.
const NEAR: f32 = MARGIN as f32 / 2.0 - 1.0;
const FAR: f32 = SIZE as f32 - NEAR;

pub fn draw(look: &Look, bottom: Colour) -> RgbImage {
    let mut picture = RgbImage::from_pixel(SIZE, SIZE, look.frame);
    let inlay = Rect::at(MARGIN as i32 - 3, MARGIN as i32 - 3);
    let inlay = inlay.of_size(8 * SQUARE + 6, 8 * SQUARE + 6);
    draw_hollow_rect_mut(&mut picture, inlay, mix(look.frame, look.lettering, 0.5));

    let (files, ranks) = coordinates(bottom);
    for (index, (file, rank)) in (0..).zip(files.chars().zip(ranks.chars())) {
        let along = (MARGIN + index * SQUARE + SQUARE / 2) as f32;
        let [file, rank] = [file, rank].map(|name| Label::new(&name.to_string(), 27.0));
        for side in [NEAR, FAR] {
            file.paint(&mut picture, Point::new(along, side - 2.0), look.lettering);
            rank.paint(&mut picture, Point::new(side, along), look.lettering);
        }
    }
    picture
}

/// A counter of the mover's colour, in the right-hand corner of the mover's side.
pub fn draw_turn(surface: &mut impl Surface, view: &View, look: &Look) {
    let Some(turn) = view.turn else { return };
    let centre = Point::new(FAR, if turn == view.bottom { FAR } else { NEAR });
    let paint = if turn == Colour::White { look.white.lit } else { look.black.outline };
    surface.fill_edged(&Disc { centre, radius: 8.0 }, paint, (1.5, look.lettering));
}
