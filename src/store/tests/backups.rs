use std::{fs, time::Duration};

use super::*;
use crate::store::{
    StoreError,
    backup::{
        self, Rotation,
        requests::{BackupRequest, RequestStage},
    },
};

const HOUR: Duration = Duration::from_hours(1);

fn restored(file: &Path) -> Numbers {
    let folder = TempDir::new().unwrap();
    backup::restore(file, folder.path(), false, crate::service::accounts::erase).unwrap();
    numbers_in(folder.path())
}

#[test]
fn a_backup_holds_one_moment_whatever_changes_while_it_is_written() {
    for seed in 0..4 {
        let (store, folder) = store_of(200 + seed * 4);
        let (mut rng, mut present) = (fastrand::Rng::with_seed(seed), numbers(&store));
        let (at_the_start, file) = (present.clone(), folder.path().join("copy"));
        let mut steps = 0;
        let mut meddle = || {
            change_some(&store, &mut rng, &mut present);
            steps += 1;
            steps != 3 || store.compact(&mut || true).is_ok()
        };
        store.back_up(&file, NOW, &mut meddle).unwrap();
        assert_ne!(present, at_the_start);
        assert_eq!(restored(&file), at_the_start);
    }
}

#[test]
fn a_backup_that_is_cut_short_leaves_the_earlier_file() {
    let (store, _folder) = store_of(100);
    let elsewhere = TempDir::new().unwrap();
    let file = elsewhere.path().join("copy");
    store.back_up(&file, NOW, &mut || true).unwrap();
    set(&store, 0, 1);
    assert!(matches!(store.back_up(&file, NOW, &mut || false), Err(StoreError::Stopped)));
    assert_eq!(names_in(elsewhere.path()), ["copy"]);
    assert_eq!(restored(&file)[&0], 0);
}

#[test]
fn the_rotation_keeps_the_last_few_and_no_one_elses_files() {
    let (store, folder) = store_of(1);
    let (backups, path) = (Rotation::new(folder.path(), HOUR, 2), folder.path().join("backups"));
    assert_eq!(backups.next_due(NOW).unwrap(), NOW);
    backups.add(&store, NOW, &mut || true).unwrap();
    fs::write(path.join("mine.backup"), "").unwrap();
    fs::write(path.join("left-by-a-crash.0123abcd.unfinished"), "").unwrap();
    for hours in [1, 2] {
        backups.add(&store, NOW + HOUR * hours, &mut || true).unwrap();
    }
    assert_eq!(
        names_in(&path),
        [
            "dama-2027-01-15T090000Z.backup",
            "dama-2027-01-15T100000Z.backup",
            "mine.backup",
            "order"
        ]
    );
    assert_eq!(backups.next_due(NOW + HOUR * 2).unwrap(), NOW + HOUR * 3);
}

#[test]
fn a_backup_from_the_future_neither_stops_the_schedule_nor_crowds_out_others() {
    let (store, folder) = store_of(1);
    let backups = Rotation::new(folder.path(), HOUR, 2);
    backups.add(&store, NOW + HOUR * 9000, &mut || true).unwrap();
    assert_eq!(backups.next_due(NOW).unwrap(), NOW);
    backups.add(&store, NOW, &mut || true).unwrap();
    backups.add(&store, NOW + HOUR, &mut || true).unwrap();
    assert_eq!(
        names_in(&folder.path().join("backups")),
        ["dama-2027-01-15T080000Z.backup", "dama-2027-01-15T090000Z.backup", "order"]
    );
}

#[test]
fn the_backups_that_were_made_last_are_kept_however_the_clock_is_set() {
    const YEAR: u64 = 365 * 24;
    let (store, folder) = store_of(1);
    let backups = Rotation::new(folder.path(), HOUR, 3);
    let hours = [YEAR, YEAR + 1, 2 * YEAR, 2 * YEAR + 1, YEAR + 4, 5, 6, YEAR + 7, YEAR + 8];
    let mut made = Vec::new();
    for now in hours.map(|hours| NOW + Duration::from_hours(hours)) {
        assert!(backups.next_due(now).unwrap() <= now);
        made.push(backups.add(&store, now, &mut || true).unwrap());
        assert_eq!(backups.next_due(now).unwrap(), now + HOUR);
        let kept: Vec<_> = made.iter().filter(|file| file.exists()).cloned().collect();
        assert_eq!(kept, made[made.len().saturating_sub(3)..]);
    }
}

#[test]
fn a_backup_clears_away_what_a_killed_one_has_left_and_nothing_else() {
    let ((store, _folder), place) = (store_of(1), TempDir::new().unwrap());
    for name in ["monday.backup.0123abcd.unfinished", "novel.unfinished"] {
        fs::write(place.path().join(name), "").unwrap();
    }
    let under_way = files::NewFile::create(&place.path().join("tuesday")).unwrap();
    store.back_up(&place.path().join("wednesday"), NOW, &mut || true).unwrap();
    under_way.finish().unwrap();
    assert_eq!(names_in(place.path()), ["novel.unfinished", "tuesday", "wednesday"]);
}

#[test]
fn the_request_of_an_asker_that_was_killed_is_cleared_away() {
    let (store, folder) = store_of(1);
    let _request = BackupRequest::make(folder.path()).unwrap();
    store.answer_requests(NOW, &mut || true).unwrap();
    // In a copy, nobody holds the asker's lock.
    let left = copy_of(folder.path());
    assert_eq!(names_in(left.path()).len(), 5);
    drop(Store::open(left.path()).unwrap());
    assert_eq!(names_in(left.path()), ["format", "lock", "store"]);
}

#[test]
fn a_request_that_a_stop_has_interrupted_is_answered_later_and_leaves_nothing() {
    let (store, folder) = store_of(100);
    let request = BackupRequest::make(folder.path()).unwrap();
    assert!(matches!(request.progress(), RequestStage::Unnoticed));
    assert!(store.answer_requests(NOW, &mut || false).is_err());
    assert!(matches!(request.progress(), RequestStage::Begun));
    store.answer_requests(NOW, &mut || true).unwrap();
    assert!(matches!(request.progress(), RequestStage::Ready));
    request.collect(&folder.path().join("copy")).unwrap();
    assert_eq!(names_in(folder.path()), ["copy", "format", "lock", "store"]);
    assert_eq!(restored(&folder.path().join("copy")), numbers(&store));
}
