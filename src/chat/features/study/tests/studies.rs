//! Studies: keeping, changing and sharing them.

use super::{ANNOTATED, MOVES, resigned_after, shuffle};
use crate::{
    chat::tests::{
        monkey::assert_fits_discord,
        world::{World, assert_says, buttons},
    },
    model::Language,
    service::analysis::studies::MOST_STUDIES,
    store::MOST_BOARDS,
};

/// Alice has posted the annotated game as the study "Traps".
fn posted() -> World {
    let mut world = World::new();
    world.analyse(&[("moves", ANNOTATED)]);
    world.taps(&["More", "Engine off"]);
    world.run("Alice", "study keep name=Traps");
    world.press("Alice", "Post it here");
    world
}

#[test]
fn a_study_keeps_every_move_comment_and_mark_and_outlasts_newer_boards() {
    let mut world = World::new();
    world.write("Alice", "study create", "name", " The\n centre ");
    world.comment("Alice", "Two ways to begin.");
    world.press("Alice", "e3-e4");
    assert_says!(world.comment("Alice", "Usual :-}"), "💬 Usual :-}");
    world.taps(&["Annotate", "!?", "a6-a5", "Start", "d3-d4"]);
    for plies in 2..3 + MOST_BOARDS {
        world.say("Alice", &shuffle(plies));
    }
    assert_eq!(world.suggestions("Alice", "study open name=cen").len(), 1);
    assert_says!(world.run("Alice", "study open name=CENTRE"), "Two ways to begin.");
    let file = world.export("Alice");
    assert!(file.starts_with(r#"[Event "The centre"]"#), "{file}");
    assert_says!(file, "{Two ways to begin.} 1. e3-e4!? % Usual :-} (1. d3-d4) 1... a6-a5 *");
}

#[test]
fn a_line_is_made_the_main_one_and_another_is_deleted() {
    let mut world = posted();
    world.run("Alice", "study open name=Traps");
    world.taps(&["Next", "Annotate", "Delete the comment", "↳ a6-a5", "Annotate", "main line"]);
    let question = world.taps(&["Previous", "↳ e6-e5", "Annotate", "Delete from here"]);
    assert_says!(question, "Delete this move");
    world.press("Alice", "Delete from here");
    assert_says!(world.export("Alice"), "e3-e4! {Better is} 1... a6-a5 2. h3-h4 (2. b3-b4");
}

#[test]
fn a_result_goes_once_the_main_line_runs_past_it() {
    let mut world = World::new();
    world.analyse(&[("moves", "1. e3-e4 a6-a5 1-0")]);
    world.taps(&["More", "Engine off"]);
    world.run("Alice", "study keep name=Resigned");
    world.run("Alice", "study open name=Resigned");
    world.taps(&["End", "h3-h4", "Annotate", "main line"]);
    assert_says!(world.export("Alice"), "2. h3-h4 *");
}

#[test]
fn a_deletion_that_is_confirmed_twice_takes_no_other_line() {
    for (way, left) in [
        (&["Next", "↳ a6-a5"][..], "2. e4xe6xe8"),
        (&["Next", "Next"], "2. h3-h4"),
        (&["End"], "e6-e5??"),
    ] {
        let mut world = posted();
        world.run("Alice", "study open name=Traps");
        world.taps(way);
        world.taps(&["Annotate", "Delete from here"]);
        let confirm = world.find("Delete from here").unwrap();
        world.press_id("Alice", confirm.clone());
        assert_says!(world.press_id("Alice", confirm), "has changed");
        world.run("Alice", "study open name=Traps");
        assert_says!(world.export("Alice"), left);
    }
}

#[test]
fn a_button_of_a_deleted_move_changes_no_other_move() {
    let mut world = posted();
    world.run("Alice", "study open name=Traps");
    world.taps(&["Next", "↳ a6-a5", "Annotate"]);
    let uncomment = world.find("Delete the comment").unwrap();
    world.taps(&["Delete from here", "Delete from here"]);
    assert_says!(world.press_id("Alice", uncomment), "has changed");
    world.run("Alice", "study open name=Traps");
    assert_says!(world.export("Alice"), "{Loses two men.}");
}

#[test]
fn a_comment_on_a_game_keeps_it_as_a_study_without_its_players_names() {
    let mut world = resigned_after(MOVES);
    world.run("Alice", "plan");
    assert_says!(world.comment("Alice", "Two men down."), "now kept as a study");
    assert_says!(world.run("Alice", "study"), "Dama #1");
    world.run("Alice", "study open name=Dama");
    let file = world.export("Alice");
    assert!(file.contains("e4xc4 {Two men down.}") && !file.contains("Bob"), "{file}");
}

#[test]
fn each_reader_of_a_post_has_a_board_of_their_own_and_changes_nothing() {
    let mut world = posted();
    assert_eq!(world.channel().len(), 1);
    assert_says!(world.board(), "Traps, by Alice");
    assert!(!world.board().contains("A short game"));
    assert_says!(world.press("Bob", "Open it"), "💬 A short game.");
    world.press("Bob", "h3-h4");
    assert_says!(world.comment("Bob", "Mine"), "Only its author");
    assert_says!(world.export("Bob"), "(1. h3-h4)");
    for reader in ["Carol", "Alice"] {
        world.press(reader, "Open it");
        assert!(!world.export(reader).contains("1. h3-h4"));
    }
    assert_eq!(world.channel().len(), 1);
}

#[test]
fn no_button_of_the_author_s_works_for_a_reader() {
    let mut world = posted();
    world.press("Alice", "Open it");
    let mut ids = Vec::new();
    for labels in
        [&["Next", "Annotate"][..], &["Delete from here"], &["Cancel", "Share…"], &["Delete it"]]
    {
        world.taps(labels);
        ids.extend(buttons(world.shown()).map(|it| it.id.clone()));
    }
    // The button that only asks has its answer among the rest.
    ids.retain(|id| {
        id.starts_with("study-") && !id.ends_with(":n") || id.starts_with("study-share")
    });
    assert!(ids.len() > 10, "{ids:?}");
    for id in ids {
        assert_says!(world.press_id("Bob", (0, id)), "Only its author");
    }
}

#[test]
fn a_study_opens_by_its_code_only_while_it_is_shared() {
    let mut world = World::new();
    world.run("Alice", "study create name=Mine");
    let menu = world.taps(&["Share…", "Share by link"]);
    let code = menu.split_once("/study open name:").unwrap().1[..16].to_owned();
    assert_says!(world.write("Bob", "study open", "name", &code), "Mine, by Alice");
    assert_says!(world.run("Bob", "study open name=Mine"), "no study yet");
    world.press("Alice", "Stop sharing");
    assert_says!(world.press("Bob", "e3-e4"), "is not shared");
    assert_says!(world.write("Bob", "study open", "name", &code), "is not shared");
}

#[test]
fn forgetting_its_author_takes_a_study_and_every_comment_from_its_readers() {
    let mut world = posted();
    world.press("Bob", "Open it");
    let next = world.find("Next").unwrap();
    assert_says!(world.run("Bob", "study keep"), "stay with their author");
    world.forget("Alice");
    assert_says!(world.press_id("Bob", next), "has been deleted");
    assert_says!(world.press("Bob", "Open it"), "has been deleted");
    world.run("Bob", "study");
    world.press("Bob", "1");
    let file = world.export("Bob");
    assert_says!(file.clone(), "1. e3-e4 e6-e5 (1... a6-a5 2. h3-h4 (2. b3-b4)) 2. e4xe6xe8 *");
    assert!(!file.contains("Traps") && !file.contains("Kupa"), "{file}");
}

#[test]
fn what_is_past_a_limit_is_refused_and_costs_nothing() {
    let mut world = World::new();
    assert_says!(world.comment("Alice", "Hm"), "no board open");
    assert_says!(world.write("Alice", "study create", "name", &"ş".repeat(61)), "60 characters");
    world.analyse(&[("moves", &format!("{{{}}} 1. e3-e4", "word ".repeat(13_000)))]);
    world.comment("Alice", "Kept");
    assert_says!(world.comment("Alice", &"ş".repeat(1_001)), "1000 characters");
    assert_says!(world.comment("Alice", &"ş".repeat(1_000)), "64 KiB");
    assert_says!(world.run("Alice", "comment"), "💬 Kept");
    for _ in 1..MOST_STUDIES {
        world.run("Alice", "study create");
    }
    assert_says!(world.run("Alice", "study create"), "50 studies");
    assert_says!(world.taps(&["Share…", "Delete it", "Delete it"]), "It is deleted");
    assert_says!(world.run("Alice", "study create"), "is kept");
}

#[test]
fn a_move_that_would_nest_a_study_too_deeply_is_refused_and_it_still_opens() {
    let mut world = World::new();
    let line = shuffle(65);
    let line: Vec<_> = line.split(' ').collect();
    let nested = line.windows(2).map(|pair| format!("({} {} ", pair[0], pair[1]));
    world.analyse(&[("moves", &format!("a3-a4 {}{}", nested.collect::<String>(), ")".repeat(64)))]);
    world.taps(&["More", "Engine off", "More", "Keep as a study", "To the board", "Start"]);
    for route in &line[..64] {
        world.press("Alice", &format!("↳ {route}"));
    }
    world.taps(&["Next"]);
    world.run("Alice", "move move=c6-c5");
    world.taps(&["Previous"]);
    assert_says!(world.run("Alice", "move move=f6-f5"), "nested 64 deep");
    assert_says!(world.taps(&["Next"]), "▸c6-c5");
}

#[test]
fn a_barred_member_cannot_post() {
    let mut world = posted();
    world.run("Mod", "admin bar=@Alice");
    world.press("Alice", "Post it here");
    assert_eq!(world.channel().iter().filter(|it| it.contains("Traps")).count(), 1);
}

#[test]
fn every_screen_of_a_study_fits_in_every_language() {
    for language in Language::ALL {
        let mut world = World::new();
        world.language = language;
        world.write("Alice", "study create", "name", &"ş".repeat(60));
        world.run("Alice", "move move=e3-e4");
        world.comment("Alice", &"word ".repeat(200));
        let (mut waiting, mut seen) = (Vec::new(), Vec::new());
        loop {
            assert_fits_discord(world.shown());
            // The study must stay, so nothing is confirmed.
            let new = buttons(world.shown()).map(|it| it.id.clone()).filter(|id| {
                let is_about_studies = id.starts_with("study") || id.starts_with("homework");
                let confirms =
                    id.ends_with(":y") || id.starts_with("study-cut") && !id.ends_with(':');
                is_about_studies && !confirms && !id.starts_with("study-new")
            });
            waiting.extend(new.filter(|id| !seen.contains(id)).collect::<Vec<_>>());
            let Some(id) = waiting.pop() else { break };
            seen.push(id.clone());
            world.press_id("Alice", (0, id));
        }
        assert!(seen.len() > 10, "{seen:?}");
    }
}
