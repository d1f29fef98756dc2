//! What a game's message says about its clocks.

use super::View;
use crate::{
    model::Timestamp,
    rules::Colour,
    text::{Span, Text, describe::on_dial, say},
};

impl View<'_> {
    /// Both clocks, and when the running one runs out.
    pub fn clocks(&self, now: Timestamp) -> Option<Text> {
        let (language, time, mover) = (self.language, self.of.clocks?, self.of.turn());
        let [white, black] = Colour::BOTH.map(|colour| {
            let dial = on_dial(time.left[colour]);
            if colour == mover { dial.strong() } else { dial }
        });
        let clocks = say!(language, clocks, white, black);
        if self.of.contacts[mover].is_none() {
            return Some(clocks);
        }
        // A clock that waits for this very message starts a moment later, in the mover's favour.
        let when = Text::from(Span::Countdown(now + time.held + time.for_move));
        let end = if self.of.is_at_first_move() {
            say!(language, clock_first_move, when)
        } else {
            say!(language, clock_runs_out, when)
        };
        let held = (!time.held.is_zero()).then(|| say!(language, clock_is_held));
        Some(Text::lines([Text::join([clocks, end], " · "), held.unwrap_or_default()]))
    }
}
