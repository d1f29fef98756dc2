//! What a transaction has done to games, kept until it is published.

use super::records::{End, Fate, GameRecord, Offer};
use crate::rules::{Colour, Game, Route};

/// One new version of a game.
#[derive(Clone, Debug)]
pub struct GameChange {
    /// As it is now, or as it was last if it has been deleted.
    pub record: GameRecord,
    pub game: Game,
    /// In order. There are none if only a detail has changed, such as a deadline.
    pub events: Vec<Event>,
    /// The side that caused it, if one did.
    pub actor: Option<Colour>,
    /// The outbox knows of it already, or does not need to.
    pub is_recorded: bool,
}

/// Something that has happened in a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A challenge was issued.
    Challenged {
        /// False if the challenger has pinged this person a short while ago.
        may_ping: bool,
    },
    /// The game is running.
    Began {
        /// Who issued it, if it was a challenge.
        challenger: Option<Colour>,
    },
    /// In person, or by a conditional or an automatic move.
    Moved(Colour, Route),
    /// The last move of this side, and all that followed.
    TakenBack(Colour),
    /// A draw was offered, or a takeback asked for.
    Offered(Offer),
    /// By the side that it was made to.
    OfferDeclined(Offer),
    /// By the side that made it.
    OfferWithdrawn(Offer),
    /// This side has sent a quick message.
    Said(Colour),
    /// The mover's time is nearly up.
    DeadlineNear,
    /// The other side can now claim the win.
    DeadlinePassed,
    /// Unless a player acts, the game will be closed without a result.
    ClosingSoon,
    /// A front end undertook to show the game, and has not confirmed that it did.
    NotShown,
    /// This side was not pinged as it had the page open, but that may not have shown the change.
    PingMissed(Colour),
    /// With a result or without.
    Ended(End),
    /// The game against the AI that has just ended gives way to a new one.
    Replaced {
        /// Whether the new game takes over its thread.
        keeps_thread: bool,
    },
    /// Its result no longer counts.
    Voided,
    /// The game no longer exists. A challenge that was answered or has expired names its fate.
    Deleted(Option<Fate>),
}
