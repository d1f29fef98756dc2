use super::{SKETCH_WIDTH, sketch};
use crate::{
    chat::{
        features::study::tests::{MOVES, resigned_after, shuffle},
        tests::world::{World, assert_says, person},
    },
    learn::review::Reviewer,
    model::{GameId, Language},
    render::TraceKind,
    store::records::{Line, MistakeRecord, ReviewRecord, Subject},
    text::say,
};

/// White passes over h6-b6, which wins a king and two men.
const MISSED_SHOT: &str = "[FEN \"W:Wa3,a4,h4,Kh6:Ba5,f5,a6,a7,Kg8\"] 1. h6-h7 f5-e5";

#[test]
fn the_button_under_a_result_leads_to_a_mistake_with_both_its_lines() {
    let mut world = resigned_after(MOVES);
    let summary = world.press("Alice", "Review");
    assert!(
        summary.contains("(2) e4-e5 ?") && summary.matches("· accuracy ").count() == 2,
        "{summary}"
    );
    assert!(world.shown().attachment.as_ref().unwrap().bytes.starts_with(b"\x89PNG"));

    let moment = world.press("Alice", "(2) e4-e5");
    assert!(
        moment.contains("The answer to it: (2) … e6xe4") && moment.contains("Better was (2)"),
        "{moment}"
    );
    let kinds: Vec<_> = world.scene().traces.iter().map(|trace| trace.kind).collect();
    assert_eq!(kinds, [TraceKind::Mistake, TraceKind::Proposed]);
    assert_eq!(world.scene().position, *world.game(1).replay().unwrap().at_ply(2).position());

    assert_says!(world.taps(&["✓", "Next ▶"]), "A variation, from move 2");
    assert_says!(world.taps(&["↩ Game", "✗ e4-e5", "Next ▶"]), "▸e6xe4");
}

#[test]
fn both_players_and_a_pasted_copy_get_the_same_verdicts() {
    let mut world = resigned_after(MOVES);
    let verdicts = |summary: String| -> Vec<String> {
        let lines = summary.lines().skip(1);
        lines.map(|line| line.rsplit(" · ").next().unwrap().to_owned()).collect()
    };
    let first = verdicts(world.run("Alice", "review"));
    assert!(first.iter().any(|line| line.contains("e4-e5 ?")), "{first:?}");
    assert_eq!(verdicts(world.run("Bob", "review")), first);
    world.analyse(&[("moves", MOVES)]);
    assert_eq!(verdicts(world.taps(&["More", "Review"])), first);
}

/// Changes the review of game 1 that is stored for Alice.
fn change_stored_review(world: &World, change: impl Fn(&mut ReviewRecord)) {
    let subject = Subject::Game(GameId(1));
    let changed = world.bot.transact(|txn| {
        let alice = txn.player_of(person("Alice").id)?.unwrap().id;
        let mut board = txn.board(alice, subject)?.unwrap();
        change(board.review.as_mut().unwrap());
        txn.save_board(alice, subject, &board)
    });
    changed.unwrap();
}

#[test]
fn another_releases_review_keeps_its_buttons_and_is_made_anew_when_it_is_asked_for() {
    let mut world = resigned_after(MOVES);
    let fresh = world.run("Alice", "review");
    for signature in [None, Some(!Reviewer::signature())] {
        change_stored_review(&world, |review| review.accuracy.white = Some(1));
        assert_says!(world.run("Alice", "review"), "accuracy 1%");
        change_stored_review(&world, |review| review.signature = signature);
        assert_says!(world.press("Alice", "(2) e4-e5"), "Better was (2)");
        assert_eq!(world.run("Alice", "review"), fresh);
    }
}

#[test]
fn the_summary_lists_the_six_worst_moves_of_a_side_and_counts_the_others() {
    let mut world = resigned_after(&shuffle(16));
    world.run("Alice", "review");
    change_stored_review(&world, |review| {
        let mistake = |ply| {
            let (better, punishment) = (Line::of(&[]), Line::of(&[]));
            MistakeRecord { ply, loss: 0.6 + ply as f32 / 100.0, better, punishment }
        };
        review.mistakes = (0..16).step_by(2).map(mistake).collect();
    });
    let summary = world.run("Alice", "review");
    assert_eq!(summary.matches("?? blunder").count(), 6, "{summary}");
    assert_says!(summary, "none of them worse: 2");
    assert!(world.find("(2) ").is_none() && world.find("(3) ").is_some());
    assert_says!(world.press("Alice", "Learn from your mistakes"), "Mistake 1 of 8");
}

