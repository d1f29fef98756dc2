//! Typed moves: suggestions, refusals that teach, and messages that are no move at all.

use std::time::Duration;

use super::{
    stand_in::{BOT, Dama, StandIn, TestClock},
    table::Table,
};

#[test]
fn a_refusal_is_private_names_the_rule_and_shows_what_is_legal() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let table = Table::open(&discord, "");
    for (typed, rule) in [
        ("e3-f4", "diagonally"),
        ("e3-e5", "too far"),
        ("e6-e5", "your opponent's"),
        ("e4-e5", "no piece on e4"),
        ("hello", "can't find a move"),
    ] {
        let refusal = table.white.command(&format!("/move move:{typed}"));
        assert!(refusal.must_say(rule).must_say("`e3-e4`").is_private() && refusal.has_board());
    }
    table.white.command(&format!("/move move:{}", "e3 ".repeat(1_999))).must_say("too long");
    table.assert_in_step();
}

#[test]
fn only_the_player_whose_turn_it_is_can_move() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let (table, carol) = (Table::open(&discord, ""), discord.person("Carol"));
    table.black.command("/move move:e3-e4").must_say("not your turn");
    table.black.press(&table.board, "e3").must_say("not your turn");
    carol.command("/move move:e3-e4").must_say("no game here");
    for line in ["/move move:e3-e4 game:1", "/resign game:1", "/draw game:1", "/undo game:1"] {
        assert!(carol.command(line).must_say("Only this game's players").is_private());
    }
    carol.press(&table.board, "Abort").must_say("Only this game's players");
    carol.reply(&table.board, "e3-e4").must_say("Only this game's players");
    assert!(carol.command("/board").must_say("Alice").has_board());
    table.assert_in_step();
}

#[test]
fn a_compulsory_unfinished_or_ambiguous_capture_offers_its_completions() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "position:W:Wa2,d3:Bd4,d6,h7");
    assert!(table.white.command("/move move:a2-a3").must_say("compulsory").offers("d3xd5xd7"));
    table.white.press(table.white.command("/move move:d3xd5").must_say("goes on"), "d3xd5xd7");
    table.expect("d3xd5xd7").must_say("taking 2 pieces");

    let mut table = Table::open(&discord, "position:W:WKh1,a2:Bh6,a7");
    let question = table.white.command("/move move:h1xh6");
    assert!(question.must_say("fits 2").offers("h1xh7"));
    table.white.press(&question, "h1xh8");
    table.expect("h1xh8");
}

#[test]
fn suggestions_narrow_as_the_move_is_typed() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let table = Table::open(&discord, "");
    assert_eq!(table.white.suggestions("/move move:").len(), 8);
    assert_eq!(table.white.suggestions("/move move:E"), [("e3-e4".into(), "e3-e4".into())]);
    assert_eq!(table.black.suggestions("/move move:"), []);
    assert_eq!(discord.person("Carol").suggestions("/move move:e3"), []);
}

#[test]
fn a_move_among_words_is_asked_about_and_either_form_of_mention_works() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "");
    assert!(table.white.say("is a3-a4 any good here?").offers("Play a3-a4"));
    table.white.write(&format!("**E3 to E4**, <@!{BOT}>"), None);
    table.expect("e3-e4");
    assert!(table.black.say("a6").must_say("Where does").offers("a5"));
}

#[test]
fn chatter_and_other_bots_are_ignored() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let (mut table, robot) = (Table::open(&discord, ""), discord.person("Robot"));
    discord.world().users.get_mut(&robot.id).unwrap().is_bot = true;
    robot.write(&format!("<@{BOT}> e3-e4"), None);
    table.white.write(&format!("<@{BOT}> is a good bot"), None);
    table.white.write("a3-a4", None);
    table.play("e3-e4 h6-h5");
    assert!(table.white.screen().iter().all(|message| message.reply_to.is_none()));
    table.assert_in_step();
}

#[test]
fn a_refused_message_gets_a_reply_that_goes_after_a_minute_even_across_a_restart() {
    let (discord, clock) = (StandIn::start(), TestClock::new());
    let mut dama = Dama::start_on(&discord, &clock);
    let alice = discord.person("Alice");
    let refusal = alice.say("e3-e4");
    assert!(refusal.must_say("no game here").reply_to.is_some() && refusal.notified.is_empty());
    clock.settle();
    dama.kill_and_restart();
    assert_eq!(alice.screen().len(), 1);
    clock.advance(Duration::from_mins(1));
    discord.wait_until("the reply to go", |world| world.messages[&refusal.id].deleted);
}

#[test]
fn with_several_games_the_bot_asks_unless_a_reply_or_an_option_says_which() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let [alice, bob, carol, dave] =
        ["Alice", "Bob", "Carol", "Dave"].map(|name| discord.person(name));
    let [mut first, mut second, mut third] =
        [bob, carol, dave].map(|rival| Table::between(&discord, &alice, &rival, ""));
    alice.press(alice.command("/move move:a3-a4").must_say("Which game"), "Carol");
    second.expect("a3-a4").must_say("Carol");
    alice.reply(&first.board, "b3-b4");
    first.expect("b3-b4").must_say("Bob");
    let (_, game) = alice.suggestions("/board game:dav").remove(0);
    alice.command(&format!("/move move:c3-c4 game:{game}"));
    third.expect("c3-c4").must_say("Dave");
}

#[test]
fn a_flood_of_requests_is_refused_for_that_player_alone() {
    let discord = StandIn::start();
    let _dama = Dama::start_with(&discord, "limits.requests_per_second = 1");
    let alice = discord.person("Alice");
    assert!((0..30).any(|_| alice.command("/games").says("a lot at once")));
    discord.person("Bob").command("/games").must_say("no open games");
}
