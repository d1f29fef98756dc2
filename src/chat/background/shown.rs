//! Which message shows a game, when replies and the outbox's calls overtake each other or are refused.

use std::cmp::Ordering;

use super::{task::amend, threads};
use crate::{
    chat::protocol::{Showing, ShowingKind},
    model::Posted,
    service::transport,
    store::{
        self, Txn,
        records::{Notice, Notices, Ping, Shown, Sides, VenueId},
    },
};

/// What a message that has just been posted or edited turns out to be.
pub enum Arrival {
    /// The game's message from now on.
    Current,
    /// A later state is on show already.
    Late,
    /// The game's message may now be behind: this went over it with an earlier state, or took a
    /// later one into a message that is being removed.
    Misplaced,
}

/// Records the message, and has whichever one is now superfluous removed.
pub fn track(txn: &mut Txn, showing: Showing, posted: Posted) -> store::Result<Arrival> {
    let Showing { venue, view_version, kind, .. } = showing;
    let before = txn.shown(venue)?;
    let arrival = before.map_or(Arrival::Current, |before| {
        // Only a board that is edited in place can be written to after a newer one was posted.
        let is_replaced = before.provisional
            && posted.channel == before.posted.channel
            && posted.message < before.posted.message;
        match (is_replaced, view_version.cmp(&before.view_version)) {
            (true, Ordering::Greater) => Arrival::Misplaced,
            (false, Ordering::Less)
                if posted == before.posted && kind == ShowingKind::LiveBoard =>
            {
                Arrival::Misplaced
            }
            (true, _) | (false, Ordering::Less) => Arrival::Late,
            (false, _) => Arrival::Current,
        }
    });
    let superfluous = if let Arrival::Current = arrival {
        let provisional = !matches!(kind, ShowingKind::Challenge | ShowingKind::Board);
        txn.set_shown(venue, Shown { posted, view_version, provisional })?;
        before.map(|before| before.posted)
    } else {
        Some(posted)
    };
    if before.is_some_and(|before| before.posted != posted) {
        txn.update_outbox(venue, |entry| entry.outdated.extend(superfluous))?;
    }
    Ok(arrival)
}

/// The channel would not take the game's message. A game leaves a lost thread for its home
/// channel; from there, players are told directly.
pub fn note_refused(txn: &mut Txn, venue: VenueId, sent: Notice) -> store::Result<()> {
    let Some(current) = transport::view(txn, venue.game)? else { return Ok(()) };
    if current.venue(venue).open_thread().is_some() {
        return threads::leave(txn, &current, venue);
    }

    // These games ping nobody, yet without a board their players have to be told.
    let is_unannounced =
        if current.is_against_ai() { !current.awaits_ai() } else { current.is_live() };
    let pings = Sides::from_fn(|colour| {
        let listens = current.contacts[colour].is_some_and(|it| it.notices != Notices::Off);
        (sent.pings[colour].is_some()
            || (is_unannounced && listens && current.venue_id(colour) == venue))
            .then_some(Ping::Direct)
    });
    amend(txn, venue, sent, |notice| *notice = Notice { pings, direct_only: true, ..sent })
}
