//! Stores a player's change to a game, and tells everyone who should know.

use super::{Match, View};
use crate::{
    bot::{Action, Audience, Context, Handled, Message, Reply, Showing},
    rules::Colour,
    text::Text,
};

impl Match {
    /// `done` says in private what the caller did. Between people, `pinged` are notified by the
    /// outbox; against the AI, the reply itself is the game's new message where it can be.
    pub fn publish(mut self, cx: &mut Context, done: Text, pinged: &[Colour]) -> Handled {
        let is_here = cx.request.place.channel == self.record.channel();
        let has_moved = self.plies() > self.record.played.0.len();
        let from_private = matches!(cx.pressed(), Some((_, Audience::Caller)));
        if !self.is_against_ai() {
            self.announce(cx.txn, pinged)?;
        } else if is_here && !from_private {
            self.save(cx.txn)?;
            let message = View::public(&self).message(cx.txn);
            return self.reply_with(cx, message);
        } else if self.record.awaits_ai() {
            self.save(cx.txn)?;
        } else {
            self.announce(cx.txn, &[])?;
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

    /// Makes the reply the game's public message.
    pub fn reply_with(&self, cx: &mut Context, message: Message) -> Handled {
        cx.showing = Some(Showing::of(&self.record));
        let shown = cx.txn.shown(self.record.id)?.map(|shown| shown.posted);
        Ok(match cx.pressed() {
            Some((pressed, _)) if Some(pressed) == shown => Reply::Edit(message),
            _ => Reply::Post(Audience::Everyone, message),
        })
    }
}
