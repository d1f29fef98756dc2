use std::collections::HashSet;

use crate::{
    chat::{
        Audience, Options,
        tests::world::{World, assert_says, buttons},
    },
    learn::puzzles::Puzzle,
    model::Language,
    render::TraceKind,
    store::puzzles::Solver,
};

#[test]
fn a_puzzle_is_private_and_every_jump_is_tapped_under_its_task() {
    let has_long_capture = |it: &Puzzle| it.line.routes().last().unwrap().victims().len() > 2;
    let (mut world, puzzle) = World::with_puzzle(|it| it.moves() == 4 && has_long_capture(it));
    for route in puzzle.line.routes().iter().step_by(2) {
        for square in route.squares() {
            assert_says!(world.newest().text.to_string(), " win");
            world.tap(*square);
        }
    }
    assert_says!(world.newest().text.to_string(), "solved!");
    assert!(world.messages.values().all(|(audience, _)| *audience == Audience::Caller));
    assert!(world.solver("Alice").rating.value > Solver::default().rating.value);
}

#[test]
fn another_route_of_the_right_move_is_right_too() {
    // A king may land anywhere between two victims in one line.
    let detour = |puzzle: &Puzzle| {
        let (position, last) = puzzle.line.history().next_back()?;
        (1..last.squares().len() - 1).find_map(|place| {
            let mut squares = last.squares().to_vec();
            squares[place] =
                squares[place].step(squares[place - 1].direction_to(squares[place])?)?;
            let route = position.legal_route(puzzle.line.rules(), &squares)?;
            (route.as_move() == last.as_move()).then_some(squares)
        })
    };
    let (mut world, puzzle) = World::with_puzzle(|it| it.moves() == 2 && detour(it).is_some());
    world.run("Alice", &format!("move move={}", puzzle.line.routes()[0]));
    let typed: String = detour(puzzle).unwrap().iter().map(ToString::to_string).collect();
    assert_says!(world.run("Alice", &format!("puzzle move={typed}")), "solved!");
}

#[test]
fn a_wrong_move_is_refuted_and_the_rating_changes_once() {
    let (mut world, _) = World::with_puzzle(|puzzle| puzzle.moves() == 2);
    let refutation = world.err("Alice");
    assert_says!(refutation.clone(), "is not the solution");
    assert_says!(refutation, "answers:");
    let traces = &world.newest().picture.as_ref().unwrap().scene.traces;
    assert_eq!([traces[0].kind, traces[1].kind], [TraceKind::Mistake, TraceKind::Proposed]);
    let rating = world.solver("Alice").rating;
    assert!(rating.value < Solver::default().rating.value);
    world.err("Alice");
    assert_says!(world.solve("Alice"), "not at the first try");
    world.press("Alice", "Watch the solution");
    assert_eq!(world.solver("Alice").rating, rating);
}

#[test]
fn a_wrong_tap_changes_the_one_message() {
    let (mut world, puzzle) = World::with_puzzle(|puzzle| puzzle.moves() == 2);
    let messages = world.messages.len();
    for &square in super::wrong_move(puzzle).squares() {
        world.tap(square);
    }
    assert_says!(world.newest().text.to_string(), "answers:");
    assert_says!(world.press("Alice", "Try again"), "to move and win");
    assert_eq!(world.messages.len(), messages);
}

fn at_a_puzzle_without_engine_time() -> World {
    let options =
        Options { requests_per_second: 0, engine_seconds_per_hour: 1, ..Options::default() };
    let mut world = World::with(options);
    world.run("Alice", "puzzle");
    world.bot.charge_engine_time(super::person("Alice").id, std::time::Duration::from_mins(1));
    world
}

