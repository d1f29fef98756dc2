//! Boards, animations and graphs, read back from their bytes.

mod animation;
mod caption;
mod command;
mod graph;
mod picture;
mod samples;
mod text;

use dama::{
    render::{self, Scene, Trace, TraceKind},
    rules::{Position, Square},
};
use image::RgbImage;

fn squares(names: &str) -> Vec<Square> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn trace(kind: TraceKind, before: Position, way: &str, victims: &str) -> Trace {
    Trace { kind, squares: squares(way), victims: squares(victims), before }
}

fn decoded(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().into_rgb8()
}

fn drawn(scene: &Scene) -> RgbImage {
    decoded(&render::png(scene).unwrap())
}
