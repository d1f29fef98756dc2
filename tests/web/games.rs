use std::time::Duration;

use serde_json::{Value, json};

use super::browser::{Browser, Site, invitation_route, on_loopback, plain};
use crate::support::stand_in::{
    Dama, Outage, Player, SERVER, StandIn, TestClock,
    telegram::{GROUP, User},
};

fn ply_is(ply: usize) -> impl Fn(&Value) -> bool {
    move |screen| screen["board"]["ply"] == ply
}

/// Alice invites from Discord, and a guest takes the seat with Black.
pub fn guest_of_alice(site: &Site) -> (Player, Browser) {
    let alice = site.discord.person("Alice");
    let card = alice.command("/play invite:true colour:white");
    let mut guest = site.open(&invitation_route(&card), None);
    guest.reads("Alice invites you");
    assert!(guest.submit("Accept", &json!({ "name": " " })).unwrap().contains("Give a name"));
    assert_eq!(guest.submit("Accept", &json!({ "name": "<b>Zeynep</b>" })), None);
    (alice, guest)
}

#[test]
fn it_is_the_same_game_in_the_chat_and_on_the_page_at_any_ply() {
    let site = Site::start();
    let [alice, bob] = site.game("");
    let mut page = site.launch(&alice);
    assert!(page.try_move("e3-f4").unwrap().contains("diagonal"));
    page.play("e3-e4");
    assert!(bob.reads("Alice played e3-e4").notifies(bob.id));
    assert!(page.screen["board"]["premove"].is_object());

    bob.write("/move e6-e5");
    page.reads("You must capture");
    assert_eq!(page.screen["board"]["recent"][1]["squares"], json!(["e6", "e5"]));
    alice.write("/move e4xe6xe8");
    assert_eq!(
        page.wait_for(ply_is(3)).screen["board"]["recent"][2]["victims"],
        json!(["e5", "e7"])
    );
}

#[test]
fn nobody_is_pinged_for_a_game_that_they_have_before_their_eyes() {
    let site = Site::start();
    let [alice, bob] = site.game("");
    let mut page = site.launch(&bob);
    alice.write("/move a3-a4");
    assert!(!bob.reads("Alice played a3-a4").notifies(bob.id));
    page.play("h6-h5");

    page.send(&json!({ "type": "visible", "visible": false }));
    page.sync();
    alice.write("/move b3-b4");
    assert!(bob.reads("Alice played b3-b4").notifies(bob.id));
}

#[test]
fn a_ping_is_made_up_for_if_the_page_dies_before_it_has_shown_the_move() {
    let site = Site::start();
    let [alice, bob] = site.game("");
    let page = site.launch(&bob);
    alice.write("/move a3-a4");
    bob.reads("Alice played a3-a4");
    drop(page);
    bob.sees("the ping", |it| it.says("Alice played a3-a4") && it.notifies(bob.id));
}

#[test]
fn a_live_game_on_the_page_costs_the_chat_no_edit_until_a_player_comes_back() {
    let site = Site::start();
    let users = site.game("clock:10+5").map(|user| user.in_private());
    for user in &users {
        user.reads("first move due");
    }
    let [mut white, mut black] = users.each_ref().map(|user| site.launch(user));
    for (own, reply) in [("a3-a4", "h6-h5"), ("b3-b4", "g6-g5")] {
        white.play(own);
        black.play(reply);
    }
    let clock = &white.wait_for(ply_is(4)).screen["board"]["seats"]["white"]["clock"];
    assert!(clock["startsIn"] == 0 && clock["left"].as_u64() > Some(540_000), "{clock}");
    let has_moves = |user: &User| user.screen().iter().any(|message| message.says("played"));
    assert!(!users.iter().any(has_moves));

    drop(white);
    users[0].reads("Bob played g6-g5");
    assert!(!has_moves(&users[1]));
}

