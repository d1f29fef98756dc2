use std::{fs, path::Path};

use dama::engine::tables::{Tables, TablesError};
use tempfile::tempdir;

use super::THREE_PIECES;

#[test]
fn a_folder_without_tables_gives_empty_ones() {
    let folder = tempdir().unwrap();
    assert!(Tables::load(folder.path()).unwrap().is_empty());
    assert!(Tables::load(&folder.path().join("absent")).unwrap().is_empty());
}

#[test]
fn saving_replaces_the_file_and_leaves_no_other() {
    let folder = tempdir().unwrap();
    fs::write(Tables::path(folder.path()), "old").unwrap();
    THREE_PIECES.save(folder.path()).unwrap();
    assert_eq!(Tables::load(folder.path()).unwrap(), *THREE_PIECES);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_failed_save_leaves_no_draft() {
    let folder = tempdir().unwrap();
    fs::create_dir(Tables::path(folder.path())).unwrap();
    assert!(matches!(THREE_PIECES.save(folder.path()), Err(TablesError::Unwritable(..))));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert!(matches!(Tables::load(folder.path()), Err(TablesError::Unreadable(..))));
}

#[test]
fn any_damage_is_found_and_the_error_says_to_rebuild() {
    let folder = tempdir().unwrap();
    let path = Tables::path(folder.path());
    THREE_PIECES.save(folder.path()).unwrap();
    let sound = fs::read(&path).unwrap();

    let places = || (0..20).chain([sound.len() / 2, sound.len() - 1]);
    let cut = places().map(|length| sound[..length].to_vec());
    let flipped = places().map(|at| [&sound[..at], &[sound[at] ^ 1], &sound[at + 1..]].concat());
    for damaged in cut.chain(flipped).chain([[&sound[..], &[0]].concat()]) {
        fs::write(&path, damaged).unwrap();
        let error = Tables::load(folder.path()).unwrap_err().to_string();
        assert!(error.contains("dama tables build") && error.contains(path.to_str().unwrap()));
    }
}

#[test]
fn a_file_too_large_to_be_tables_is_refused_unread() {
    let folder = tempdir().unwrap();
    THREE_PIECES.save(folder.path()).unwrap();
    // It is sparse, and reading it would take all memory.
    let file = fs::File::options().write(true).open(Tables::path(folder.path())).unwrap();
    file.set_len(if cfg!(unix) { 1 << 40 } else { 1 << 28 }).unwrap();
    assert!(matches!(Tables::load(folder.path()), Err(TablesError::Damaged(_))));
}

#[test]
fn a_file_of_the_first_release_loads() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/tables/1");
    assert_eq!(Tables::load(&folder).unwrap(), Tables::build(2, |_| ()));
}

/// Files already built would be misread, so a change here needs a new format version.
#[test]
fn the_format_is_that_of_its_version() {
    let folder = tempdir().unwrap();
    THREE_PIECES.save(folder.path()).unwrap();
    let file = fs::read(Tables::path(folder.path())).unwrap();
    assert_eq!(file[..16], *b"DAMATABLES\x01\x03\x7b\x7a\xc5\x10");
}
