//! What the outbox is to tell of a game, and to whom.

use std::time::Duration;

use crate::{
    bot::game::{Event, Match},
    model::Posted,
    rules::Colour,
    store::{
        self, Txn,
        records::{
            Alarm, AlarmKind, Closing, DirectNotice, Fate, Notice, Notices, Ping, Sides, ThreadTask,
        },
    },
};

/// A reply that shows a game or a tournament's card has this long to be on record, before that is
/// posted anew.
pub const UNTIL_SHOWN: Duration = Duration::from_secs(20);

impl Match {
    /// Has the game shown anew, and notifies those whom the events concern. `actor` caused them.
    pub fn announce(
        &mut self,
        txn: &mut Txn,
        events: &[Event],
        actor: Option<Colour>,
    ) -> store::Result<()> {
        let pinged = self.concerned_by(events, actor);
        self.notify(txn, &pinged)?;
        self.close_threads(txn, events)
    }

    /// If the events ended the game, has its result told outside its thread, and that archived.
    pub(super) fn close_threads(&self, txn: &mut Txn, events: &[Event]) -> store::Result<()> {
        match events.last() {
            Some(Event::Ended(_)) => self.update_threads(txn, ThreadTask::TellResult),
            _ => Ok(()),
        }
    }

    pub fn update_threads(&self, txn: &mut Txn, task: ThreadTask) -> store::Result<()> {
        (self.record.venue_ids().filter(|&venue| self.venue(venue).open_thread().is_some()))
            .try_for_each(|venue| txn.update_outbox(venue, |entry| entry.thread = Some(task)))
    }

    /// Takes the buttons off a side's direct notice, if the game has moved on or `is_gone`.
    pub(super) fn retire_direct_notice(
        &self,
        txn: &mut Txn,
        colour: Colour,
        is_gone: bool,
    ) -> store::Result<()> {
        let (game, is_open) = (self.record.id, !is_gone && self.record.end().is_none());
        let Some(DirectNotice { posted, revision }) = txn.direct_notice(game, colour)? else {
            return Ok(());
        };
        if is_open && revision.is_none_or(|revision| revision == self.record.revision) {
            return Ok(());
        }
        txn.update_outbox(self.record.venue_id(colour), |entry| {
            entry.stale.extend(revision.map(|_| posted));
        })?;
        // It stays on record while a later notice may replace it.
        txn.set_direct_notice(
            game,
            colour,
            is_open.then_some(DirectNotice { posted, revision: None }),
        )
    }

    fn concerned_by(&self, events: &[Event], actor: Option<Colour>) -> Vec<Colour> {
        let turn = self.turn();
        if let Some((ai, _)) = self.record.ai() {
            // The player is looking at the board, unless they play from somewhere else.
            return Vec::from_iter(
                (self.record.sides[!ai].is_away && !events.is_empty()).then_some(!ai),
            );
        }
        if self.is_live() {
            // Both are called to the board, and are looking at it from then on.
            let has_begun = matches!(events.last(), Some(Event::Began { .. }));
            return Colour::BOTH.into_iter().filter(|_| has_begun).collect();
        }
        match events.last() {
            Some(&Event::Began { challenger: Some(challenger) }) => vec![challenger, turn],
            Some(Event::Began { challenger: None } | Event::ClosingSoon) => Colour::BOTH.into(),
            Some(Event::Moved(..)) => vec![turn],
            Some(Event::DeadlineNear) => {
                [turn].into_iter().chain(self.awaited_check_in()).collect()
            }
            Some(Event::DeadlinePassed) => vec![!turn],
            Some(&Event::TakenBack(colour)) => vec![colour],
            Some(Event::Offered(offer)) => vec![!offer.by],
            Some(Event::OfferDeclined(offer)) if offer.by == turn => vec![turn],
            // A tournament has ended it, which neither player may expect.
            Some(Event::Ended(_)) if actor.is_none() && self.record.fixture.is_some() => {
                Colour::BOTH.into()
            }
            Some(Event::Ended(_)) => Vec::from_iter(actor.map(|actor| !actor)),
            _ => Vec::new(),
        }
    }

    /// Has a game that has not changed shown again.
    pub fn show_again(&mut self, txn: &mut Txn, pinged: &[Colour]) -> store::Result<()> {
        self.save(txn)?;
        self.notify(txn, pinged)
    }

