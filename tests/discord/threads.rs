//! Threads look after themselves.

use std::time::Duration;

use super::{
    stand_in::{Dama, GENERAL, StandIn, TestClock},
    table::Table,
};

#[test]
fn a_result_is_told_in_the_channel_and_the_thread_archived_until_a_rematch_renames_it() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "thread:true position:W:Wd4:Bd5");
    let thread = table.board.channel;
    table.play("d4xd6");
    let line = table.white.at(GENERAL).reads("Alice wins");
    assert!(!line.content.contains('\n') && line.files.is_empty() && line.notified.is_empty());
    // Removing the old board from an archived thread would open it again.
    table.assert_tidy(&discord);
    discord.wait_until("the thread to be archived", |world| world.is_archived(thread));

    table.black.press(&line, "Rematch");
    table.white.accept(&table.white.reads("challenges you"));
    table.next_board("your move");
    discord.wait_until("its new name", |world| {
        world.channels[&thread].name == "Game #2: Bob vs Alice" && !world.is_archived(thread)
    });
    assert_eq!(discord.world().threads(), [thread]);
}

#[test]
fn a_thread_stays_open_until_a_deadline_that_is_two_weeks_away() {
    let (discord, clock) = (StandIn::start(), TestClock::new());
    let _dama = Dama::start_on(&discord, &clock);
    let mut table = Table::open(&discord, "thread:true days:14");
    clock.settle();
    for (hours, is_pinged) in [(6 * 24 + 1, false), (5 * 24 + 5, true)] {
        discord.world().idle_for(Duration::from_hours(hours));
        assert!(!discord.world().is_archived(table.board.channel));
        clock.pass(Duration::from_hours(hours));
        assert_eq!(table.next_board("your move").notifies(&table.white), is_pinged);
    }
}
