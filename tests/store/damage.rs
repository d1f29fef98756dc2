//! Flipped bits in sled's log.

use tempfile::TempDir;

use super::*;

/// The blocks of a backup, without its time and its checksums. None if it fails.
fn records(data: &Path) -> Option<Vec<u8>> {
    let file = data.join("copy");
    let bytes = dama("backup", data, &file).status.success().then(|| fs::read(file).unwrap())?;
    Some(bytes[28..bytes.len() - 16].to_vec())
}

#[test]
fn after_a_stop_damage_is_harmless_or_doctor_and_backup_both_refuse_it() {
    let folder = TempDir::new().unwrap();
    succeeds(play(folder.path(), "/play level:1\ne3-e4"));
    succeeds(play(folder.path(), "/play level:1\n/settings board:text"));
    let whole = records(copy_of(folder.path()).path()).unwrap();
    let log = fs::read(folder.path().join("store/1/db")).unwrap();
    let end = log.iter().rposition(|&byte| byte != 0).unwrap();

    // What was written last is the most at risk, so half of the flips lie near the end.
    let places = (1..=16).flat_map(|step| [end * step / 17, end - 12 * step]);
    let mut refused = 0;
    for place in places {
        let (damaged, mut bytes) = (copy_of(folder.path()), log.clone());
        bytes[place] ^= 4;
        fs::write(damaged.path().join("store/1/db"), bytes).unwrap();
        let said = doctor(damaged.path());
        let found = records(damaged.path());
        assert_eq!(said.contains("games replayed"), found.is_some(), "byte {place}: {said}");
        assert!(!said.contains("panicked"), "byte {place}: {said}");
        assert!(found.as_ref().is_none_or(|found| *found == whole), "byte {place}");
        refused += usize::from(found.is_none());
    }
    assert!(refused > 0);
}
