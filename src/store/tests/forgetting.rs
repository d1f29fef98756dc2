//! Long histories, restores, and those whom earlier releases forgot. `tests/platforms` has the rest.

use super::*;
use crate::{
    chat::tests::world::{CHANNEL, SERVER, World, assert_says, person, posted},
    model::{ChannelId, GameId, Platform, PlayerId, Posted},
    rules::Colour,
    service::accounts,
    store::{
        backup,
        forgetting::IS_CLEANED_UP,
        records::{Pool, ScheduledJob, Seat, Shown, Sides, Thread, Venue, Venues},
        schema,
    },
};

/// Bob is the first player, and Alice the second.
const ALICE: PlayerId = PlayerId(2);

/// Bob has beaten Alice this often, unrated.
fn finished_games(count: u64) -> World {
    let mut world = World::with_game("");
    world.play("e3-e4 a6-a5");
    world.run("Alice", "resign");
    world.press("Alice", "Resign");
    let mut game = world.game(1);
    run(world.bot.store(), |txn| {
        for _ in 1..count {
            game.id = txn.new_game_id()?;
            txn.save_game(&game)?;
        }
        let mut standing = txn.standing(ALICE, Some(SERVER), Pool::Slow)?;
        standing.against_people.losses = count as u32;
        txn.save_standing(ALICE, Some(SERVER), &standing, Pool::Slow)
    });
    world
}

fn forget(world: &mut World, who: &str) {
    world.run(who, "forget");
    assert_says!(world.press(who, "Delete my data"), "has forgotten you");
}

fn back_up(store: &Store, name: &str) -> std::path::PathBuf {
    let file = store.folder().join(name);
    store.back_up(&file, NOW, &mut || true).unwrap();
    file
}

/// Restores a backup over a copy of the store, and returns that with the number of players left out.
fn restore_over(store: &Store, file: &Path) -> (Store, usize, TempDir) {
    let folder = copy_of(store.folder());
    let (_, forgotten) = backup::restore(file, folder.path(), true, accounts::erase).unwrap();
    (Store::open(folder.path()).unwrap(), forgotten, folder)
}

fn holds_id_of(store: &Store, who: &str) -> bool {
    let id = (person(who).id.number as u32).to_be_bytes();
    let entries = store.tree.read().database().unwrap().iter().map(|it| it.unwrap());
    entries.map(|(key, value)| [key, value].concat()).any(|it| it.windows(4).any(|it| it == id))
}

#[test]
fn a_long_history_is_forgotten_in_small_transactions() {
    let mut world = finished_games(350);
    let seated =
        |world: &World| (1..=350).filter(|&id| world.game(id).colour_of(ALICE).is_some()).count();
    forget(&mut world, "Alice");
    assert_says!(world.run("Bob", "history game=#350"), "Former player");
    let jobs = world.bot.due_jobs(Platform::Discord, 9).unwrap();
    assert_eq!(jobs[0].1, ScheduledJob::EraseHistory(Platform::Discord, ALICE));
    let mut left = vec![seated(&world)];
    while world.bot.erase_history(ALICE).unwrap() {
        left.push(seated(&world));
    }
    assert_eq!((left, seated(&world)), (vec![250, 150, 50], 0));
    assert_eq!(run(world.bot.store(), |txn| txn.rivals(PlayerId(1), Some(SERVER))), []);
}

#[test]
fn a_long_history_is_voided_in_small_transactions() {
    let mut world = finished_games(120);
    let losses = |world: &World| {
        run(world.bot.store(), |txn| txn.standing(ALICE, Some(SERVER), Pool::Slow))
            .against_people
            .losses
    };
    assert_says!(world.run("Mod", "admin void_player=@Alice"), "The 120 results");
    let jobs = world.bot.due_jobs(Platform::Discord, 9).unwrap();
    let [(_, ScheduledJob::VoidResults(server, player, mut before))] = jobs[..] else {
        panic!("{jobs:?}")
    };
    let mut left = vec![losses(&world)];
    while let Some(rest) = world.bot.void_results(server, player, before).unwrap() {
        before = rest;
        left.push(losses(&world));
    }
    assert_eq!((left, losses(&world)), (vec![70, 20], 0));
}

#[test]
fn someone_whom_an_earlier_release_forgot_is_cleaned_up_and_stays_out_of_a_restore() {
    let world = finished_games(1);
    let (store, alice) = (world.bot.store(), person("Alice").id);
    let (mut game, private) = (world.game(1), ChannelId::of_private_chat(alice));
    let venue = game.venues[Colour::White];
    game.venues = Venues::Apart(Sides {
        white: Venue { thread: Thread::Open(private), ..venue },
        black: venue,
    });
    let board = |channel| Shown {
        posted: Posted { channel, ..posted(1) },
        view_version: 1,
        provisional: false,
    };
    run(store, |txn| {
        txn.set_shown(game.venue_id(Colour::White), board(private))?;
        txn.set_shown(game.venue_id(Colour::Black), board(CHANNEL))?;
        txn.put(&schema::SHORT_GAMES, &(NOW.days(), alice, person("Bob").id), &NOW)?;
        txn.save_game(&game)
    });
    let before = back_up(store, "before");
    game.sides.white.seat = Seat::Forgotten;
    run(store, |txn| {
        txn.delete(&schema::PLAYERS, &ALICE);
        txn.delete(&schema::PLAYER_OF_USER, &alice);
        txn.save_game(&game)
    });
    store.tree.read().database().unwrap().notes.remove(IS_CLEANED_UP).unwrap();
    store.checkpoint().unwrap();
    assert!(holds_id_of(store, "Alice"));

    let folder = copy_of(store.folder());
    let upgraded = Store::open(folder.path()).unwrap();
    assert!(!holds_id_of(&upgraded, "Alice") && holds_id_of(&upgraded, "Bob"));
    let shown =
        run(&upgraded, |txn| txn.shown(txn.game(GameId(1))?.unwrap().venue_id(Colour::Black)));
    assert_eq!(shown, Some(board(CHANNEL)));
    let (restored, forgotten, _folder) = restore_over(store, &before);
    assert!(forgotten == 1 && !holds_id_of(&restored, "Alice"));
}

#[test]
fn a_restore_forgets_neither_a_newcomer_nor_another_bots_player_of_the_same_number() {
    let mut world = World::new();
    let empty = back_up(world.bot.store(), "empty");
    world.run("Alice", "play");
    forget(&mut world, "Alice");

    let mut other = World::new();
    other.run("Carol", "play");
    assert_eq!(restore_over(world.bot.store(), &back_up(other.bot.store(), "other")).1, 0);

    let (store, _, _folder) = restore_over(world.bot.store(), &empty);
    run(&store, |txn| txn.enrol(person("Alice").id, "Alice"));
    assert_eq!(restore_over(&store, &back_up(&store, "returned")).1, 0);
}
