use tempfile::TempDir;

use super::*;

/// A store with a game that began e3-e4, and a backup of it.
fn backed_up() -> (TempDir, PathBuf, PathBuf) {
    let folder = TempDir::new().unwrap();
    let (data, file) = (folder.path().join("data"), folder.path().join("dama.backup"));
    succeeds(play(&data, "/play level:1\ne3-e4"));
    assert!(succeeds(dama("backup", &data, &file)).starts_with("Wrote "));
    (folder, data, file)
}

fn position(data: &Path) -> String {
    let shown = succeeds(play(data, "/export format:fen"));
    shown.lines().find(|line| line.contains("W:W")).unwrap().to_owned()
}

#[test]
fn a_restored_store_has_the_game_as_it_was() {
    let (folder, data, file) = backed_up();
    let elsewhere = folder.path().join("new/folder");
    assert!(succeeds(dama("restore", &elsewhere, &file)).starts_with("Restored "));
    assert_eq!(position(&elsewhere), position(&data));
}

#[test]
fn a_store_is_replaced_only_by_force_and_even_if_it_is_damaged() {
    let (_folder, data, file) = backed_up();
    let (then, untouched) = (position(&data), contents(&data));
    fails_saying(&dama("restore", &data, &file), "--force");
    assert_eq!(contents(&data), untouched);

    fs::write(data.join("store/1/db"), "rubbish").unwrap();
    fs::write(data.join("format"), "").unwrap();
    fails_saying(&play(&data, ""), "holds no version number");
    succeeds(dama("restore --force", &data, &file));
    assert_eq!(position(&data), then);
    assert!(!data.join("store/1").exists());
}

#[test]
fn a_store_that_damage_has_set_back_is_refused_until_the_loss_is_accepted() {
    let folder = TempDir::new().unwrap();
    let (data, file) = (folder.path().join("data"), folder.path().join("dama.backup"));
    succeeds(play(&data, "/play level:1\ne3-e4"));
    // A crash would not have left the snapshot that a stop writes.
    for path in contents(&data).into_keys() {
        if path.file_stem().is_some_and(|stem| stem == "snap") {
            fs::remove_file(path).unwrap();
        }
    }
    let log = data.join("store/1/db");
    let mut bytes = fs::read(&log).unwrap();
    let middle = bytes.iter().rposition(|&byte| byte != 0).unwrap() / 2;
    bytes[middle] ^= 1;
    fs::write(log, bytes).unwrap();
    fails_saying(&dama("backup", &data, &file), "has lost its latest changes");
    fails_saying(&play(&data, ""), "checkpoint to go on without them");
    fs::remove_file(data.join("store/1/checkpoint")).unwrap();
    succeeds(play(&data, "/board"));
}

#[test]
fn a_store_that_lacks_its_seal_is_not_taken_for_a_draft() {
    let (_folder, data, file) = backed_up();
    fs::remove_file(data.join("store/1/sealed")).unwrap();
    let untouched = contents(&data);
    fails_saying(&play(&data, ""), "half a copy");
    fails_saying(&dama("restore", &data, &file), "half a copy");
    assert_eq!(contents(&data), untouched);
    succeeds(dama("restore --force", &data, &file));
}

#[test]
fn a_bad_backup_is_refused_before_anything_is_touched() {
    let (folder, data, file) = backed_up();
    let (whole, untouched) = (fs::read(&file).unwrap(), contents(&data));
    let mut damaged = whole.clone();
    damaged[whole.len() / 2] ^= 1;
    let mut newer = whole.clone();
    newer[12] = 99;
    let checksum = crc32fast::hash(&newer[..24]);
    newer[24..28].copy_from_slice(&checksum.to_le_bytes());
    for (bytes, words) in [
        (&damaged[..], "it is damaged"),
        (&whole[..whole.len() - 1], "it is cut short"),
        (&newer, "format 99, from a newer release"),
        (b"[Event \"?\"]", "not a backup"),
        (b"", "not a backup"),
    ] {
        fs::write(&file, bytes).unwrap();
        fails_saying(&dama("restore --force", &data, &file), words);
        fails_saying(&dama("restore", &folder.path().join("new"), &file), words);
    }
    fails_saying(&dama("restore", &data, &folder.path().join("missing")), "Cannot read");
    fails_saying(&dama("restore", &data, folder.path()), "not a plain file");
    assert_eq!(contents(&data), untouched);
    assert!(!folder.path().join("new").exists());
}

#[test]
fn a_store_from_a_newer_release_is_refused_untouched() {
    let (_folder, data, file) = backed_up();
    fs::write(data.join("format"), "99\n").unwrap();
    fs::remove_file(data.join("lock")).unwrap();
    let untouched = contents(&data);
    for output in
        [play(&data, ""), dama("backup", &data, &file), dama("restore --force", &data, &file)]
    {
        fails_saying(&output, "format 99, from a newer release");
    }
    assert_eq!(contents(&data), untouched);
}

#[test]
fn a_backup_makes_no_store_and_overwrites_nothing_but_a_backup() {
    let (folder, data, file) = backed_up();
    let mistyped = folder.path().join("dta");
    fails_saying(&dama("backup", &mistyped, &file), "There is no store");
    assert!(!mistyped.exists());

    succeeds(dama("backup", &data, &file));
    fails_saying(&dama("backup", &data, &data.join("format")), "is not a backup");
    fails_saying(&dama("backup", &data, folder.path()), "not a plain file");
    fails_saying(&dama("backup", &data, &mistyped.join("file")), "Cannot write");
}

#[test]
#[cfg(unix)]
fn only_their_owner_can_read_the_store_and_a_backup() {
    use std::os::unix::fs::MetadataExt;
    let (_folder, data, file) = backed_up();
    assert_eq!([data, file].map(|path| path.metadata().unwrap().mode() & 0o077), [0, 0]);
}

#[test]
fn a_repair_keeps_a_backup_and_gives_a_record_up_only_when_told_to() {
    let (_folder, data, file) = backed_up();
    let repair = |words: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dama"));
        command.args(words.split(' ')).arg("--data").arg(&data).output().unwrap()
    };
    let spoil_the_player = || {
        let database = sled::open(data.join("store/1")).unwrap();
        database.insert([0x20, 1, 1], &[0xff]).unwrap().unwrap();
        database.flush().unwrap();
    };
    assert!(succeeds(repair("repair")).contains("nothing was changed"));
    spoil_the_player();
    assert!(doctor(&data).contains("PLAYERS for PlayerId(1) is unreadable"));
    fails_saying(&repair("repair"), "--reset");
    let said = succeeds(repair(&format!("repair --from {}", file.display())));
    assert!(said.contains("before-repair-") && said.contains("taken from the backup"), "{said}");
    spoil_the_player();
    assert!(succeeds(repair("repair --reset")).ends_with(": reset\n"));
    assert!(doctor(&data).contains("games replayed"));
}
