//! Where a typed move goes.

use super::wrong_move;
use crate::{
    chat::tests::world::{CAPABILITIES, World, assert_says, buttons},
    model::GameId,
    notation::Fen,
    rules::Route,
};

#[test]
fn a_typed_move_goes_to_the_puzzle_or_the_game_that_it_is_meant_for() {
    let (mut world, puzzle) = World::with_puzzle(|puzzle| puzzle.moves() == 3);
    let plies = |world: &World| world.game(1).played.0.len();
    let play = |world: &mut World, route: &Route| world.run("Alice", &format!("move move={route}"));
    let (rules, start) = (puzzle.line.rules(), Fen(*puzzle.line.start()));
    let colour = format!("{:?}", puzzle.solver()).to_lowercase();
    world.run(
        "Alice",
        &format!("play opponent=@Bob colour={colour} rules={rules} position={start}"),
    );
    world.press("Bob", "Accept");

    world.run("Alice", "puzzle");
    play(&mut world, &puzzle.line.routes()[0]);
    assert_eq!(plies(&world), 0, "a move that fits both is asked about");
    let here = (0, buttons(world.newest()).next().unwrap().id.clone());
    assert_says!(world.press_id("Alice", here), "is right");

    world.run("Alice", &format!("move move={} game={}", wrong_move(puzzle), GameId(1)));
    assert_eq!(plies(&world), 1);
    assert_says!(world.run("Alice", "puzzle"), "(2 of 3)");
    assert_says!(play(&mut world, &puzzle.line.routes()[2]), "is right");
}

#[test]
fn a_piece_and_then_its_target_can_be_typed() {
    let (mut world, puzzle) =
        World::with_puzzle(|it| it.moves() == 2 && !it.line.start().must_capture());
    let [from, to] = puzzle.line.routes()[0].squares() else { panic!("a step has two squares") };
    assert_says!(world.reply("Alice", &from.to_string()), "Where does");
    assert_says!(world.reply("Alice", &to.to_string()), "is right");
}

#[test]
fn a_puzzle_s_legal_moves_are_suggested_until_it_is_over() {
    let (mut world, puzzle) = World::with_puzzle(|puzzle| puzzle.moves() == 2);
    for (position, route) in puzzle.line.history().step_by(2) {
        let legal = position.legal_routes(puzzle.line.rules());
        let legal: Vec<_> =
            legal.iter().take(CAPABILITIES.suggestions).map(Route::to_string).collect();
        assert_eq!(world.suggestions("Alice", "move move="), legal);
        world.run("Alice", &format!("move move={route}"));
    }
    assert_eq!(world.suggestions("Alice", "move move="), [""; 0]);
}

#[test]
fn watching_an_earlier_solution_leaves_typed_moves_with_the_open_puzzle() {
    let (mut world, _) = World::with_puzzle(|puzzle| puzzle.moves() == 1);
    world.solve("Alice");
    world.run("Alice", "puzzle");
    world.press("Alice", "Watch the solution");
    assert_says!(world.solve("Alice"), "solved!");
}

#[test]
fn a_reply_to_a_finished_puzzle_is_played_nowhere() {
    let mut world = World::with_game("");
    world.run("Alice", "puzzle");
    world.solve("Alice");
    assert_says!(world.reply("Alice", "e3-e4"), "That puzzle is over");
    assert!(world.game(1).played.0.is_empty());
}
