use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    thread,
};

use super::*;
use crate::store::StoreError;

/// Runs `work`, which is told when to let `rival` commit. Returns how often it ran.
fn overtaken(
    store: &Store,
    rival: impl Fn(&Store) + Sync,
    mut work: impl FnMut(&mut Txn, &dyn Fn()) -> Result<()>,
) -> u32 {
    let mut runs = 0;
    run(store, |txn| {
        runs += 1;
        work(txn, &|| {
            if runs == 1 {
                thread::scope(|scope| drop(scope.spawn(|| rival(store))));
            }
        })
    });
    runs
}

fn add_one_to_first(txn: &mut Txn, yield_to_rival: &dyn Fn()) -> Result<()> {
    let seen = txn.get(&NUMBERS, &0)?.unwrap();
    yield_to_rival();
    txn.put(&NUMBERS, &0, &(seen + 1))
}

#[test]
fn a_change_to_what_was_read_makes_a_transaction_run_again() {
    let (store, _folder) = store_of(2);
    assert_eq!(overtaken(&store, |store| set(store, 0, 10), add_one_to_first), 2);
    assert_eq!(numbers(&store), [(0, 11), (1, 0)].into());
}

#[test]
fn a_change_elsewhere_does_not() {
    let (store, _folder) = store_of(2);
    assert_eq!(overtaken(&store, |store| set(store, 1, 10), add_one_to_first), 1);
    assert_eq!(numbers(&store), [(0, 1), (1, 10)].into());
}

#[test]
fn an_entry_that_appears_in_a_scanned_range_is_a_conflict() {
    let (store, _folder) = store_of(2);
    let count = |txn: &mut Txn, yield_to_rival: &dyn Fn()| {
        let count = txn.first(&NUMBERS, &(), usize::MAX)?.len() as u64;
        yield_to_rival();
        txn.put(&NUMBERS, &(100 + count), &count)
    };
    assert_eq!(overtaken(&store, |store| set(store, 7, 0), count), 2);
    assert_eq!(numbers(&store), [(0, 0), (1, 0), (7, 0), (103, 3)].into());
}

#[test]
fn a_transaction_that_only_reads_never_answers_from_half_a_change() {
    let (store, _folder) = store_of(2);
    let set_both =
        |store: &Store| run(store, |txn| (0..2).try_for_each(|key| txn.put(&NUMBERS, &key, &5)));
    let mut seen = [None; 2];
    let runs = overtaken(&store, set_both, |txn, yield_to_rival| {
        seen[0] = txn.get(&NUMBERS, &0)?;
        yield_to_rival();
        seen[1] = txn.get(&NUMBERS, &1)?;
        Ok(())
    });
    assert_eq!((seen, runs), ([Some(0); 2], 1));
}

#[test]
fn scans_see_the_transactions_own_changes_from_either_end() {
    let (store, _folder) = store_of(6);
    run(&store, |txn| {
        for key in [0, 1, 5] {
            txn.delete(&NUMBERS, &key);
        }
        txn.put(&NUMBERS, &3, &33)?;
        txn.put(&NUMBERS, &9, &99)?;
        assert_eq!(txn.first(&NUMBERS, &(), 2)?, [(2, 0), (3, 33)]);
        assert_eq!(txn.last(&NUMBERS, &(), 2)?, [(9, 99), (4, 0)]);
        Ok(())
    });
}

#[test]
fn a_transaction_that_fails_writes_nothing() {
    let (store, _folder) = store_of(1);
    let result = store.transact(NOW, |txn| {
        txn.put(&NUMBERS, &0, &1)?;
        Err::<(), _>(StoreError::Stopped)
    });
    assert!(matches!(result, Err(StoreError::Stopped)));
    assert_eq!(numbers(&store), [(0, 0)].into());
}

#[test]
fn a_panic_with_the_writers_lock_held_writes_nothing_and_blocks_no_one() {
    let (store, _folder) = store_of(1);
    let panics_the_second_time = |txn: &mut Txn, yield_to_rival: &dyn Fn()| {
        add_one_to_first(txn, yield_to_rival)?;
        assert_eq!(txn.get(&NUMBERS, &0)?, Some(1), "this is meant to fail");
        Ok(())
    };
    let work = || overtaken(&store, |store| set(store, 0, 10), panics_the_second_time);
    assert!(catch_unwind(AssertUnwindSafe(work)).is_err());
    set(&store, 1, 1);
    assert_eq!(numbers(&store), [(0, 10), (1, 1)].into());
}

#[test]
fn many_threads_on_one_counter_lose_no_step_and_all_is_on_disk() {
    let (store, folder) = store_of(0);
    let append = |txn: &mut Txn| {
        let last = txn.last(&NUMBERS, &(), 1)?.pop().map_or(0, |(key, _)| key);
        let count = txn.get(&NUMBERS, &0)?.unwrap_or(0) + 1;
        txn.put(&NUMBERS, &0, &count)?;
        txn.put(&NUMBERS, &(last + 1), &count)
    };
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| (0..50).for_each(|_| run(&store, append)));
        }
    });
    let expected = (1..=400).map(|count| (count, count)).chain([(0, 400)]).collect();
    assert_eq!(numbers_in(copy_of(folder.path()).path()), expected);
}

