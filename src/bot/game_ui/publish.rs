//! Tells everyone who should know of a change that the caller has made to a game.

use super::{View, fair_play};
use crate::{
    bot::{
        game::{Event, Match},
        protocol::{Action, Audience, Message, Showing},
        ui::{Context, Handled, Output},
    },
    rules::Route,
    store::records::{Sides, VenueId},
    text::{Text, say},
};

impl Match {
    /// `done` tells the caller what they did. The outbox posts the game's new message, unless it
    /// is against the AI and the reply can be that message.
    pub fn publish(mut self, cx: &mut Context, events: &[Event], done: Text) -> Handled {
        let (place, caller) = (cx.request.place, self.colour_of_caller(cx));
        let is_here = self.is_here(cx);
        let is_from_private = matches!(cx.request.pressed(), Some((_, Audience::Caller)));
        if let Some((ai, _)) = self.record.ai() {
            let is_away = !is_here && place.server.is_none();
            if std::mem::replace(&mut self.record.sides[!ai].is_away, is_away) != is_away {
                cx.txn.save_game(&self.record)?;
            }
            if is_here && !is_from_private {
                return self.show_in_reply(cx, Sides::default(), Text::default());
            }
        }
        if !self.record.awaits_ai() {
            self.announce(cx.txn, events, caller)?;
        }
        let shows_move = matches!(cx.request.action, Action::Command(_))
            && matches!(events, [Event::Moved(..), ..]);
        let picture = caller
            .filter(|_| shows_move)
            .map(|side| View::private(&self, cx).seen_by(side).picture());
        Ok(Output::Receipt { message: Message { picture, ..cx.message(done) }, is_here })
    }

    /// Plays a legal route for the caller, who is to move.
    pub fn play_and_publish(mut self, cx: &mut Context, route: &Route) -> Handled {
        if self.is_against_ai() {
            cx.check_engine_time()?;
            if self.record.terms.set_position.is_some() {
                fair_play::check_not_from_rated_game(
                    cx,
                    &self.game.position().play(route.as_move()),
                )?;
            }
        }
        let mover = self.turn();
        let events = self.play(cx.txn, route)?;
        let next = match self.record.end() {
            Some(end) => View::private(&self, cx).verdict(&end),
            None if self.is_against_ai() || self.turn() == mover => Text::default(),
            None => say!(cx.language, now_to_move, player = self.name(cx.language, !mover)),
        };
        let done = Text::join([say!(cx.language, you_played, route), next], " ");
        self.publish(cx, &events, done)
    }

    /// Makes the reply the game's public message, with a `note` at the end.
    pub fn show_in_reply(mut self, cx: &mut Context, pinged: Sides<bool>, note: Text) -> Handled {
        if !self.record.awaits_ai() {
            self.expect_shown(cx.txn)?;
        }
        let venue = self.venue_of_caller(cx);
        let message = View::public(&self, venue).pinging(pinged).message(cx.txn);
        let message = Message { text: Text::lines([message.text, note]), ..message };
        cx.showing = Some(self.showing(venue));
        let shown = cx.txn.shown(venue)?.map(|shown| shown.posted);
        Ok(match cx.request.pressed() {
            Some((pressed, _)) if Some(pressed) == shown => Output::Replace(message),
            _ => Output::Public(message),
        })
    }

    pub fn showing(&self, venue: VenueId) -> Showing {
        let record = &self.record;
        Showing {
            venue,
            view_version: record.view_version,
            provisional: record.awaits_ai(),
            is_challenge: record.challenger().is_some(),
        }
    }
}
