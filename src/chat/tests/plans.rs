use super::world::{World, assert_says};

fn try_line(world: &mut World, who: &str, line: &str) {
    world.run(who, "plan");
    line.split(' ').for_each(|route| world.tap_move(who, route));
}

fn played(world: &World) -> String {
    world
        .game(1)
        .replay()
        .unwrap()
        .routes()
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn conditional_moves_follow_their_line_and_lapse_off_it() {
    let mut world = World::with_game("");
    try_line(&mut world, "Bob", "a3-a4 h6-h5 b3-b4 g6-g5");
    world.press("Bob", "Save");
    try_line(&mut world, "Bob", "h3-h4 a6-a5");
    world.press("Bob", "Save");
    world.play("a3-a4");
    assert_eq!(world.take_pings(), ["Alice"]);
    world.play("c3-c4");
    assert_eq!(played(&world), "a3-a4 h6-h5 c3-c4");
    assert_eq!(world.game(1).sides.black.plans, []);
    assert_says!(world.board(), "Alice played a3-a4.\nBob played h6-h5.\nAlice played c3-c4.");
}

#[test]
fn a_new_answer_to_the_same_move_replaces_the_old_one() {
    let mut world = World::with_game("");
    for line in ["a3-a4 h6-h5", "a3-a4 g6-g5"] {
        try_line(&mut world, "Bob", line);
        world.press("Bob", "Save");
    }
    assert_eq!(world.game(1).sides.black.plans.len(), 1);
    world.play("a3-a4");
    assert_eq!(played(&world), "a3-a4 g6-g5");
}

#[test]
fn on_one_s_own_turn_the_first_move_is_played_and_the_rest_kept() {
    let mut world = World::with_game("");
    try_line(&mut world, "Alice", "a3-a4 h6-h5 b3-b4");
    world.press("Alice", "Play the first move");
    world.play("h6-h5");
    assert_eq!(played(&world), "a3-a4 h6-h5 b3-b4");
}

#[test]
fn lone_moves_are_played_only_for_those_who_asked() {
    let mut world = World::with_game("");
    world.run("Bob", "settings autoplay=true");
    world.play("e3-e4 a6-a5 e4-e5");
    assert_eq!(played(&world), "e3-e4 a6-a5 e4-e5 e6xe4");
    let mut world = World::with_game("");
    world.play("e3-e4 a6-a5 e4-e5");
    assert_says!(world.board(), "You must capture.");
}

#[test]
fn a_move_typed_in_answer_to_a_plan_is_not_played_in_the_game() {
    let mut world = World::with_game("");
    world.run("Alice", "plan");
    world.reply("Alice", "e3-e4");
    assert_says!(world.reply("Alice", "a6-b5"), "diagonal");
    world.reply("Alice", "a6");
    assert_says!(world.reply("Alice", "a5"), "(1) e3-e4 a6-a5");
    assert_eq!(played(&world), "");
}

#[test]
fn a_piece_and_then_its_target_can_be_typed_one_by_one() {
    let mut world = World::with_game("");
    assert_says!(world.reply("Alice", "e3"), "piece on e3");
    assert_says!(world.reply("Alice", "e4"), "Play e3-e4?");
}
