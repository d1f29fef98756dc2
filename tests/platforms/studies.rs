//! A study and its homework, through each platform and a restart.

use super::stage::{Person, Platform, Stage};

const COMMENT: &str = "@everyone *look*: \"e5\" isn't <b>good</b>, see [this](https://example.org)";

#[test]
fn a_study_is_taught_on_discord() {
    teach(
        Platform::Discord,
        "/study create name:Open: 1 a day",
        &format!("/comment text:{COMMENT}"),
    );
}

#[test]
fn a_study_is_taught_on_telegram() {
    teach(Platform::Telegram, "/study create Open: 1 a day", &format!("/comment {COMMENT}"));
}

fn teach(on: Platform, create: &str, comment: &str) {
    let mut stage = Stage::start();
    let [coach, pupil] = ["Zelda", "Bob"].map(|name| stage.member(on, name));
    coach.send(create);
    coach.reads("Open: 1 a day");
    coach.send(comment);
    coach.reads("💬");
    coach.tap("e3-e4");
    coach.tap("Share…");
    coach.tap("Post it here");
    assert!(!pupil.reads("by Zelda").is_private);

    stage.dama.kill_and_restart();
    pupil.tap("Open it");
    let copy = pupil.reads("isn't <b>good</b>, see [this](https://example.org)");
    assert!(copy.is_private && !copy.notifies);
    match &pupil {
        Person::Discord(pupil) => {
            let written = pupil.reads("💬").content;
            assert!(!written.contains("@everyone") && written.contains(r"\[this\]"), "{written}");
        }
        Person::Telegram(pupil) => {
            assert!(pupil.reads("💬").covered_by("code").contains(&COMMENT.into()));
        }
    }
}

#[test]
fn homework_from_telegram_is_solved_by_its_link_and_by_its_code_on_discord() {
    let stage = Stage::start();
    let [coach, near] = ["Zelda", "Bob"].map(|name| stage.loner(Platform::Telegram, name, "en"));
    let far = stage.loner(Platform::Discord, "Carla", "en");
    coach.send("/study create");
    coach.reads("is kept");
    // With the task, this is more than a picture's caption holds.
    coach.send(&format!("/comment {}", "word ".repeat(199)));
    coach.reads("💬");
    coach.send("e3-e4");
    coach.reads("▸").press("Start");
    coach.reads("The starting position").press("Share…");
    coach.tap("Set as homework");
    coach.reads("Moves to be found").press("Share by link");
    let menu = coach.reads("?start=").text;
    let link = menu.split_once("?start=").unwrap().1.lines().next().unwrap();

    near.send(&format!("/start {link}"));
    far.send(&format!("/study open name:{}", link.trim_start_matches("study_")));
    for pupil in [&near, &far] {
        pupil.tap("d3-d4");
        pupil.reads("is not the move").press("e3-e4");
        pupil.reads("Solved.");
    }
    coach.tap("Who has solved it");
    assert!(coach.reads("Bob: ✓ solved").text.contains("Carla: ✓ solved"));
}
