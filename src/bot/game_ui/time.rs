//! What a game's message says about time: its deadline or its clocks, and who has time off.

use super::View;
use crate::{
    model::Timestamp,
    rules::Colour,
    service::Urgency,
    text::{Span, Text, describe::on_dial, say},
    wording::Names,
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

    pub(super) fn time_off(&self) -> Text {
        Text::lines(Colour::BOTH.into_iter().filter_map(|colour| {
            let is_too_late = colour == self.of.turn() && self.of.is_overdue();
            let until = self.of.sides[colour].time_off.filter(|_| !is_too_late)?;
            let player = self.of.name(self.language, colour);
            Some(say!(self.language, time_off_of, player, until))
        }))
    }

    pub(super) fn deadline(&self) -> Option<Text> {
        let (language, deadline) = (self.language, self.of.deadline?);
        let is_mover = self.is_read_by(self.of.turn());
        let overdue = || {
            let player = self.of.name(language, !self.of.turn());
            let may_claim = !self.of.can_only_be_aborted();
            if is_mover {
                say!(language, deadline_overdue, deadline, player, may_claim)
            } else {
                say!(language, deadline_overdue_theirs, deadline, player, may_claim)
            }
        };
        Some(match self.of.urgency? {
            Urgency::Closing(closing) => {
                Text::lines([overdue(), say!(language, deadline_closing, closing)])
            }
            Urgency::Overdue => overdue(),
            Urgency::Near if is_mover => say!(language, deadline_reminder, deadline),
            Urgency::Near | Urgency::InTime => say!(language, deadline_is, deadline),
        })
    }
}
