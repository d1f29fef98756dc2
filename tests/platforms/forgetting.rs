//! After `/forget`, no byte of a backup holds the person's id or name.

use std::{fs, process::Command};

use zlib_rs::{InflateConfig, decompress_slice};

use super::stage::{Person, Platform, Stage};
use crate::support::stand_in::{Dama, poll};

const NAME: &str = "Zelda";

#[test]
fn nothing_is_left_of_someone_on_discord() {
    use_everything_and_be_forgotten(Platform::Discord, Platform::Telegram);
}

#[test]
fn nothing_is_left_of_someone_on_telegram() {
    use_everything_and_be_forgotten(Platform::Telegram, Platform::Discord);
}

fn use_everything_and_be_forgotten(home: Platform, away: Platform) {
    let mut stage = Stage::start();
    stage.discord.world().allow_user_install();
    stage.telegram.world().has_inline_mode = true;
    stage.dama.kill_and_restart();
    let [zelda, bob] = [NAME, "Bob"].map(|name| stage.member(home, name));
    let (alone, bob_alone) = (in_private(&zelda), in_private(&bob));
    let carla = stage.loner(away, "Carla", "en");
    for (person, line) in [(&bob_alone, "/help"), (&alone, "/help"), (&alone, "/timeoff days:1")] {
        send_and_wait(person, line);
    }

    // On Telegram a group's live game is played in the private chats.
    zelda.challenge(&bob, "colour:white clock:30+0 rated:true");
    bob.accept("challenges you");
    let [white, black] =
        if let Platform::Telegram = home { [&alone, &bob_alone] } else { [&zelda, &bob] };
    white.reads("your move");
    white.play("e3-e4", black);
    black.play("a6-a5", white);
    resign(white, black);

    // With either colour, and with an opponent on either platform.
    invite(&alone, &carla, "white");
    alone.play("d3-d4", &carla);
    carla.play("h6-h5", &alone);
    alone.tap("Say…");
    alone.tap("Good luck!");
    carla.reads("Good luck!");
    resign(&alone, &carla);
    let dora = stage.loner(home, "Dora", "en");
    invite(&dora, &alone, "white");
    dora.play("c3-c4", &alone);
    alone.play("g6-g5", &dora);

    send_and_wait(&alone, "/settings timezone:Kathmandu");
    send_and_wait(&zelda, "/tournament create name:Cup start:tomorrow 19:00");
    for person in [&zelda, &bob] {
        send_and_wait(person, "/tournament join");
    }
    zelda.send("/tournament start");
    white.reads("#4");
    for line in [
        "/play level:1",
        "/review game:1",
        "/analyse game:2",
        "/comment text:Zelda would have played on",
        "/study keep name:Zelda at her best",
        "/learn",
        "/quiz",
        "/puzzle",
        "/puzzle daily:true",
        "/settings notices:dm",
        "/play invite:true",
        "/seek days:7 rated:true",
        "/settings leaderboard:true",
    ] {
        send_and_wait(&alone, line);
    }
    let erik = stage.member(home, "Erik");
    let outside = play_where_the_bot_is_no_member(&stage, &zelda, &bob);
    zelda.challenge(&erik, "days:3");
    erik.reads("Erik");
    // The channel's game goes on without her.
    zelda.send("/vote window:3d");
    let board = zelda.reads("Vote for White's move");
    board.press("Ping me");
    board.press("a3-a4");
    zelda.reads("stay secret");

    let id = match &zelda {
        Person::Discord(player) => player.id,
        Person::Telegram(user) => user.id as u64,
    };
    let stored = if let Platform::Telegram = home {
        &["name", "id", "digits", "zone"][..]
    } else {
        &["name", "id", "zone"]
    };
    assert_eq!(traces(&stage.dama, "before", id), stored);
    alone.send("/forget");
    alone.confirm("Cancel");
    alone.reads("has forgotten you");
    // The id of an inline message is kept until the result has been written into it.
    outside.reads("aborted");
    let mut attempt = 0;
    poll("the last trace to go", || {
        attempt += 1;
        let found = traces(&stage.dama, &format!("after-{attempt}"), id);
        assert!(found.iter().all(|&it| it == "digits"), "{found:?}");
        found.is_empty().then_some(())
    });
    dora.reads("Former player resigned");
    carla.send("/history game:2");
    carla.reads("Former player vs Carla");
    assert_eq!(traces(&stage.dama, "later", id), [""; 0]);

    // The store that has seen the `/forget` cannot even be opened.
    stage.dama.kill();
    fs::write(stage.dama.data_folder().join("store/1/db"), "rubbish").unwrap();
    assert!(run(&stage.dama, "restore --force", "before").contains("/forget: 1."));
    assert_eq!(traces(&stage.dama, "restored", id), [""; 0]);
    stage.dama.resume();
    dora.send("/history game:3");
    dora.reads("Dora vs Former player");
    alone.send("/forget");
    alone.reads("nothing stored");
}

