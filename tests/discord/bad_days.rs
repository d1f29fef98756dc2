//! Discord fails, in each of the ways that it has. No game is lost or stuck.

use std::time::Duration;

use super::{
    running::page,
    stand_in::{Call, Dama, Fault, GENERAL, Outage, SERVER, StandIn, poll},
    table::{Table, exported_position, position},
};

const fn rate_limit(global: bool) -> Fault {
    Fault::RateLimit { wait: Duration::from_millis(300), global }
}

/// Plays a move whose notice meets these faults, and checks that it notifies once all the same.
fn assert_notice_outlasts(faults: &[Fault]) {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "");
    let before = table.black.notifications().len();
    discord.world().inject(Call::Post, faults.iter().copied());
    table.play("e3-e4");
    table.assert_tidy(&discord);
    assert!(!discord.world().traffic.has_faults_left());
    assert_eq!(table.black.notifications().len(), before + 1);
}

#[test]
fn a_notice_waits_out_a_429() {
    assert_notice_outlasts(&[rate_limit(false), rate_limit(true)]);
}

#[test]
fn a_notice_outlasts_a_server_error() {
    assert_notice_outlasts(&[Fault::Status(503)]);
}

#[test]
fn a_notice_whose_answer_was_lost_is_not_doubled() {
    assert_notice_outlasts(&[Fault::LostAnswer]);
}

#[test]
fn a_request_that_hangs_is_given_up_and_holds_up_no_other_game() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut stuck = Table::open(&discord, "");
    let mut other = Table::open(&discord, "thread:true");
    discord.world().inject(Call::Post, [Fault::Hang]);
    stuck.white.command("/move move:e3-e4");
    discord.wait_until("the request to hang", |world| !world.traffic.has_faults_left());
    let meanwhile = other.play("a3-a4");
    assert!(stuck.expect("e3-e4").id > meanwhile.id);
}

#[test]
fn a_reply_is_tried_again_at_once_and_arrives_once() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    for fault in [Fault::Status(502), rate_limit(false), Fault::LostAnswer] {
        discord.world().inject(Call::Respond, [fault]);
        alice.command("/help");
        discord.world().inject(Call::Post, [fault]);
        alice.say("e3-e4").must_say("/play");
        discord.wait_until("the calls to settle", |world| {
            world.traffic.of(Call::Post).last().is_some_and(|last| last.status == 200)
        });
    }
    assert_eq!(alice.screen().len(), 6);
}

#[test]
fn a_rush_of_notices_keeps_under_fifty_requests_a_second() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice").in_private();
    for _ in 0..70 {
        alice.write("e3-e4", None);
    }
    discord
        .wait_until("every answer", |world| world.shown_to(alice.id, alice.channel).count() == 70);
    assert_eq!(discord.world().traffic.refused().count(), 0);
}

#[test]
fn a_dropped_gateway_is_resumed_with_the_move_that_was_sent_meanwhile() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "");
    discord.world().gateway.close(4_000);
    table.white.say("e3-e4");
    table.expect("e3-e4");
    let gateway = &discord.world().gateway;
    assert_eq!((gateway.identifies, gateway.resumes), (1, 1));
}

#[test]
fn a_session_whose_resume_url_is_down_is_resumed_at_the_usual_one() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    discord.world().gateway.refuses_resume_url = true;
    discord.world().gateway.close(4_000);
    discord.person("Alice").say("help");
    let gateway = &discord.world().gateway;
    assert_eq!((gateway.identifies, gateway.resumes), (1, 1));
}

#[test]
fn a_bot_that_is_told_to_use_more_shards_does() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    discord.world().gateway.shards = 2;
    discord.world().gateway.close(4_011);
    discord.wait_until("both shards", |world| world.gateway.connected_shards() == 2);
}

#[test]
fn a_session_that_cannot_be_resumed_is_started_afresh_and_is_unhealthy_until_then() {
    let discord = StandIn::start();
    let dama = Dama::start_with(&discord, "http.listen = '127.0.0.1:0'");
    let mut table = Table::open(&discord, "");
    discord.world().gateway.outage = Some(Outage::Refusing);
    discord.world().gateway.end_sessions();
    poll("the outage to show", || page(&dama, "/healthz").contains(" 503 ").then_some(()));
    discord.world().gateway.outage = None;
    poll("the outage to end", || page(&dama, "/healthz").contains(" 200 ").then_some(()));
    table.play("e3-e4");
    assert_eq!(discord.world().gateway.identifies, 2);
}

#[test]
fn servers_on_every_shard_are_served() {
    let discord = StandIn::start();
    discord.world().gateway.shards = 2;
    let servers = [SERVER, SERVER + (1 << 22)];
    discord.world().invite_to(servers[1]);
    let _dama = Dama::start(&discord);
    for server in servers {
        let channel = discord.world().add_channel(server, "games");
        assert!(discord.person("Alice").at(channel).command("/play").has_board());
    }
}

#[test]
fn an_event_that_comes_twice_counts_once() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    discord.world().gateway.stutters = true;
    let mut table = Table::open(&discord, "");
    table.play("e3-e4");
    table.black.say("a6-a5");
    table.expect("a6-a5");
    table.assert_tidy(&discord);
    table.assert_in_step();
    assert_eq!(discord.world().traffic.refused().count(), 0);
}

#[test]
fn a_move_whose_interaction_has_expired_is_shown_in_the_channel() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    alice.command("/play level:1 position:W:Wa2:Bh7");
    discord.world().expire_interactions();
    discord.world().inject(Call::Respond, [Fault::Error(404, 10_062)]);
    alice.send_command("/move move:a2-a3");
    let board = alice.sees("the AI's answer", |board| board.says("`a2-a3`") && board.offers("a3"));
    discord.wait_until("the first board to go", |world| {
        world.shown_to(alice.id, GENERAL).map(|message| message.id).eq([board.id])
    });
    assert_ne!(exported_position(&alice), position("W:Wa2:Bh7"));
    assert_eq!(
        discord.world().traffic.of(Call::Respond).filter(|call| call.code == 10_062).count(),
        1
    );
}
