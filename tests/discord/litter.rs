//! What is left on screen in a game between people.

use std::time::Duration;

use super::{
    stand_in::{Dama, StandIn, TestClock},
    table::Table,
};

#[test]
fn the_picker_goes_when_the_move_is_made() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "");
    let alice = table.white.clone();
    let preview = alice.press(&table.board, "e3-e4");
    assert!(preview.is_private());
    alice.send_press_of_style(&preview, 3);
    table.expect("e3-e4");
    discord.wait_until("only the challenge and the board to be left", |world| {
        world.shown_to(alice.id, alice.channel).count() == 2
    });
}

#[test]
fn a_notice_by_dm_loses_its_buttons_when_stale_and_the_next_one_removes_it() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "");
    let bob = table.black.in_private();
    bob.command("/settings notices:dm");
    table.play("e3-e4");
    let first = bob.reads("`e3-e4`");
    assert!(first.offers("a6"));
    table.play("a6-a5");
    discord.wait_until("its buttons to go", |world| world.messages[&first.id].rows.is_empty());
    table.play("h3-h4");
    assert!(bob.reads("`h3-h4`").offers("h6"));
    discord.wait_until("the first notice to go", |world| world.messages[&first.id].deleted);
}

#[test]
fn a_board_that_went_by_dm_does_not_come_again() {
    let (discord, clock) = (StandIn::start(), TestClock::new());
    let _dama = Dama::start_on(&discord, &clock);
    let [alice, bob] = ["Alice", "Bob"].map(|name| discord.person(name));
    alice.command("/play level:1");
    alice.in_private().write("e3-e4", None);
    alice.in_private().reads("Dama played");
    bob.command("/settings notices:dm");
    alice.command(&format!("/play opponent:{bob}"));
    bob.in_private().reads("challenges you");
    alice.reads("challenges you");

    clock.pass(Duration::from_secs(30));
    clock.pass(Duration::from_secs(30));
    for (player, words) in [(alice, "Dama played"), (bob, "challenges you")] {
        assert_eq!(player.notifications().iter().filter(|it| it.says(words)).count(), 1);
    }
}
