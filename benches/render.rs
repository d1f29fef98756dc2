//! A board as the bot makes it, beside drawing it without the caches and encoding it with default settings.
//!
//! `cargo bench --bench render`
#![expect(clippy::expect_used, reason = "a benchmark stops where it cannot measure")]

#[path = "../tests/render/samples.rs"]
mod samples;

use std::{
    hint::black_box,
    io::Cursor,
    time::{Duration, Instant},
};

use dama::{
    render::{self, Animation, GifOptions, Scene},
    rules::Game,
};
use image::{ImageFormat, RgbImage};
use samples::{LONGEST_CAPTURE, caption, captioned, latest, long_game, position, random_game};

const ROUNDS: usize = 9;

fn composed(scene: &Scene) -> Vec<u8> {
    render::png(scene).expect("a PNG")
}

fn encoded_by_default(picture: &RgbImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).expect("a PNG");
    bytes.into_inner()
}

fn uncached(scene: &Scene) -> Vec<u8> {
    encoded_by_default(&render::draw_uncached(scene))
}

/// Prints the mean time and size for one of the inputs, in the best of several rounds.
fn measure<T>(name: &str, inputs: &[T], draw: impl Fn(&T) -> Vec<u8>) {
    let round = |_| {
        let began = Instant::now();
        let bytes: usize = inputs.iter().map(|input| black_box(draw(input)).len()).sum();
        (began.elapsed() / inputs.len() as u32, bytes / inputs.len())
    };
    let (time, bytes): (Duration, _) = (0..ROUNDS).map(round).min().expect("a round");
    println!("{name}: {time:.2?}, {bytes} bytes");
}

fn compare(name: &str, scenes: &[Scene]) {
    measure(name, scenes, composed);
    measure("  the baseline", scenes, uncached);
}

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let game = long_game();
    let boards: Vec<_> = (1..=100).map(|ply| captioned(&game.at_ply(ply))).collect();
    let start = Instant::now();
    composed(&boards[10]);
    println!("the first board, which also draws the parts: {:.1?}", start.elapsed());

    compare("a board of a game", &boards);
    let bare: Vec<_> = (1..=100).map(|ply| latest(&game.at_ply(ply))).collect();
    measure("  without a caption", &bare, composed);
    let in_arabic = |ply| {
        let caption = caption("عبد الله الصباح", "محمد الكندري").at_ply(&game, ply);
        latest(&game.at_ply(ply)).with_caption(caption)
    };
    measure("  with Arabic names", &(1..=100).map(in_arabic).collect::<Vec<_>>(), composed);
    compare("a capture of 16", &[captioned(&random_game(position(LONGEST_CAPTURE), 0, 1))]);

    let options = GifOptions { caption: boards[0].caption.clone(), ..GifOptions::default() };
    let gif = |game: &Game| Animation::new(game.clone(), options.clone()).finish().expect("a GIF");
    measure("a GIF of 100 plies", &[game], gif);
}