#[test]
fn offers_resigning_and_the_rematch_work_on_the_page() {
    let site = Site::start();
    let [mut alice, mut bob] = site.game("").map(|user| site.launch(&user));
    alice.play("a3-a4");
    alice.press("Undo");
    bob.reads("would like to take back a3-a4").press("Accept");
    alice.wait_for(ply_is(0)).press("Offer a draw");
    bob.reads("offers").press("Decline");
    alice.reads("Bob declined the draw").press("Resign");
    bob.reads("Bob wins").press("Rematch").reads("waiting for an answer");
    alice.press("A rematch is on offer").press("Accept");
    bob.play("c3-c4");
    assert_eq!(alice.wait_for(ply_is(1)).screen["board"]["bottom"], "black");
}

#[test]
fn a_move_that_is_sent_again_is_played_once_even_across_a_kill() {
    let mut site = Site::start();
    let [alice, bob] = site.game("");
    let mut page = site.launch(&alice);
    let (action, squares) =
        (page.screen["board"]["turn"]["action"].clone(), json!({ "squares": ["a3", "a4"] }));
    page.play("a3-a4");
    bob.write("/move h6-h5");
    page.wait_for(ply_is(2));
    site.dama.kill_and_restart();

    let mut page = site.open(&page.route(), page.sign_in.as_deref());
    assert_eq!(page.act(&action, squares), None);
    assert_eq!(page.block("moves")["moves"], json!(["a3-a4", "h6-h5"]));
}

#[test]
fn a_watchers_link_follows_the_game_and_moves_nothing() {
    let site = Site::start();
    let [alice, _] = site.game("");
    let mut page = site.launch(&alice);
    let mut watcher = site.open(&plain(&page.block("share")["url"]), None);
    let mut stranger = site.launch(&site.telegram.user("Carol"));
    let action = page.screen["board"]["turn"]["action"].clone();
    for onlooker in [&mut watcher, stranger.go_to(&page.route())] {
        assert!(onlooker.screen["board"]["turn"].is_null() && onlooker.block("buttons").is_null());
        assert!(onlooker.act(&action, json!({ "squares": ["a3", "a4"] })).is_some());
    }
    page.play("b3-b4");
    for onlooker in [&mut watcher, &mut stranger] {
        assert_eq!(onlooker.wait_for(ply_is(1)).block("moves")["moves"], json!(["b3-b4"]));
    }
}

#[test]
fn the_address_of_a_private_game_shows_it_to_nobody_else() {
    let site = Site::start();
    let alice = site.telegram.user("Alice");
    alice.say("/play level:1");
    let mut page = site.launch(&alice);
    assert!(page.block("share").is_null());
    page.play("a3-a4");
    page.wait_for(ply_is(2)).press("Hint").reads("Try ");
    let mut stranger = site.launch(&site.telegram.user("Carol"));
    assert!(stranger.go_to(&page.route()).reads("is private").screen["board"].is_null());
    assert!(site.open(&page.route(), None).reads("is private").screen["board"].is_null());
}

#[test]
fn a_guest_takes_the_seat_finds_the_game_again_and_can_do_nothing_else() {
    let site = Site::start();
    let (alice, mut guest) = guest_of_alice(&site);
    alice.command("/move move:a3-a4");
    guest.play("h6-h5");
    assert!(alice.reads("h6-h5").notifies(&alice));

    let mut again = site.open("/", guest.sign_in.as_deref());
    assert_eq!(again.block("list")["items"][0]["route"], guest.route());
    again.go_to("/new").reads("As a guest");
    assert!(again.act(&json!({ "playAi": null }), json!({})).unwrap().contains("As a guest"));
}

#[test]
fn a_guest_can_delete_their_data_which_ends_their_sign_in_everywhere() {
    let site = Site::start();
    let (alice, mut guest) = guest_of_alice(&site);
    let token = guest.sign_in.clone();
    let mut other = site.open("/account", token.as_deref());
    other.press("Delete my data").reads("has forgotten you");
    alice.reads("aborted");
    assert!(guest.go_to("/games").reads("send /web").block("list").is_null());
    assert_eq!([other.sign_in, site.open("/", token.as_deref()).sign_in], [None, None]);
}

