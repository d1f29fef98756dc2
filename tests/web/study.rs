//! Puzzles, lessons, reviews and analysis on the page.

use dama::learn::puzzles::{Collection, Puzzle, PuzzleId};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{
    browser::{Browser, Site, plain},
    games::guest_of_alice,
    local::Local,
};

/// Black's second move loses two men and lets White crown.
const BLUNDER: &str = "[White \"Ayşe\"] [Black \"Bora\"] 1. e3-e4 e6-e5 2. e4xe6xe8 a6-a5 *";

fn on_the_page(route: &str, test: impl FnOnce(&mut Browser)) {
    let folder = TempDir::new().unwrap();
    test(&mut Local::start(&folder).open(route));
}

fn puzzle_on(page: &Browser) -> &'static Puzzle {
    let id = u64::from_str_radix(page.route().split('/').nth(2).unwrap(), 16).unwrap();
    Collection::embedded().get(PuzzleId(id)).unwrap()
}

/// Each as its kind and its squares.
fn arrows(page: &Browser) -> Vec<String> {
    let all = page.screen["board"]["arrows"].as_array().unwrap().iter();
    all.map(|it| format!("{} {}", plain(&it["kind"]), plain(&it["squares"]))).collect()
}

fn paste(page: &mut Browser, text: &str) -> Option<String> {
    page.go_to("/editor").submit("Open it", &json!({ "text": text }))
}

fn has_gauge(screen: &Value) -> bool {
    screen["board"]["gauge"].is_number()
}

#[test]
fn a_solved_puzzle_raises_the_rating_and_leads_to_the_next_and_to_the_daily_one() {
    on_the_page("/puzzle", |page| {
        let puzzle = puzzle_on(page);
        assert!(page.block("moves").is_null(), "it would give the solution away");
        for route in puzzle.line.routes().iter().step_by(2) {
            page.play(&route.to_string());
        }
        page.reads("solved!").reads("(+");
        assert_eq!(page.screen["board"]["cue"], "right");
        assert_ne!(puzzle_on(page.press("Next puzzle")).id, puzzle.id);
        page.press("Daily puzzle").reads("Nobody has solved it yet");
    });
}

#[test]
fn a_wrong_move_in_a_puzzle_is_refuted_and_costs_rating_and_the_solution_can_be_stepped_through() {
    on_the_page("/puzzle", |page| {
        let line = &puzzle_on(page).line;
        let (right, legal) = (&line.routes()[0], line.start().legal_routes(line.rules()));
        let wrong = legal.iter().find(|it| it.as_move() != right.as_move()).unwrap();
        page.play(&wrong.to_string());
        page.reads("is not the solution").reads("answers: ");
        assert!(!plain(&page.screen["panel"]).contains("(+"));
        assert_eq!(
            arrows(page.reads("rating is now"))[0],
            format!("bad {wrong}").replace(['-', 'x'], "")
        );

        page.press("see the solution").reads("Solution: ");
        assert_eq!(arrows(page), [format!("good {right}").replace(['-', 'x'], "")]);
        let second = format!("{}/1", plain(&page.block("moves")["base"]));
        assert_eq!(page.go_to(&second).screen["board"]["ply"], 1);
    });
}

#[test]
fn a_lesson_explains_mistakes_gives_a_hint_and_is_ticked_off_once_passed() {
    on_the_page("/learn", |page| {
        page.reads("Understand the rules: 0 of").press("Begin the course");
        assert!(page.submit("e3-f4?", &json!({})).unwrap().contains("diagonal"));
        page.play("a3-a4");
        assert_eq!(arrows(page.reads("not what this task asks for")), ["bad a3a4"]);
        assert_eq!(arrows(page.press("Hint")), ["good e3e4"]);
        page.play("e3-e4");
        page.reads("Black answers b6-b5").play("e4-f4");
        assert_eq!(page.reads("never back").screen["board"]["ply"], 3);
        page.press("Next lesson").reads("Lesson 2 of").press("All lessons");
        assert!(plain(&page.reads(": 1 of").block("list")["items"][0]).contains("passed"));
    });
}

#[test]
fn a_finished_game_is_reviewed_with_a_graph_marks_and_the_better_move() {
    on_the_page("/new", |page| {
        assert_eq!(page.submit("Start together", &json!({ "colour": "white" })), None);
        for route in ["e3-e4", "e6-e5", "e4xe6xe8"] {
            page.play(route);
        }
        let game = page.press("Resign").route();
        page.press("Review").reads("Reviewing the game").reads("accuracy");
        assert_eq!(page.block("graph")["values"].as_array().unwrap().len(), 3);
        assert_eq!(page.block("moves")["marks"]["1"], "??");
        let shown = arrows(page.press("e6-e5 ??").reads("Better was"));
        assert!(shown[0] == "bad e6e5" && shown[1].starts_with("good "), "{shown:?}");

        // It is stored, so it is there at once.
        assert!(page.go_to(&game).press("Review").block("graph").is_object());
        page.go_to(&game).press("Analyse").wait_for(has_gauge).reads("White stands");
    });
}

