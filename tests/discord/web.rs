//! The way from Discord to the board in a browser, and `doctor`'s check of the page.

use std::net::TcpListener;

use super::{
    running::{assert_fails, run},
    stand_in::{Dama, GENERAL, Message, StandIn},
    table::{Table, ai_answer},
};

/// Nothing is ever fetched from it.
pub const SITE: &str = "https://127.0.0.1:8443";
pub const BUTTON: &str = "Web board";

pub fn config(site: &str) -> String {
    format!("web.listen = '127.0.0.1:0'\nweb.public_url = '{site}'")
}

/// Checks that a link that signs in has stayed out of the log, and returns where it leads.
#[track_caller]
pub fn destination<'a>(dama: &Dama, link: &'a str) -> &'a str {
    let (address, secret) = link.split_once("#link=").unwrap();
    assert!(secret.len() >= 22 && !dama.log().contains(secret), "{secret}");
    address
}

fn start() -> (StandIn, Dama) {
    let discord = StandIn::start();
    let dama = Dama::start_with(&discord, &config(SITE));
    (discord, dama)
}

/// Where the one link of a private answer leads.
#[track_caller]
fn opened(dama: &Dama, answer: &Message) -> String {
    let [link] = answer.links()[..] else { panic!("there is not one link on:\n{answer:?}") };
    assert!(answer.is_private() && !answer.says("#link="), "{answer:?}");
    destination(dama, link).into()
}

#[track_caller]
fn assert_has_the_button(board: &Message) {
    let buttons = board.labels().iter().filter(|label| label.contains(BUTTON)).count();
    assert!(buttons == 1 && board.links().is_empty(), "{board:?}");
}

#[test]
fn without_a_page_there_is_no_button_and_web_says_why() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let table = Table::open(&discord, "");
    assert!(!table.board.offers(BUTTON));
    assert!(table.white.command("/web").must_say("set up no page").is_private());
    assert!(!table.white.command("/play invite:true").says("browser"));
    assert!(table.white.command("/tournament create name:Cup").links().is_empty());
}

#[test]
fn web_opens_the_callers_game_in_this_channel_and_elsewhere_their_list() {
    let (discord, dama) = start();
    let table = Table::open(&discord, "");
    let game = opened(&dama, table.white.command("/web").must_say("Game #1"));
    assert!(game.starts_with(&format!("{SITE}/game/")));
    assert_eq!(opened(&dama, &discord.person("Eve").command("/web")), format!("{SITE}/"));
    let private = table.white.in_private();
    assert_eq!(destination(&dama, private.command("/web").links()[0]), format!("{SITE}/"));
    assert_eq!(destination(&dama, private.command("/web game:1").links()[0]), game);
}

#[test]
fn a_press_gives_each_their_own_link_and_the_address_to_watch() {
    let (discord, dama) = start();
    let table = Table::open(&discord, "");
    let people = [table.white.clone(), table.black.clone(), discord.person("Eve")];
    let answers = people.each_ref().map(|person| person.press(&table.board, BUTTON));
    let game = opened(&dama, &answers[0]);
    for (person, answer) in people.iter().zip(&answers) {
        assert_eq!((answer.only_for, &opened(&dama, answer)), (Some(person.id), &game));
        answer.must_say(&format!("watch at <{game}>"));
        let world = discord.world();
        let holders = world.messages.values().filter(|it| it.links() == answer.links());
        assert_eq!(holders.count(), 1);
    }
}

#[test]
fn a_game_in_a_private_thread_has_no_address_to_watch() {
    let (discord, dama) = start();
    let thread = discord.world().add_thread(GENERAL, "ours", true);
    let [alice, bob, eve] = ["Alice", "Bob", "Eve"].map(|name| discord.person(name).at(thread));
    let table = Table::between(&discord, &alice, &bob, "");
    let own = alice.press(&table.board, BUTTON);
    assert!(opened(&dama, &own).contains("/game/") && !own.says(SITE));
    assert!(eve.press(&table.board, BUTTON).must_say("only its players").links().is_empty());
    eve.at(GENERAL).command("/web game:1").must_say("no such game");
}

