//! Choosing among the twenty strengths, and the highest that a player has beaten.

use std::cmp::Ordering::{Equal, Greater, Less};

use super::{
    monkey::assert_fits_discord,
    world::{World, assert_says},
};
use crate::model::Language;

const WON_IN_ONE: &str = "position=W:Wd4:Bd5";

fn highest_beaten(world: &mut World) -> Option<String> {
    let profile = world.run("Alice", "profile");
    let line = profile.lines().find(|line| line.starts_with("Highest"))?;
    Some(line.split_once(": ")?.1.to_owned())
}

fn fen(world: &mut World) -> String {
    world.run("Alice", "export format=fen").lines().last().unwrap().to_owned()
}

#[test]
fn the_opponent_is_named_everywhere_on_the_scale_that_it_was_chosen_on() {
    for (option, name) in [("strength=10", "Dama (strength 10)"), ("level=3", "Dama (level 3)")] {
        let mut world = World::new();
        assert_says!(world.run("Alice", &format!("play {option}")), name);
        assert_says!(world.run("Alice", "games"), name);
        world.end_ai_game("Alice", Less);
        assert_says!(world.run("Alice", "games finished=true"), name);
        world.run("Alice", "export format=pdn");
        let file = world.messages.values().next_back().unwrap().1.attachment.clone().unwrap();
        assert_says!(String::from_utf8(file.bytes).unwrap(), &format!("[Black \"{name}\"]"));
        assert_says!(world.run("Alice", "profile"), "Level 3: 0 won, 0 drawn, 1 lost");
        assert_says!(world.press("Alice", "Rematch"), name);
    }
}

#[test]
fn a_win_offers_the_next_strength_and_a_new_game_keeps_the_one_asked_for() {
    let mut world = World::new();
    world.run("Alice", &format!("play strength=20 {WON_IN_ONE}"));
    world.run("Alice", "move move=d4xd6");
    assert_eq!(world.find("Try "), None);
    world.run("Alice", &format!("play strength=6 {WON_IN_ONE}"));
    world.run("Alice", "move move=d4xd6");
    assert_says!(world.press("Alice", "Try strength 7"), "Dama (strength 7)");

    world.run("Alice", "play strength=1");
    world.run("Alice", "move move=e3-e4");
    world.run("Alice", "play strength=12");
    assert_says!(world.press("Alice", "Resign and start anew"), "Dama (strength 12)");
}

#[test]
fn options_that_contradict_each_other_are_refused_by_name() {
    let mut world = World::new();
    for (line, answer) in [
        ("play level=3 strength=12", "Give level or strength, not both"),
        ("admin level=3 strength=12", "Give level or strength, not both"),
        ("play strength=21", "from 1 to 20"),
        ("play strength=5 adaptive=true", "With adaptive, I choose"),
        ("play invite=true thread=true", "Leave out thread"),
    ] {
        assert_says!(world.run("Mod", line), answer);
    }
    assert_eq!(world.channel(), [""; 0]);
}

#[test]
fn an_option_for_the_other_kind_of_opponent_is_named_and_the_game_begins_without_it() {
    for (line, note, begun) in [
        ("play days=3", "so I have left out days", "Dama (level"),
        ("play opponent=@Bob level=3", "level is for games against the AI", "challenges"),
        ("play open=true strength=3", "strength is for games against the AI", "Anyone can"),
        ("play invite=true adaptive=true", "adaptive is for games against the AI", "/join"),
    ] {
        let answer = World::new().run("Alice", line);
        assert_says!(answer.clone(), note);
        assert_says!(answer, begun);
    }
}

#[test]
fn a_strength_can_be_tapped_wherever_a_level_can() {
    let mut world = World::new();
    world.place.capabilities.prompts_for_options = false;
    let mut tap = |line: &str, labels: &[&str]| {
        world.run("Mod", line);
        labels.iter().fold(String::new(), |_, label| {
            assert_fits_discord(&world.messages.values().next_back().unwrap().1);
            world.press("Mod", label)
        })
    };
    assert_says!(
        tap("play", &["Federation", "All strengths"]),
        "Pick the AI's strength: 1 is the weakest"
    );
    assert_says!(tap("play", &["All strengths", "13", "White"]), "Dama (strength 13)");
    assert_says!(tap("play", &["Match my strength", "White"]), "I have chosen strength 2");
    assert_says!(
        tap("analyse", &["More", "Play on", "All strengths", "11"]),
        "against strength 11"
    );
    assert_says!(tap("admin", &["AI's strength", "15"]), "strength 15");
    assert_says!(world.run("Bob", "play colour=white"), "Dama (strength 15)");
}

