use std::time::Duration;

use dama::{
    render::{self, Animation, GifOptions, RenderError, Scene, Theme},
    rules::{Colour, Game, Position, RuleSet},
};
use image::{Rgb, RgbImage, imageops};

use super::{
    drawn,
    samples::{caption, latest, long_game, position, random_game},
    squares, trace,
};

/// Only a still picture shows whose turn it is there.
fn without_right_edge(picture: &RgbImage) -> RgbImage {
    imageops::crop_imm(picture, 0, 0, picture.width() - 30, picture.height()).to_image()
}

fn animated(game: &Game, options: GifOptions) -> Result<Vec<u8>, RenderError> {
    Animation::new(game.clone(), options).finish()
}

fn frames(game: &Game, bottom: Colour, theme: Theme) -> Vec<RgbImage> {
    played(&animated(game, GifOptions { bottom, theme, ..GifOptions::default() }).unwrap())
}

/// What a viewer shows after each frame.
fn played(bytes: &[u8]) -> Vec<RgbImage> {
    let mut decoder = gif::Decoder::new(bytes).unwrap();
    let palette = decoder.global_palette().unwrap().as_chunks().0.to_vec();
    let mut screen = RgbImage::new(decoder.width().into(), decoder.height().into());
    let mut shown = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (y, row) in (u32::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
            for (x, &index) in (u32::from(frame.left)..).zip(row) {
                if frame.transparent != Some(index) {
                    screen[(x, y)] = Rgb(palette[usize::from(index)]);
                }
            }
        }
        shown.push(without_right_edge(&screen));
    }
    shown
}

#[test]
fn a_capture_is_shown_jump_by_jump() {
    let start = position("W:Wb6:Bb7,d8,a2");
    let mut game = Game::new(start, RuleSet::Plyyard);
    game.play(&squares("b6 b8 e8")).unwrap();
    let first_jump = trace(render::TraceKind::Played, start, "b6 b8", "b7");
    let crowned_on_the_way = Scene::new(position("W:WKb8:Bd8,a2")).with_trace(first_jump);
    let (bottom, theme) = (Colour::Black, Theme::HighContrast);
    let expected = [Scene::new(start), crowned_on_the_way, latest(&game)]
        .map(|scene| without_right_edge(&drawn(&Scene { bottom, theme, ..scene })));
    assert!(frames(&game, bottom, theme) == expected);
}

#[test]
fn under_federation_rules_a_man_stays_a_man_until_its_capture_ends() {
    let middle_of_b8 = |rules| {
        let mut game = Game::new(position("W:Wb6:Bb7,c8,a2"), rules);
        game.play(&squares("b6 b8 d8")).unwrap();
        frames(&game, Colour::White, Theme::HighContrast)[1][(154, 70)]
    };
    assert_eq!(middle_of_b8(RuleSet::Federation), Rgb([255; 3]));
    assert_eq!(middle_of_b8(RuleSet::Plyyard), Rgb([0; 3]), "the crown is black");
}

#[test]
fn a_game_without_moves_is_its_start() {
    let game = Game::new(Position::START, RuleSet::Plyyard);
    assert!(
        frames(&game, Colour::White, Theme::Wood)
            == [without_right_edge(&drawn(&Scene::new(Position::START)))]
    );
}

#[test]
fn a_hundred_plies_take_under_2_mb() {
    let size = animated(&long_game(), with_names()).unwrap().len();
    assert!(size < 2_000_000, "{size} bytes");
}

fn with_names() -> GifOptions {
    GifOptions { caption: Some(caption("Ali", "Bea")), ..GifOptions::default() }
}

#[test]
fn each_frame_has_the_caption_of_its_move() {
    let game = random_game(Position::START, 0, 3);
    let last = Scene::of_game(&game).with_caption(caption("Ali", "Bea").at_ply(&game, 3));
    let frames = played(&animated(&game, with_names()).unwrap());
    assert!(frames.last() == Some(&without_right_edge(&drawn(&last))));
}

#[test]
fn drawn_a_ply_at_a_time_it_is_the_same_file() {
    let game = random_game(Position::START, 0, 6);
    let mut animation = Animation::new(game.clone(), with_names());
    let steps: Vec<_> = (0..=6).map(|_| animation.step(Duration::ZERO).unwrap()).collect();
    assert!(steps[..6].iter().all(Option::is_none));
    assert!(steps[6] == animated(&game, with_names()).ok());
}

#[test]
fn a_game_that_does_not_fit_is_drawn_whole_at_half_size_or_else_refused() {
    let game = random_game(Position::START, 0, 12);
    let within = |max_bytes| animated(&game, GifOptions { max_bytes, ..with_names() });
    let full = within(usize::MAX).unwrap();
    assert!(within(full.len()).unwrap() == full);

    let half = within(full.len() - 1).unwrap();
    let width = |bytes: &[u8]| gif::Decoder::new(bytes).unwrap().width();
    assert_eq!([width(&full), width(&half)], [708, 354]);
    assert_eq!(played(&half).len(), played(&full).len());

    let refusal = within(half.len() - 1).unwrap_err();
    assert!(matches!(refusal, RenderError::TooLong { .. }), "{refusal}");
}
