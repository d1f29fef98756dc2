use super::world::{SERVER, World, assert_says, invocation};
use crate::{
    chat::{Action, Reply},
    model::{GameId, Platform, ServerId},
};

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
    assert_eq!(world.bot.due_jobs(Platform::Discord, 100).unwrap().len(), 1);
    world.bot.purge(SERVER).unwrap();
    assert_eq!(world.game(1).server, Some(SERVER));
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

#[test]
fn a_server_that_still_uses_the_bot_is_not_purged_even_if_every_request_only_reads_or_is_refused() {
    for line in ["leaderboard", "resign"] {
        let mut world = rated_win_for_bob();
        world.bot.note_servers(Platform::Discord, &[].into()).unwrap();
        world.wait(29 * 24);
        world.run("Bob", line);
        world.wait(48);
        world.bot.purge(SERVER).unwrap();
        assert_says!(world.run("Bob", "leaderboard"), "Bob");
    }
}

#[test]
fn a_nickname_is_shown_on_its_own_server_only_and_goes_with_it() {
    let mut world = World::with_game("");
    let here = world.place;
    world.place.server = Some(ServerId::new(Platform::Discord, 5));
    world.place.channel.number = 6;
    let mut request = world.request("Alice", Action::Command(invocation("play")));
    request.caller.name = "Queen".into();
    let Reply::Post(_, board) = world.bot.handle(&request).reply else { panic!("no board") };
    assert_says!(board.text.to_string(), "Queen");

    let elsewhere = std::mem::replace(&mut world.place, here).server.unwrap();
    assert_says!(world.run("Bob", "board"), "Alice");
    let alice = world.bot.transact(|txn| {
        txn.purge_server(elsewhere)?;
        txn.player_of(request.caller.id)
    });
    assert_eq!(alice.unwrap().unwrap().nicknames, [(Some(SERVER), "Alice".into())]);
}

#[test]
fn no_forged_button_opens_a_game_of_another_channel() {
    let mut world = World::with_game("");
    world.play("e3-e4 a6-a5");
    world.run("Alice", "play open=true");
    world.place.channel.number += 1;
    let revision = world.game(1).revision;
    let ids = format!(
        "board:#1 more:#1 flip:#1:b moves:#1:{revision}:0 plan:#1:{revision}:: \
        pick:#1:0: review:#1 for:#1:export:fen accept:#2 rematch:#1"
    );
    for id in ids.split_whitespace() {
        let reply = world.press_id("Carol", (0, id.to_owned()));
        assert!(reply.contains("no longer") || reply.contains("no such game"), "{id}: {reply}");
    }
    assert_says!(world.press_id("Bob", (0, "board:#1".into())), "Alice");
}
