//! The endgame trainer on the page.

use serde_json::json;
use tempfile::TempDir;

use super::{
    browser::{Browser, Site, plain},
    games::guest_of_alice,
    local::Local,
};

fn arrow(page: &Browser, kind: &str) -> Option<String> {
    let arrows = page.screen["board"]["arrows"].as_array().unwrap();
    let squares = arrows.iter().find(|it| it["kind"] == kind)?["squares"].as_array().unwrap();
    Some(squares.iter().map(plain).collect::<Vec<_>>().join("-"))
}

fn hint(page: &mut Browser) -> String {
    arrow(page.press("Hint"), "good").unwrap()
}

#[test]
fn an_idea_leads_to_a_position_that_outlasts_a_restart_and_is_won() {
    let folder = TempDir::new().unwrap();
    let local = Local::start(&folder);
    let mut page = local.open("/endgames");
    assert_eq!(page.block("list")["items"][0]["route"], "/endgame/net");
    assert_eq!(arrow(page.go_to("/endgame/net"), "good").unwrap(), "h8-h5");
    page.press("Practise").reads("takes 2 moves");
    let (first, action) = (hint(&mut page), page.screen["board"]["turn"]["action"].clone());
    page.play(&first);
    // The same move comes again, as after a lost answer.
    let squares: Vec<_> = first.split('-').collect();
    assert_eq!(page.act(&action, json!({ "squares": squares })), None);
    assert_eq!(page.screen["board"]["ply"], 2);
    drop(local);

    let local = Local::start(&folder);
    let mut page = local.open("/endgame/net/play");
    page.reads("takes one move");
    let last = hint(&mut page);
    page.play(&last);
    assert_eq!(page.reads("You have won").screen["board"]["cue"], "right");
    page.press("New position").reads("takes 2 moves");
}

#[test]
fn a_mistake_leaves_the_board_and_is_drawn_beside_the_right_move() {
    let folder = TempDir::new().unwrap();
    let local = Local::start(&folder);
    let mut page = local.open("/endgame/chase/play");
    page.reads("hold the draw");
    // Few moves hold, so one of the first that are tried is a mistake.
    while page.screen["board"]["cue"] != "wrong" {
        if page.screen["board"]["turn"].is_null() {
            page.press("New position");
        }
        let board = page.screen["board"].clone();
        let squares = &board["turn"]["legal"][0]["squares"];
        page.act(&board["turn"]["action"], json!({ "squares": squares }));
        assert_eq!(
            page.screen["board"]["cue"] == "wrong",
            page.screen["board"]["fen"] == board["fen"]
        );
    }
    assert!(arrow(&page, "bad").is_some());
    let right = arrow(page.reads("loses."), "good").unwrap();
    page.play(&right);
    page.reads("✅");
}

#[test]
fn a_guest_has_no_endgames() {
    let site = Site::start();
    let (_, mut guest) = guest_of_alice(&site);
    for route in ["/endgames", "/endgame/net", "/endgame/net/play"] {
        assert!(guest.go_to(route).screen["board"].is_null() && guest.block("list").is_null());
        assert!(guest.block("buttons").is_null(), "{route}");
    }
}

#[test]
fn the_ai_plays_on_with_its_only_thread_while_the_largest_ending_is_solved() {
    let site = Site::start_with("engine.threads = 1");
    let mut learner = site.launch(&site.telegram.user("Alice"));
    learner.go_to("/endgame/three-men/play").reads("Working out");

    let bob = site.telegram.user("Bob");
    bob.say("/play level:1");
    let mut player = site.launch(&bob);
    player.play("e3-e4");
    player.wait_for(|screen| screen["board"]["ply"] == 2);
    learner.sync();
    assert!(plain(&learner.screen["panel"]).contains("Working out"));
}
