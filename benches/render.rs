//! A board as the bot makes it, beside drawing it without the caches and encoding it with default settings.
//!
//! `cargo bench --bench render`
#![expect(clippy::expect_used, reason = "a benchmark stops where it cannot measure")]

#[path = "../tests/render/samples.rs"]
mod samples;

use std::{
    io::Cursor,
    time::{Duration, Instant},
};

use criterion::Criterion;
use dama::render::{self, Animation, GifOptions, Scene};
use image::{ImageFormat, RgbImage};
use samples::{LONGEST_CAPTURE, captioned, latest, long_game, position, random_game};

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

/// Each iteration takes the next of the scenes, so a time is the mean for one board.
fn compare(criterion: &mut Criterion, name: &str, scenes: &[Scene]) {
    let mut group = criterion.benchmark_group(name);
    for (way, draw) in [("composed", composed as fn(&Scene) -> Vec<u8>), ("uncached", uncached)] {
        let sizes: Vec<_> = scenes.iter().map(|scene| draw(scene).len()).collect();
        let (mean, most) = (sizes.iter().sum::<usize>() / sizes.len(), sizes.iter().max());
        println!("{name}/{way}: {mean} bytes on average, {} at most", most.unwrap_or(&0));
        let mut scenes = scenes.iter().cycle();
        group.bench_function(way, |bencher| bencher.iter(|| scenes.next().map(draw)));
    }
    let picture = render::draw_uncached(&scenes[scenes.len() / 2]);
    group.bench_function("default encoding alone", |it| it.iter(|| encoded_by_default(&picture)));
    group.finish();
}

fn main() {
    let game = long_game();
    let boards: Vec<_> = (1..=100).map(|ply| captioned(&game.at_ply(ply))).collect();
    let start = Instant::now();
    composed(&boards[10]);
    println!("the first board, which also draws the parts: {:.1?}", start.elapsed());

    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .sample_size(20)
        .configure_from_args();
    compare(&mut criterion, "boards of a game", &boards);
    let bare: Vec<_> = (1..=100).map(|ply| latest(&game.at_ply(ply))).collect();
    let mut bare = bare.iter().cycle();
    criterion
        .bench_function("the same without a caption", |it| it.iter(|| bare.next().map(composed)));
    let longest = captioned(&random_game(position(LONGEST_CAPTURE), 0, 1));
    compare(&mut criterion, "capture of 16", &[longest]);

    let options = GifOptions { caption: boards[0].caption.clone(), ..GifOptions::default() };
    let gif = || Animation::new(game.clone(), options.clone()).finish().expect("a GIF");
    println!("GIF of 100 plies: {} bytes", gif().len());
    criterion.bench_function("GIF of 100 plies", |bencher| bencher.iter(gif));
    criterion.final_summary();
}
