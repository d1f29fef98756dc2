//! The evaluation bar, in place of the right-hand ranks.

use super::layout::{MARGIN, SIZE, SQUARE, frame_top};
use crate::{
    render::{
        paint::{Point, Polygon, Surface},
        scheme::Scheme,
        view::View,
    },
    rules::Colour,
};

const LEFT: f32 = (SIZE - MARGIN) as f32 + 7.0;
const RIGHT: f32 = SIZE as f32 - 4.0;
const LENGTH: f32 = (8 * SQUARE) as f32;

/// Each side's colour rises from its own end of the board.
pub fn draw(surface: &mut impl Surface, view: &View, scheme: &Scheme) {
    let Some(evaluation) = view.evaluation else { return };
    let top = (frame_top(view) + MARGIN) as f32;
    let band = |from: f32, to: f32| {
        let corners = [(LEFT, from), (RIGHT, from), (RIGHT, to), (LEFT, to)];
        Polygon(corners.map(|(x, y)| Point::new(x, top + y)))
    };
    let white = LENGTH * f32::from(evaluation.white_percent.min(100)) / 100.0;
    let (from, to) =
        if view.bottom == Colour::White { (LENGTH - white, LENGTH) } else { (0.0, white) };
    surface.fill_edged(&band(0.0, LENGTH), scheme.black.outline, (1.5, scheme.lettering));
    if from < to {
        surface.fill(&band(from, to), scheme.white.lit);
    }
    surface.fill(&band(LENGTH / 2.0 - 2.0, LENGTH / 2.0 + 2.0), scheme.mistake);
}
