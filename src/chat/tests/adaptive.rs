//! The opponent whose strength the bot chooses.

use std::cmp::Ordering::{Equal, Greater, Less};

use super::world::{World, assert_says};

const PLAY: &str = "play adaptive=true";

#[test]
fn it_moves_up_after_a_win_and_down_after_a_loss_and_says_so() {
    let mut world = World::new();
    assert_says!(world.run("Alice", PLAY), "I have chosen strength 2 for you. It goes up after");
    for (result, word, next) in [
        (Greater, "move up to", 6),
        (Less, "move down to", 4),
        (Equal, "stay at", 4),
        (Greater, "move up to", 5),
    ] {
        assert_says!(world.end_ai_game("Alice", result), &format!("I {word} strength {next}."));
        assert_eq!([world.find("Try "), world.find("Match my")], [None, None]);
        let board = world.press("Alice", "Rematch");
        assert!(
            board.contains(&format!("(strength {next})")) && board.contains("adaptive"),
            "{board}"
        );
    }
    assert_says!(world.run("Alice", "profile"), "adaptive opponent's next strength: 5");
    assert!(!world.run("Bob", "profile player=@Alice").contains("adaptive"));
}

#[test]
fn a_running_game_keeps_its_strength_whatever_happens_in_another() {
    let mut world = World::new();
    world.run("Alice", PLAY);
    let home = world.place.channel;
    world.place.channel.number += 1;
    world.run("Alice", PLAY);
    assert_says!(world.end_ai_game("Alice", Greater), "up to strength 6");
    world.place.channel = home;
    assert_says!(world.run("Alice", "move move=e3-e4"), "Dama (strength 2)");
    assert_says!(world.end_ai_game("Alice", Greater), "stay at strength 6");
}

#[test]
fn only_a_result_from_the_usual_start_against_it_moves_it() {
    let mut world = World::new();
    assert_says!(world.run("Alice", &format!("{PLAY} position=W:Wd4:Bd5")), "does not change it");
    assert_says!(world.run("Alice", "move move=d4xd6"), "does not change the strength");
    world.run("Alice", &format!("{PLAY} clock=1+0"));
    world.wait_seconds(61.0);
    assert_says!(world.board(), "does not change the strength");
    world.run("Alice", "play strength=9");
    assert!(!world.end_ai_game("Alice", Less).contains("Next time"));
    assert_says!(world.press("Alice", "Match my strength"), "I have chosen strength 2");
}

#[test]
fn a_win_with_help_is_one_step_and_giving_up_for_a_new_game_is_a_loss() {
    let mut world = World::new();
    world.run("Alice", PLAY);
    world.run("Alice", "hint");
    assert_says!(world.end_ai_game("Alice", Greater), "up to strength 3. A win with hints");
    world.run("Alice", PLAY);
    world.run("Alice", "move move=e3-e4");
    world.run("Alice", PLAY);
    assert_says!(world.press("Alice", "Resign and start anew"), "I have chosen strength 1");
}

#[test]
fn it_starts_at_the_highest_strength_beaten_and_can_be_the_usual_opponent_until_forgotten() {
    let mut world = World::new();
    world.run("Alice", "play strength=12");
    world.end_ai_game("Alice", Greater);
    world.run("Alice", "settings adaptive=true");
    assert_says!(world.run("Alice", "play level=1"), "Dama (level 1)");
    assert_says!(world.run("Alice", "play adaptive=false"), "Dama (level 2)");
    assert_says!(world.run("Alice", "play"), "I have chosen strength 12");
    world.end_ai_game("Alice", Less);
    world.run("Alice", "forget");
    world.press("Alice", "Delete my data");
    assert_says!(world.run("Alice", PLAY), "I have chosen strength 2");
}
