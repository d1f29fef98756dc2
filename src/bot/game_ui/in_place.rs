//! A game against the AI has one board, which every tap changes in place. Between people the board
//! is for both, so what one of them picks or asks goes into a private message. A live game has no
//! time for that, and its moves are picked on the board.

use super::View;
use crate::{
    bot::{
        controls::{Control, GameControl},
        game::{Event, Match},
        protocol::{Action, Audience, Message, Showing, ShowingKind},
        ui::{Context, Handled, Output},
    },
    rules::Colour,
    store,
    text::Text,
};

impl Match {
    /// Whether the caller pressed the public board of their own game, and the answer goes there.
    pub fn is_played_in_place(&self, cx: &Context) -> store::Result<bool> {
        let (Some(colour), Action::Press { id, .. }) =
            (self.colour_of_caller(cx), &cx.request.action)
        else {
            return Ok(false);
        };
        let is_for_both = || match GameControl::read(id) {
            Some(GameControl::Board { .. }) => colour == self.turn(),
            Some(
                GameControl::Pick { .. }
                | GameControl::Move { .. }
                | GameControl::AnswerOffer { .. }
                | GameControl::Abort { .. },
            ) => true,
            // In a private conversation, the question becomes the last board.
            Some(GameControl::Resign { .. }) => cx.request.place.server.is_none(),
            _ => false,
        };
        let is_in_place = self.is_against_ai() || (self.is_live() && is_for_both());
        Ok(is_in_place && self.is_pressed_on_board(cx)?)
    }

    /// Whether it has one board that is edited, and not a new one for each move.
    pub fn has_one_board(&self) -> bool {
        self.is_against_ai() || self.is_live()
    }

    /// The reply answers the mover's tap in a live game, by showing a half-picked move or dropping
    /// one. The wait for it is not charged, and a half-picked move is not to be drawn over.
    pub fn answer_tap(&mut self, cx: &mut Context, is_picking: bool) -> store::Result<()> {
        if self.record.clocks.is_none() {
            return Ok(());
        }
        let tapped_at = self.uptime(cx.txn) - cx.lag;
        let kind = ShowingKind::LivePicker(tapped_at);
        cx.showing = Some(Showing { kind, ..self.showing(self.venue_of_caller(cx)) });
        self.set_waiting(cx.txn, Some(tapped_at))?;
        if self.is_played_in_place(cx)? { self.note_picking(cx.txn, is_picking) } else { Ok(()) }
    }

    /// Whether showing the events would take a half-picked move from under the mover's thumb.
    pub(super) fn would_disturb_pick(&self, events: &[Event], actor: Option<Colour>) -> bool {
        self.record.clocks.is_some_and(|clocks| clocks.is_picking)
            && actor == Some(!self.turn())
            && matches!(events, [Event::Offered(_) | Event::OfferWithdrawn(_)])
    }

    /// How the caller sees the game in the answer to this request.
    pub fn view_for(&self, cx: &Context) -> store::Result<View<'_>> {
        Ok(if self.is_played_in_place(cx)? {
            View::public(self, self.venue_of_caller(cx))
        } else {
            View::private(self, cx)
        })
    }

    /// Answers the caller with a message that has the game's board on it.
    pub fn answer(&self, cx: &Context, message: Message) -> Handled {
        Ok(if self.is_played_in_place(cx)? {
            Output::Replace(message)
        } else {
            Output::Private(message)
        })
    }

    /// What goes above a question about the game. In place, it keeps the message recognisable.
    /// A running clock is always in sight.
    pub fn preamble(&self, cx: &Context) -> store::Result<Text> {
        let view = self.view_for(cx)?;
        let story = self.is_played_in_place(cx)?.then(|| view.story());
        Ok(Text::lines(story.into_iter().chain(view.clocks(cx.txn))))
    }

    /// Whether the pressed message is the game's public board, and not a copy or a passing reply.
    pub(super) fn is_pressed_on_board(&self, cx: &Context) -> store::Result<bool> {
        let Some((pressed, Audience::Everyone)) = cx.request.pressed() else { return Ok(false) };
        let was_drawn_for_game = matches!(&cx.request.action, Action::Press { id, .. }
            if Control::read(id).is_some_and(|control| control.game() == Some(self.record.id)));
        if !was_drawn_for_game || !self.is_here(cx) {
            return Ok(false);
        }
        // A tap can come before its board is on record, and then the board is the newer message.
        Ok(cx.txn.shown(self.venue_of_caller(cx))?.is_none_or(|shown| {
            shown.posted == pressed
                || (shown.posted.message < pressed.message
                    && (!cx.request.place.is_shared()
                        || shown.view_version < self.loaded_view_version))
        }))
    }
}