#[test]
fn a_seek_on_the_page_meets_one_from_a_chat_and_the_two_exchange_quick_messages() {
    let site = Site::start();
    let mut page = site.launch(&site.telegram.user("Alice"));
    page.go_to("/new").reads("will learn your name");
    let terms = json!({ "pace": "7", "rated": "true", "rules": "plyyard" });
    assert_eq!(page.submit("Find an opponent", &terms), None);
    page.reads("is looking for an opponent");

    let bernd = site.discord.person("Bernd").speaking("de").in_private();
    bernd.command("/seek days:7 rated:true");
    page.press("Good luck!");
    bernd.press(&bernd.press(&bernd.reads("Viel Glück"), "Nachricht"), "Danke");
    page.reads("Bernd: Thanks!");

    site.discord.person("Carol").command("/seek days:1");
    page.go_to("/new").press("Carol · 1 day").wait_for(|it| it["board"]["seats"].is_object());
    assert!(plain(&page.screen["title"]).contains("Carol"));
}

#[test]
fn a_rated_invitation_has_a_link_for_the_browser_but_no_seat_for_a_guest() {
    let site = Site::start();
    let card = site.telegram.user("Alice").say("/play invite:true rated:true");
    let link = card.text.rsplit(' ').next().unwrap();
    let mut guest = site.open(link, None);
    assert!(guest.reads("guests are never rated").block("form").is_null());
    let forced = json!({ "join": link.rsplit('=').next().unwrap() });
    let refusal = guest.act(&forced, json!({ "fields": { "name": "Zeynep" } }));
    assert!(refusal.unwrap().contains("never rated") && guest.sign_in.is_none());
}

#[test]
fn a_tournaments_page_has_its_standings_and_its_running_boards() {
    let site = Site::start();
    let [alice, bob] = ["Alice", "Bob"].map(|name| site.telegram.user(name).in_group(GROUP));
    alice.write("/tournament create name:Cup days:3");
    let card = alice.reads("Open for entry");
    let url =
        card.keys().map(|key| format!("{key:?}")).find(|key| key.contains("/tournament/")).unwrap();
    let route: String =
        url[url.find("/tournament/").unwrap()..].chars().take_while(|&it| it != '"').collect();
    let mut page = site.open(&route, None);
    for user in [&alice, &bob] {
        user.write("/tournament join");
    }
    page.wait_for(|screen| {
        plain(&screen["panel"]).contains("Alice") && plain(&screen["panel"]).contains("Bob")
    });
    alice.write("/tournament start");
    let board = page.reads("Round 1").reads("Game #1").block("list")["items"][0]["route"].clone();
    assert_eq!(page.block("table")["rows"].as_array().unwrap().len(), 2);
    assert!(page.go_to(&plain(&board)).screen["board"].is_object());
}

#[test]
fn a_link_from_discord_signs_in_once_and_opens_the_game() {
    let site = Site::start();
    let alice = site.discord.person("Alice");
    alice.command("/play level:1 colour:white");
    let answer = alice.command("/web");
    let link = answer.links()[0];
    let mut page = site.open(link, None);
    assert!(page.sign_in.is_some());
    page.play("e3-e4");
    page.wait_for(ply_is(2));

    let stranger = site.open(link, None);
    assert!(stranger.sign_in.is_none() && stranger.screen["board"]["turn"].is_null());
}

#[test]
fn someone_who_plays_the_ai_meanwhile_is_taken_to_their_seeks_game_when_it_begins() {
    let site = Site::start();
    let mut page = site.launch(&site.telegram.user("Alice"));
    let terms = json!({ "pace": "5+3", "rated": "false", "rules": "plyyard" });
    assert_eq!(page.go_to("/new").submit("Find an opponent", &terms), None);
    let seek = page.route();
    assert_eq!(page.go_to("/new").submit("Start", &json!({ "strength": "1" })), None);
    assert_ne!(page.route(), seek);

    site.discord.person("Bob").command("/seek clock:5+3 rated:false");
    page.wait_for(|screen| screen["route"] == *seek);
    assert!(plain(&page.screen["title"]).contains("Bob"));
}

