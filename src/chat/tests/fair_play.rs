//! The engine helps nobody with a rated game that they are playing.

use super::world::{World, assert_says};

const OPENING: &str = "a3-a4 h6-h5 b3-b4 g6-g5 c3-c4 f6-f5 a2-a3";

fn fen(world: &mut World, game: &str) -> String {
    world.run("Bob", &format!("export format=fen game={game}")).lines().last().unwrap().to_owned()
}

/// Bob, who has Black in game 1, copies its first moves into game 2 against Carol.
fn copy_opening(world: &mut World, plies: usize) {
    world.run("Carol", "play opponent=@Bob colour=white");
    world.press("Bob", "Accept");
    for (who, route) in ["Carol", "Bob"].into_iter().cycle().zip(OPENING.split(' ').take(plies)) {
        assert_says!(world.run(who, &format!("move move={route} game=#2")), "You played");
    }
}

#[test]
fn a_rated_game_s_position_gets_no_help_by_way_of_another_game() {
    let mut world = World::with_game("rated=true");
    world.play("e3-e4 a6-a5");
    assert_says!(world.run("Alice", "hint"), "no hints");
    let export = world.run("Alice", "export format=fen");
    let fen = export.lines().last().unwrap();
    assert_says!(world.run("Alice", &format!("play position={fen} colour=black")), "rated game");
    assert_says!(world.run("Carol", &format!("play position={fen}")), "your move");
}

#[test]
fn a_rated_game_s_position_cannot_be_reached_by_a_move_or_a_mirror() {
    let mut world = World::with_game("rated=true");
    world.play("e3-e4");
    let export = world.run("Alice", "export format=fen");
    world.play("a6-a5");
    world.run("Alice", &format!("play position={} colour=black", export.lines().last().unwrap()));
    assert_says!(world.run("Alice", "move move=a6-a5 game=#2"), "rated game");
    let mirrored = "W:Wa2,b2,c2,d2,e2,f2,g2,h2,a3,b3,c3,e3,f3,g3,h3,d4:Bh5,a6,b6,c6,d6,e6,f6,g6,a7,b7,c7,d7,e7,f7,g7,h7";
    assert_says!(world.run("Alice", &format!("play position={mirrored}")), "rated game");
}

#[test]
fn from_the_eighth_ply_a_position_within_two_pieces_is_refused_and_one_further_off_is_not() {
    let mut world = World::with_game("rated=true");
    world.play(OPENING);
    let whole = fen(&mut world, "#1");
    let without = |men: &[&str]| {
        men.iter().fold(whole.clone(), |fen, man| fen.replace(&format!(",{man}"), ""))
    };
    for (men, reply) in [
        (&["b7"][..], "rated game #1"),
        (&["b7", "g2"], "rated game #1"),
        (&["b7", "g2", "c7"], "Game #2"),
    ] {
        assert_says!(world.run("Bob", &format!("play level=1 position={}", without(men))), reply);
    }
}

#[test]
fn the_opponent_s_moves_cannot_be_relayed_to_the_ai_from_the_usual_start() {
    let mut world = World::with_game("rated=true");
    world.run("Bob", "play level=1");
    // The AI has happened to answer as Bob did.
    let (before, last) = OPENING.rsplit_once(' ').unwrap();
    world.play(before);
    let (rated, mut relay) = (world.game(1), world.game(2));
    relay.played = rated.played;
    world.bot.transact(|txn| txn.save_game(&relay)).unwrap();
    world.play(last);
    for line in [format!("move move={last} game=#2"), "hint game=#2".into(), "draw game=#2".into()]
    {
        assert_says!(world.run("Bob", &line), "rated game #1");
    }
    assert_eq!(world.game(2).played, relay.played);
}

#[test]
fn a_copy_of_the_game_gets_neither_a_hint_nor_a_review_until_the_game_is_over() {
    let mut world = World::with_game("rated=true");
    world.play(OPENING);
    copy_opening(&mut world, 7);
    assert_says!(world.run("Bob", "hint game=#2"), "rated game #1");
    for (who, route) in [("Bob", "h7-h6"), ("Carol", "b2-b3"), ("Bob", "g7-g6"), ("Carol", "c2-c3")]
    {
        world.run(who, &format!("move move={route} game=#2"));
    }
    world.run("Carol", "resign");
    world.press("Carol", "Resign");
    assert_says!(world.run("Bob", "review game=#2"), "rated game #1");
    world.run("Bob", "resign game=#1");
    world.press("Bob", "Resign");
    assert_says!(world.run("Bob", "review game=#2"), "Review");
}

#[test]
fn the_ai_can_be_played_from_the_start_beside_a_rated_game() {
    let mut world = World::with_game("rated=true");
    world.play("a3-a4 h6-h5");
    world.run("Bob", "play level=1");
    assert_says!(world.run("Bob", "move move=a3-a4 game=#2"), "Bob played");
}

#[test]
fn the_position_before_a_capture_gives_away_no_reply_to_it() {
    let mut world = World::with_game("rated=true");
    world.play("d3-d4 c6-c5 f3-f4 h6-h5 f4-f5 f6xf4 d2-d3 g6-g5 e3-e4 c7-c6");
    let before = fen(&mut world, "#1");
    world.play("e4xg4xg6xg8");
    assert_says!(world.run("Bob", &format!("play position={before} colour=black")), "rated game");
}
