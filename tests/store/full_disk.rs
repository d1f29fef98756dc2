//! These fill the disk that `SMALL_DISK` names, so they are run by hand: see `docs/data.md`.

use std::{env, fs::File};

use tempfile::TempDir;

use super::{
    serving::two_at_a_game,
    stand_in::{Dama, StandIn},
    *,
};

fn small_disk() -> TempDir {
    let disk = PathBuf::from(env::var_os("SMALL_DISK").unwrap());
    assert!(fs4::total_space(&disk).unwrap() <= 256 << 20, "SMALL_DISK is too large to be filled");
    TempDir::new_in(disk).unwrap()
}

/// Takes all the room that is left, until the file is dropped.
fn fill(disk: &Path) -> File {
    let mut ballast = tempfile::tempfile_in(disk).unwrap();
    while ballast.write_all(&[1; 4096]).is_ok() {}
    ballast
}

#[test]
#[cfg(unix)]
#[ignore = "needs a small disk of its own"]
fn a_move_that_finds_no_room_is_refused_and_play_goes_on_when_there_is() {
    let (discord, disk) = (StandIn::start(), small_disk());
    let mut bot = Dama::prepare(&discord, "");
    let data = bot.data_folder();
    std::os::unix::fs::symlink(disk.path(), &data).unwrap();
    bot.resume();
    let [alice, bob] = two_at_a_game(&discord);
    succeeds(dama("backup", &data, &bot.path("backup")));

    let ballast = fill(disk.path());
    alice.command("/move move:h3-h4").must_say("not saved");
    assert!(alice.command("/board").has_board());
    fails_saying(&dama("backup", &data, &bot.path("backup")), "full");
    bot.logs("moves cannot be saved");
    drop(ballast);
    alice.command("/move move:h3-h4").must_say("You played");
    bob.reads("h3-h4");
    bot.logs("moves can be saved again");

    bot.kill();
    let ballast = fill(disk.path());
    ballast.set_len(ballast.metadata().unwrap().len() - (2 << 20)).unwrap();
    fails_saying(&dama("restore --force", &data, &bot.path("backup")), "full");
    drop(ballast);
    bot.resume();
    bob.command("/move move:g6-g5").must_say("You played");
}
