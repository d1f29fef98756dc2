//! Channels that are gone, locked or closed to the bot, and permissions that it lacks.

use super::{
    stand_in::{Call, Dama, Fault, GENERAL, SERVER, StandIn, permission},
    table::Table,
};

fn refusals(discord: &StandIn, code: u32) -> usize {
    discord.world().traffic.refused().filter(|call| call.code == code).count()
}

#[test]
fn a_game_goes_on_when_its_board_is_deleted() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "");
    discord.world().delete_message(table.board.id);
    table.play("e3-e4 a6-a5");
    table.assert_tidy(&discord);
    assert_eq!(refusals(&discord, 10_008), 1);
}

#[test]
fn an_archived_thread_is_reopened() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "thread:true");
    discord.world().set_thread(table.board.channel, true, false);
    discord.world().inject(Call::Post, [Fault::Error(400, 50_083)]);
    table.white.at(GENERAL).command("/move move:e3-e4");
    assert!(table.expect("e3-e4").notifies(&table.black));
    table.assert_tidy(&discord);
    assert_eq!(discord.world().traffic.of(Call::EditThread).count(), 1);
}

#[test]
fn a_game_leaves_a_locked_or_deleted_thread_for_its_channel() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    for is_deleted in [false, true] {
        let mut table = Table::open(&discord, "thread:true");
        if is_deleted {
            discord.world().delete_channel(table.board.channel);
        } else {
            discord.world().set_thread(table.board.channel, true, true);
        }
        (table.white, table.black) = (table.white.at(GENERAL), table.black.at(GENERAL));
        assert!(table.play("e3-e4").notifies(&table.black));
        assert!(table.play("a6-a5").notifies(&table.white));
    }
    assert_eq!(discord.world().traffic.of(Call::Post).filter(|call| call.code != 0).count(), 2);
}

#[test]
fn a_game_whose_channel_is_deleted_goes_on_in_private() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let channel = discord.world().add_channel(SERVER, "doomed");
    let (alice, bob) = (discord.person("Alice"), discord.person("Bob"));
    Table::between(&discord, &alice.at(channel), &bob.at(channel), "");
    discord.world().delete_channel(channel);
    let (alice, bob) = (alice.in_private(), bob.in_private());
    alice.say("e3-e4");
    assert!(bob.reads("`e3-e4`").has_board());
    bob.command("/move move:a6-a5");
    alice.reads("`a6-a5`");
}

#[test]
fn without_leave_to_attach_files_the_board_is_text_and_the_permission_is_named() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    discord.world().deny(GENERAL, permission::ATTACH);
    let alice = discord.person("Alice");
    let board = alice.command("/play");
    assert!(board.must_say("Attach Files").must_say("```").files.is_empty());
    assert!(board.offers("e3"));
    alice.command("/export format:pdn").must_say("Attach Files");
    discord.person("Jörg").speaking("de").command("/play").must_say("Dateien anhängen");
    assert_eq!(refusals(&discord, 50_013), 0);

    discord.world().allow(GENERAL, permission::ATTACH);
    assert!(alice.command("/board").has_board());
}

#[test]
fn a_permission_that_is_lost_between_moves_costs_one_refusal() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "");
    discord.world().deny(GENERAL, permission::ATTACH);
    for typed in ["e3-e4", "a6-a5"] {
        table.mover().say(typed);
        assert!(table.expect(typed).must_say("Attach Files").notifies(table.mover()));
    }
    assert_eq!(refusals(&discord, 50_013), 1);
}

#[test]
fn without_the_history_an_answer_is_no_reply_but_still_comes() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    assert!(alice.say("e3-e4").reply_to.is_some());
    discord.world().deny(GENERAL, permission::HISTORY);
    assert!(alice.say("e3-e4").reply_to.is_none());
}

#[test]
fn without_leave_to_make_threads_a_game_stays_in_its_channel() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    discord.world().deny(GENERAL, permission::CREATE_THREADS);
    assert_eq!(Table::open(&discord, "thread:true").play("e3-e4").channel, GENERAL);
    assert_eq!(discord.world().traffic.refused().count(), 0);
}

#[test]
fn a_game_against_the_ai_needs_no_access_to_its_channel() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    discord.world().deny(GENERAL, permission::VIEW | permission::SEND);
    let alice = discord.person("Alice");
    alice.command("/play level:1");
    alice.command("/move move:a3-a4");
    let board = alice.sees("the AI's answer", |board| board.says("`a3-a4`") && board.offers("a4"));
    discord.wait_until("the first board to go", |world| {
        world.shown_to(alice.id, GENERAL).map(|message| message.id).eq([board.id])
    });
    assert_eq!(discord.world().traffic.refused().count(), 0);
}

#[test]
fn where_the_bot_may_not_write_and_has_no_token_a_player_is_told_in_private() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let table = Table::open(&discord, "");
    discord.world().deny(GENERAL, permission::SEND);
    discord.world().expire_interactions();
    table.white.in_private().command("/move move:e3-e4");
    table.black.in_private().reads("`e3-e4`");
}