#[test]
fn a_change_that_the_disk_refuses_is_reported_and_the_store_recovers() {
    let (store, _folder) = store_of(1);
    let refused = store.transact(NOW, |txn| {
        txn.put(&NUMBERS, &0, &1)?;
        txn.tree.fail();
        Ok(())
    });
    assert!(matches!(refused, Err(StoreError::Broken)));
    set(&store, 1, 1);
    assert_eq!(numbers(&store), [(0, 0), (1, 1)].into());
}

#[test]
fn a_commit_that_waits_for_its_flush_outlasts_a_compaction_but_is_not_confirmed_once_it_is_lost() {
    let (store, _folder) = store_of(1);
    let commit = |key| store.transact_unflushed(NOW, |txn| txn.put(&NUMBERS, &key, &7)).unwrap();
    let kept = commit(1);
    store.compact(&mut || true).unwrap();
    store.flush(kept).unwrap();

    let lost = commit(2);
    store.tree.read().fail();
    (3..9).for_each(|_| set(&store, 3, 3));
    assert!(matches!(store.flush(lost), Err(StoreError::Broken)));
    assert_eq!(numbers(&store), [(0, 0), (1, 7), (3, 3)].into());
}

#[test]
fn a_read_waits_for_the_disk_only_if_it_has_seen_a_change_that_is_not_there_yet() {
    let (store, _folder) = store_of(3);
    let flushes = |read: fn(&Txn) -> Result<()>| {
        let deletion = store.transact_unflushed(NOW, |txn| {
            txn.delete(&NUMBERS, &1);
            Result::<()>::Ok(())
        });
        store.read(NOW, read).unwrap();
        let is_flushed = store.is_flushed();
        store.flush(deletion.unwrap()).unwrap();
        is_flushed
    };
    assert!(flushes(|txn| txn.get(&NUMBERS, &1).map(drop)));
    assert!(flushes(|txn| txn.last(&NUMBERS, &(), 2).map(drop)));
    assert!(!flushes(|txn| txn.get(&NUMBERS, &2).map(drop)));
    assert!(!flushes(|txn| txn.first(&NUMBERS, &0_u64, 1).map(drop)));
}

#[test]
fn a_closed_store_can_be_read_but_not_changed() {
    let (store, _folder) = store_of(1);
    store.close().unwrap();
    let refused = store.transact(NOW, |txn| txn.put(&NUMBERS, &0, &1));
    assert!(matches!(refused, Err(StoreError::Stopped)));
    assert!(matches!(store.compact(&mut || true), Err(StoreError::Stopped)));
    assert_eq!(numbers(&store), [(0, 0)].into());
}

#[test]
fn reads_and_refusals_do_not_wait_for_the_writers_lock_even_when_overtaken() {
    let (store, _folder) = store_of(1);
    let held = std::cell::RefCell::new(None);
    let overtake_and_lock = |txn: &Txn| {
        let seen = txn.get(&NUMBERS, &0)?.unwrap();
        held.take();
        thread::scope(|scope| drop(scope.spawn(|| set(&store, 0, seen + 1))));
        held.replace(Some(store.writer.lock()));
        Result::<_>::Ok((seen, txn.get(&NUMBERS, &0)?))
    };
    assert_eq!(store.read(NOW, overtake_and_lock).unwrap(), (0, Some(0)));
    assert_eq!(run(&store, |txn| overtake_and_lock(txn)), (1, Some(1)));
    let refused = store.transact(NOW, |txn| {
        overtake_and_lock(txn)?;
        txn.put(&NUMBERS, &9, &9).and(Err::<(), _>(StoreError::Stopped))
    });
    assert!(matches!(refused, Err(StoreError::Stopped)));
}

#[test]
fn a_read_scans_one_moment_from_either_end_whatever_is_committed_meanwhile() {
    let (store, _folder) = store_of(300);
    let (mut rng, mut present) = (fastrand::Rng::with_seed(1), numbers(&store));
    let then = Vec::from_iter(present.clone());
    let read = store.read(NOW, |txn| {
        for limit in (0..400).step_by(7) {
            thread::scope(|scope| {
                drop(scope.spawn(|| change_some(&store, &mut rng, &mut present)));
            });
            assert!(txn.first(&NUMBERS, &(), limit)?.iter().eq(then.iter().take(limit)));
            assert!(txn.last(&NUMBERS, &(), limit)?.iter().eq(then.iter().rev().take(limit)));
        }
        Result::<()>::Ok(())
    });
    read.unwrap();
    assert_eq!(numbers(&store), present);
}
