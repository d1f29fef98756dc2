//! Why something cannot be done in a tournament.

use crate::model::{GameId, Timestamp};

/// A number in it is the most that is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentRefusal {
    /// It does not exist, or the caller may not know that it does.
    NotFound,
    NoSuchGame,
    NoSuchEntrant,
    Over,
    /// The action was meant for an earlier state of the tournament.
    MovedOn,

    NeedsServer,
    OnlyManagersCreate,
    TooManyOnServer(usize),
    TooManyOfOrganiser(usize),
    InvalidTerms,
    AllAtOnceNeedsDays,
    NameTooLong(usize),
    StartIsPast(Timestamp),
    StartTooFar,

    AlreadyEntered,
    NotEntered,
    EntryClosed,
    Full(usize),
    /// The caller was removed, or has forfeited too often.
    CannotReturn,

    OnlyOrganiser,
    TooFewPlayers,
    AlreadyStarted,
    /// A knockout's next round has been paired from this one's results.
    RoundClosed,
    /// A Swiss pair has a game in another round, so this one must stay a forfeit.
    MetAgain,
    /// This game cannot just be stopped, since its tournament needs a result for it.
    GameNeedsResult(GameId),
}
