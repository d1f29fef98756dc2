//! The format and the build that five pieces have, tried on three.

use std::{
    fs,
    sync::{Arc, Mutex},
};

use dama::{
    engine::{
        Engine, Search,
        tables::{Progress, Tables, TablesError, Verdict},
    },
    notation::Fen,
    rules::Game,
};
use tempfile::{TempDir, tempdir};

use super::{
    PAGED_FILE, THREE_PIECES, folder_with,
    forward::{assert_follows_under_limit, assert_result_is_that_of_the_verdict, distance},
    positions::sample,
};

const PAGE: usize = 4096;

fn load(file: &[u8]) -> (TempDir, Result<Tables, TablesError>) {
    let folder = folder_with(file);
    let tables = Tables::load(folder.path());
    (folder, tables)
}

fn engine_with(tables: Tables) -> Engine {
    let mut engine = Engine::new();
    engine.set_hash(1).unwrap();
    engine.set_tables(Arc::new(tables));
    engine
}

fn flipped(at: usize) -> Vec<u8> {
    let mut file = PAGED_FILE.clone();
    file[at] ^= 1;
    file
}

#[test]
fn paged_tables_give_the_verdicts_of_the_resident_ones() {
    let (_folder, tables) = load(&PAGED_FILE);
    let tables = tables.unwrap();
    for (position, rules) in sample(11, 3, 3_000).chain(sample(12, 2, 100)) {
        let expected = THREE_PIECES.probe(&position, rules);
        assert_eq!(tables.probe(&position, rules), expected, "{rules} {}", Fen(position));
        assert_result_is_that_of_the_verdict(&tables, &position, rules);
    }
    assert!(sample(13, 4, 20).all(|(position, rules)| tables.probe(&position, rules).is_none()));
    assert!(tables.draws_hold(u32::MAX) && tables.take_fault().is_none());
}

#[test]
fn a_win_beyond_the_limit_is_a_draw_that_is_not_exact_under_a_higher_one() {
    const LIMIT: u8 = 6;
    let folder = tempdir().unwrap();
    Tables::build_paged(folder.path(), 3, LIMIT, &|_| ()).unwrap();
    let tables = Tables::load(folder.path()).unwrap();
    for (position, rules) in sample(14, 3, 600) {
        assert_follows_under_limit(&tables, &position, rules, LIMIT.into());
    }

    let is_far = |verdict| matches!(verdict, Verdict::Win(_)) && distance(verdict) > 8;
    let (cursed, rules) = sample(15, 3, 1_000)
        .find(|(it, rules)| is_far(THREE_PIECES.probe(it, *rules).unwrap()))
        .unwrap();
    let mut engine = engine_with(tables);
    for (limit, exact) in [(LIMIT, true), (100, false)] {
        let game = Game::new(cursed, rules).with_quiet_limit(limit.into());
        let found = engine.analyse(&game, &Search::new().depth(1)).unwrap();
        assert_eq!((found.score.centimen(), found.exact), (0, exact));
    }
}

/// A process that is killed leaves some beginning of the file, and a power cut may garble it.
#[test]
fn a_build_goes_on_from_what_is_sound_and_ends_in_the_same_file() {
    let size = PAGED_FILE.len();
    let leftovers = [
        (PAGED_FILE[..PAGE + 7].to_vec(), 0..1),
        (PAGED_FILE[..size - 1].to_vec(), 70..100),
        (flipped(size * 2 / 3), 30..70),
        ([&PAGED_FILE[..], &[1; 9]].concat(), 100..101),
    ];
    for (leftover, percent) in leftovers {
        let (folder, reports) = (folder_with(b"old"), Mutex::new(Vec::new()));
        fs::write(folder.path().join("endgames.unfinished"), leftover).unwrap();
        Tables::build_paged(folder.path(), 3, 100, &|it| reports.lock().unwrap().push(it)).unwrap();

        let last = reports.into_inner().unwrap().into_iter().max_by_key(|it| it.done);
        let Progress { resumed, done, total, .. } = last.unwrap();
        assert!(done == total && percent.contains(&(100 * resumed / total)), "{last:?}");
        assert!(fs::read(Tables::path(folder.path())).unwrap() == *PAGED_FILE);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn a_wrong_header_or_length_is_found_on_loading() {
    let size = PAGED_FILE.len();
    let cut = [16, PAGE, size / 2, size - PAGE, size - 1].map(|it| PAGED_FILE[..it].to_vec());
    let longer = [&PAGED_FILE[..], &[0]].concat();
    for damaged in (0..20).chain([PAGE + 1]).map(flipped).chain(cut).chain([longer]) {
        assert!(load(&damaged).1.unwrap_err().to_string().contains("dama tables build"));
    }
}

#[test]
fn damage_while_in_use_ends_the_answers_and_gives_no_wrong_one() {
    let mut swapped = PAGED_FILE.clone();
    swapped[PAGED_FILE.len() - 2 * PAGE..].rotate_left(PAGE);
    let cut = PAGED_FILE[..PAGED_FILE.len() / 2].to_vec();
    for damaged in [flipped(PAGED_FILE.len() - 150_000), swapped, cut] {
        let (folder, tables) = load(&PAGED_FILE);
        let tables = tables.unwrap();
        fs::write(Tables::path(folder.path()), damaged).unwrap();
        for (position, rules) in sample(16, 3, 3_000) {
            let verdict = tables.probe(&position, rules);
            assert!(verdict.is_none() || verdict == THREE_PIECES.probe(&position, rules));
        }
        assert!(matches!(tables.take_fault(), Some(TablesError::Damaged(_))));
        assert!(tables.take_fault().is_none());
        assert!(matches!(tables.check(), Err(TablesError::Damaged(_))));
        assert!(
            sample(17, 2, 20).all(|(position, rules)| tables.probe(&position, rules).is_some())
        );
    }
}

#[test]
fn saving_copies_the_file() {
    let ((_folder, tables), other) = (load(&PAGED_FILE), tempdir().unwrap());
    tables.unwrap().save(other.path()).unwrap();
    assert!(fs::read(Tables::path(other.path())).unwrap() == *PAGED_FILE);
}

/// Files already built would be misread, so a change here needs a new format version.
#[test]
fn the_format_is_that_of_its_version() {
    assert_eq!(PAGED_FILE[..13], *b"DAMATABLES\x02\x03\x64");
    // A page with its own CRC-32 after it would hide any change from another CRC-32.
    let mut hasher = crc32fast::Hasher::new();
    PAGED_FILE.chunks(PAGE).for_each(|page| hasher.update(&page[..PAGE - 4]));
    assert_eq!((PAGED_FILE.len(), hasher.finalize()), (3_002_368, 739_304_456));
}
