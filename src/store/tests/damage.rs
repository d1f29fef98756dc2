//! One bad record among good ones.

use super::*;
use crate::{
    chat::tests::world::{SERVER, World, assert_says},
    model::{EventId, GameId, Language, Platform},
    store::{
        backup,
        folder::FORMAT,
        key::TableKey,
        records::Pool,
        schema::{self, GAMES},
    },
    text::say,
};

#[test]
fn an_unreadable_game_harms_no_other_and_does_not_stop_a_backup() {
    let mut world = World::with_game("");
    world.run("Carol", "play opponent=@Alice colour=black");
    world.press("Alice", "Accept");
    run(world.bot.store(), |txn| {
        txn.writes.insert(GAMES.key(&GameId(2)), Some(vec![0xff; 9]));
        Ok(())
    });
    let apology = say!(Language::default(), failed_unreadable).to_string();
    assert_eq!(world.press("Alice", "e3"), apology);
    world.play("e3-e4 e6-e5");
    assert_says!(world.run("Alice", "games"), "Bob");
    world.take_pings();
    world.wait(60);
    assert_eq!(world.take_pings(), ["Alice"]);

    let (store, file) = (world.bot.store(), world.bot.store().folder().join("copy"));
    store.compact(&mut || true).unwrap();
    let written = store.back_up(&file, NOW, &mut || true).unwrap();
    assert_eq!(backup::verify(&file).unwrap(), written);
}

#[test]
fn an_unreadable_game_hides_no_older_one_in_the_archive() {
    let mut world = World::new();
    (0..3).for_each(|_| alice_wins(&mut world));
    run(world.bot.store(), |txn| {
        txn.writes.insert(GAMES.key(&GameId(3)), Some(vec![0xff; 9]));
        Ok(())
    });
    assert_eq!(world.run("Alice", "export all=true"), "2 games, newest first.");
}

/// Makes every record of a table unreadable.
pub fn spoil<K: TableKey, V>(store: &Store, table: &Table<K, V>) {
    run(store, |txn| {
        let keys = txn.first_keys(table, &(), usize::MAX)?;
        assert!(!keys.is_empty(), "{} is empty", table.name);
        txn.writes.extend(keys.iter().map(|key| (table.key(key), Some(vec![0xff; 3]))));
        Ok(())
    });
}

#[test]
fn games_go_on_and_players_can_be_forgotten_without_any_record_that_is_not_a_game() {
    let spoilers: [fn(&Store); 6] = [
        |store| spoil(store, &schema::HEARTBEATS),
        |store| spoil(store, &schema::SERVERS),
        |store| spoil(store, &schema::SHOWN),
        |store| spoil(store, &schema::PLAYERS),
        |store| spoil(store, &schema::STANDINGS),
        |store| spoil(store, &schema::HEAD_TO_HEAD),
    ];
    let play_and_resign = |world: &mut World| {
        assert_says!(world.run("Alice", "move move=e3-e4"), "You played");
        assert_says!(world.run("Bob", "move move=a6-a5"), "You played");
        world.run("Bob", "resign");
        world.press("Bob", "Resign");
        assert_says!(world.board(), " resigned");
    };
    for spoil in spoilers {
        let mut world = World::with_game("rated=true");
        play_and_resign(&mut world);
        world.run("Alice", "play opponent=@Bob colour=white rated=true");
        world.press("Bob", "Accept");

        spoil(world.bot.store());
        world.wait(25);
        play_and_resign(&mut world);
        assert_eq!(run(world.bot.store(), |txn| txn.ladder(Some(SERVER), Pool::Slow, 9)).len(), 2);

        spoil(world.bot.store());
        for who in ["Alice", "Bob"] {
            world.run(who, "forget");
            world.press_id(who, (0, "forget".into()));
        }
        let left = run(world.bot.store(), |txn| {
            Ok(txn.first_keys(&schema::PLAYERS, &(), 1)?.len()
                + txn.first_keys(&schema::STANDINGS, &(), 1)?.len()
                + txn.first_keys(&schema::HEAD_TO_HEAD, &(), 1)?.len()
                + txn.first_keys(&schema::LADDER, &(), 1)?.len())
        });
        assert_eq!(left, 0);
    }
}

#[test]
fn unreadable_events_are_pruned_like_any_others() {
    let (store, _folder) = store_of(0);
    run(&store, |txn| txn.note_event(EventId::new(Platform::Discord, 1)));
    spoil(&store, &schema::EVENTS);
    let left = store.transact(NOW + Timestamp::DAY * 2, |txn| {
        txn.prune_recent().and_then(|()| txn.first_keys(&schema::EVENTS, &(), 1))
    });
    assert_eq!(left.unwrap(), []);
}

