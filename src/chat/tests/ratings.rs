//! A rating cannot be had from a second account that gives up at once.

use super::world::{SERVER, World, assert_says, person};
use crate::store::records::{Pool, Rating, Standing};

/// The loser has White, and resigns after some plies. Returns the result's message.
fn lose_to_alice(world: &mut World, loser: &str, plies: usize) -> String {
    world.run(loser, "play opponent=@Alice colour=white rated=true");
    world.press("Alice", "Accept");
    let moves = "a3-a4 h6-h5 b3-b4 g6-g5 c3-c4 f6-f5 a2-a3 h7-h6 b2-b3 g7-g6".split(' ');
    for (who, route) in [loser, "Alice"].into_iter().cycle().zip(moves.take(plies)) {
        assert_says!(world.run(who, &format!("move move={route}")), "You played");
    }
    world.run(loser, "resign");
    world.press(loser, "Resign");
    world.board()
}

fn standing(world: &World, who: &str) -> Standing {
    let standing = world.bot.transact(|txn| {
        txn.standing(txn.player_of(person(who).id)?.unwrap().id, Some(SERVER), Pool::Slow)
    });
    standing.unwrap()
}

#[test]
fn two_accounts_get_one_short_rated_game_a_day_even_if_one_is_forgotten() {
    let mut world = World::new();
    assert_says!(lose_to_alice(&mut world, "Bob", 2), "(+242)");
    world.run("Bob", "forget");
    world.press("Bob", "Delete");
    world.wait(23);
    assert_says!(lose_to_alice(&mut world, "Bob", 9), "Not rated");
    assert_eq!(standing(&world, "Alice").rated_games, 1);

    lose_to_alice(&mut world, "Bob", 10);
    lose_to_alice(&mut world, "Carol", 2);
    world.wait(1);
    lose_to_alice(&mut world, "Bob", 2);
    assert_eq!(standing(&world, "Alice").rated_games, 4);
}

#[test]
fn provisional_ratings_stand_below_established_ones() {
    let mut world = World::new();
    lose_to_alice(&mut world, "Bob", 2);
    let mut settled = standing(&world, "Bob");
    settled.rating.deviation = 60.0;
    let saved = world.bot.transact(|txn| {
        txn.save_standing(
            txn.player_of(person("Bob").id)?.unwrap().id,
            Some(SERVER),
            &settled,
            Pool::Slow,
        )
    });
    saved.unwrap();
    let board = world.run("Carol", "leaderboard");
    assert!(board.contains(" 1 Bob · 1258") && board.contains(" 2 Alice · ≈1742"), "{board}");
}

#[test]
fn a_manager_can_void_all_results_of_one_player() {
    let mut world = World::new();
    for loser in ["Bob", "Carol", "Bob"] {
        lose_to_alice(&mut world, loser, 10);
    }
    assert_says!(world.run("Bob", "admin void_player=@Alice"), "managers");
    assert_says!(world.run("Mod", "admin void_player=@Alice"), "The 3 results of Alice");
    for who in ["Alice", "Bob", "Carol"] {
        let Standing { rating, rated_games, against_people, .. } = standing(&world, who);
        assert_eq!((rating, rated_games, against_people.games()), (Rating::default(), 0, 0));
    }
    assert_says!(world.run("Mod", "admin void_player=@Alice"), "no results here");
}
