//! Studies on the page: writing one, reading it, following it live, and homework.

use serde_json::{Value, json};

use super::browser::{Browser, Site, plain};
use crate::support::stand_in::SITE;

const ANNOTATED: &str =
    "[Site \"İzmir\"] {Begin here.} 1. e3-e4! {<b>Good.</b>} e6-e5?? (1... a6-a5 {Safe.}) *";

fn signed_in(site: &Site, name: &str) -> Browser {
    site.launch(&site.telegram.user(name))
}

/// The texts that are there to be copied.
fn shared(page: &Browser) -> Vec<String> {
    let blocks = page.screen["panel"].as_array().unwrap().iter();
    blocks.filter(|it| it["type"] == "share").map(|it| plain(&it["url"])).collect()
}

fn step(page: &mut Browser, ply: usize) -> &mut Browser {
    let route = format!("{}/{ply}", plain(&page.block("moves")["base"]));
    page.go_to(&route)
}

fn is_at(ply: usize) -> impl Fn(&Value) -> bool {
    move |screen| screen["board"]["ply"] == ply
}

/// The coach is at the start of the annotated game's study, with its link and its live link.
fn share(site: &Site) -> (Browser, [String; 2]) {
    let mut coach = signed_in(site, "Coach");
    coach.go_to("/editor").submit("Open it", &json!({ "text": ANNOTATED }));
    let links = shared(coach.press("Keep as a study").press("Share…").press("Share by link"));
    assert_eq!(site.open(&links[1], None).screen["board"]["ply"], 2);
    step(coach.press("To the board"), 0);
    (coach, links.try_into().unwrap())
}

#[test]
fn anyone_with_the_link_steps_through_a_study_and_exports_it() {
    let site = Site::start();
    let (_coach, [link, _]) = share(&site);
    let mut reader = site.open(&link, None);
    reader.reads("Begin here.").reads("Site: İzmir");
    assert_eq!(reader.block("moves")["marks"], json!({ "0": "!", "1": "??" }));
    assert!(reader.screen["board"]["turn"].is_null() && reader.block("form").is_null());
    step(&mut reader, 1).reads("<b>Good.</b>").press("a6-a5").reads("Safe.");

    let delete = json!({ "study": [reader.route(), "delete"] });
    assert!(reader.act(&delete, json!({})).is_some());
    assert!(signed_in(&site, "Pupil").act(&delete, json!({})).unwrap().contains("Only its author"));
    assert!(shared(reader.press("Export"))[0].contains("e6-e5?? (1... a6-a5 {Safe.})"));
}

#[test]
fn followers_go_where_the_coach_goes_until_they_step_aside_or_it_is_closed() {
    let site = Site::start();
    let (mut coach, [_, live]) = share(&site);
    let [mut stranger, mut other] = [(); 2].map(|()| site.open(&live, None));
    let mut pupil = signed_in(&site, "Pupil");
    pupil.go_to(live.trim_start_matches(SITE));

    step(&mut coach, 1).play("h6-h5");
    assert_eq!(coach.submit("Save", &json!({ "comment": "New today.", "mark": "5" })), None);
    for follower in [&mut stranger, &mut other, &mut pupil] {
        follower.reads("New today.").wait_for(|it| plain(&it["panel"]).contains("!?"));
        assert_eq!(follower.screen["board"]["fen"], coach.screen["board"]["fen"]);
    }

    pupil.press("Step through it yourself").play("a3-a4");
    step(&mut coach, 0);
    stranger.wait_for(is_at(0));
    pupil.sync();
    pupil.wait_for(is_at(3)).press("Follow live").wait_for(is_at(0));

    coach.press("Share…").press("Stop sharing");
    for follower in [&mut stranger, &mut pupil] {
        follower.reads("is not shared");
    }
}

#[test]
fn the_page_follows_a_coach_who_teaches_in_the_chat_and_loses_all_when_they_are_forgotten() {
    let site = Site::start();
    let coach = site.discord.person("Coach");
    coach.command("/study create name:Live");
    coach.tap("Share…");
    coach.tap("Post it here");
    let post = coach.reads("by Coach");
    let live = post.links().into_iter().find(|it| it.ends_with("/live")).unwrap();
    let mut follower = site.open(live, None);
    coach.command("/move move:e3-e4");
    coach.command("/comment text:Watch this.");
    follower.wait_for(is_at(1)).reads("Watch this.");

    coach.confirm(&coach.command("/forget"));
    assert!(!follower.reads("has been deleted").screen.to_string().contains("Watch this"));
}

#[test]
fn homework_is_set_and_solved_on_the_page_and_its_results_come_in() {
    let site = Site::start();
    let (mut coach, _) = share(&site);
    step(&mut coach, 1).press("a6-a5");
    step(&mut coach, 1).press("Share…").press("Set as homework").press("Share by link");
    let [link] = shared(&coach).try_into().unwrap();

    let mut pupil = signed_in(&site, "Pupil");
    for page in [&mut site.open(&link, None), pupil.go_to(link.trim_start_matches(SITE))] {
        let panel = plain(&page.reads("Find the best move for Black").screen["panel"]);
        assert!(!panel.contains("a6-a5") && !panel.contains("Safe"), "{panel}");
    }
    pupil.play("e6-e5");
    pupil.reads("is not the move");
    coach.reads("not solved yet");
    pupil.play("a6-a5");
    pupil.reads("Solved.").reads("Safe.");
    coach.reads("✓ solved · wrong moves: 1");
}
