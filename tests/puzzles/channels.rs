//! What stays in a channel, and what stops coming.

use std::time::Duration;

use dama::model::Timestamp;

use super::stand_in::{Call, Dama, SERVER, StandIn, TestClock, permission, poll};

#[test]
fn the_daily_posts_stop_when_their_channel_is_gone_or_closed() {
    for is_deleted in [false, true] {
        let (discord, clock) = (StandIn::start(), TestClock::new());
        let _dama = Dama::start_on(&discord, &clock);
        let channel = discord.world().add_channel(SERVER, "puzzles");
        let alice = discord.person("Alice").managing_the_server();
        alice.at(channel).command("/admin puzzle:true").must_say("(`puzzle`): on");
        alice.at(channel).reads("Nobody has solved it yet");
        if is_deleted {
            discord.world().delete_channel(channel);
        } else {
            discord.world().deny(channel, permission::SEND);
        }
        discord.world().expire_interactions();
        clock.pass(Timestamp::DAY);
        poll("the posts to stop", || alice.command("/admin").says("(`puzzle`): off").then_some(()));
        let posts = discord.world().traffic.of(Call::Post).count();
        clock.pass(Timestamp::DAY);
        assert_eq!(discord.world().traffic.of(Call::Post).count(), posts);

        alice.command("/admin puzzle:true");
        alice.reads("Nobody has solved it yet");
    }
}

#[test]
fn a_picker_stays_in_a_private_conversation_and_goes_from_a_server() {
    let (discord, clock) = (StandIn::start(), TestClock::new());
    let _dama = Dama::start_on(&discord, &clock);
    let readers = [discord.person("Alice").in_private(), discord.person("Bob")];
    let [private, public] = readers.each_ref().map(|reader| {
        let piece = reader.command("/puzzle").labels().remove(0);
        reader.say(piece.trim_start_matches("♛ "))
    });
    assert!(private.offers("Cancel") && public.offers("Cancel"));
    clock.settle();
    clock.pass(Duration::from_mins(1));
    discord.wait_until("the server's picker to go", |world| world.messages[&public.id].deleted);
    assert!(!discord.world().messages[&private.id].deleted);
    readers[0].press(&private, "Cancel").must_say("to move and win");
}

#[test]
fn the_refutation_of_a_plain_message_goes_from_a_server() {
    let (discord, clock) = (StandIn::start(), TestClock::new());
    let _dama = Dama::start_on(&discord, &clock);
    let alice = discord.person("Alice");
    let mut answers = (0..10).map(|_| {
        alice.command("/puzzle");
        alice.say(&alice.suggestions("/move move:")[0].1)
    });
    let refutation = answers.find(|answer| answer.says("is not the solution")).unwrap();
    clock.settle();
    clock.pass(Duration::from_mins(1));
    discord.wait_until("the refutation to go", |world| world.messages[&refutation.id].deleted);
}

#[test]
fn channels_that_hang_do_not_hold_up_another_servers_post() {
    let (discord, clock) = (StandIn::start(), TestClock::new());
    // Posts that are due together go by the ids of their servers.
    let channels = [(); 9].map(|()| {
        let server = discord.world().add_server();
        discord.world().add_channel(server, "puzzles")
    });
    let _dama = Dama::start_on(&discord, &clock);
    let managers = channels.map(|channel| {
        let manager = discord.person("Alice").at(channel).managing_the_server();
        manager.command("/admin puzzle:true");
        (manager.reads("Nobody has solved it yet").id, manager)
    });
    let [hanging @ .., (first_post, last)] = &managers;
    clock.settle();
    discord.world().expire_interactions();
    discord.world().traffic.hanging.extend(hanging.iter().map(|(_, manager)| manager.channel));
    let retries = clock.metric("dama_delivery_retries_total");
    clock.advance(Timestamp::DAY);
    last.sees_after(*first_post).must_say("Nobody has solved it yet");
    assert_eq!(clock.metric("dama_delivery_retries_total"), retries, "it waited for a timeout");
}