    /// Has it checked soon that the reply which shows the game did go out.
    pub(super) fn expect_shown(&mut self, txn: &mut Txn) -> store::Result<()> {
        self.record.alarm =
            Some(Alarm { at: self.uptime(txn) + UNTIL_SHOWN, kind: AlarmKind::CheckShown });
        txn.save_game(&self.record)
    }

    /// A reply shows only a game with one venue: a challenge, or one against the AI.
    pub fn check_shown(&mut self, txn: &mut Txn) -> store::Result<()> {
        self.stop_expecting();
        let venue = self.record.venue_id(Colour::White);
        let is_shown =
            txn.shown(venue)?.is_some_and(|shown| shown.view_version == self.record.view_version);
        if is_shown || self.record.awaits_ai() || txn.outbox_entry(venue)?.notice.is_some() {
            return txn.save_game(&self.record);
        }
        self.show_again(txn, self.record.challenger().map(|by| !by).as_slice())
    }

    /// The outbox sees to the game's message from here on, wherever that ends up.
    fn stop_expecting(&mut self) -> bool {
        let was_expected =
            self.record.alarm.is_some_and(|alarm| alarm.kind == AlarmKind::CheckShown);
        if was_expected {
            self.record.alarm =
                self.record.deadline.map(|at| Alarm { at, kind: AlarmKind::Expire });
        }
        was_expected
    }

    /// Puts a new message of the game in the outbox.
    pub fn notify(&mut self, txn: &mut Txn, pinged: &[Colour]) -> store::Result<()> {
        if self.stop_expecting() {
            txn.save_game(&self.record)?;
        }
        for colour in Colour::BOTH {
            // A new direct notice removes the old one.
            if !pinged.contains(&colour) || self.ping_for(colour) != Some(Ping::Direct) {
                self.retire_direct_notice(txn, colour, false)?;
            }
        }
        let view_version = self.record.view_version;
        self.record.venue_ids().try_for_each(|venue| {
            let is_pinged =
                |colour| pinged.contains(&colour) && self.record.venue_id(colour) == venue;
            let pings =
                Sides::from_fn(|colour| self.ping_for(colour).filter(|_| is_pinged(colour)));
            txn.update_outbox(venue, |entry| {
                // News without a ping must not swallow a "your move" that is still on its way.
                let unsent = entry.notice.filter(|_| pinged.is_empty());
                let pings = unsent.map_or(pings, |unsent| unsent.pings);
                entry.notice = Some(Notice { view_version, pings, direct_only: false });
            })
        })
    }

    /// Deletes the game, and has its message removed.
    pub fn discard(&self, txn: &mut Txn) -> store::Result<()> {
        self.withdraw_message(txn)?;
        txn.delete_game(self.record.id)
    }

    /// Has the game's message removed, with none in its place.
    pub fn withdraw_message(&self, txn: &mut Txn) -> store::Result<()> {
        Colour::BOTH
            .into_iter()
            .try_for_each(|colour| self.retire_direct_notice(txn, colour, true))?;
        self.record.venue_ids().try_for_each(|venue| {
            let shown = txn.take_shown(venue)?;
            txn.update_outbox(venue, |entry| {
                entry.notice = None;
                entry.outdated.extend(shown.map(|shown| shown.posted));
            })
        })
    }

    /// Lets go of a challenge's message and returns it. Unless the reply has `rewritten` it, the
    /// outbox will.
    pub fn close_challenge(
        &self,
        txn: &mut Txn,
        fate: Fate,
        rewritten: Option<Posted>,
    ) -> store::Result<Option<Posted>> {
        let mut found = None;
        for venue in self.record.venue_ids() {
            let shown = txn.take_shown(venue)?.map(|shown| shown.posted);
            if let Some(posted) = shown.filter(|&posted| Some(posted) != rewritten) {
                let closing = Closing { posted, language: self.venue(venue).language, fate };
                txn.update_outbox(venue, |entry| entry.closing = Some(closing))?;
            }
            found = found.or(shown);
        }
        Ok(found.or(rewritten))
    }

    /// How a side wants to be notified.
    pub fn ping_for(&self, colour: Colour) -> Option<Ping> {
        match self.players[colour].as_ref()?.preferences.notices {
            _ if self.record.sides[colour].is_away => Some(Ping::Direct),
            Notices::Direct if self.is_in_private_chat(colour) => Some(Ping::InChannel),
            Notices::InChannel => Some(Ping::InChannel),
            Notices::Direct => Some(Ping::Direct),
            Notices::Off => None,
        }
    }
}
