//! What lies around the squares: the coordinates, whose turn it is, and the caption.

use super::layout::{BAR, MARGIN, SIZE, SQUARE, frame_top};
use crate::{
    render::{
        paint::{Area, Disc, Label, Paint, Point, Surface, mix},
        scheme::Scheme,
        view::{View, coordinates},
    },
    rules::Colour,
};

/// The middles of the frame's two sides.
const NEAR: f32 = MARGIN as f32 / 2.0 - 1.0;
const FAR: f32 = SIZE as f32 - NEAR;

/// The caption's line height. It makes a font of 14 px where the picture is 300 px wide.
const CAPTION_HEIGHT: f32 = 40.0;
/// From left to right in a caption's bar: the side's disc, its count of pieces and its name.
const DISC_X: f32 = MARGIN as f32 + 15.0;
const COUNT_X: f32 = DISC_X + 22.0;
const NAME_X: f32 = COUNT_X + 88.0;
/// The least space between a name and the move's number.
const GAP: f32 = 24.0;

/// All but the caption's words, on a ground of the frame's paint.
pub fn draw(surface: &mut impl Surface, view: &View, scheme: &Scheme) {
    let (bottom, top) = (view.bottom, frame_top(view));
    let (near, length) = (MARGIN - 3, 8 * SQUARE + 6);
    let inlay = mix(scheme.frame, scheme.lettering, 0.5);
    for side in [near, near + length - 1] {
        surface.fill_area(Area::new(near, top + side, length, 1), inlay);
        surface.fill_area(Area::new(side, top + near, 1, length), inlay);
    }

    let (files, ranks) = coordinates(bottom);
    for (index, (file, rank)) in (0..).zip(files.chars().zip(ranks.chars())) {
        let along = (MARGIN + index * SQUARE + SQUARE / 2) as f32;
        let [file, rank] = [file, rank].map(|name| Label::new(&name.to_string(), 27.0));
        for side in [NEAR, FAR] {
            file.paint(surface, Point::new(along, top as f32 + side - 2.0), scheme.lettering);
            rank.paint(surface, Point::new(side, top as f32 + along), scheme.lettering);
        }
    }
    for colour in Colour::BOTH.into_iter().filter(|_| top > 0) {
        let disc = Disc { centre: Point::new(DISC_X, bar_middle(bottom, colour)), radius: 14.0 };
        surface.fill_edged(&disc, disc_paint(scheme, colour), (2.0, scheme.lettering));
    }
    // A disc of the mover's colour, in the right-hand corner of the mover's side.
    if let Some(turn) = view.turn {
        let y = top as f32 + if turn == bottom { FAR } else { NEAR };
        let disc = Disc { centre: Point::new(FAR, y), radius: 8.0 };
        surface.fill_edged(&disc, disc_paint(scheme, turn), (1.5, scheme.lettering));
    }
}

/// Each side's count of pieces and name, in the upper bar the move's number, and in the lower one
/// the score.
pub fn draw_caption(surface: &mut impl Surface, view: &View, scheme: &Scheme) {
    let Some(caption) = view.caption else { return };
    for colour in Colour::BOTH {
        let at = |x| Point::new(x, bar_middle(view.bottom, colour));
        let mut right = (SIZE - MARGIN) as f32;
        let score = || Some(view.evaluation?.label.clone());
        if let Some(label) = if colour == view.bottom { score() } else { caption.move_label() } {
            let label = Label::new(&label, CAPTION_HEIGHT);
            label.paint_from(surface, at(right - label.width()), scheme.lettering);
            right -= label.width() + GAP;
        }
        let count = view.pieces.iter().flatten().filter(|piece| piece.colour == colour).count();
        let count = Label::new(&format!("×{count}"), CAPTION_HEIGHT);
        count.paint_from(surface, at(COUNT_X), scheme.lettering);
        let name = Label::within(caption.name(colour), CAPTION_HEIGHT, right - NAME_X);
        name.paint_from(surface, at(NAME_X), scheme.casing);
    }
}

fn bar_middle(bottom: Colour, colour: Colour) -> f32 {
    let from_edge = BAR / 2 + 4;
    (if colour == bottom { SIZE + 2 * BAR - from_edge } else { from_edge }) as f32
}

fn disc_paint(scheme: &Scheme, colour: Colour) -> Paint {
    if colour == Colour::White { scheme.white.lit } else { scheme.black.outline }
}
