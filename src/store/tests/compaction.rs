use std::{
    fs::{self, File},
    sync::atomic::{AtomicBool, Ordering::SeqCst},
    thread,
    time::SystemTime,
};

use super::*;
use crate::store::StoreError;

const TEXTS: Table<u64, String> = Table::new(0xf1, "TEXTS");

fn holds(path: &Path, words: &str) -> bool {
    match fs::read(path) {
        Ok(bytes) => bytes.windows(words.len()).any(|window| window == words.as_bytes()),
        Err(_) => files::list(path).unwrap().iter().any(|entry| holds(entry, words)),
    }
}

#[test]
fn a_crash_at_any_step_loses_nothing_and_leaves_nothing_lying() {
    let (store, folder) = store_of(100);
    let (mut rng, mut expected) = (fastrand::Rng::with_seed(1), numbers(&store));
    let mut steps = 0;
    let mut change_and_crash = || {
        steps += 1;
        if steps < 12 {
            change_some(&store, &mut rng, &mut expected);
        }
        let left = copy_of(folder.path());
        assert_eq!(numbers_in(left.path()), expected);
        assert_eq!(names_in(&left.path().join("store")), ["1"]);
        true
    };
    store.compact(&mut change_and_crash).unwrap();
    assert!(steps > 10);
    assert_eq!(numbers(&store), expected);
    assert_eq!(names_in(&folder.path().join("store")), ["2"]);
    change_some(&store, &mut rng, &mut expected);
    assert_eq!(numbers_in(copy_of(folder.path()).path()), expected);
}

#[test]
fn old_files_that_a_crash_has_left_beside_the_new_are_not_used() {
    let (store, folder) = store_of(1);
    let before = copy_of(folder.path());
    store.compact(&mut || true).unwrap();
    set(&store, 0, 1);
    drop(store);
    fs::rename(before.path().join("store/1"), folder.path().join("store/1")).unwrap();
    assert_eq!(numbers_in(folder.path()), [(0, 1)].into());
    assert_eq!(names_in(&folder.path().join("store")), ["2"]);
}

#[test]
fn writers_on_other_threads_lose_nothing_to_the_swap() {
    let (store, _folder) = store_of(200);
    let is_done = AtomicBool::new(false);
    let count_up = |key| {
        let mut count = 0;
        while !is_done.load(SeqCst) {
            assert_eq!(run(&store, |txn| txn.get(&NUMBERS, &key)), Some(count));
            count += 1;
            set(&store, key, count);
        }
        assert_eq!(numbers(&store)[&key], count);
    };
    thread::scope(|scope| {
        for key in [0, 100, 199] {
            scope.spawn(move || count_up(key));
        }
        let compacted = (0..5).try_for_each(|_| store.compact(&mut || true));
        is_done.store(true, SeqCst);
        compacted.unwrap();
    });
}

#[test]
fn a_compaction_that_is_stopped_or_overtaken_by_a_failure_is_given_up() {
    let (store, folder) = store_of(100);
    assert!(matches!(store.compact(&mut || false), Err(StoreError::Stopped)));
    let mut fail_and_recover = || {
        store.tree.read().fail();
        store.check_writable().is_ok()
    };
    assert!(matches!(store.compact(&mut fail_and_recover), Err(StoreError::Broken)));
    assert_eq!(names_in(&folder.path().join("store")), ["1"]);
    assert_eq!(numbers(&store).len(), 100);
}

#[test]
fn bloated_files_are_noticed_and_shrink() {
    let (store, _folder) = store_of(1);
    assert!(!store.wants_compacting());
    let text = "x".repeat(20_000);
    run(&store, |txn| (0..400).try_for_each(|key| txn.put(&TEXTS, &key, &text)));
    run(&store, |txn| txn.delete_all(&TEXTS, &()));
    let bloated = store.size();
    assert!(store.wants_compacting(), "{bloated} bytes");
    store.compact(&mut || true).unwrap();
    assert!(!store.wants_compacting() && store.size() < bloated / 10);
}

#[test]
fn what_was_deleted_leaves_the_files_after_a_day() {
    let (store, folder) = store_of(1);
    run(&store, |txn| txn.put(&TEXTS, &1, &"Forgotten Fatma".into()));
    run(&store, |txn| txn.delete_all(&TEXTS, &()));
    assert!(holds(folder.path(), "Fatma"));
    let seal = File::options().write(true).open(folder.path().join("store/1/sealed")).unwrap();
    seal.set_modified(SystemTime::now() - Timestamp::DAY).unwrap();
    assert!(store.wants_compacting());
    store.compact(&mut || true).unwrap();
    assert!(!holds(folder.path(), "Fatma"));
}

#[test]
fn a_clock_that_was_a_year_ahead_does_not_put_off_the_daily_compaction() {
    let (store, folder) = store_of(1);
    let seal = File::options().write(true).open(folder.path().join("store/1/sealed")).unwrap();
    seal.set_modified(SystemTime::now() + Timestamp::DAY * 365).unwrap();
    assert!(store.wants_compacting());
}
