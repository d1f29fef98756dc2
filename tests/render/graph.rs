use std::collections::HashSet;

use dama::{
    render::{self, Flag, Graph, Series, Theme},
    rules::Colour,
};
use image::{Rgb, RgbImage};

use super::decoded;

fn graph(advantages: &[f32]) -> Graph {
    Graph {
        advantages: advantages.to_vec(),
        first_mover: Colour::White,
        flagged: Vec::new(),
        white_label: "White".into(),
        black_label: "Black".into(),
    }
}

fn plotted(graph: &Graph) -> RgbImage {
    decoded(&render::graph(graph, Theme::HighContrast).unwrap())
}

#[test]
fn white_rises_above_the_middle_and_black_hangs_below() {
    let picture = plotted(&graph(&[0.8, 0.8, 0.8, -0.8, -0.8, -0.8]));
    let (white, black) = (Rgb([255; 3]), Rgb([0; 3]));
    assert_eq!([picture[(100, 180)], picture[(760, 290)]], [white, black]);
    assert_eq!(picture[(100, 290)], picture[(760, 180)]);
    assert!(![white, black].contains(&picture[(100, 290)]));
}

#[test]
fn a_move_s_number_stands_after_white_s_half_whoever_began() {
    let has_line_in_the_middle = |first_mover| {
        let picture = plotted(&Graph { first_mover, ..graph(&[0.0; 5]) });
        picture[(440, 150)] != picture[(400, 150)]
    };
    assert_eq!(Colour::BOTH.map(has_line_in_the_middle), [false, true]);
}

#[test]
fn each_flag_has_its_own_look_and_one_past_the_end_is_ignored() {
    let plain = graph(&[0.0, 0.5, -0.5]);
    let flagged = |index, flag| plotted(&Graph { flagged: vec![(index, flag)], ..plain.clone() });
    let flags = [Flag::Slight, Flag::Inaccuracy, Flag::Mistake, Flag::Blunder];
    let looks = flags.map(|flag| flagged(1, flag)).into_iter().chain([plotted(&plain)]);
    assert_eq!(looks.map(RgbImage::into_raw).collect::<HashSet<_>>().len(), 5);
    assert!(flagged(3, Flag::Blunder) == plotted(&plain));
}

#[test]
fn a_rating_that_rises_is_drawn_rising() {
    let series = Series { label: "Rating".into(), ratings: vec![1500.0, 1600.0, 1700.0] };
    let picture = decoded(&render::rating_chart(&[series], Theme::HighContrast).unwrap());
    let height_at =
        |x| (0..picture.height()).rev().position(|y| picture[(x, y)] == Rgb([0, 0x38, 0xd8]));
    assert!(height_at(200).unwrap() + 200 < height_at(780).unwrap());
}

#[test]
fn values_out_of_range_are_drawn_as_the_nearest_that_makes_sense() {
    assert!(
        plotted(&graph(&[f32::NAN, 7.0, f32::NEG_INFINITY])) == plotted(&graph(&[0.0, 1.0, -1.0]))
    );
    assert!(plotted(&graph(&[])) == plotted(&graph(&[0.0])));
}

#[test]
fn labels_keep_german_and_turkish_letters_and_drop_what_the_font_lacks() {
    let named = |name: &str| plotted(&Graph { white_label: name.into(), ..graph(&[]) });
    let nameless = named("");
    for letter in "ßüğışİ".chars() {
        assert!(named(&letter.to_string()) != nameless, "{letter}");
    }
    assert!(named("🎲\n") == nameless);
    assert!(named(&"W".repeat(50)) == named(&"W".repeat(500)), "both are cut to fit");
}
