//! The stores and backups in `tests/data/formats`, which every later release must open.

mod sample;

use std::{fmt::Debug, fs, path::PathBuf, sync::Arc};

use serde::de::DeserializeOwned;

use super::*;
use crate::{
    bot::{
        Bot, Options,
        tests::world::{World, assert_says},
    },
    model::Clock,
    store::{backup, folder::FORMAT, key::Key, learning, puzzles, schema},
};

fn sample_of(format: u32) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/formats").join(format.to_string())
}

/// Every record, a line each. It fails if a table is empty, or if one is not listed here.
fn describe(store: &Store) -> String {
    fn lines<K: Key + Debug, V: DeserializeOwned + Debug>(
        txn: &mut Txn,
        table: &Table<K, V>,
    ) -> Result<Vec<String>> {
        let entries = txn.first(table, &(), usize::MAX)?;
        assert!(!entries.is_empty(), "the sample has nothing in {}", table.name);
        Ok(entries
            .iter()
            .map(|(key, value)| format!("{} {key:?} {value:?}\n", table.name))
            .collect())
    }
    macro_rules! all {
        ($txn:ident; $($module:ident { $($table:ident)+ })+) => {
            [$($(lines($txn, &$module::$table)?),+),+].concat()
        };
    }
    let lines = run(store, |txn| {
        let heartbeat = lines(txn, &Table::<(), (Timestamp, u64)>::new(0x01, "PULSE"))?;
        let others = all! { txn;
            schema {
                LAST_GAME LAST_PLAYER EVENTS CHALLENGE_PINGS CHORES
                GAMES OPEN_IN_CHANNEL OPEN_OF_PLAYER ENDED_OF_PLAYER GAMES_OF_SERVER AWAITING_AI
                ALARMS OUTBOX SHOWN PLAYERS PLAYER_OF_USER STANDINGS HEAD_TO_HEAD LADDER SERVERS
            }
            learning {
                ROUNDS WEAKNESSES COURSES FOCUSES
                LAST_QUESTION QUESTIONS QUESTIONS_OF_SERVER ANSWERS ANSWERERS
            }
            puzzles { SOLVERS ATTEMPTS DAILIES STREAKS_ON_SERVER SERVERS_OF_SOLVER SUBSCRIPTIONS }
        };
        Ok([heartbeat, others].concat())
    });
    let counted = store.back_up(&store.folder().join("counted"), NOW, &mut || true).unwrap();
    assert_eq!(
        lines.len() as u64,
        counted.entries,
        "a record is unreadable, or its table unlisted"
    );
    lines.concat()
}

struct YearsLater;

impl Clock for YearsLater {
    fn now(&self) -> Timestamp {
        NOW + Timestamp::DAY * 1000
    }
}

fn check_and_play_on(data_folder: &Path, format: u32) {
    let store = Store::open(data_folder).unwrap();
    let expected = fs::read_to_string(sample_of(format).join("records.txt")).unwrap();
    let found = describe(&store);
    found.lines().zip(expected.lines()).for_each(|(found, expected)| assert_eq!(found, expected));
    assert_eq!(found.lines().count(), expected.lines().count());

    let mut world = World::new();
    let options = Options { requests_per_second: 0, ..Options::default() };
    world.bot = Bot::new(store, options, Arc::new(YearsLater), 1);
    world.bot.heartbeat(true).unwrap();
    assert_eq!(world.bot.fire_alarms().unwrap(), []);
    // Bob had planned his answer, and the AI had yet to make its own.
    world.play("h3-h4");
    assert_eq!([1, sample::AGAINST_AI].map(|game| world.game(game).played.0.len()), [4, 2]);
    assert_says!(world.run("Carol", "leaderboard"), "Alice");
    assert_says!(world.run("Carol", "export format=fen game=#2"), "W:W");
}

#[test]
fn a_store_of_every_format_opens_with_all_its_records() {
    for format in 1..=FORMAT {
        check_and_play_on(copy_of(&sample_of(format).join("data")).path(), format);
    }
}

#[test]
fn a_backup_of_every_format_restores_with_all_its_records() {
    for format in 1..=FORMAT {
        let folder = TempDir::new().unwrap();
        backup::restore(&sample_of(format).join("dama.backup"), folder.path(), false).unwrap();
        check_and_play_on(folder.path(), format);
    }
}

/// A sample that exists is left alone, for it stands for the stores that people have.
#[test]
#[ignore = "writes into tests/data"]
fn write_the_sample_of_this_format() {
    let folder = sample_of(FORMAT);
    fs::create_dir_all(files::parent(&folder)).unwrap();
    fs::create_dir(&folder).unwrap();
    let world = sample::world();
    let (store, file) = (world.bot.store(), folder.join("dama.backup"));
    fs::write(folder.join("records.txt"), describe(store)).unwrap();
    store.back_up(&file, world.bot.now(), &mut || true).unwrap();
    backup::restore(&file, &folder.join("data"), false).unwrap();
    fs::remove_file(folder.join("data/lock")).unwrap();
}
