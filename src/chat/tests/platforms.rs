//! Two platforms in one store keep out of each other's way.

use super::world::{CHANNEL, SERVER, World, assert_says, person};
use crate::{
    model::{ChannelId, Language, Platform, ServerId},
    rules::RuleSet,
    service::{Match, NewGame},
    store::records::{Seat, Sides, Thread, TimeControl, Venue, Venues},
};

const TERMINAL: ChannelId = ChannelId::new(Platform::Terminal, 1);

#[test]
fn one_platform_s_list_of_servers_marks_only_its_own_as_left() {
    let (world, other) = (World::with_game(""), ServerId::new(Platform::Terminal, 1));
    world.bot.transact(|txn| txn.note_server(other)).unwrap();
    world.bot.note_servers(Platform::Discord, &[].into()).unwrap();
    let is_left = |id| world.bot.transact(|txn| txn.server(Some(id))).unwrap().purge_at.is_some();
    assert_eq!([SERVER, other].map(is_left), [true, false]);
}

#[test]
fn a_platform_s_notices_and_deadlines_wait_while_only_another_is_served() {
    let mut world = World::with_game("days=1");
    world.loses_replies = true;
    world.run("Alice", "move move=e3-e4");
    let discord = world.place;

    world.place.channel = TERMINAL;
    world.be_down(0);
    world.do_jobs();
    world.wait(100);
    assert!(world.take_pings().is_empty());

    world.place = discord;
    world.be_down(0);
    world.do_jobs();
    assert_eq!(world.take_pings(), ["Bob"]);
    world.wait(19);
    assert!(world.take_pings().is_empty());
    world.wait(1);
    assert_says!(world.board(), "nearly up");
}

#[test]
fn seats_with_venues_of_their_own_each_get_their_board_language_and_clock() {
    let mut world = World::new();
    let white =
        Venue { home: CHANNEL, thread: Thread::None, language: Language::English, external: None };
    let black = Venue { home: TERMINAL, language: Language::German, ..white };
    let begun = world.bot.transact(|txn| {
        let seats = Sides::try_from_fn(|colour| {
            let name = ["Alice", "Bob"][colour as usize];
            txn.enrol(person(name).id, name).map(|player| Seat::Player(player.id))
        })?;
        let terms = world.bot.options.terms(RuleSet::default(), TimeControl::USUAL);
        let venues = Venues::Apart(Sides { white, black });
        let new = NewGame { server: Some(SERVER), venues, terms, seats, fixture: None };
        Match::start(txn, new)?.publish(txn, None)
    });
    begun.unwrap();
    world.do_jobs();
    assert_eq!(world.take_pings(), ["Alice"]);
    world.play("e3-e4");
    assert_says!(world.board(), "Alice played");
    assert!(world.take_pings().is_empty());
    assert_eq!(world.game(1).deadline.unwrap().platform(), Platform::Terminal);

    world.place.channel = TERMINAL;
    world.do_jobs();
    assert_eq!(world.take_pings(), ["Bob"]);
    assert_says!(world.board(), "Partie");
    assert_eq!(world.channel().len(), 2, "each has one board");
}
