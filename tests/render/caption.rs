//! Names, counts and the move's number.

use dama::{
    render::{self, Name, Scene},
    rules::{Colour, Position},
};
use image::{RgbImage, imageops};
use proptest::prelude::*;

use super::{
    drawn,
    samples::{caption, position, random_game},
};

const BAR: u32 = 52;

/// The upper bar, the board in its frame, and the lower bar.
fn parts(scene: &Scene) -> [RgbImage; 3] {
    let picture = drawn(scene);
    let size = picture.width();
    [(0, BAR), (BAR, size), (BAR + size, BAR)]
        .map(|(top, height)| imageops::crop_imm(&picture, 0, top, size, height).to_image())
}

fn between(fen: &str, white: &str, black: &str) -> Scene {
    Scene::new(position(fen)).with_caption(caption(white, black))
}

#[test]
fn a_name_is_kept_tidied_or_replaced_so_that_it_can_be_read() {
    for (name, shown) in [
        ("Çağrı İŞIĞ öü", "Çağrı İŞIĞ öü"),
        ("Jürgen Groß ẞÄ", "Jürgen Groß ẞÄ"),
        ("Əli Nguyễn Νίκος Әлия", "Əli Nguyễn Νίκος Әлия"),
        ("C\u{327}ag\u{306}rı", "Çağrı"),
        ("𝓐𝓵𝓲 Ｖｅｌｉ", "Ali Veli"),
        ("🎲 Ali\n\u{202e}🎲 Veli", "Ali Veli"),
        (":)", ":)"),
        ("李明", "White"),
        ("محمد_99", "محمد_99"),
        ("علی\u{200c}رضا پژمان", "علی\u{200c}رضا پژمان"),
        ("ﻣﺤﻤﺪ", "محمد"),
        ("👩\u{200d}💻 Ada", "Ada"),
        ("🎲-🎲", "White"),
        (" ", "White"),
    ] {
        assert_eq!(Name::new(name, "White").as_str(), shown);
    }
}

#[test]
fn each_side_has_its_name_and_count_on_its_own_side_of_an_unchanged_board() {
    let fen = "W:Wa2,b2:Ba7";
    let [top, board, bottom] = parts(&between(fen, "Ali", "Bea"));
    assert!(board == drawn(&Scene::new(position(fen))));
    for other in [between(fen, "Can", "Bea"), between("W:Wa2,b2,Kc2:Ba7", "Ali", "Bea")] {
        let [other_top, _, other_bottom] = parts(&other);
        assert!(other_top == top && other_bottom != bottom);
    }
    let turned = |white| parts(&between(fen, white, "Bea").seen_by(Colour::Black));
    assert!(turned("Ali")[0] != turned("Can")[0] && turned("Ali")[2] == turned("Can")[2]);
}

#[test]
fn the_number_is_that_of_the_last_move_whoever_began() {
    let labels = |start| {
        let game = random_game(start, 0, 3);
        [0, 1, 2, 3].map(|ply| caption("", "").at_ply(&game, ply).move_label().unwrap_or_default())
    };
    assert_eq!(labels(Position::START), ["", "Move 1", "Move 1", "Move 2"]);
    assert_eq!(labels(position("B:Wa2:Bh7")), ["", "Move 1", "Move 2", "Move 2"]);
}

#[test]
fn a_long_name_stops_short_of_the_number() {
    let game = random_game(Position::START, 0, 2);
    let right_end = |black: &str, ply| {
        let scene = Scene::new(Position::START).with_caption(caption("", black).at_ply(&game, ply));
        imageops::crop_imm(&parts(&scene)[0], 540, 0, 168, BAR).to_image()
    };
    assert!(right_end(&"W".repeat(500), 2) == right_end("Bea", 2));
    assert!(right_end("Bea", 0) != right_end("Bea", 2));
}

#[test]
fn names_in_each_script_are_drawn_and_differ() {
    let names = ["White", "محمد", "أحمد", "پژمان", "Дмитрий", "Νίκος"];
    let bars = names.map(|name| parts(&between("W:Wa2:Ba7", name, "Bea"))[2].clone());
    for (index, bar) in bars.iter().enumerate() {
        assert!(!bars[..index].contains(bar), "{}", names[index]);
    }
}

#[test]
fn a_long_arabic_name_keeps_its_beginning_and_stops_short_of_the_number() {
    let game = random_game(Position::START, 0, 2);
    let top = |black: &str| {
        let scene = Scene::new(Position::START).with_caption(caption("", black).at_ply(&game, 2));
        parts(&scene)[0].clone()
    };
    let long = "عبد الرحمن ".repeat(8);
    assert!(top(&format!("{long}سعد")) == top(&format!("{long}فهد")));
    assert!(top(&format!("سعد {long}")) != top(&format!("فهد {long}")));
    let right_end = |bar: RgbImage| imageops::crop_imm(&bar, 540, 0, 168, BAR).to_image();
    assert!(right_end(top(&long)) == right_end(top("Bea")));
}

proptest! {
    #![proptest_config(crate::support::property::seeded(40))]

    #[test]
    fn any_name_is_drawn_as_something(name in "(.|[\u{600}-\u{6ff} ()a1\u{200c}-\u{200f}]{4}){0,40}") {
        prop_assert!(!Name::new(&name, "White").as_str().trim().is_empty());
        prop_assert!(render::png(&between("W:Wa2:Ba7", &name, &name)).is_ok());
    }
}