#[test]
fn a_check_names_unreadable_records_and_illegal_moves() {
    let world = World::with_game("");
    let store = world.bot.store();
    let found = store.check(FORMAT).unwrap();
    assert_eq!((found.games, found.faults.len()), (1, 0));

    run(store, |txn| {
        let mut game = txn.game(GameId(1))?.unwrap();
        game.played.0.push(["a1", "h8"].iter().map(|name| name.parse().unwrap()).collect());
        txn.writes.insert(GAMES.key(&GameId(2)), Some(vec![0xff]));
        txn.save_game(&game)
    });
    spoil(store, &schema::SERVERS);
    assert_eq!(
        faults(store),
        [
            "game #1 holds an illegal move",
            "game #2 is unreadable",
            "a record in SERVERS for ServerId { platform: Discord, number: 1 } is unreadable"
        ]
    );
}

const TEXTS: Table<u64, String> = Table::new(0xf1, "TEXTS");

fn store_with_a_long_log() -> (Store, TempDir) {
    let (store, folder) = store_of(0);
    run(&store, |txn| (0..1000).try_for_each(|key| txn.put(&TEXTS, &key, &String::new())));
    store.compact(&mut || true).unwrap();
    // These change pages and make none, and fill several of sled's segments.
    for first in (0..1000).step_by(50) {
        run(&store, |txn| {
            (first..first + 50).try_for_each(|key| txn.put(&TEXTS, &key, &"x".repeat(2000)))
        });
    }
    (store, folder)
}

#[test]
fn after_a_close_no_damage_to_a_long_log_gives_other_contents() {
    let (store, folder) = store_with_a_long_log();
    store.close().unwrap();
    let read = |store: &Store| store.transact(NOW, |txn| txn.first(&TEXTS, &(), usize::MAX));
    let (whole, mut refused) = (read(&store).unwrap(), 0);
    drop(store);

    let log = std::fs::read(folder.path().join("store/2/db")).unwrap();
    for place in (1..12).map(|step| log.len() * step / 12 + 99) {
        let (damaged, mut bytes) = (copy_of(folder.path()), log.clone());
        bytes[place] ^= 1;
        std::fs::write(damaged.path().join("store/2/db"), bytes).unwrap();
        match Store::open(damaged.path()).and_then(|store| read(&store)) {
            Ok(found) => assert!(found == whole, "byte {place}"),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 0);
}

pub fn faults(store: &Store) -> Vec<String> {
    store.check(FORMAT).unwrap().faults.into_iter().map(|fault| fault.description).collect()
}

/// Flips one bit at a time in what a crash would leave of the log. Each copy must be whole, or be
/// refused, or be found wanting when it is read through. Returns how often the last two happened.
fn flip_bits_after_a_crash(store: &Store, log: &str, places: usize) -> [usize; 2] {
    let contents = |store: &Store| {
        let mut all = Vec::new();
        let is_whole = store.walk(&store.snapshot()?, &mut || true, |entries| {
            all.extend(entries);
            Ok(())
        });
        is_whole.map(|is_whole| is_whole.then_some(all))
    };
    let (crashed, whole) = (copy_of(store.folder()), contents(store).unwrap().unwrap());
    let bytes = std::fs::read(crashed.path().join(log)).unwrap();
    let (end, mut noticed) = (bytes.iter().rposition(|&byte| byte != 0).unwrap(), [0; 2]);
    for place in (1..=places).map(|step| end * step / places) {
        let (damaged, mut bytes) = (copy_of(crashed.path()), bytes.clone());
        bytes[place] ^= 1;
        std::fs::write(damaged.path().join(log), bytes).unwrap();
        match Store::open(damaged.path()).and_then(|store| contents(&store)) {
            Ok(Some(found)) => assert!(found == whole, "byte {place}"),
            Ok(None) => noticed[1] += 1,
            Err(_) => noticed[0] += 1,
        }
    }
    noticed
}

#[test]
fn after_a_crash_a_store_that_lacks_a_confirmed_move_is_refused() {
    let mut world = World::with_game("");
    world.play("a3-a4 h6-h5 b3-b4 g6-g5 c3-c4 f6-f5");
    let [refused, found_later] = flip_bits_after_a_crash(world.bot.store(), "store/1/db", 40);
    assert!(refused > 30 && found_later == 0, "{refused} {found_later}");
}

#[test]
fn after_a_crash_a_gap_in_a_long_log_is_found() {
    let store = store_with_a_long_log();
    let [_, found_later] = flip_bits_after_a_crash(&store.0, "store/2/db", 24);
    assert!(found_later > 0);
}
