//! The opening explorer on the page.

use tempfile::TempDir;

use super::{
    browser::{Browser, Site, plain},
    games::guest_of_alice,
    local::Local,
};

fn first_listed(page: &Browser, field: &str) -> String {
    plain(&page.block("openings")["moves"][0][field])
}

#[test]
fn the_book_is_explored_by_its_list_and_on_the_board_and_leads_to_analysis() {
    let folder = TempDir::new().unwrap();
    let local = Local::start(&folder);
    let mut page = local.open("/openings");
    let (best, route) =
        (first_listed(page.reads("White to move"), "label"), first_listed(&page, "route"));
    assert_eq!(page.go_to(&route).route(), format!("/openings/plyyard/{best}/1"));
    let reply = first_listed(&page, "label");
    page.play(&reply);
    assert!(page.try_move("a2-b3").is_some());

    // Stepping back keeps the later moves.
    let base = plain(&page.block("moves")["base"]);
    assert_eq!(page.go_to(&format!("{base}/1")).block("moves")["moves"][1], reply);
    let fen = page.press("Federation rules").screen["board"]["fen"].clone();
    assert_eq!(page.route(), format!("/openings/federation/{best}/1"));
    assert!(page.press("Analyse").route().starts_with("/analysis/"));
    assert_eq!(page.screen["board"]["fen"], fen);

    assert_eq!(page.go_to("/openings/plyyard/e3-e4/e4-e5/9").route(), "/openings/plyyard/e3-e4/1");
}

#[test]
fn the_book_is_closed_during_a_rated_game_and_counts_it_afterwards() {
    let site = Site::start();
    let [alice, bob] = site.game("rated:true");
    let mut page = site.launch(&alice);
    page.play("a3-a4");
    site.launch(&bob).play("h6-h5");
    let game = page.wait_for(|it| it["board"]["ply"] == 2).route();
    page.go_to("/openings/plyyard/a3-a4/h6-h5/2").reads("rated game");
    assert!(page.block("openings").is_null() && page.screen["board"]["arrows"][0].is_null());

    page.go_to(&game).press("Resign");
    page.go_to("/openings").reads("White 0, drawn 0, Black 1");
    let mut stranger = site.launch(&site.telegram.user("Stranger"));
    assert!(!plain(&stranger.go_to("/openings").reads("a3-a4").screen["panel"]).contains("drawn"));
}

#[test]
fn a_guest_gets_no_book() {
    let site = Site::start();
    let (_alice, mut guest) = guest_of_alice(&site);
    assert!(plain(&guest.go_to("/openings").screen["panel"]).contains("As a guest"));
}
