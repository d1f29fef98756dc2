//! The bot is killed or stopped between any two steps, and two people act at once.

use std::time::Duration;

use super::{
    stand_in::{Call, Dama, Fault, ONLOOKER, StandIn, Stopwatch},
    table::{Table, exported_pdn, moves_in},
};

#[test]
fn a_challenge_a_half_picked_move_and_an_offer_outlive_a_kill_at_every_step() {
    let discord = StandIn::start();
    let mut dama = Dama::start(&discord);
    let (alice, bob) = (discord.person("Alice"), discord.person("Bob"));
    let challenge = alice.command("/play opponent:@Bob colour:white position:W:Wd4:Bh7");
    dama.kill_and_restart();
    bob.accept(&challenge);
    dama.kill_and_restart();
    let thread = discord.wait_for("a thread", |world| world.threads().pop());
    let (alice, bob) = (alice.at(thread), bob.at(thread));

    let targets = alice.tap("d4");
    dama.kill_and_restart();
    let preview = alice.press(&targets, "e4");
    dama.kill_and_restart();
    alice.accept(&preview);
    dama.kill_and_restart();
    assert!(bob.reads("`d4-e4`").notifies(&bob));
    // The old board goes once the new one is on record. One that is not cannot be replaced.
    discord
        .wait_until("the old board to go", |world| world.shown_to(ONLOOKER, thread).count() == 1);

    bob.command("/draw");
    dama.kill_and_restart();
    discord.wait_until("the offer to take the board's place", |world| {
        world.shown_to(ONLOOKER, thread).all(|board| board.says("a draw"))
    });
    alice.accept(&alice.reads("a draw"));
    dama.kill_and_restart();
    bob.reads("by agreement");
    discord.wait_until("only the result to be left", |world| {
        world.shown_to(ONLOOKER, thread).count() == 1
    });
}

#[test]
fn an_ai_that_was_to_move_moves_after_a_kill() {
    let discord = StandIn::start();
    let mut dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    alice.command("/play level:1");
    // The AI waits for the reply to the player's move, and this one never ends.
    discord.world().inject(Call::Respond, [Fault::Slow(Duration::from_mins(1))]);
    alice.command("/move move:e3-e4").must_say("thinking");
    dama.kill_and_restart();
    assert_eq!(moves_in(&alice.reads("Dama played")).len(), 2);
}

#[test]
fn sigterm_finishes_the_work_in_hand() {
    let discord = StandIn::start();
    let mut dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    discord.world().inject(Call::Respond, [Fault::Status(502)]);
    let asked = alice.send_command("/play");
    discord.wait_until("the first attempt", |world| !world.traffic.has_faults_left());
    dama.stop();
    assert!(asked.answer().has_board());
}

#[test]
fn sigterm_ends_the_bot_within_five_seconds_while_discord_hangs() {
    let discord = StandIn::start();
    let mut dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "");
    discord.world().inject(Call::Post, [Fault::Hang]);
    table.white.command("/move move:e3-e4");
    discord.world().inject(Call::Respond, [Fault::Hang]);
    table.white.send_command("/help");
    discord.wait_until("both to hang", |world| !world.traffic.has_faults_left());
    let stopwatch = Stopwatch::start();
    dama.stop();
    assert!(!stopwatch.has_overrun(Duration::from_secs(5)));
    dama.resume();
    assert!(table.expect("e3-e4").notifies(&table.black));
}

#[test]
fn the_same_move_sent_twice_at_once_is_played_once() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "");
    for typed in ["a3-a4", "h6-h5", "b3-b4", "g6-g5"] {
        let sent = [(); 2].map(|()| table.mover().send_command(&format!("/move move:{typed}")));
        assert_eq!(sent.iter().filter(|sent| sent.answer().says("You played")).count(), 1);
        table.expect(typed);
    }
    assert_eq!(exported_pdn(&table.white).game().routes().len(), 4);
}

#[test]
fn of_several_who_accept_an_open_challenge_at_once_one_gets_the_game() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    let challenge = alice.command("/play open:true");
    let takers = ["Bob", "Carol", "Dave"].map(|name| discord.person(name));
    let presses = takers.each_ref().map(|taker| taker.send_press_of_style(&challenge, 3));
    assert_eq!(presses.iter().filter(|press| press.answer().says("Someone else")).count(), 2);
    assert_eq!(takers.iter().filter(|taker| taker.command("/games").says("1 open")).count(), 1);
    alice.command("/games").must_say("1 open");
}