#[test]
fn without_engine_time_only_the_mistake_that_costs_rating_is_refuted() {
    let mut world = at_a_puzzle_without_engine_time();
    let answer = world.err("Alice");
    assert_says!(answer.clone(), "Your puzzle rating is now");
    assert_says!(answer, "answers:");
    assert_says!(world.err("Alice"), "your hints and analysis");
    assert!(world.solver("Alice").rating.value < Solver::default().rating.value);
    assert_says!(world.solve("Alice"), "not at the first try");
}

#[test]
fn giving_up_counts_without_engine_time_and_the_gif_can_be_had_later() {
    let mut world = at_a_puzzle_without_engine_time();
    let answer = world.press("Alice", "Give up");
    assert_says!(answer.clone(), &world.puzzle("Alice").line.routes()[0].to_string());
    assert_says!(answer, "your hints and analysis");
    let rating = world.solver("Alice").rating;
    assert!(rating.value < Solver::default().rating.value && world.newest().attachment.is_none());
    world.wait(100);
    world.press("Alice", "Watch the solution");
    assert!(world.newest().attachment.is_some() && world.solver("Alice").rating == rating);
}

#[test]
fn an_illegal_move_is_explained_and_costs_nothing() {
    let (mut world, puzzle) = World::with_puzzle(|puzzle| !puzzle.line.start().must_capture());
    let from = puzzle.line.routes()[0].squares()[0];
    for typed in [format!("{from}{from}"), "nonsense".into(), "a1".repeat(500)] {
        assert!(!world.run("Alice", &format!("puzzle move={typed}")).contains("rating"));
    }
    assert_says!(world.run("Alice", &format!("puzzle move={from}{from}")), "to move and win");
    assert_says!(world.solve("Alice"), "solved!");
}

#[test]
fn giving_up_shows_a_gif_and_ends_the_puzzle() {
    let (mut world, puzzle) = World::with_puzzle(|puzzle| puzzle.moves() == 2);
    let board = world.find("Give up").unwrap().0;
    let stale = buttons(world.newest()).next().unwrap().id.clone();
    assert_says!(world.press("Alice", "Give up"), &puzzle.line.routes()[2].to_string());
    assert!(world.newest().attachment.as_ref().unwrap().bytes.starts_with(b"GIF89a"));
    assert_says!(world.press_id("Alice", (board, stale)), "Solution:");
    assert!(world.solver("Alice").rating.value < Solver::default().rating.value);
}

#[test]
fn puzzles_follow_the_rating_and_do_not_repeat() {
    let (mut world, mut seen, mut ratings) = (World::new(), HashSet::new(), Vec::new());
    for _ in 0..30 {
        world.run("Alice", "puzzle");
        let puzzle = world.puzzle("Alice");
        world.run("Alice", "puzzle");
        assert_eq!(world.puzzle("Alice").id, puzzle.id, "an open puzzle cannot be skipped");
        assert!(seen.insert(puzzle.id));
        ratings.push(puzzle.rating);
        assert_says!(world.solve("Alice"), "solved!");
    }
    assert!(ratings[0] < 1200 && ratings[29] > 1900, "{ratings:?}");
}

#[test]
fn a_puzzle_that_left_the_collection_is_replaced() {
    let (mut world, _) = World::with_puzzle(|_| true);
    let player = world.player_id("Alice");
    let solver = Solver { current: Some(1), in_view: Some(1), ..Solver::default() };
    world.bot.transact(|txn| txn.save_solver(player, &solver)).unwrap();
    assert_says!(world.press_id("Alice", (0, "puzzle-show:1".into())), "no longer exists");
    assert_says!(world.run("Alice", "puzzle"), "to move and win");
}

#[test]
fn it_speaks_the_caller_s_language() {
    for (language, task, solved) in [
        (Language::German, "zieht und gewinnt", "gelöst!"),
        (Language::Turkish, "oynar,", "çözdün!"),
    ] {
        let mut world = World::new();
        world.language = language;
        assert_says!(world.run("Alice", "puzzle"), task);
        assert_says!(world.solve("Alice"), solved);
    }
}
