use super::world::{SERVER, World, assert_says};
use crate::model::GameId;
use crate::model::Platform;

fn rated_win_for_bob() -> World {
    let mut world = World::with_game("rated=true");
    world.play("e3-e4 a6-a5");
    world.run("Alice", "resign");
    world.press("Alice", "Resign");
    world
}

#[test]
fn a_forgotten_player_leaves_the_opponent_s_record_whole_and_anonymous() {
    let mut world = rated_win_for_bob();
    world.run("Alice", "play opponent=@Carol colour=white");
    world.press("Carol", "Accept");
    world.run("Alice", "play");
    world.run("Alice", "forget");
    world.press("Alice", "Delete my data");
    assert_says!(world.run("Bob", "profile"), "1 won, 0 drawn, 0 lost");
    assert_says!(world.run("Bob", "history"), "Former player vs Bob");
    assert_says!(world.board(), "Former player");
    for command in ["profile", "leaderboard", "history"] {
        assert!(!world.run("Bob", command).contains("Alice"));
    }
    assert_eq!(world.bot.transact(|txn| txn.game(GameId(3))).unwrap(), None);
    assert_says!(world.run("Alice", "forget"), "nothing stored");
}

#[test]
fn a_server_s_data_goes_thirty_days_after_leaving_unless_the_bot_returns() {
    let mut world = rated_win_for_bob();
    world.bot.note_membership(SERVER, false).unwrap();
    world.wait(24);
    world.bot.note_membership(SERVER, true).unwrap();
    world.bot.note_servers(Platform::Discord, &[].into()).unwrap();
    world.wait(29 * 24);
    assert_eq!(world.bot.due_jobs(Platform::Discord).unwrap().len(), 1);
    world.bot.purge(SERVER).unwrap();
    assert_says!(world.run("Bob", "leaderboard"), "Bob");
    world.wait(24);
    assert!(!world.bot.purge(SERVER).unwrap());
    assert_says!(world.run("Bob", "leaderboard"), "Nobody has a rating");
    assert_says!(world.run("Bob", "history"), "no game here");
}

#[test]
fn voiding_takes_a_result_out_of_ratings_and_records_once() {
    let mut world = rated_win_for_bob();
    assert_says!(world.run("Bob", "admin void=#1"), "Manage Server");
    assert_says!(world.run("Mod", "admin void=#1"), "no longer counts");
    assert_says!(world.run("Mod", "admin void=#1"), "no result");
    assert_says!(world.run("Bob", "profile"), "has not finished a game");
    assert_says!(world.run("Bob", "leaderboard"), "Nobody has a rating");
}
