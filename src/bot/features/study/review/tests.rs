use crate::{
    bot::tests::world::{World, assert_says},
    model::Language,
    render::TraceKind,
    rules::Colour,
    text::say,
};

/// Alice's second move gives a man for nothing, and her third another.
const MOVES: &str = "e3-e4 a6-a5 e4-e5 e6xe4 d3-d4 e4xc4";

fn resigned_after(moves: &str) -> World {
    let mut world = World::with_game("");
    world.play(moves);
    world.run("Alice", "resign");
    world.press("Alice", "Resign");
    world
}

#[test]
fn the_button_under_a_result_leads_to_the_better_move_and_a_new_try() {
    let mut world = resigned_after(MOVES);
    assert_says!(world.press("Alice", "Review"), "(2) e4-e5: ");
    let graph = world.messages.last_key_value().unwrap().1.1.attachment.as_ref().unwrap();
    assert!(graph.bytes.starts_with(b"\x89PNG"));

    assert_says!(world.press("Alice", "(2) e4-e5"), "Better was");
    let scene = world.messages.last_key_value().unwrap().1.1.picture.clone().unwrap().scene;
    assert_eq!(scene.traces[1].kind, TraceKind::Proposed);
    assert_eq!(scene.position, *world.game(1).replay().unwrap().at_ply(2).position());

    world.press("Alice", "Try this position");
    assert_eq!(world.game(2).terms.set_position, Some(scene.position));
    assert_eq!(world.game(2).ai().unwrap().0, Colour::Black);
}

#[test]
fn a_new_try_asks_before_it_replaces_a_game_against_the_ai() {
    let mut world = resigned_after(MOVES);
    world.run("Alice", "play level=1");
    world.run("Alice", "move move=a3-a4");
    assert_says!(
        world.press_id("Alice", (0, "review-retry:#1:2".into())),
        "already playing the AI"
    );
}

#[test]
fn a_running_game_gets_no_review_by_any_way() {
    let mut world = World::with_game("");
    world.play(MOVES);
    assert_says!(world.run("Alice", "review"), "not finished a game");
    assert_says!(world.run("Alice", "review game=#1"), "not over");
    for id in ["review:#1", "review-at:#1:0:2x0", "review-retry:#1:2"] {
        assert_says!(world.press_id("Alice", (0, id.into())), "not over");
    }
}

#[test]
fn a_position_of_a_running_rated_game_gets_no_better_move() {
    let mut world = resigned_after(MOVES);
    world.run("Alice", "play opponent=@Bob colour=white rated=true");
    world.press("Bob", "Accept");
    world.run("Alice", "move move=e3-e4");
    world.run("Bob", "move move=a6-a5");
    world.run("Alice", "review");
    assert_says!(world.press("Alice", "(2) e4-e5"), "too close to your rated game");
}

#[test]
fn a_game_without_moves_has_nothing_to_review() {
    let mut world = resigned_after("");
    assert!(world.find("Review").is_none());
    assert_says!(world.run("Alice", "review game=#1"), "too short");
}

#[test]
fn no_ply_or_move_in_an_id_can_make_a_review_fail() {
    let mut world = resigned_after(MOVES);
    let failure = say!(world.language, failed_unreadable).to_string();
    for number in ["0", "5", "6", "7", "ffff", "255", "18446744073709551615"] {
        for id in [
            format!("review-retry:#1:{number}"),
            format!("review-at:#1:{number}:2x0"),
            format!("review-at:#1:0:{number}x0"),
            format!("review-at:#1:0:2x{number}"),
        ] {
            assert_ne!(world.press_id("Alice", (0, id.clone())), failure, "{id}");
        }
    }
    assert_eq!(world.game(1).played.0.len(), 6);
}

#[test]
fn a_review_is_in_the_readers_language() {
    for language in [Language::German, Language::Turkish] {
        let mut world = resigned_after(MOVES);
        world.language = language;
        assert_says!(world.run("Alice", "review"), &say!(language, review_pick).to_string());
    }
}
