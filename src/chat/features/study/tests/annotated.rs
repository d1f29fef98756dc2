//! A game that comes with tags, comments, marks and variations.

use super::{ANNOTATED, MOVES, resigned_after};
use crate::chat::tests::{
    monkey::assert_fits_discord,
    world::{World, assert_says},
};

#[test]
fn comments_marks_and_variations_are_shown_at_their_moves() {
    let mut world = World::new();
    assert_says!(world.analyse(&[("moves", ANNOTATED)]), "This game is annotated");
    let start = world.taps(&["More", "Engine off", "Start"]);
    assert_says!(start.clone(), "💬 A short game.");
    assert_says!(start, "e3-e4!💬↳ e6-e5??💬");
    assert_says!(world.taps(&["Next"]), "💬 The centre.");
    assert_says!(world.taps(&["↳ a6-a5"]), "💬 Better is");
    assert_says!(world.taps(&["↳ b3-b4"]), "💬 Or this.");
    assert_says!(world.taps(&["↩ Game", "Next"]), "💬 Loses two men.");
    assert_says!(world.taps(&["More", "Tags"]), "Event: Kupa\nSite: İzmir");
}

#[test]
fn the_export_has_all_that_came_and_all_that_was_tried() {
    let mut world = World::new();
    world.analyse(&[("moves", ANNOTATED)]);
    world.taps(&["More", "Engine off", "Start", "d3-d4"]);
    let file = world.export("Alice");
    assert!(file.starts_with(r#"[Event "Kupa"] [Site "İzmir"]"#), "{file}");
    assert_says!(
        file,
        "{A short game.} 1. e3-e4! {The centre.} (1. d3-d4) 1... e6-e5?? {Loses two men.} \
         ({Better is} 1... a6-a5 2. h3-h4 (2. b3-b4 {Or this.})) 2. e4xe6xe8 $18 *"
    );
}

#[test]
fn a_move_is_added_to_a_variation_that_begins_with_the_game_s_own_move() {
    let mut world = World::new();
    world.analyse(&[("moves", "1. e3-e4 (1. e3-e4 a6-a5 {Also this.}) *")]);
    world.taps(&["More", "Engine off", "Start", "↳ e3-e4", "Next", "h3-h4"]);
    assert_says!(world.taps(&["Previous"]), "💬 Also this.");
    assert_says!(world.export("Alice"), "1. e3-e4 (1. e3-e4 a6-a5 {Also this.} 2. h3-h4) *");
}

#[test]
fn moves_that_are_tried_after_a_resignation_do_not_lengthen_the_game() {
    let mut world = resigned_after(MOVES);
    world.run("Alice", "plan");
    world.run("Alice", "move move=c3xc5");
    let file = world.export("Alice");
    assert_says!(file.clone(), r#"[White "Alice"] [Black "Bob"] [Result "0-1"]"#);
    assert_says!(file, "3. d3-d4 e4xc4 (3... e4xc4 4. c3xc5) *");
}

#[test]
fn the_longest_comment_and_the_most_variations_fit_a_message() {
    let mut world = World::new();
    let variations = "abcdfgh"
        .chars()
        .flat_map(|file| ["(", &format!("{file}3-{file}4"), ")"].map(String::from));
    let tags = (0..100).map(|number| format!("[Tag{number} \"{}\"]", "long ".repeat(50)));
    let (tags, variations) = (tags.collect::<String>(), variations.collect::<String>().repeat(9));
    let file = format!("{tags} {{{}}} 1. e3-e4 {variations} *", "word ".repeat(2_000));
    world.analyse(&[("moves", &file)]);
    for label in ["Start", "Show all", "Back"] {
        world.press("Alice", label);
        assert_fits_discord(world.shown());
    }
    assert_eq!(world.export("Alice").matches("word").count(), 2_000);
}

#[test]
fn a_game_past_the_size_or_the_depth_is_refused_with_the_limit() {
    let mut world = World::new();
    let large = format!("1. e3-e4 {{{}}} *", "word ".repeat(14_000));
    assert_says!(world.analyse(&[("moves", &large)]), "larger than 64 KiB");
    let deep = format!("1. e3-e4 {}{} *", "(d3-d4 ".repeat(65), ")".repeat(65));
    assert_says!(world.analyse(&[("moves", &deep)]), "64");
}