#[test]
fn a_new_try_leaves_a_game_against_the_ai_alone() {
    let mut world = resigned_after(MOVES);
    world.run("Alice", "play level=1");
    world.run("Alice", "move move=a3-a4");
    let open = world.game(2);

    world.run("Alice", "review game=#1");
    assert_says!(
        world.taps(&["(2) e4-e5", "Try this position", "Level 3"]),
        "as White against level 3"
    );
    assert_eq!(world.game(2), open);
}

#[test]
fn a_review_that_helps_in_a_running_game_says_so_once() {
    let mut world = resigned_after(MOVES);
    world.run("Alice", "play level=1");
    let mut running = world.game(2);
    running.played = world.game(1).played;
    world.bot.transact(|txn| txn.save_game(&running)).unwrap();
    assert_says!(world.run("Alice", "review game=#1"), "This counts as a hint in game #2.");
    assert!(!world.game(2).is_unaided);
    assert!(!world.run("Alice", "review game=#1").contains("as a hint"));
}

#[test]
fn a_pasted_game_is_reviewed_and_a_missed_combination_is_named() {
    let mut world = World::new();
    world.analyse(&[("moves", MISSED_SHOT)]);
    assert_says!(world.taps(&["More", "Review"]), "missed a combination (king trap, breakthrough)");
    assert_says!(world.press("Alice", "(1) h6-h7"), "Better was (1) h6-b6 a6xc6 (2) a4xa6xa8xh8");
}

#[test]
fn a_move_that_walks_into_a_combination_is_told_so() {
    let mut world = World::new();
    world.analyse(&[("moves", "[FEN \"B:Wa3,a4,h4,Kh6:Ba5,f5,a6,a7,Kf8\"] 1... f8-g8 2. h6-b6")]);
    assert_says!(
        world.taps(&["More", "Review"]),
        "allowed a combination (king trap, breakthrough)"
    );
}

#[test]
fn practice_takes_any_move_that_is_as_good_and_no_other() {
    let mut world = resigned_after("a3-a4 h6-h5 a4-a5 a6xa4");
    world.run("Alice", "review");
    assert_says!(world.press("Alice", "Learn from your mistakes"), "Mistake 1 of 1");
    assert_says!(world.run("Alice", "move move=a4-a5"), "the move from the game");
    assert_says!(world.run("Alice", "move move=h3-h4"), "There is a better move");
    let tries = ["a2-a3", "b3-b4", "c3-c4", "d3-d4", "a4-b4", "e3-e4"];
    let answers = tries.map(|route| world.run("Alice", &format!("move move={route}")));
    assert!(answers.iter().any(|it| it.contains("as good as the engine's")), "{answers:?}");
    world.run("Alice", "move move=a4-a5");
    assert_says!(world.press("Alice", "Show the solution"), "Better was (2)");
}

#[test]
fn a_running_game_gets_no_review_by_any_way() {
    let mut world = World::with_game("");
    world.play(MOVES);
    assert_says!(world.run("Alice", "review"), "not finished a game");
    assert_says!(world.run("Alice", "review game=#1"), "not over");
    for id in ["review:#1", "review-line:#1..2.w"] {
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
    let moment = world.press("Alice", "(2) e4-e5");
    assert!(
        moment.contains("too close to your rated game") && !moment.contains("Better"),
        "{moment}"
    );
    for id in ["at-why:#1..2.w:y", "at-solution:#1..2.wp", "try:#1..2.wp:a3a4", "at-new:#1..2.we"] {
        assert_says!(world.press_id("Alice", (0, id.into())), "too close to your rated game");
    }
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
            format!("review-line:#1..{number}.w"),
            format!("at-why:#1..{number}.w:y"),
            format!("at-solution:#1.{number}.2.wp"),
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

#[test]
fn the_sketch_shows_a_chance_that_lasted_one_move() {
    for (place, bars_before) in [(1, 1), (21, 11), (22, 11)] {
        let mut advantages = [0.0; 2 * SKETCH_WIDTH - 1];
        advantages[place] = 1.0;
        let level = |bars| "▄".repeat(bars);
        let expected = format!("{}▇{}", level(bars_before), level(SKETCH_WIDTH - 1 - bars_before));
        assert_eq!(sketch(&advantages), expected);
    }
}
