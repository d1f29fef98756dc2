//! Discord's rate limits are kept, and shared so that no game suffers from another's channel.

use std::time::Duration;

use super::{
    stand_in::{BOT, Call, Dama, Fault, GENERAL, Id, Record, SERVER, StandIn, permission, poll},
    table::Table,
};

fn table_in(discord: &StandIn, channel: Id) -> Table {
    let [white, black] = ["Alice", "Bob"].map(|name| discord.person(name).at(channel));
    Table::between(discord, &white, &black, "")
}

fn move_by_mention(table: &Table, typed: &str) {
    table.mover().write(&format!("<@{BOT}> {typed}"), None);
}

fn await_notice(discord: &StandIn, table: &Table) {
    discord.wait_until("a turn notice", |world| {
        world.notifications(table.black.id).iter().any(|notice| notice.says("`e3-e4`"))
    });
}

#[test]
fn bystanders_cannot_use_up_a_channels_messages_and_their_late_refusals_are_dropped() {
    let discord = StandIn::start();
    let dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "");
    discord.world().rate_limits.per_channel = true;
    discord.world().rate_limits.posts_last_long = true;
    for _ in 0..12 {
        discord.person("Bystander").write(&format!("<@{BOT}> e3-e4"), None);
    }
    poll("nine refusals to be dropped", || {
        (dama.log().matches("a reply did not arrive").count() == 9).then_some(())
    });
    let notice = table.play("e3-e4");

    let world = discord.world();
    let refusals = world.shown_to(BOT, GENERAL).filter(|message| message.reply_to.is_some());
    assert_eq!(refusals.filter(|refusal| refusal.id < notice.id).count(), 3);
    assert_eq!(world.traffic.with_status(429), 0);
}

#[test]
fn notices_that_wait_for_a_channels_reset_do_not_all_go_at_once() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let tables: Vec<_> = (0..8).map(|_| table_in(&discord, GENERAL)).collect();
    discord.world().rate_limits.per_channel = true;
    for table in &tables {
        move_by_mention(table, "e3-e4");
    }
    for table in &tables {
        await_notice(&discord, table);
    }
    assert_eq!(discord.world().traffic.with_status(429), 0);
}

#[test]
fn after_a_restart_the_commands_are_registered_ahead_of_a_backlog_of_notices() {
    const GAMES: usize = 200;
    let discord = StandIn::start();
    let mut dama = Dama::start(&discord);
    for _ in 0..GAMES {
        let channel = discord.world().add_channel(SERVER, "busy");
        discord.world().traffic.hanging.insert(channel);
        let [alice, bob] = ["Alice", "Bob"].map(|name| discord.person(name).at(channel));
        bob.accept(&alice.command(&format!("/play opponent:{bob} thread:false")));
    }
    dama.kill();
    discord.world().traffic.hanging.clear();
    dama.resume();

    let world = discord.world();
    let registered = world.traffic.of(Call::RegisterCommands).last().unwrap().at;
    let posts = world.traffic.of(Call::Post).filter(|it| it.status == 200 && it.at < registered);
    assert!(posts.count() < GAMES);
}

#[test]
fn a_channel_that_hangs_holds_one_connection_and_no_other_channel() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let stuck: Vec<_> = (0..8).map(|_| table_in(&discord, GENERAL)).collect();
    let elsewhere = discord.world().add_channel(SERVER, "elsewhere");
    let mut other = table_in(&discord, elsewhere);
    discord.world().traffic.hanging.insert(GENERAL);
    for table in &stuck {
        table.white.command("/move move:e3-e4");
    }
    other.play("e3-e4");
    discord.wait_for("a call that hangs", |world| {
        world.traffic.of(Call::Post).any(|call| call.status == 0).then_some(())
    });

    let world = discord.world();
    let hung: Vec<_> = world.traffic.of(Call::Post).filter(|call| call.status == 0).collect();
    assert!(!hung.is_empty());
    let is_after_timeout = |pair: &[&Record]| pair[1].at - pair[0].at > Duration::from_secs(3);
    assert!(hung.windows(2).all(is_after_timeout), "{hung:?}");
}

#[test]
fn cloudflares_429_pauses_the_calls_to_every_channel() {
    let discord = StandIn::start();
    let dama = Dama::start(&discord);
    let elsewhere = discord.world().add_channel(SERVER, "elsewhere");
    let tables = [table_in(&discord, GENERAL), table_in(&discord, elsewhere)];
    discord.world().ban_address(Duration::from_secs(2));
    move_by_mention(&tables[0], "e3-e4");
    dama.logs("Cloudflare has blocked this address");
    let refused = discord.world().traffic.with_status(429);
    move_by_mention(&tables[1], "e3-e4");
    for table in &tables {
        await_notice(&discord, table);
    }
    assert_eq!(discord.world().traffic.with_status(429), refused);
}

#[test]
fn a_private_notice_is_retried_when_conversations_are_opened_too_fast() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let table = Table::open(&discord, "");
    discord.world().deny(GENERAL, permission::SEND);
    discord.world().expire_interactions();
    discord.world().inject(Call::OpenDm, [Fault::DMS_TOO_FAST]);
    move_by_mention(&table, "e3-e4");
    table.black.in_private().reads("`e3-e4`");
    assert!(!discord.world().traffic.has_faults_left());
}

#[test]
fn a_missing_permission_is_remembered_until_an_interaction_says_otherwise() {
    let discord = StandIn::start();
    let dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    discord.world().deny(GENERAL, permission::SEND);
    for count in 1..=3 {
        alice.write(&format!("<@{BOT}> e3-e4"), None);
        poll("the reply to fail", || {
            (dama.log().matches("a reply did not arrive").count() == count).then_some(())
        });
    }
    assert_eq!(discord.world().traffic.with_status(403), 1);

    discord.world().allow(GENERAL, permission::SEND);
    alice.command("/games");
    alice.say("e3-e4");
}

#[test]
fn a_game_starts_in_its_channel_when_making_a_thread_is_limited_or_hangs() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    for fault in [Fault::Hang, Fault::THREADS_LIMITED] {
        discord.world().inject(Call::OpenThread, [fault]);
        assert_eq!(Table::open(&discord, "thread:true").board.channel, GENERAL);
    }
    assert_eq!(discord.world().traffic.of(Call::OpenThread).count(), 2);
}