#[test]
fn a_rematch_against_the_ai_on_the_page_posts_nothing_in_the_old_games_channel() {
    let site = Site::start();
    let alice = site.discord.person("Alice");
    alice.command("/play level:1 colour:white");
    let mut page = site.open(alice.command("/web").links()[0], None);
    page.play("e3-e4");
    page.wait_for(ply_is(2)).press("Resign").press("Rematch").wait_for(ply_is(1));
    alice.command("/board").must_say("#1");
}

#[test]
fn a_tournaments_player_is_there_once_they_open_their_game_and_can_open_the_others() {
    let site = Site::start();
    let all = ["Alice", "Bob", "Carol", "Dan"].map(|name| site.telegram.user(name).in_group(GROUP));
    let card = all[0].say("/tournament create name:Cup format:swiss days:3");
    for user in &all {
        user.toast(&card, card.key("Join").unwrap());
    }
    all[0].write("/tournament start");
    all[0].reads("#2");
    let mut pages = all.map(|user| site.launch(&user));
    let routes = pages.each_ref().map(Browser::route);
    for page in &mut pages {
        assert!(!plain(&page.screen["panel"]).contains("I am here"));
        assert!(routes.iter().all(|route| page.go_to(route).screen["board"].is_object()));
    }
}

#[test]
fn a_guests_flag_does_not_fall_while_the_bot_is_cut_off() {
    let (discord, clock, (address, config)) = (StandIn::start(), TestClock::new(), on_loopback());
    let _dama = Dama::prepare(&discord, &config).started(Some(&clock));
    let alice = discord.person("Alice");
    let route = invitation_route(&alice.command("/play invite:true colour:white clock:3+0"));
    let mut guest = Browser::open(address, &format!("http://{address}"), &route, None);
    assert_eq!(guest.submit("Accept", &json!({ "name": "Zeynep" })), None);
    alice.reads("your move");
    alice.command("/move move:e3-e4");
    guest.play("a6-a5");
    alice.command("/move move:h3-h4");
    guest.wait_for(ply_is(3)).sync();
    clock.settle();

    discord.world().gateway.outage = Some(Outage::Refusing);
    discord.world().gateway.fall_silent(SERVER);
    clock.pass(Duration::from_mins(10));
    let mut guest = Browser::open(
        address,
        &format!("http://{address}"),
        &guest.route(),
        guest.sign_in.as_deref(),
    );
    guest.play("b6-b5");
    assert_eq!(guest.screen["board"]["ply"], 4);
}

#[test]
fn refused_moves_do_not_fill_the_quota_of_forgiven_lag() {
    let site = Site::start();
    let [mut alice, mut bob] = site.game("clock:1+0").map(|user| site.launch(&user));
    alice.play("e3-e4");
    bob.play("a6-a5");
    // Two moves have earned her less than a second, and she claims not to have thought at all.
    (0..7).for_each(|_| assert!(alice.try_move("a2-a5").is_some()));
    std::thread::sleep(Duration::from_millis(1_500));
    alice.play("h3-h4");
    let left = alice.screen["board"]["seats"]["white"]["clock"]["left"].as_u64().unwrap();
    assert!(left < 59_500, "{left}");
}

#[test]
fn a_tournaments_page_shows_the_break_with_the_next_pairings_and_leads_to_earlier_rounds() {
    let site = Site::start();
    let [alice, bob] = ["Alice", "Bob"].map(|name| site.discord.person(name));
    let card = alice.command("/tournament create name:Cup double:true clock:5+3 thread:false");
    for player in [&alice, &bob] {
        player.accept(&card);
    }
    alice.command("/tournament start");
    bob.reads("your move");
    bob.confirm(&bob.command("/resign"));
    let link = card.links()[0].to_owned();
    let route = &link[link.find("/tournament/").unwrap()..];
    let mut page = site.open(route, None);
    let next = &page.reads("Round 2 of 2 begins").block("table")["rows"];
    assert_eq!(*next, serde_json::json!([["Bob", "Alice", "–"]]));
    let first = &page.go_to(&format!("{route}/1")).block("table")["rows"];
    assert_eq!(*first, serde_json::json!([["Alice", "Bob", "1–0"]]));
}