#[test]
fn every_board_has_the_button_and_a_press_leaves_the_board_as_it_is() {
    let (discord, dama) = start();
    let mut table = Table::open(&discord, "");
    assert_has_the_button(&table.play("e3-e4 a6-a5"));
    assert_has_the_button(&discord.person("Eve").command("/board"));
    let own = table.white.command("/board");
    assert_has_the_button(&own);
    assert_ne!(table.white.press(&own, BUTTON).id, own.id);
    assert_has_the_button(&table.white.press(&own, "More"));
    table.white.confirm(&table.white.command("/resign"));
    let last = table.next_board("resigned");
    assert_has_the_button(&last);
    assert!(opened(&dama, &table.black.press(&last, BUTTON)).contains("/game/"));

    let carol = discord.person("Carol").in_private();
    let thinking = carol.command("/play level:1 colour:black");
    assert_has_the_button(&thinking);
    let board = if thinking.says("thinking") { ai_answer(&carol, &thinking) } else { thinking };
    assert_has_the_button(&board);
    assert_ne!(carol.press(&board, BUTTON).id, board.id);
}

#[test]
fn sixteen_pieces_and_an_offer_leave_room_for_the_button() {
    let (discord, _dama) = start();
    let pieces = "a2,b2,c2,d2,e2,f2,g2,h2,a4,b4,c4,d4,e4,f4,g4,h4";
    let mut table = Table::open(&discord, &format!("position:W:W{pieces}:Ba7,h7"));
    table.black.command("/draw");
    let board = table.next_board("draw");
    assert_has_the_button(&board);
    assert!(pieces.split(',').chain(["Accept", "Decline", "More"]).all(|it| board.offers(it)));
}

#[test]
fn an_invitations_link_for_the_browser_can_be_pasted_into_join() {
    let (discord, dama) = start();
    let card = discord.person("Alice").command("/play invite:true");
    let link = card.content.split(['<', '>']).find(|it| it.starts_with(SITE)).unwrap();
    let code = link.strip_prefix(&format!("{SITE}/join#code=")).unwrap();
    assert!(card.is_private() && card.code_spans().any(|it| it == code));
    let bob = discord.person("Bob").in_private();
    bob.accept(bob.command(&format!("/join code:{link}")).must_say("Alice invites you"));
    bob.reads("Alice");
    assert!(!dama.log().contains(code));
}

#[test]
fn a_tournaments_card_and_standings_link_to_its_page() {
    let (discord, _dama) = start();
    let olga = discord.person("Olga");
    let card = olga.command("/tournament create name:Winter Cup");
    let [link] = card.links()[..] else { panic!("there is not one link on:\n{card:?}") };
    assert!(link.starts_with(&format!("{SITE}/tournament/")) && !link.contains('#'));
    for name in ["Alice", "Bob"] {
        discord.person(name).accept(&card);
    }
    olga.command("/tournament start");
    let running = olga.sees("the new card", |it| it.id == card.id && it.offers("Standings"));
    assert_eq!(running.links(), [link]);
    assert_eq!(olga.press(&running, "Standings").links(), [link]);
}

#[test]
fn doctor_follows_the_public_address_to_the_page_and_its_socket() {
    let discord = StandIn::start();
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let config = |url: &str| {
        format!("web.listen = '{address}'\nweb.public_url = '{url}'\nhttp.listen = '127.0.0.1:0'")
    };
    let dama = Dama::prepare(&discord, &config(&format!("http://{address}")));
    let stopped = run(&mut dama.command("doctor"));
    assert!(stopped.status == 0 && stopped.output.contains("not running"), "{}", stopped.output);

    let dama = dama.started(None);
    let running = run(&mut dama.command("doctor"));
    assert!(running.output.contains(&format!("ok (http://{address})")), "{}", running.errors);
    let monitoring = dama.logs("/healthz");
    for (url, words) in [
        (format!("http://{}", monitoring.rsplit_once("address=").unwrap().1), "does not serve"),
        (format!("https://{address}"), "Cannot reach"),
        (format!("http://localhost:{}", address.port()), "web.public_url has changed"),
    ] {
        dama.configure(&config(&url));
        assert_fails(&mut dama.command("doctor"), 2, words);
    }
}