/// Returns the guest, who is looking at that game.
fn play_where_the_bot_is_no_member(stage: &Stage, host: &Person, guest: &Person) -> Person {
    match (host, guest) {
        (Person::Discord(host), Person::Discord(guest)) => {
            let chat = stage.discord.world().add_friends_chat(false);
            guest.accept(&host.at(chat).installing().command("/play open:true"));
            Person::Discord(guest.at(chat))
        }
        (Person::Telegram(host), Person::Telegram(guest)) => {
            let guest = guest.in_group(stage.telegram.world().add_foreign_chat(false));
            guest.accept(&host.in_group(guest.chat).challenge_inline(""));
            Person::Telegram(guest)
        }
        _ => unreachable!("they are on one platform"),
    }
}

fn in_private(person: &Person) -> Person {
    match person {
        Person::Discord(player) => Person::Discord(player.in_private()),
        Person::Telegram(user) => Person::Telegram(user.in_private()),
    }
}

/// Commands that are sent without waiting can overtake each other.
fn send_and_wait(person: &Person, line: &str) {
    match person {
        Person::Discord(player) => drop(player.command(line)),
        Person::Telegram(user) => drop(user.say(line)),
    }
}

fn invite(host: &Person, guest: &Person, colour: &str) {
    host.send(&format!("/play invite:true rated:true colour:{colour}"));
    let card = host.reads("?start=").text;
    guest.send(&format!(
        "/join code:{}",
        card.rsplit_once("start=").unwrap().1.trim_end_matches('>')
    ));
    guest.accept("invites you");
    host.reads("your move");
}

fn resign(loser: &Person, winner: &Person) {
    loser.send("/resign");
    loser.confirm("Play on");
    winner.reads("resigned");
    loser.reads("resigned");
}

fn run(dama: &Dama, words: &str, file: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dama"));
    command.args(words.split(' ')).arg("--data").args([dama.data_folder(), dama.path(file)]);
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", output.stderr.escape_ascii());
    String::from_utf8(output.stdout).unwrap()
}

/// Makes a backup, and says what of the person is in it or in the list of the forgotten.
pub(super) fn traces(dama: &Dama, file: &str, id: u64) -> Vec<&'static str> {
    run(dama, "backup", file);
    let backup = fs::read(dama.path(file)).unwrap();
    let mut bytes = fs::read(dama.data_folder().join("forgotten")).unwrap_or_default();
    let number = |bytes: &[u8]| u32::from_le_bytes(*bytes.first_chunk().unwrap()) as usize;
    let mut rest = &backup[28..];
    while let packed @ 1.. = number(rest) {
        let mut room = vec![0; number(&rest[4..])];
        bytes.extend(
            &*decompress_slice(&mut room, &rest[8..8 + packed], InflateConfig::default()).0,
        );
        rest = &rest[8 + packed + 4..];
    }
    let (binary, digits) = (id.to_be_bytes(), id.to_string());
    [
        ("name", NAME.as_bytes()),
        ("id", &binary[id.leading_zeros() as usize / 8..]),
        ("digits", digits.as_bytes()),
        ("zone", b"Kathmandu"),
    ]
    .into_iter()
    .filter(|(_, trace)| bytes.windows(trace.len()).any(|window| window == *trace))
    .map(|(what, _)| what)
    .collect()
}
