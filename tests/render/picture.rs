use dama::{
    render::{self, Mark, Scene, Theme, Trace, TraceKind},
    rules::{Colour, Position, RuleSet, Square, Squares},
};
use image::{Pixel, RgbImage};
use proptest::{collection::vec, prelude::*, sample::select};

use super::{
    drawn,
    samples::{LONGEST_CAPTURE, captioned, long_game, position, random_game},
    squares, trace,
};

const THEMES: [Theme; 2] = [Theme::Wood, Theme::HighContrast];
const KINDS: [TraceKind; 5] = [
    TraceKind::Played,
    TraceKind::Proposed,
    TraceKind::Questioned,
    TraceKind::Mistake,
    TraceKind::Wrong,
];
const MARKS: [Mark; 3] = [Mark::Selected, Mark::Target, Mark::Wrong];

/// The brightness of each pixel of a square, with White at the bottom.
fn greys(picture: &RgbImage, name: &str) -> Vec<u8> {
    let square: Square = name.parse().unwrap();
    let (left, top) = (34 + 80 * u32::from(square.file()), 34 + 80 * u32::from(7 - square.rank()));
    (0..80 * 80).map(|at| picture[(left + at % 80, top + at / 80)].to_luma()[0]).collect()
}

/// Asserts that every two of the squares differ clearly even without their colours.
fn assert_told_apart_in_grey(squares: &[Vec<u8>]) {
    for (index, one) in squares.iter().enumerate() {
        for (other_index, other) in squares[..index].iter().enumerate() {
            let differing = one.iter().zip(other).filter(|(a, b)| a.abs_diff(**b) > 50).count();
            assert!(differing > 100, "{other_index} and {index} differ in {differing} pixels");
        }
    }
}

#[test]
fn boards_are_wide_enough_and_at_most_60_kb() {
    let game = long_game();
    let mut scenes: Vec<_> = (0..=100).step_by(5).map(|ply| captioned(&game.at_ply(ply))).collect();
    scenes.push(captioned(&random_game(position(LONGEST_CAPTURE), 0, 1)));
    for line in include_str!("../data/extreme.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let start = position(case["fen"].as_str().unwrap());
        let routes = start.legal_routes(RuleSet::Plyyard);
        let traces = routes.iter().take(5).map(|it| Trace::new(TraceKind::Proposed, &start, it));
        scenes.push(traces.fold(Scene::new(start), Scene::with_trace));
    }
    assert!(drawn(&scenes[0]).width() >= 640);
    for (scene, theme) in scenes.iter().flat_map(|scene| THEMES.map(|theme| (scene, theme))) {
        let size = render::png(&Scene { theme, ..scene.clone() }).unwrap().len();
        assert!(size <= 60_000, "{size} bytes for {scene:?}");
    }
}

#[test]
fn a_composed_board_looks_like_one_drawn_without_the_cache() {
    for (theme, bottom) in THEMES.into_iter().zip(Colour::BOTH) {
        let scene =
            Scene { theme, bottom, ..captioned(&random_game(position(LONGEST_CAPTURE), 0, 1)) }
                .with_marks(Mark::Selected, squares("d2"))
                .with_marks(Mark::Target, squares("g2 a1"));
        let (composed, uncached) = (drawn(&scene), render::draw_uncached(&scene));
        let errors: Vec<_> = composed.iter().zip(&*uncached).map(|(a, b)| a.abs_diff(*b)).collect();
        let mean = errors.iter().map(|&error| f64::from(error)).sum::<f64>() / errors.len() as f64;
        let visible = errors.iter().filter(|&&error| error > 32).count();
        assert!(mean < 1.5 && visible < errors.len() / 1000, "{theme:?}: {mean}, {visible}");
    }
}

#[test]
fn men_kings_and_sides_differ_without_colour() {
    for theme in THEMES {
        let picture = drawn(&Scene { theme, ..Scene::new(position("W:Wb2,Kd2:Bf2,Kh2")) });
        assert_told_apart_in_grey(&["b2", "d2", "f2", "h2", "b4"].map(|at| greys(&picture, at)));
    }
}

#[test]
fn traces_and_marks_differ_without_colour() {
    let start = position("W:Wd4:Bd7");
    for theme in THEMES {
        let bare = Scene { theme, ..Scene::new(start) };
        let traced = KINDS.map(|kind| bare.clone().with_trace(trace(kind, start, "b5 e5", "")));
        let pictures: Vec<_> = traced.iter().chain([&bare]).map(drawn).collect();
        let way = |picture| ["c5", "d5", "e5"].map(|at| greys(picture, at)).concat();
        assert_told_apart_in_grey(&pictures.iter().map(way).collect::<Vec<_>>());

        let marked = MARKS.map(|mark| bare.clone().with_marks(mark, squares("a1 d4 d7")));
        let pictures: Vec<_> = marked.iter().chain([&bare]).map(drawn).collect();
        for at in ["a1", "d4", "d7"] {
            assert_told_apart_in_grey(&pictures.iter().map(|it| greys(it, at)).collect::<Vec<_>>());
        }
    }
}

#[test]
fn a_victim_shows_whether_it_is_taken_or_still_stands() {
    let (before, after) = (position("W:Wd4:Bd5,h7"), position("B:Wd6:Bh7"));
    let jump = |kind, victims| trace(kind, before, "d4 d6", victims);
    let scenes = [
        Scene::new(before).with_trace(jump(TraceKind::Proposed, "")),
        Scene::new(before).with_trace(jump(TraceKind::Proposed, "d5")),
        Scene::new(after).with_trace(jump(TraceKind::Played, "")),
        Scene::new(after).with_trace(jump(TraceKind::Played, "d5")),
    ];
    assert_told_apart_in_grey(&scenes.map(|scene| greys(&drawn(&scene), "d5")));
}

#[test]
fn a_line_leaves_the_crown_of_a_king_that_it_crosses() {
    let bare = Scene::new(position("W:WKd4:Bh7"));
    let crossed = bare.clone().with_trace(trace(TraceKind::Played, bare.position, "a4 h4", ""));
    let crown = |scene| greys(&drawn(scene), "d4")[40 * 80..][22..58].to_vec();
    assert_eq!(crown(&crossed), crown(&bare));
}

#[test]
fn black_sees_the_board_turned_round() {
    let turned = drawn(&Scene::new(position("W:WKa1:Bb7")).seen_by(Colour::Black));
    let upright = drawn(&Scene::new(position("W:WKh8:Bg2")));
    for square in Squares::ALL.into_iter().map(|square| square.to_string()) {
        assert_eq!(greys(&turned, &square), greys(&upright, &square), "{square}");
    }
    assert_ne!(turned, upright, "the coordinates turn too");
}

fn any_squares() -> impl Strategy<Value = Vec<Square>> {
    vec(select(Vec::from_iter(Squares::ALL)), 0..6)
}

proptest! {
    #![proptest_config(crate::support::property::seeded(60))]

    #[test]
    fn any_squares_make_a_trace_that_can_be_drawn(
        kind in select(&KINDS),
        squares in any_squares(),
        victims in any_squares(),
    ) {
        let trace = Trace { kind, squares, victims, before: Position::START };
        let scene = Scene::new(Position::START).with_trace(trace);
        prop_assert!(render::png(&scene).unwrap().starts_with(b"\x89PNG"));
        prop_assert_eq!(render::text(&scene, render::TextStyle::Plain).lines().count(), 9);
    }
}
