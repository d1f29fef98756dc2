//! A data folder of format 1.

use std::env;

use dama::{
    rules::{Game, Position, RuleSet, Square},
    synthetic,
};
use tempfile::TempDir;

use super::*;

fn old_store() -> TempDir {
    copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/formats/1/data"))
}

#[test]
fn playing_migrates_an_older_store_and_checking_or_backing_up_does_not() {
    let folder = old_store();
    let (data, file) = (folder.path(), folder.path().join("copy"));
    assert!(succeeds(dama("backup", data, &file)).starts_with("Wrote 74 records"));
    assert!(doctor(data).contains("records read: 74, games replayed: 5; in format 1"));
    assert_eq!(fs::read(data.join("format")).unwrap(), b"1\n");

    let played = play(data, "/board");
    assert!(String::from_utf8_lossy(&played.stderr).contains("Migrating the store: 100%"));
    succeeds(played);
    let said = doctor(data);
    assert!(said.contains("games replayed") && !said.contains("in format"), "{said}");
}

/// A key of format 1. None stands for the byte of the platform Discord.
fn key(table: u8, parts: &[Option<u64>]) -> Vec<u8> {
    let mut key = vec![table];
    for number in parts.iter().map(|part| part.unwrap_or(0)) {
        let digits = &number.to_be_bytes()[number.leading_zeros() as usize / 8..];
        key.push(digits.len() as u8);
        key.extend(digits);
    }
    key
}

fn forty_moves() -> Vec<Vec<u8>> {
    let mut game = Game::new(Position::START, RuleSet::Plyyard);
    let mut chance = fastrand::Rng::with_seed(1);
    let code = |square: &Square| square.rank() * 8 + square.file();
    let play = |_| {
        let route = chance.choice(game.position().legal_routes(game.rules())).unwrap();
        game.play(route.squares()).unwrap().squares().iter().map(code).collect()
    };
    (0..40).map(play).collect()
}

/// Adds what the load benchmark of the first release did: running games of up to 40 moves, each
/// with its indexes, its message and a player of its own.
fn add_old_games(data: &Path, ids: std::ops::Range<u64>) {
    const AT: u64 = 4_000_000_000_000;
    let line = forty_moves();
    let mut entries = BTreeMap::new();
    let mut put = |table, parts: &[Option<u64>], value: postcard::Result<Vec<u8>>| {
        entries.insert(key(table, parts), value.unwrap());
    };
    put(0x02, &[], postcard::to_stdvec(&ids.end));
    put(0x03, &[], postcard::to_stdvec(&ids.end));
    for id in ids {
        let (server, channel, user) =
            (synthetic::server_of(id), synthetic::channel_of(id), (1 << 60) + (id << 22));
        let routes = &line[..id as usize % 41];
        let side = |player: u64| (0u8, player, [false; 3], 0u32, [None::<u32>; 2], 0u8);
        let place = (id, 1u32, 1u32, Some((0u8, server)), (0u8, channel), 0u8, 0u8, AT, false);
        let terms = (0u8, None::<u8>, 100u32, 3u8, true);
        let state = (1u8, routes, Some(AT), Some((AT + id, 2u8)), None::<u8>, None::<u8>);
        put(0x10, &[Some(id)], postcard::to_stdvec(&(place, terms, side(id), side(id + 1), state)));
        put(0x11, &[None, Some(channel), Some(id)], Ok(Vec::new()));
        put(0x12, &[Some(id), Some(id)], Ok(Vec::new()));
        put(0x12, &[Some(id + 1), Some(id)], Ok(Vec::new()));
        put(0x14, &[None, Some(server), Some(id)], Ok(Vec::new()));
        put(0x16, &[Some(AT + id), Some(id)], Ok(Vec::new()));
        put(0x18, &[Some(id)], postcard::to_stdvec(&(0u8, channel, 0u8, user, 1u32, false)));
        let player =
            (id, 0u8, user, format!("Player {id}"), Some(0u8), [0u8, 0, 0, 1, 1, 0], 0u8, true);
        put(0x20, &[Some(id)], postcard::to_stdvec(&player));
        put(0x21, &[None, Some(user)], postcard::to_stdvec(&id));
    }
    let database = sled::open(data.join("store/1")).unwrap();
    for (key, value) in entries {
        database.insert(key, value).unwrap();
    }
    database.flush().unwrap();
}

/// `DAMA_BINARY` names another build to time, such as a release build.
#[test]
#[ignore = "a measurement: see docs/data.md"]
fn time_the_migration_of_100_000_games() {
    let folder = old_store();
    add_old_games(folder.path(), 10..100_005);
    let binary = env::var_os("DAMA_BINARY").unwrap_or(env!("CARGO_BIN_EXE_dama").into());
    let mut command = Command::new(binary);
    command.args(["play", "--data"]).arg(folder.path()).stdin(Stdio::null()).stdout(Stdio::null());
    assert!(command.status().unwrap().success());
    // `play` has begun a game of its own.
    let said = doctor(folder.path());
    assert!(said.contains("games replayed: 100001"), "{said}");
}