#[test]
fn both_sides_move_on_an_analysis_board_and_the_engine_follows_every_variation() {
    on_the_page("/analysis", |page| {
        assert_eq!(arrows(page.wait_for(has_gauge).reads("③")).len(), 3);
        page.play("e3-e4");
        let fork = page.route();
        page.play("e6-e5");
        assert_eq!(arrows(page.wait_for(has_gauge)), ["good e4e6e8"]);
        page.press("① e4xe6xe8");
        assert_eq!(page.screen["board"]["ply"], 3);
        assert!(page.block("moves")["moves"].as_array().unwrap().len() > 3);

        page.go_to(&fork).play("a6-a5");
        assert_eq!(page.block("moves")["moves"], json!(["e3-e4", "a6-a5"]));
        page.press("Engine off");
        let start = format!("{}/1", plain(&page.block("moves")["base"]));
        assert_eq!(page.go_to(&start).press("e6-e5").block("moves")["moves"][2], "e4xe6xe8");
        assert!(!plain(&page.screen).contains("Thinking") && !has_gauge(&page.screen));
    });
}

#[test]
fn the_editor_opens_its_position_and_names_what_is_wrong_with_an_impossible_one() {
    on_the_page("/editor", |page| {
        assert_eq!(page.press("Clear the board").screen["board"]["isEditable"], true);
        let fields = |h8| json!({ "pieces": format!("Ww{}{h8}", ".".repeat(61)), "turn": "black" });
        assert!(page.submit("Analyse", &fields('w')).unwrap().contains("h8"));
        assert_eq!(page.submit("Analyse", &fields('B')), None);
        assert_eq!(page.wait_for(has_gauge).screen["board"]["fen"], "B:WKa1,b1:BKh8");
    });
}

#[test]
fn a_pasted_game_or_position_opens_and_a_bad_paste_is_explained() {
    on_the_page("/editor", |page| {
        assert_eq!(paste(page, BLUNDER), None);
        assert_eq!(page.reads("Ayşe vs Bora").screen["board"]["ply"], 4);
        assert_eq!(paste(page, "W:Wa2,Kb3:Ba7"), None);
        assert_eq!(page.screen["board"]["fen"], "W:Wa2,Kb3:Ba7");

        assert!(paste(page, "W:Wz9:Ba7").unwrap().contains("z9"));
        assert!(paste(page, "1. e3-e4 a6-b5").unwrap().contains("move 1 of Black"));
        assert!(paste(page, "Hello!").unwrap().contains("no game"));

        assert_eq!(paste(page, &format!("1. a3-a4 h6-h5 *\n\n{BLUNDER}")), None);
        let second = plain(&page.reads("these 2 games").block("list")["items"][1]["route"]);
        assert_eq!(page.go_to(&second).screen["board"]["ply"], 4);
    });
}

#[test]
fn the_engine_stays_out_of_the_position_of_a_running_rated_game() {
    let site = Site::start();
    let [alice, bob] = site.game("rated:true");
    let mut page = site.launch(&alice);
    page.play("a3-a4");
    site.launch(&bob).play("h6-h5");
    let fen = plain(&page.wait_for(|it| it["board"]["ply"] == 2).screen["board"]["fen"]);
    assert_eq!(paste(&mut page, &fen), None);
    assert!(arrows(page.reads("rated game")).is_empty() && !has_gauge(&page.screen));

    assert_eq!(paste(&mut page, "1. a3-a4 h6-h5"), None);
    assert!(page.press("Review").reads("rated game").screen["board"].is_null());
}

#[test]
fn the_engine_stays_out_of_the_position_that_a_channel_votes_on() {
    let site = Site::start();
    let alice = site.discord.person("Alice");
    let board = alice.command("/vote level:1 window:10s");
    alice.press(&board, "a3-a4");
    alice.reads("Dama played");
    let export = alice.command("/export format:fen").content;
    let mut page = site.launch(&site.telegram.user("Stranger"));
    assert_eq!(paste(&mut page, export.lines().last().unwrap().trim_matches('`')), None);
    assert!(arrows(page.reads("A channel is voting")).is_empty() && !has_gauge(&page.screen));
}

#[test]
fn a_guest_is_offered_no_study_and_gets_none_by_asking() {
    let site = Site::start();
    let (_alice, mut guest) = guest_of_alice(&site);
    assert!(!plain(&guest.welcome["menu"]).contains("Puzzles"));
    let own_game = format!("{}/0/0", guest.route().replace("/game/", "/board/"));
    for route in
        ["/puzzle", "/puzzle/daily", "/learn", "/learn/steps/0", "/analysis", "/editor", &own_game]
    {
        assert!(plain(&guest.go_to(route).screen["panel"]).contains("As a guest"), "{route}");
    }
    for (route, action) in [("/puzzle", "next"), ("/learn/steps/0", "reveal"), ("/editor", "paste")]
    {
        let rest = json!({ "fields": { "text": BLUNDER } });
        assert!(
            guest.act(&json!({ "board": [route, action] }), rest).unwrap().contains("As a guest")
        );
    }
}

#[test]
fn the_zone_of_the_daily_puzzle_can_be_set_on_the_page() {
    let site = Site::start();
    let alice = site.telegram.user("Alice");
    let mut browser = site.launch(&alice);
    let fields = json!({ "language": "", "timezone": "Asia/Kuwait" });
    assert_eq!(browser.go_to("/account").submit("Save", &fields), None);
    alice.say("/settings").must_say("Asia/Kuwait");
}
