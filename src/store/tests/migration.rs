//! What happens around a migration. [`super::formats`] compares the records.

use std::{cell::RefCell, fs, time::SystemTime};

use super::{
    formats::{open_migrated, sample_of},
    *,
};
use crate::store::{ReadOnlyStore, backup, generation::Generation};

const BACKUP: &str = "backups/format-1.backup";

fn old_store() -> TempDir {
    copy_of(&sample_of(1).join("data"))
}

fn format_file(folder: &TempDir) -> String {
    fs::read_to_string(folder.path().join("format")).unwrap()
}

fn entries_in(file: &Path) -> Vec<[Vec<u8>; 2]> {
    let mut all = Vec::new();
    backup::read(file, |entries| {
        all.extend(entries.iter().map(|(key, value)| [key.to_vec(), value.to_vec()]));
        Ok(())
    })
    .unwrap();
    all
}

#[test]
fn a_migration_keeps_a_backup_shows_progress_and_shuts_out_the_older_release() {
    let (folder, steps) = (old_store(), RefCell::new(Vec::new()));
    let open = || {
        Store::open_with_progress(folder.path(), |step| steps.borrow_mut().push(step.to_owned()))
    };
    drop(open().unwrap());
    let shown = steps.take();
    assert!(shown[0].contains("format-1.backup"), "{shown:?}");
    assert!(shown.iter().filter(|step| step.ends_with('%')).count() > 3, "{shown:?}");
    assert_eq!(
        entries_in(&folder.path().join(BACKUP)),
        entries_in(&sample_of(1).join("dama.backup"))
    );
    assert_eq!(format_file(&folder), "2\n");

    drop(open().unwrap());
    assert_eq!(steps.take(), [""; 0]);
}

#[test]
fn the_backup_of_a_migration_goes_after_a_week() {
    let folder = old_store();
    let (store, file) = (open_migrated(folder.path()), folder.path().join(BACKUP));
    for (days, stays) in [(6, true), (7, false)] {
        let written = SystemTime::now() - Timestamp::DAY * days;
        fs::File::options().write(true).open(&file).unwrap().set_modified(written).unwrap();
        store.compact(&mut || true).unwrap();
        assert_eq!(file.exists(), stays);
    }
}

#[test]
fn checking_or_backing_up_an_older_store_does_not_migrate_it() {
    let folder = old_store();
    let (store, file) = (ReadOnlyStore::open(folder.path()).unwrap(), folder.path().join("copy"));
    let found = store.check().unwrap();
    assert_eq!(
        (found.older_format, found.records, found.games, found.faults.len()),
        (Some(1), 74, 5, 0)
    );
    assert_eq!(store.back_up(&file, NOW).unwrap().format, 1);
    assert_eq!(entries_in(&file), entries_in(&sample_of(1).join("dama.backup")));
    assert_eq!(format_file(&folder), "1\n");
}

#[test]
fn a_lost_format_file_does_not_hide_an_older_store() {
    let folder = old_store();
    fs::remove_file(folder.path().join("format")).unwrap();
    open_migrated(folder.path());
}

#[test]
fn an_unreadable_game_keeps_its_bytes_and_stays_unreadable() {
    let folder = old_store();
    let database = Generation::current(folder.path()).unwrap().unwrap().open().unwrap();
    database.insert([0x10, 1, 3], &[0xff; 3]).unwrap();
    database.confirm().unwrap();
    drop(database);
    let found = ReadOnlyStore::open(folder.path()).unwrap().check().unwrap();
    assert_eq!(found.faults[0].description, "game #3 is unreadable");

    let store = Store::open(folder.path()).unwrap();
    let found = store.check(2).unwrap();
    assert_eq!((found.games, found.faults.len()), (4, 1));
    assert!(
        store
            .tree
            .read()
            .database()
            .unwrap()
            .get([0x10, 1, 3])
            .unwrap()
            .unwrap()
            .ends_with(&[0xff; 3])
    );
    assert_eq!(run(&store, |txn| txn.games_awaiting_ai()), []);
}
