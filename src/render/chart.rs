//! A rating over its games, as a PNG.

use image::RgbImage;
use imageproc::{drawing::draw_filled_rect_mut, rect::Rect};

use super::{
    RenderError, Theme, encode,
    paint::{Disc, Label, Point, Stroke, Surface, blank, mix},
    scheme::Scheme,
};

/// One rating, game by game.
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub label: String,
    pub ratings: Vec<f32>,
}

const WIDTH: u32 = 880;
const PANEL_HEIGHT: u32 = 420;
/// The sides of a panel's plot.
const LEFT: u32 = 120;
const RIGHT: u32 = WIDTH - 28;
const TOP: u32 = 72;
const BOTTOM: u32 = PANEL_HEIGHT - 28;
/// The curve keeps this far from them.
const PADDING: f32 = 22.0;
const MOST_GRID_STEPS: f32 = 4.0;
/// More games than this leave no room for a dot each.
const MOST_DOTS: usize = 30;

/// A panel for each series, one above the other.
pub fn rating_chart(series: &[Series], theme: Theme) -> Result<Vec<u8>, RenderError> {
    let scheme = Scheme::of(theme);
    let mut picture = blank(WIDTH, PANEL_HEIGHT * series.len().max(1) as u32, scheme.frame);
    for (index, series) in (0..).zip(series) {
        series.draw(&mut picture, scheme, index * PANEL_HEIGHT);
    }
    encode::true_colour(&picture)
}

impl Series {
    fn draw(&self, picture: &mut RgbImage, scheme: &Scheme, offset: u32) {
        let plot = Rect::at(LEFT as i32, (offset + TOP) as i32).of_size(RIGHT - LEFT, BOTTOM - TOP);
        draw_filled_rect_mut(picture, plot, scheme.squares[0]);
        let title = Label::within(&self.label, 40.0, (RIGHT - LEFT) as f32);
        title.paint_from(picture, Point::new(LEFT as f32, offset as f32 + 38.0), scheme.lettering);

        let (lowest, step, steps) = self.grid();
        let height_of = |rating: f32| {
            let share = (rating - lowest) / (step * f32::from(steps));
            (offset + BOTTOM) as f32 - PADDING - share * ((BOTTOM - TOP) as f32 - 2.0 * PADDING)
        };
        for rating in (0..=steps).map(|count| lowest + step * f32::from(count)) {
            let line = Rect::at(LEFT as i32, height_of(rating) as i32 - 1).of_size(RIGHT - LEFT, 2);
            draw_filled_rect_mut(picture, line, mix(scheme.squares[0], scheme.shadow, 0.2));
            let beside = Point::new(LEFT as f32 / 2.0, height_of(rating));
            Label::new(&format!("{rating:.0}"), 36.0).paint(picture, beside, scheme.lettering);
        }
        let spacing =
            ((RIGHT - LEFT) as f32 - 2.0 * PADDING) / (self.ratings.len().max(2) - 1) as f32;
        let point = |(index, &rating): (usize, &f32)| {
            Point::new(LEFT as f32 + PADDING + index as f32 * spacing, height_of(rating))
        };
        let points: Vec<_> = self.ratings.iter().enumerate().map(point).collect();
        for &[from, to] in points.array_windows() {
            picture.fill(&Stroke { from, to, width: 6.0 }, scheme.latest);
        }
        for &centre in
            points.iter().rev().take(if points.len() <= MOST_DOTS { MOST_DOTS } else { 1 })
        {
            picture.fill_edged(&Disc { centre, radius: 8.0 }, scheme.latest, (2.0, scheme.casing));
        }
    }

    /// The lowest line, the round step between lines, and the number of steps that hold every rating.
    fn grid(&self) -> (f32, f32, u8) {
        let least = self.ratings.iter().copied().reduce(f32::min).unwrap_or_default();
        let most = self.ratings.iter().copied().fold(least, f32::max);
        let mut steps = [10.0, 20.0, 50.0, 100.0, 200.0, 500.0].into_iter();
        let step = steps.find(|step| most - least <= MOST_GRID_STEPS * step).unwrap_or(1000.0);
        let lowest = (least / step).floor() * step;
        (lowest, step, (((most - lowest) / step).ceil() as u8).max(1))
    }
}
