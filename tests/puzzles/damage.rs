//! Unreadable records of puzzles and lessons, which get into the store by way of a backup.

use std::{fs, process::Command};

use zlib_rs::{DeflateConfig, InflateConfig, compress_bound, compress_slice, decompress_slice};

use super::table::{Session, Table};

// The first bytes of the tables' keys.
const COURSES: u8 = 0x42;
const FOCUSES: u8 = 0x43;
const SOLVERS: u8 = 0x50;
const ATTEMPTS: u8 = 0x51;
const DAILIES: u8 = 0x52;
const SUBSCRIPTIONS: u8 = 0x55;

/// A backup, as `docs/data.md` describes it, in which every record of one table is garbage.
fn spoiled(backup: &[u8], table: u8) -> Vec<u8> {
    let (header, mut rest) = (&backup[..24], &backup[28..]);
    let number = |bytes: &[u8]| u32::from_le_bytes(*bytes.first_chunk().unwrap()) as usize;
    let (mut entries, mut count) = (Vec::new(), 0);
    while let packed @ 1.. = number(rest) {
        let mut room = vec![0; number(&rest[4..])];
        let mut block =
            &*decompress_slice(&mut room, &rest[8..8 + packed], InflateConfig::default()).0;
        while !block.is_empty() {
            let (key, value): (&[u8], &[u8]);
            ((key, value), block) = postcard::take_from_bytes(block).unwrap();
            count += usize::from(key[0] == table);
            let value = if key[0] == table { &[0xff; 3] } else { value };
            entries.extend(postcard::to_stdvec(&(key, value)).unwrap());
        }
        rest = &rest[8 + packed + 4..];
    }
    assert!(count > 0, "table {table:#x} is empty");

    let mut room = vec![0; compress_bound(entries.len())];
    let packed = &*compress_slice(&mut room, &entries, DeflateConfig::default()).0;
    let lengths = [packed.len(), entries.len()].map(|length| (length as u32).to_le_bytes());
    let (mut file, mut checksum) = (Vec::new(), crc32fast::Hasher::new());
    for part in [header, &[lengths.as_flattened(), packed].concat(), &[0; 8]] {
        checksum.update(part);
        file.extend([part, &checksum.clone().finalize().to_le_bytes()].concat());
    }
    file
}

/// Alice is back at a game, a lesson and a puzzle, and one table has become unreadable.
fn with_unreadable(records: u8) -> (Session, Table) {
    let table = Table::new();
    let (mut session, _) = table.sit_down();
    // The daily post must be out, or it would come between a later line and its answer.
    session.send("/admin puzzle:true");
    session.read_until(|shown| shown.contains("Update the count") && shown.ends_with("Alice> "));
    session.enter("/learn");
    session.enter("/puzzle");
    drop(session);
    let dama = |subcommand| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dama"));
        command.args([subcommand, "--data", "data", "copy"]).current_dir(table.folder());
        let output = command.output().unwrap();
        assert!(output.status.success(), "{}", output.stderr.escape_ascii());
    };
    dama("backup");
    let copy = table.folder().join("copy");
    fs::write(&copy, spoiled(&fs::read(&copy).unwrap(), records)).unwrap();
    fs::remove_dir_all(table.folder().join("data")).unwrap();
    dama("restore");
    (table.sit_down().0, table)
}

#[test]
fn an_unreadable_record_stops_only_what_cannot_do_without_it() {
    for records in [COURSES, FOCUSES, SOLVERS, ATTEMPTS, DAILIES, SUBSCRIPTIONS] {
        let (mut session, _table) = with_unreadable(records);
        let mut check = |line, words, needs: Option<u8>| {
            let words = if needs == Some(records) { "cannot be read" } else { words };
            let answer = session.enter(line);
            assert!(answer.contains(words), "table {records:#x}, {line}: {answer}");
        };
        check("/move e3-e4", "Dama played", None);
        check("/learn", "Lesson 1", Some(COURSES));
        check("/puzzle", "to move and win", Some(SOLVERS));
        check("/puzzle daily:true", "Daily puzzle", Some(SOLVERS));
        check("/board", "your move", None);
        check("/admin puzzle:true", "This club", None);
    }
}
