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
    /// A break or the time between rounds is out of its range.
    InvalidPace,
    /// With all games at once, there are no rounds to put a break or a date between.
    AllAtOnceHasNoPace,
    WeeklyWithDates,
    NothingChanged,
    NameTooLong(usize),
    StartIsPast(Timestamp),
    StartTooFar,

    AlreadyEntered,
    NotEntered,
    EntryClosed,
    Full(usize),
    /// The caller was removed, or has forfeited too often.
    CannotReturn,
    /// It is not for the caller, or no longer open.
    NoInvitation,
    AlreadyInvited,
    InviteeIsEntered,
    /// The caller has no league game that they could begin now.
    NothingToPlay,
    Paused,

    OnlyOrganiser,
    TooFewPlayers,
    AlreadyStarted,
    TooFewCheckedIn,
    /// A game of the round has begun, so it cannot be paired again.
    RoundHasBegun,
    /// A knockout's next round rests on this one's results, and has begun.
    RoundClosed,
    /// A Swiss pair has a game in another round, so this one must stay a forfeit.
    MetAgain,
    /// This game cannot just be stopped, since its tournament needs a result for it.
    GameNeedsResult(GameId),
}
