//! Homework, as its author and its solvers meet it.

use crate::chat::tests::world::{World, assert_says};

const LESSON: &str = "1. e3-e4 {Black to play.} a6-a5 {The secret.} \
    (1... e6-e5 {That loses two men.}) (1... h6-h5!) 2. h3-h4 b6-b5 3. g3-g4 *";

/// Alice has posted the position after her first move, with two moves to be found.
fn posted() -> World {
    let mut world = World::new();
    world.analyse(&[("moves", LESSON)]);
    world.taps(&["More", "Engine off", "Start", "Next", "More", "Set as homework"]);
    assert_says!(world.taps(&["2: a6-a5, b6-b5"]), "Moves to be found: 2");
    world.press("Alice", "Post it here");
    world
}

fn attempt(world: &mut World, who: &str, moves: &[&str]) -> String {
    let task = world.press(who, "Solve it");
    moves.iter().fold(task, |_, route| world.run(who, &format!("move move={route}")))
}

fn results(world: &mut World) -> String {
    world.taps(&["Solve it", "Share…", "Who has solved it"])
}

#[test]
fn its_author_sees_who_solved_it_who_is_stuck_and_who_gave_up() {
    let mut world = posted();
    assert_says!(world.board(), "Find the best move for Black (1 of 2)");
    assert_says!(attempt(&mut world, "Bob", &["e6-e5"]), "Try again.\n💬 That loses two men.");
    assert_says!(attempt(&mut world, "Bob", &["a6-a5"]), "(2 of 2)");
    assert_says!(attempt(&mut world, "Bob", &["b6-b5"]), "Solved.");
    attempt(&mut world, "Carol", &["c6-c5", "c6-d5", "d6-d5"]);
    attempt(&mut world, "Dan", &[]);
    world.press("Dan", "Show the solution");
    assert_says!(world.press("Dan", "Show the solution"), "💬 The secret.");
    attempt(&mut world, "Dan", &["a6-a5", "h3-h4", "b6-b5"]);
    attempt(&mut world, "Erik", &[]);

    let results = results(&mut world);
    for line in [
        "Solved: 1 · tried: 3\nBob: ✓ solved · wrong moves: 1",
        "Carol: not solved yet · wrong moves: 2",
        "Dan: saw the solution",
    ] {
        assert_says!(results.clone(), line);
    }
    let id = world.find("Back").unwrap().1.replace("study-menu", "study-results") + ":0";
    assert_says!(world.press_id("Bob", (0, id)), "Only its author");
}

#[test]
fn another_move_that_is_marked_as_good_solves_it() {
    assert_says!(attempt(&mut posted(), "Bob", &["h6-h5"]), "Solved.");
}

#[test]
fn no_button_shows_the_solution_or_the_engine_before_it_is_done() {
    let mut world = posted();
    let task = attempt(&mut world, "Bob", &[]);
    assert_says!(task.clone(), "💬 Black to play.");
    assert_says!(task, "Alice sees your name");
    let study = world.find("Solve it").unwrap().1.replace("study:", "s");
    for (control, rest) in [
        ("at", "2.b"),
        ("at", "0.be"),
        ("at", "0.bv6b"),
        ("at-deep", "0.be"),
        ("at-notes", "1.b"),
        ("at-jump", "0.b:1:9"),
        ("at-export", "4.b"),
        ("study-edit", "1.b"),
        ("study-keep", "1.b"),
        ("homework", "0.b:1"),
    ] {
        let answer = world.press_id("Bob", (0, format!("{control}:{study}..{rest}")));
        assert!(!answer.contains("no longer works"), "{control}");
        let shown = world.shown();
        let file = shown.attachment.iter().map(|it| String::from_utf8_lossy(&it.bytes));
        let all = answer + &file.collect::<String>();
        assert!(["a6-a5", "secret", "①"].iter().all(|it| !all.contains(it)), "{control}: {all}");
    }
    assert_says!(world.run("Bob", "study"), "no study yet");
}

#[test]
fn the_moves_that_are_found_so_far_get_no_review() {
    let mut world = posted();
    attempt(&mut world, "Bob", &["a6-a5"]);
    let study = world.find("Solve it").unwrap().1.replace("study:", "s");
    let review = format!("review-line:{study}..2.b");
    assert_says!(world.press_id("Bob", (0, review)), "Solve this homework first");
}

#[test]
fn a_move_that_is_sent_twice_counts_once() {
    let mut world = posted();
    attempt(&mut world, "Bob", &[]);
    let right = world.find("a6-a5").unwrap();
    world.press_id("Bob", right.clone());
    assert_says!(world.press_id("Bob", right), "(2 of 2)");
    assert_says!(results(&mut world), "Bob: not solved yet · wrong moves: 0");
}

#[test]
fn it_needs_a_solution_which_then_stays_as_it_is() {
    let mut world = posted();
    let changed = world.taps(&["Solve it", "↳ h6-h5", "Annotate", "main line"]);
    assert_says!(changed, "cannot be changed");
    world.analyse(&[]);
    assert_says!(world.taps(&["More", "Set as homework"]), "play its solution");
}

#[test]
fn a_solver_who_is_forgotten_leaves_the_results() {
    let mut world = posted();
    attempt(&mut world, "Bob", &["h6-h5"]);
    world.forget("Bob");
    assert_says!(results(&mut world), "Solved: 0 · tried: 0");
}