#[test]
fn the_profile_shows_the_highest_unaided_win_from_the_usual_start_while_it_counts() {
    let mut world = World::new();
    for (options, result) in [
        ("strength=18", Equal),
        ("strength=17", Less),
        (&format!("strength=16 {WON_IN_ONE}"), Greater),
    ] {
        world.run("Alice", &format!("play {options}"));
        world.end_ai_game("Alice", result);
        assert_eq!(highest_beaten(&mut world), None, "{options}");
    }
    for options in ["strength=11", "level=3", "strength=4"] {
        world.run("Alice", &format!("play {options}"));
        world.end_ai_game("Alice", Greater);
        assert_eq!(highest_beaten(&mut world).unwrap(), "11");
    }
    world.run("Mod", "admin void=#4");
    assert_eq!(highest_beaten(&mut world).unwrap(), "10");
    for language in Language::ALL {
        world.language = language;
        assert_says!(world.run("Bob", "profile player=@Alice"), ": 10");
    }
}

#[test]
fn a_profile_keeps_to_one_scale() {
    let mut world = World::new();
    let mut profile_after = |options: &str| {
        world.run("Alice", &format!("play {options}"));
        world.end_ai_game("Alice", Greater);
        world.run("Alice", "profile").to_lowercase()
    };
    let levels = profile_after("level=2");
    assert!(levels.contains("level 2: 1 won") && !levels.contains("strength"), "{levels}");
    let strengths = profile_after("strength=7");
    assert!(strengths.contains("strength 6: 1 won") && !strengths.contains("level"), "{strengths}");
}

#[test]
fn help_from_the_engine_counts_by_whichever_door_it_comes() {
    for (line, is_help) in [
        ("hint", true),
        ("undo", true),
        ("analyse game=#1", true),
        ("analyse position=FEN", true),
        ("ELSEWHERE play position=FEN colour=black level=1", true),
        ("analyse", false),
        ("analyse position=W:Wa2:Bh7", false),
        ("history", false),
        ("plan", false),
        ("ELSEWHERE play level=1 colour=black", false),
    ] {
        let mut world = World::new();
        world.run("Alice", "play strength=1");
        world.run("Alice", "move move=a3-a4");
        world.run("Bob", "analyse game=#1");
        let (home, line) = (world.place.channel, line.replace("FEN", &fen(&mut world)));
        world.place.channel.number += u64::from(line.starts_with("ELSEWHERE"));
        let answer = world.run("Alice", line.trim_start_matches("ELSEWHERE"));
        assert_eq!(answer.contains("a hint in game #1"), is_help && line.starts_with("analyse"));
        world.place.channel = home;
        world.end_ai_game("Alice", Greater);
        assert_eq!(highest_beaten(&mut world).is_none(), is_help, "{line}");
    }
}

#[test]
fn a_game_that_is_relayed_to_a_second_ai_is_aided() {
    let mut world = World::new();
    let opening = "a3-a4 h6-h5 b3-b4 g6-g5 c3-c4 f6-f5 a2-a3 h7-h6";
    let routes: Vec<_> = opening.split(' ').map(crate::notation::squares_in).collect();
    for (id, colour, plies) in [(1, "white", 8), (2, "black", 7)] {
        world.place.channel.number += 1;
        world.run("Alice", &format!("play strength=1 colour={colour}"));
        let mut record = world.game(id);
        record.played.0 = routes[..plies].iter().map(|route| route[..].into()).collect();
        world.bot.transact(|txn| txn.save_game(&record)).unwrap();
    }
    world.run("Alice", "move move=h7-h6 game=#2");
    assert_eq!([1, 2].map(|id| world.game(id).is_unaided), [false, true]);
}
