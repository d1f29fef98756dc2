//! What the front end makes of Discord's events, and how it gets messages back there.

use std::time::Duration;

use dama::rules::Position;

use super::{
    help::start_with_command_ids,
    running::page,
    stand_in::{BOT, Call, Dama, Fault, GENERAL, SERVER, StandIn, bot_role, permission, poll},
    table::{Table, exported_position},
};

#[test]
fn people_go_by_their_nickname_else_their_global_name_else_their_user_name() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice").nicknamed("Usta");
    let bob = discord.person("Bob").nicknamed("Çırak");
    alice.command("/profile").must_say("Usta");
    alice.command(&format!("/profile player:{bob}")).must_say("Çırak");
    alice.in_private().command("/profile").must_say("Alice");
    let nameless = discord.person("");
    nameless.command("/profile").must_say(&format!("user{}", nameless.id));
}

#[test]
fn whatever_is_meant_for_the_bot_reaches_it_even_without_its_text_and_nothing_else_does() {
    let discord = StandIn::start();
    let dama = Dama::start_with(&discord, "http.listen = '127.0.0.1:0'");
    let (alice, bob) = (discord.person("Alice"), discord.person("Bob"));
    let board = alice.command("/play");
    let talk = bob.write("e3-e4 looks good", None);
    alice.write("does it?", Some(talk));

    alice.write(&format!("<@{BOT}>"), None);
    alice.write("e3-e4", Some(board.id));
    alice.write(&format!("<@&{}> e3-e4", bot_role(SERVER)), None);
    // The command and those three.
    let all = r#"dama_requests_total{platform="discord"} 4"#;
    poll(all, || page(&dama, "/metrics").lines().any(|line| line == all).then_some(()));
    assert_eq!(exported_position(&alice), Position::START);
    assert!(page(&dama, "/metrics").contains("dama_requests_total{platform=\"discord\"} 5\n"));
}

#[test]
fn the_presence_shows_how_to_start_and_commands_can_be_clicked() {
    let (discord, _dama) = start_with_command_ids();
    assert_eq!(discord.world().gateway.presence.as_deref(), Some("/play"));
    let refusal = discord.person("Alice").command("/move move:e3-e4");
    assert!(refusal.clickable_commands().contains(&"play"), "{refusal:?}");
}

#[test]
fn a_board_is_located_with_no_further_call() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    let board = alice.command("/play level:1 colour:black");
    discord.wait_until("the AI's move", |world| !world.messages[&board.id].says("thinking"));
    let traffic = &discord.world().traffic;
    assert_eq!(traffic.of(Call::ReadResponse).count(), 0);
    assert_eq!(traffic.channel_and_interaction_calls().0, 0);
}

#[test]
fn where_the_bot_may_not_write_a_notice_goes_through_the_last_interaction() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "");
    discord.world().deny(GENERAL, permission::SEND);
    assert!(table.play("e3-e4").notifies(&table.black));
    assert!(table.play("a6-a5").notifies(&table.white));
    table.assert_tidy(&discord);
    assert_eq!(discord.world().traffic.refused().count(), 0);
}

#[test]
fn two_people_can_play_where_the_commands_were_installed_without_the_bot() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let channel = discord.world().install_without_bot();
    let [alice, bob] = ["Alice", "Bob"].map(|name| discord.person(name).at(channel));
    let mut table = Table::between(&discord, &alice, &bob, "thread:true");
    let notice = table.play("e3-e4");
    assert!(notice.channel == channel && notice.notifies(&bob) && notice.has_board());
    table.assert_tidy(&discord);
    assert_eq!(discord.world().traffic.refused().count(), 0);
}

#[test]
fn a_thread_is_made_to_stay_open_for_a_whole_idle_week() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let thread = Table::open(&discord, "thread:true").board.channel;
    let mut world = discord.world();
    world.idle_for(Duration::from_hours(7 * 24 - 1));
    assert!(!world.is_archived(thread));
    world.idle_for(Duration::from_hours(1));
    assert!(world.is_archived(thread));
}

#[test]
fn a_file_that_discord_finds_too_large_is_left_out_with_the_reason() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "");
    table.play("e3-e4");
    discord.world().inject(Call::Respond, [Fault::Error(413, 40_005)]);
    let export = table.white.command("/export format:pdn");
    assert!(export.must_say("larger than Discord allows").files.is_empty());
}
