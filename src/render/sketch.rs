//! The plainest form of each picture: pieces only.

use image::{GrayImage, Luma};
use imageproc::drawing::{draw_filled_circle_mut, draw_line_segment_mut};

use super::{RenderError, Scene, Theme};
use crate::rules::{Colour, Game, Kind, Square};

/// The evaluation over a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    /// One for each position, from -1 (Black wins) to 1 (White wins).
    pub advantages: Vec<f32>,
    pub first_move_number: u32,
    /// The indexes of the positions after the worst moves.
    pub flagged: Vec<usize>,
    pub white_label: String,
    pub black_label: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextStyle {
    Plain,
    Coloured,
}

fn rows(bottom: Colour) -> impl Iterator<Item = impl Iterator<Item = Square>> {
    let turn = move |index: u8| if bottom == Colour::White { index } else { 7 - index };
    (0..8).map(move |row| (0..8).filter_map(move |column| Square::new(turn(column), turn(7 - row))))
}

pub fn text(scene: &Scene, _style: TextStyle) -> String {
    let sign = |square| match scene.position.piece_at(square).map(|p| (p.colour, p.kind)) {
        Some((Colour::White, Kind::Man)) => 'w',
        Some((Colour::White, Kind::King)) => 'W',
        Some((Colour::Black, Kind::Man)) => 'b',
        Some((Colour::Black, Kind::King)) => 'B',
        None => '.',
    };
    rows(scene.bottom).flat_map(|row| row.map(sign).chain(['\n'])).collect()
}

fn board(scene: &Scene) -> GrayImage {
    let mut image = GrayImage::from_pixel(640, 640, Luma([128]));
    for (y, row) in (40..).step_by(80).zip(rows(scene.bottom)) {
        for (x, square) in (40..).step_by(80).zip(row) {
            if let Some(piece) = scene.position.piece_at(square) {
                let radius = if piece.kind == Kind::King { 38 } else { 28 };
                let shade = if piece.colour == Colour::White { 255 } else { 0 };
                draw_filled_circle_mut(&mut image, (x, y), radius, Luma([shade]));
            }
        }
    }
    image
}

fn encode(image: &GrayImage) -> Result<Vec<u8>, RenderError> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image.write_to(&mut bytes, image::ImageFormat::Png).map_err(RenderError::from)?;
    Ok(bytes.into_inner())
}

pub fn png(scene: &Scene) -> Result<Vec<u8>, RenderError> {
    encode(&board(scene))
}

pub fn gif(game: &Game, bottom: Colour, _theme: Theme) -> Result<Vec<u8>, RenderError> {
    let greys: Vec<_> = (0..=255).flat_map(|grey| [grey; 3]).collect();
    let mut encoder = gif::Encoder::new(Vec::new(), 640, 640, &greys).map_err(RenderError::from)?;
    for position in game.history().map(|(before, _)| before).chain([game.position()]) {
        let pixels = board(&Scene::new(*position).seen_by(bottom)).into_raw();
        let frame = gif::Frame::from_indexed_pixels(640, 640, pixels, None);
        encoder.write_frame(&gif::Frame { delay: 80, ..frame }).map_err(RenderError::from)?;
    }
    encoder.into_inner().map_err(RenderError::from)
}

pub fn graph(graph: &Graph, _theme: Theme) -> Result<Vec<u8>, RenderError> {
    let mut image = GrayImage::new(640, 320);
    let step = 640.0 / graph.advantages.len().max(1) as f32;
    let point = |at: usize| (at as f32 * step, 160.0 - 150.0 * graph.advantages[at]);
    for at in 1..graph.advantages.len() {
        draw_line_segment_mut(&mut image, point(at - 1), point(at), Luma([255]));
    }
    encode(&image)
}
