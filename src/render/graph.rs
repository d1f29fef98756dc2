//! The evaluation over a game, as a PNG.

use image::RgbImage;
use imageproc::{drawing::draw_filled_rect_mut, rect::Rect};

use super::{
    RenderError, Theme,
    board::{draw_badge, draw_piece},
    encode,
    paint::{Disc, Label, Point, Stroke, Surface, blank, mix},
    scheme::Scheme,
};
use crate::rules::{Colour, Kind, Piece};

/// Who stood better, and when.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    /// One for each position, from -1 (Black wins) to 1 (White wins).
    pub advantages: Vec<f32>,
    pub first_mover: Colour,
    /// The indexes of the positions after the worst moves, each with its sign.
    pub flagged: Vec<(usize, Flag)>,
    pub white_label: String,
    pub black_label: String,
}

/// How bad a move is. They differ in sign, colour and size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flag {
    /// A dot.
    Slight,
    /// `?!`
    Inaccuracy,
    /// `?`
    Mistake,
    /// `??`
    Blunder,
}

const WIDTH: u32 = 880;
const HEIGHT: u32 = 500;
/// The sides of the plot.
const LEFT: u32 = 28;
const RIGHT: u32 = WIDTH - LEFT;
const TOP: u32 = 20;
const BOTTOM: u32 = HEIGHT - 52;
const LEVEL: f32 = (TOP + BOTTOM) as f32 / 2.0;
/// How far a won game is from level. Beyond it there is room for the labels.
const REACH: f32 = 156.0;

/// White's advantage rises from the middle in white, and Black's hangs from it in black.
pub fn graph(graph: &Graph, theme: Theme) -> Result<Vec<u8>, RenderError> {
    let scheme = Scheme::of(theme);
    let mut picture = blank(WIDTH, HEIGHT, scheme.frame);
    let plot = Rect::at(LEFT as i32, TOP as i32).of_size(RIGHT - LEFT, BOTTOM - TOP);
    draw_filled_rect_mut(&mut picture, plot, scheme.squares[1]);
    graph.draw_move_numbers(&mut picture, scheme);
    graph.draw_curve(&mut picture, scheme);
    graph.draw_sides(&mut picture, scheme);
    graph.draw_flags(&mut picture, scheme);
    encode::true_colour(&picture)
}

impl Graph {
    /// The pixels from one position to the next.
    fn spacing(&self) -> f32 {
        (RIGHT - LEFT) as f32 / (self.advantages.len().max(2) - 1) as f32
    }

    /// Past the last position, the curve stays where it is.
    fn point(&self, index: usize) -> Point {
        let advantage = self.advantages.get(index).or(self.advantages.last());
        let advantage = advantage.filter(|it| !it.is_nan()).map_or(0.0, |it| it.clamp(-1.0, 1.0));
        Point::new(LEFT as f32 + index as f32 * self.spacing(), LEVEL - advantage * REACH)
    }

    fn draw_move_numbers(&self, picture: &mut RgbImage, scheme: &Scheme) {
        let round_numbers = (0..9).flat_map(|power| [1, 2, 5].map(|it| it * 10_usize.pow(power)));
        let mut far_enough =
            round_numbers.filter(|&moves| (2 * moves) as f32 * self.spacing() >= 70.0);
        let every = far_enough.next().unwrap_or(usize::MAX);
        // A move's number stands at the position after White's half of it.
        let first = usize::from(self.first_mover == Colour::White);
        let moves = (1_usize..).zip((first..self.advantages.len()).step_by(2));
        for (number, index) in moves.filter(|(number, _)| number.is_multiple_of(every)) {
            let x = self.point(index).x;
            let line = Rect::at(x as i32 - 1, TOP as i32).of_size(2, BOTTOM - TOP);
            draw_filled_rect_mut(picture, line, mix(scheme.squares[1], scheme.shadow, 0.12));
            let below = Point::new(x, BOTTOM as f32 + 25.0);
            Label::new(&number.to_string(), 30.0).paint(picture, below, scheme.lettering);
        }
    }

    fn draw_curve(&self, picture: &mut RgbImage, scheme: &Scheme) {
        let black = mix(scheme.black.lit, scheme.black.shaded, 0.6);
        for x in LEFT..RIGHT {
            let along = ((x - LEFT) as f32 + 0.5) / self.spacing();
            let (from, to) = (self.point(along as usize), self.point(along as usize + 1));
            let y = from.lerp(to, along.fract()).y;
            let paint = if y < LEVEL { scheme.white.lit } else { black };
            for y in y.min(LEVEL) as u32..y.max(LEVEL) as u32 {
                picture.put_pixel(x, y, paint);
            }
        }
        let level = Rect::at(LEFT as i32, LEVEL as i32 - 1).of_size(RIGHT - LEFT, 2);
        draw_filled_rect_mut(picture, level, mix(scheme.squares[1], scheme.shadow, 0.6));
        for index in 1..self.advantages.len() {
            let stroke = Stroke { from: self.point(index - 1), to: self.point(index), width: 4.0 };
            picture.fill(&stroke, scheme.latest);
        }
    }

    /// The worst lie on top.
    fn draw_flags(&self, picture: &mut RgbImage, scheme: &Scheme) {
        let mut flagged = self.flagged.clone();
        flagged.retain(|&(index, _)| index < self.advantages.len());
        flagged.sort_by_key(|&(_, flag)| flag);
        for (index, flag) in flagged {
            let (radius, ink, sign) = match flag {
                Flag::Slight => (9.0, scheme.questioned, ""),
                Flag::Inaccuracy => (20.0, scheme.questioned, "?!"),
                Flag::Mistake => (20.0, scheme.mistake, "?"),
                Flag::Blunder => (24.0, scheme.wrong, "??"),
            };
            draw_badge(picture, scheme, Disc { centre: self.point(index), radius }, ink, sign);
        }
    }

    fn draw_sides(&self, picture: &mut RgbImage, scheme: &Scheme) {
        let sides = [
            (Colour::White, &self.white_label, TOP + 27),
            (Colour::Black, &self.black_label, BOTTOM - 27),
        ];
        for (colour, name, y) in sides {
            let at = Point::new(LEFT as f32 + 30.0, y as f32);
            draw_piece(picture, scheme, Piece { colour, kind: Kind::Man }, at, 0.52);
            let label = Label::within(name, 34.0, (RIGHT - LEFT) as f32 - 80.0);
            label.paint_from(picture, at + Point::new(28.0, 0.0), scheme.black.outline);
        }
    }
}
