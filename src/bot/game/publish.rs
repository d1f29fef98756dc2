//! Stores a player's change to a game, and tells everyone who should know.

use super::{Match, View};
use crate::{
    bot::{Action, Audience, Context, Handled, Message, Reply, Showing},
    rules::Colour,
    store::records::Sides,
    text::Text,
};

impl Match {
    /// `done` says in private what the caller did. Between people, `pinged` are notified by the
    /// outbox; against the AI, the reply itself is the game's new message where it can be.
    pub fn publish(mut self, cx: &mut Context, done: Text, pinged: &[Colour]) -> Handled {
        let is_here = cx.request.place.channel == self.record.channel();
        let has_moved = self.plies() > self.record.played.0.len();
        let from_private = matches!(cx.pressed(), Some((_, Audience::Caller)));
        let away = self
            .colour_of_caller(cx)
            .filter(|_| self.is_against_ai() && !is_here && cx.request.place.server.is_none());
        for colour in Colour::BOTH {
            self.record.sides[colour].is_away = away == Some(colour);
        }
        if !self.is_against_ai() {
            self.announce(cx.txn, pinged)?;
        } else if is_here && !from_private {
            return self.show_in_reply(cx, Sides::default(), Text::default());
        } else if self.record.awaits_ai() {
            self.save(cx.txn)?;
        } else {
            self.announce(cx.txn, away.as_slice())?;
        }
        let message = cx.message(done);
        Ok(match cx.request.action {
            Action::Press { .. } => cx.privately(message),
            Action::Say { .. } if is_here => Reply::Silence,
            Action::Say { .. } if cx.request.place.server.is_none() => {
                Reply::Post(Audience::Everyone, message)
            }
            _ if has_moved => {
                let side = self.colour_of_caller(cx).unwrap_or(self.turn());
                cx.privately(message.with_picture(View::private(&self, cx).seen_by(side).picture()))
            }
            _ => cx.privately(message),
        })
    }

    /// Stores the game, and makes the reply its public message, with a `note` at the end.
    pub fn show_in_reply(mut self, cx: &mut Context, pinged: Sides<bool>, note: Text) -> Handled {
        if !self.record.awaits_ai() {
            self.expect_shown(cx.txn);
        }
        self.save(cx.txn)?;
        let message = View::public(&self).pinging(pinged).message(cx.txn);
        let message = Message { text: Text::lines([message.text, note]), ..message };
        cx.showing = Some(Showing::of(&self.record));
        let shown = cx.txn.shown(self.record.id)?.map(|shown| shown.posted);
        Ok(match cx.pressed() {
            Some((pressed, _)) if Some(pressed) == shown => Reply::Edit(message),
            _ => Reply::Post(Audience::Everyone, message),
        })
    }
}
