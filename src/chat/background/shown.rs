//! Which message shows a game, when replies and the outbox's calls overtake each other.

use std::cmp::Ordering;

use crate::{
    chat::protocol::{Showing, ShowingKind},
    model::Posted,
    store::{self, Txn, records::Shown},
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
