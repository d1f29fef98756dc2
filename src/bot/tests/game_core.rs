//! A game from start to rating, with no caller.

use super::world::{CHANNEL, SERVER, World, person};
use crate::{
    bot::game::{Event, Match, NewGame},
    model::Language,
    notation,
    rules::{Colour, RuleSet},
    store::{
        self, Txn,
        records::{
            EndReason, OfferKind, Pool, Seat, Sides, Terms, Thread, TimeControl, Venue, Venues,
        },
    },
};

pub const VENUE: Venue = Venue { home: CHANNEL, thread: Thread::None, language: Language::English };

/// A rated game in which Alice has White against Bob.
pub fn start(txn: &mut Txn, venues: Venues) -> store::Result<(Match, Vec<Event>)> {
    let seats = Sides::try_from_fn(|colour| {
        let name = ["Alice", "Bob"][colour as usize];
        txn.enrol(person(name).id, name).map(|player| Seat::Player(player.id))
    })?;
    let terms = Terms {
        rules: RuleSet::default(),
        set_position: None,
        quiet_limit: 100,
        time_control: TimeControl::DaysPerMove(3),
        rated: true,
        forbids_time_off: false,
        is_adaptive: false,
    };
    Match::start(
        txn,
        NewGame { server: Some(SERVER), venues, terms, seats, is_unasked: false, fixture: None },
    )
}

#[test]
fn each_change_is_saved_and_says_what_happened_and_sends_nothing() {
    let world = World::new();
    let played = world.bot.transact(|txn| {
        let (mut game, events) = start(txn, Venues::Shared(VENUE))?;
        assert_eq!(events, [Event::Began { challenger: None }]);
        for (colour, typed) in Colour::BOTH.into_iter().zip(["e3-e4", "a6-a5"]) {
            let route =
                notation::read_move(game.game.position(), game.game.rules(), typed).unwrap();
            assert_eq!(
                game.play(txn, &route, std::time::Duration::ZERO)?,
                [Event::Moved(colour, route)]
            );
        }
        let offered = game.offer(txn, Colour::White, OfferKind::Draw)?.unwrap();
        let offer = game.record.offer.unwrap();
        assert_eq!(
            [offered, game.decline_offer(txn)?].concat(),
            [Event::Offered(offer), Event::OfferDeclined(offer)]
        );
        let ended = game.finish(txn, Some(Colour::Black), EndReason::Resigned)?;
        assert!(matches!(ended[..], [Event::Ended(end)] if end.ratings.is_some()));
        assert_eq!(
            txn.ladder(SERVER, Pool::Slow, 1)?,
            [game.record.player(Colour::Black).unwrap()]
        );
        assert_eq!(txn.dirty_games(), []);
        Ok(game.record)
    });
    assert_eq!(played.unwrap(), world.game(1));
}
