//! What a game's message says about time: its deadline or its clocks, and who has time off.

use super::View;
use crate::{
    rules::Colour,
    store::{Txn, records::AlarmKind},
    text::{Span, Text, describe::on_dial, say},
};

impl View<'_> {
    /// Both clocks, and when the running one runs out.
    pub fn clocks(&self, txn: &Txn) -> Option<Text> {
        let (language, of, mover) = (self.language, self.of, self.of.turn());
        let left = of.time_allowed()?.saturating_sub(of.time_used(txn));
        let mut shown = of.record.clocks?.left;
        if !of.is_at_first_move() {
            shown[mover] = left;
        }
        let [white, black] = Colour::BOTH.map(|colour| {
            if colour == mover { on_dial(shown[colour]).strong() } else { on_dial(shown[colour]) }
        });
        let clocks = say!(language, clocks, white, black);
        if of.players[mover].is_none() {
            return Some(clocks);
        }
        // A clock that waits for this very message starts a moment later, in the mover's favour.
        let when = Text::from(Span::Countdown(txn.now() + of.time_held(txn) + left));
        let end = if of.is_at_first_move() {
            say!(language, clock_first_move, when)
        } else {
            say!(language, clock_runs_out, when)
        };
        let held = (!of.time_held(txn).is_zero()).then(|| say!(language, clock_is_held));
        Some(Text::lines([Text::join([clocks, end], " · "), held.unwrap_or_default()]))
    }

    pub(super) fn time_off(&self, txn: &Txn) -> Text {
        Text::lines(Colour::BOTH.into_iter().filter_map(|colour| {
            let is_too_late = colour == self.of.turn() && self.of.is_overdue(txn);
            let until =
                txn.timestamp_of(self.of.time_off_of(txn, colour).filter(|_| !is_too_late)?);
            Some(say!(
                self.language,
                time_off_of,
                player = self.of.name(self.language, colour),
                until
            ))
        }))
    }

    pub(super) fn deadline(&self, txn: &Txn) -> Option<Text> {
        let language = self.language;
        let deadline = txn.timestamp_of(self.of.record.deadline.filter(|_| !self.of.is_live())?);
        let alarm = self.of.record.alarm?;
        let (player, may_claim) =
            (self.of.name(language, !self.of.turn()), !self.of.can_only_be_aborted());
        let is_mover = self.is_read_by(self.of.turn());
        let overdue = || {
            let player = player.clone();
            if is_mover {
                say!(language, deadline_overdue, deadline, player, may_claim)
            } else {
                say!(language, deadline_overdue_theirs, deadline, player, may_claim)
            }
        };
        Some(match alarm.kind {
            AlarmKind::Close => Text::lines([
                overdue(),
                say!(language, deadline_closing, closing = txn.timestamp_of(alarm.at)),
            ]),
            _ if self.of.is_overdue(txn) => overdue(),
            AlarmKind::Overdue if is_mover => say!(language, deadline_reminder, deadline),
            _ => say!(language, deadline_is, deadline),
        })
    }
}
