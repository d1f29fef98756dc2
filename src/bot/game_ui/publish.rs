//! Tells everyone who should know of a change that the caller has made to a game.

use super::{View, fair_play};
use crate::{
    bot::{
        game::{Event, Match},
        protocol::{Action, Audience, Message, Showing, ShowingKind},
        ui::{Context, Handled, Output},
    },
    rules::Route,
    store::records::{EndReason, Sides, Stage, VenueId},
    text::{Text, say},
};

impl Match {
    /// `done` tells the caller what they did. The outbox posts the game's new message, unless it
    /// has one board and the reply can be that.
    pub fn publish(mut self, cx: &mut Context, events: &[Event], done: Text) -> Handled {
        let (place, caller) = (cx.request.place, self.colour_of_caller(cx));
        let is_here = self.is_here(cx);
        let is_from_private = matches!(cx.request.pressed(), Some((_, Audience::Caller)));
        if self.would_disturb_pick(events, caller) {
            return Ok(cx.tell(done));
        }
        if self.record.awaits_ai() {
            fair_play::admit_ai_turn(cx, &self)?;
        }
        if let Some((ai, _)) = self.record.ai() {
            let is_away = !is_here && place.server.is_none();
            if std::mem::replace(&mut self.record.sides[!ai].is_away, is_away) != is_away {
                cx.txn.save_game(&self.record)?;
            }
        }
        if let Some(colour) = caller.filter(|_| self.has_one_board() && is_here && !is_from_private)
        {
            self.retire_direct_notice(cx.txn, colour, false)?;
            self.close_threads(cx.txn, events)?;
            let is_too_late =
                matches!(events, [Event::Ended(end)] if end.reason == EndReason::OutOfTime);
            let note = is_too_late.then(|| say!(cx.language, move_came_too_late));
            return self.show_in_reply(cx, Sides::default(), note.unwrap_or_default());
        }
        if !self.record.awaits_ai() {
            self.announce(cx.txn, events, caller)?;
        }
        // In a private conversation any newer message passes for the board, and has to go.
        let shown = cx.txn.shown(self.venue_of_caller(cx))?.map(|shown| shown.posted);
        let is_copy = place.server.is_none() && shown != cx.request.pressed().map(|(it, _)| it);
        if is_here && !is_copy && self.is_pressed_on_board(cx)? {
            // The new board is on its way, and takes the place of this one.
            return Ok(Output::Silence);
        }
        let shows_move = matches!(cx.request.action, Action::Command(_))
            && matches!(events, [Event::Moved(..), ..]);
        let picture = shows_move.then(|| View::private(&self, cx).picture());
        Ok(Output::Receipt { message: Message { picture, ..cx.message(done) }, is_here })
    }

    /// Plays a legal route for the caller, who is to move.
    pub fn play_and_publish(mut self, cx: &mut Context, route: &Route) -> Handled {
        // A live game that has begun is played out, since a refusal would not stop its clock.
        if self.is_against_ai() && !self.is_live() {
            cx.check_engine_time()?;
        }
        let mover = self.turn();
        let spent = self.time_used_before(cx.txn, cx.lag);
        let events = self.play(cx.txn, route, spent)?;
        let next = match self.record.end() {
            Some(end) => View::private(&self, cx).verdict(&end),
            None if self.is_against_ai() || self.turn() == mover => Text::default(),
            None => say!(cx.language, now_to_move, player = self.name(cx.language, !mover)),
        };
        let played = match events.first() {
            Some(Event::Moved(..)) => say!(cx.language, you_played, route),
            _ => say!(cx.language, move_came_too_late),
        };
        let done = Text::join([played, next], " ");
        self.publish(cx, &events, done)
    }

    /// Makes the reply the game's public message, with a `note` at the end.
    pub fn show_in_reply(mut self, cx: &mut Context, pinged: Sides<bool>, note: Text) -> Handled {
        match self.showing_kind() {
            ShowingKind::Thinking => {}
            // The reply settles this notice. If it is lost, a clock cannot wait for the usual check.
            ShowingKind::LiveBoard => self.notify(cx.txn, &[])?,
            _ => self.expect_shown(cx.txn)?,
        }
        let venue = self.venue_of_caller(cx);
        let message = View::public(&self, venue).pinging(pinged).message(cx.txn);
        let message = Message { text: Text::lines([message.text, note]), ..message };
        cx.showing = Some(self.showing(venue));
        Ok(if self.is_played_in_place(cx)? {
            Output::Replace(message)
        } else {
            Output::Public(message)
        })
    }

    /// Makes the reply the line that the game's thread is opened on. Its board follows by the outbox.
    pub(super) fn start_thread_in_reply(mut self, cx: &mut Context) -> Handled {
        self.expect_shown(cx.txn)?;
        let venue = self.venue_of_caller(cx);
        cx.showing = Some(Showing { kind: ShowingKind::ThreadStarter, ..self.showing(venue) });
        Ok(Output::Public(self.thread_starter(venue)))
    }

    pub fn thread_starter(&self, venue: VenueId) -> Message {
        let language = self.venue(venue).language;
        Message::new(language, say!(language, thread_starter, title = self.title(language)))
    }

    pub fn showing(&self, venue: VenueId) -> Showing {
        let (revision, view_version) = (self.record.revision, self.record.view_version);
        Showing { venue, revision, view_version, kind: self.showing_kind() }
    }

    fn showing_kind(&self) -> ShowingKind {
        match self.record.stage {
            Stage::Challenge(_) => ShowingKind::Challenge,
            _ if self.record.awaits_ai() => ShowingKind::Thinking,
            _ if self.is_live() => ShowingKind::LiveBoard,
            _ => ShowingKind::Board,
        }
    }
}
