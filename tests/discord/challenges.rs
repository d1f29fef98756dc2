//! Challenges, and the threads that their games get.

use super::{
    stand_in::{Dama, GENERAL, StandIn},
    table::Table,
};

#[test]
fn a_challenge_shows_its_terms_and_only_the_invited_person_can_accept() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let [alice, bob, carol] = ["Alice", "Bob", "Carol"].map(|name| discord.person(name));
    let challenge =
        alice.command("/play opponent:@Bob colour:black days:5 rated:true rules:federation");
    challenge.must_say("White: Bob").must_say("5 days a move · rated").must_say("Federation");
    assert_eq!(challenge.notified, [bob.id]);
    assert!(carol.accept(&challenge).must_say("not for you").is_private());
    assert!(carol.decline(&challenge).must_say("not for you").is_private());
    assert!(alice.accept(&challenge).must_say("your own challenge").is_private());
    let accepted = bob.accept(&challenge);
    assert_eq!((accepted.id, accepted.labels().len()), (challenge.id, 0));
}

#[test]
fn a_game_gets_a_thread_and_leaves_one_line_in_its_channel() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let (alice, bob) = (discord.person("Alice"), discord.person("Bob"));
    let challenge = alice.command("/play opponent:@Bob colour:white");
    bob.accept(&challenge);
    let thread = discord.wait_for("a thread", |world| world.threads().pop());
    assert!(discord.world().channels[&thread].name.contains("Alice vs Bob"));
    assert!(alice.at(thread).reads("your move").notifies(&alice));
    alice.command("/move move:e3-e4");
    assert!(bob.at(thread).reads("`e3-e4`").notifies(&bob));
    assert_eq!(bob.screen().iter().map(|message| message.id).collect::<Vec<_>>(), [challenge.id]);
}

#[test]
fn a_challenge_can_be_declined_or_withdrawn_but_not_used_to_ping_again_and_again() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let (alice, bob) = (discord.person("Alice"), discord.person("Bob"));
    bob.decline(&alice.command("/play opponent:@Bob")).must_say("Bob declined");
    let challenge = alice.command("/play opponent:@Bob");
    bob.press(&challenge, "Withdraw").must_say("Only the challenger");
    alice.press(&challenge, "Withdraw").must_say("Alice withdrew");
    bob.accept(&challenge).must_say("no longer open");
    assert_eq!(bob.notifications().len(), 1);
}

#[test]
fn a_player_can_turn_off_challenges_or_block_one_person() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let [alice, bob, carol] = ["Alice", "Bob", "Carol"].map(|name| discord.person(name));
    bob.command("/settings challenges:false");
    carol.command("/play opponent:@Bob").must_say("not taking challenges");
    bob.command("/settings challenges:true block:@Alice");
    assert!(alice.command("/play opponent:@Bob").must_say("not taking challenges").is_private());
    alice.accept(&bob.command("/play open:true")).must_say("not for you");
    assert!(bob.notifications().is_empty());
    assert!(carol.command("/play opponent:@Bob").notifies(&bob));
}

#[test]
fn a_challenge_that_makes_no_sense_is_refused_with_its_reason() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let [alice, _, robot] = ["Alice", "Bob", "Robot"].map(|name| discord.person(name));
    discord.world().users.get_mut(&robot.id).unwrap().is_bot = true;
    for (options, reason) in [
        ("opponent:@Alice", "yourself"),
        ("opponent:@Robot", "Other bots"),
        ("opponent:@Bob open:true", "open challenge"),
        ("rated:true", "never rated"),
        ("opponent:@Bob rated:true position:W:Wa2:Ba7", "never rated"),
        ("position:W:Wa2,a2:Ba7", "named twice"),
        ("position:W:W:Ba7", "already over"),
    ] {
        assert!(alice.command(&format!("/play {options}")).must_say(reason).is_private());
    }
    alice.in_private().command("/play opponent:@Bob").must_say("where you both see the game");
}

#[test]
fn the_limits_on_open_games_and_challenges_follow_the_configuration() {
    let discord = StandIn::start();
    let limits = "limits.open_games_per_player = 2\nlimits.open_challenges_per_player = 1";
    let _dama = Dama::start_with(&discord, limits);
    let [alice, _] = ["Alice", "Bob"].map(|name| discord.person(name));
    alice.command("/play open:true");
    alice.command("/play opponent:@Bob").must_say("which is the limit");
    assert!(alice.command("/play").has_board());
    alice.in_private().command("/play").must_say("2 open games");
}

#[test]
fn a_rematch_swaps_the_colours() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "position:W:Wd4:Bd5");
    let result = table.play("d4xd6");
    let challenge = table.white.press(&result, "Rematch");
    table.black.accept(challenge.must_say("White: Bob"));
    assert!(table.next_board("as White").notifies(&table.black));
    assert!(table.white.screen().iter().any(|message| message.id == result.id));
}

#[test]
fn games_lists_every_server_with_links_and_those_that_wait_first() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let [alice, bob, carol] = ["Alice", "Bob", "Carol"].map(|name| discord.person(name));
    let server = discord.world().add_server();
    let abroad = discord.world().add_channel(server, "abroad");
    Table::between(&discord, &bob, &alice, "");
    Table::between(&discord, &alice.at(abroad), &carol.at(abroad), "");
    let list = alice.in_private().command("/games");
    let lines: Vec<_> = list.must_say("2 open, 1 waiting").content.lines().collect();
    assert!(lines[1].contains("Carol") && lines[1].contains(&abroad.to_string()), "{list:?}");
    assert!(lines[2].contains("Bob") && lines[2].contains(&GENERAL.to_string()), "{list:?}");
}
