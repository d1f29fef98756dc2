use std::cmp::Ordering;

use super::{MOVES, resigned_after, shuffle};
use crate::{
    chat::{
        Action, Invocation, Value,
        tests::world::{CHANNEL, World, assert_says, buttons},
    },
    engine::book::Book,
    model::Language,
    rules::{Colour, Game, Position, RuleSet},
};

const BLACK_WON_ONCE: &str = "White 0, drawn 0, Black 1";

impl World {
    fn openings(&mut self, who: &str, moves: &str) -> String {
        let values = vec![("moves".into(), Value::Text(moves.into()))];
        self.act(who, Action::Command(Invocation { name: "openings".into(), values }))
    }

    /// The explorer's line about a move, after these moves.
    fn row(&mut self, who: &str, moves: &str, next: &str) -> String {
        let text = self.openings(who, moves);
        text.lines().find(|line| line.starts_with(next)).unwrap_or_default().to_owned()
    }

    fn counts_a_game_for(&mut self, who: &str) -> bool {
        self.row(who, "", "e3-e4").contains("drawn")
    }
}

#[test]
fn the_book_is_walked_with_one_tap_a_move_and_leads_to_the_analysis_board() {
    let (mut world, mut game) = (World::new(), Game::new(Position::START, RuleSet::Federation));
    world.run("Alice", "openings");
    let mut text = world.taps(&["Flip the board", "Federation rules"]);
    for _ in 0..10 {
        let best = Book::EMBEDDED.moves(&game).remove(0);
        let lead = if game.position().turn() == Colour::White { best.score } else { -best.score };
        assert_says!(text, &format!("{} {:+.2}", best.route, f64::from(lead.centimen()) / 100.0));
        text = world.press("Alice", &best.route.to_string());
        game.play(best.route.squares()).unwrap();
        assert_eq!(world.scene().position, *game.position());
    }
    world.press("Alice", "Previous");
    game.undo();
    assert_says!(world.press("Alice", "Analyse"), "Federation rules");
    assert_eq!(world.scene().position, *game.position());
    assert!(world.scene().evaluation.is_some());
}

#[test]
fn a_game_counts_by_any_order_of_moves_and_can_be_followed_out_of_the_book() {
    let mut world = resigned_after("a3-a4 h6-h5 b3-b4 g6-g5");
    assert_says!(world.row("Bob", "b3-b4 h6-h5 a3-a4", "g6-g5"), BLACK_WON_ONCE);
    assert!(!world.run("Bob", "openings rules=federation").contains("drawn"));

    let mut world = resigned_after(MOVES);
    let outside = world.row("Alice", "e3-e4 a6-a5", "e4-e5");
    assert_eq!(outside, format!("e4-e5 not in the book · {BLACK_WON_ONCE}"));
    assert_says!(world.taps(&["e4-e5", "e6xe4", "d3-d4", "e4xc4"]), "The book has no moves here");
}

#[test]
fn only_games_that_the_viewer_may_see_are_counted() {
    let mut world = resigned_after(MOVES);
    assert!(world.counts_a_game_for("Carol"));
    world.place.channel.number += 100;
    assert!(!world.counts_a_game_for("Carol") && world.counts_a_game_for("Bob"));
    // Others read the answer to a plain message.
    assert!(!world.say("Bob", "openings").contains("drawn"));
    world.make_public(&[CHANNEL]);
    assert!(world.counts_a_game_for("Carol"));
    world.place.server = None;
    assert!(!world.counts_a_game_for("Carol") && world.counts_a_game_for("Bob"));
}

#[test]
fn a_running_a_voided_and_a_forgotten_game_do_not_count() {
    let mut world = World::with_game("");
    world.play(MOVES);
    assert!(!world.counts_a_game_for("Carol"));

    let mut world = resigned_after(MOVES);
    world.run("Mod", "admin void=#1");
    assert!(!world.counts_a_game_for("Bob"));

    world.run("Alice", "play level=1 colour=white");
    world.run("Alice", "move move=e3-e4");
    world.end_ai_game("Alice", Ordering::Equal);
    assert_says!(world.row("Carol", "", "e3-e4"), "White 0, drawn 1, Black 0");
    world.run("Alice", "forget");
    world.press_id("Alice", (0, "forget".into()));
    assert!(!world.counts_a_game_for("Carol"));
}

#[test]
fn the_book_is_closed_at_the_position_of_a_running_rated_game_and_a_move_on() {
    let mut world = World::with_game("rated=true");
    world.play("a3-a4 h6-h5");
    for moves in ["a3-a4 h6-h5", "h3-h4 a6-a5", "a3-a4 h6-h5 b3-b4"] {
        assert_says!(world.openings("Alice", moves), "rated game #1");
        assert_says!(world.openings("Carol", moves), "Opening book");
    }
    world.openings("Alice", "a3-a4");
    assert_says!(world.reply("Alice", "h6-h5"), "rated game #1");
}

#[test]
fn the_book_counts_as_a_hint_in_a_game_against_the_ai() {
    let mut world = World::new();
    world.run("Alice", "play level=1 colour=white");
    world.run("Alice", "move move=a3-a4");
    world.run("Alice", "openings");
    assert!(world.game(1).is_unaided);
    let answer = world.game(1).replay().unwrap().routes()[1].clone();
    assert_says!(world.openings("Alice", &format!("a3-a4 {answer}")), "a hint in game #1");
    assert!(!world.game(1).is_unaided);
}

#[test]
fn a_move_in_reply_to_the_explorer_is_played_there_and_not_in_a_game() {
    let mut world = World::with_game("");
    world.run("Alice", "openings");
    assert_says!(world.reply("Alice", "e3-e4"), "(1) e3-e4");
    assert_says!(world.reply("Alice", "a6-b5"), "diagonal");
    assert!(world.game(1).played.0.is_empty());
}

#[test]
fn bad_moves_are_explained_and_a_long_line_is_cut() {
    let mut world = World::new();
    assert_says!(world.openings("Alice", "e3-e4 a6-b5"), "move 1 of Black");
    assert_says!(world.openings("Alice", "[FEN \"W:Wa2:Bh7\"] a2-a3"), "usual start");
    let text = world.openings("Alice", &shuffle(60));
    assert!(text.contains("(12)") && !text.contains("(13)"), "{text}");
    assert_says!(text, "goes no further");
    let (_, message) = world.messages.values().next_back().unwrap();
    assert!(buttons(message).all(|button| button.id.len() <= 100));
}

#[test]
fn the_explorer_reads_well_in_every_language() {
    let mut world = resigned_after(MOVES);
    for language in Language::ALL {
        world.language = language;
        let text = world.openings("Alice", "e3-e4 a6-a5");
        println!("{text}");
        assert!(text.contains("e4-e5") && text.chars().count() < 1_024, "{text}");
    }
}

#[test]
fn a_review_says_where_the_game_left_the_book_and_opens_the_explorer_there() {
    let mut world = resigned_after(MOVES);
    assert_says!(world.run("Alice", "review"), "(2) e4-e5 left the opening book");
    assert_says!(world.press("Alice", "Opening book"), "e4-e5 not in the book");
    assert_eq!(world.scene().position, *world.game(1).replay().unwrap().at_ply(2).position());

    world.analyse(&[("moves", "[FEN \"W:Wa2:Bh7\"] a2-a3 h7-h6")]);
    let review = world.taps(&["More", "Review"]);
    assert!(review.contains("accuracy") && !review.contains("book"), "{review}");
}
