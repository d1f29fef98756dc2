//! The store's machinery, mostly on a table of numbers.

mod backups;
mod compaction;
mod damage;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod faults;
mod forgetting;
mod formats;
mod migration;
mod repair;
mod transactions;

use std::{collections::BTreeMap, path::Path};

use tempfile::TempDir;

use super::{Result, Store, Txn, files, scan::RawEntry, schema::Table};
use crate::{chat::tests::world::World, model::Timestamp};

const NOW: Timestamp = Timestamp(1_800_000_000_000);
const NUMBERS: Table<u64, u64> = Table::new(0xf0, "NUMBERS");

type Numbers = BTreeMap<u64, u64>;

/// A store in which each of the keys below `count` holds 0.
fn store_of(count: u64) -> (Store, TempDir) {
    let folder = TempDir::new().unwrap();
    let store = Store::open(folder.path()).unwrap();
    run(&store, |txn| (0..count).try_for_each(|key| txn.put(&NUMBERS, &key, &0)));
    (store, folder)
}

fn run<T>(store: &Store, work: impl FnMut(&mut Txn) -> Result<T>) -> T {
    store.transact(NOW, work).unwrap()
}

fn set(store: &Store, key: u64, value: u64) {
    run(store, |txn| txn.put(&NUMBERS, &key, &value));
}

fn numbers(store: &Store) -> Numbers {
    run(store, |txn| txn.first(&NUMBERS, &(), usize::MAX)).into_iter().collect()
}

fn numbers_in(data_folder: &Path) -> Numbers {
    numbers(&Store::open(data_folder).unwrap())
}

fn alice_wins(world: &mut World) {
    world.wait(25);
    world.run("Alice", "play opponent=@Bob colour=white rated=true");
    world.press("Bob", "Accept");
    world.run("Alice", "move move=e3-e4");
    world.run("Bob", "move move=a6-a5");
    world.run("Bob", "resign");
    world.press("Bob", "Resign");
}

/// Adds, changes and deletes a few of the keys below 400.
fn change_some(store: &Store, rng: &mut fastrand::Rng, expected: &mut Numbers) {
    let change = |_| (rng.u64(..400), rng.bool().then(|| rng.u64(..)));
    let changes: Vec<_> = (0..10).map(change).collect();
    run(store, |txn| {
        for (key, value) in &changes {
            match value {
                Some(value) => txn.put(&NUMBERS, key, value)?,
                None => txn.delete(&NUMBERS, key),
            }
        }
        Ok(())
    });
    for (key, value) in changes {
        match value {
            Some(value) => expected.insert(key, value),
            None => expected.remove(&key),
        };
    }
}

/// What a crash at this moment would leave of a data folder.
fn copy_of(folder: &Path) -> TempDir {
    fn copy(from: &Path, to: &Path) {
        if from.is_file() {
            std::fs::copy(from, to).unwrap();
            return;
        }
        std::fs::create_dir_all(to).unwrap();
        for entry in files::list(from).unwrap() {
            copy(&entry, &to.join(entry.file_name().unwrap()));
        }
    }
    let to = TempDir::new().unwrap();
    copy(folder, to.path());
    to
}

fn names_in(folder: &Path) -> Vec<String> {
    let name = |path: &std::path::PathBuf| path.file_name().unwrap().to_string_lossy().into_owned();
    let mut names: Vec<_> = files::list(folder).unwrap().iter().map(name).collect();
    names.sort();
    names
}
