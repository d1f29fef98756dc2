//! What can happen in a game.

use crate::{
    rules::{Colour, Route},
    store::{
        self,
        records::{End, Offer},
    },
};

/// What came of a change, in order.
pub type Events = store::Result<Vec<Event>>;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The game is running. One that began as a challenge names who issued it.
    Began {
        challenger: Option<Colour>,
    },
    /// In person, or by a conditional or an automatic move.
    Moved(Colour, Route),
    /// The last move of this side, and all that followed.
    TakenBack(Colour),
    Offered(Offer),
    OfferDeclined(Offer),
    OfferWithdrawn(Offer),
    /// The mover's time is nearly up.
    DeadlineNear,
    DeadlinePassed,
    /// Unless a player acts, the game will be closed without a result.
    ClosingSoon,
    /// Nobody accepted the challenge, and it is deleted.
    Expired,
    Ended(End),
    /// Its result no longer counts.
    Voided,
}
