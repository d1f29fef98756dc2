//! Why a file is refused or cannot be paired, and what in it is not followed.

pub const MAX_BYTES: usize = 4 << 20;
pub const MOST_ROUNDS: usize = 99;
pub const MOST_PAIRED: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TrfError {
    #[error("it is larger than {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it is not a text file")]
    Binary,
    #[error("it has no player, whose line would begin with 001")]
    NoPlayers,
    #[error("line {0}: {1}")]
    Line(usize, TrfFault),
}

/// What is wrong with a line. Rounds count from 1 here, and players go by their start numbers.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TrfFault {
    #[error("the number of rounds must be from 0 to {most}, and not {0:?}", most = MOST_ROUNDS)]
    PlannedRounds(String),
    #[error("an earlier line plans {0} rounds")]
    PlannedTwice(usize),
    #[error("it has a tab, but the columns must be filled with spaces")]
    Tab,
    #[error("columns 5 to 8 must hold a start number from 1, and not {0:?}")]
    StartNumber(String),
    #[error("start number {number} is on line {line} already")]
    NumberTwice { number: usize, line: usize },
    #[error("it has more than {} rounds", MOST_ROUNDS)]
    TooManyRounds,
    #[error("column {0} must be blank, so the columns seem to be shifted")]
    Shifted(usize),
    #[error("in round {0}, the opponent must be a start number or 0000, and not {1:?}")]
    Opponent(usize, String),
    #[error("in round {0}, no other player has the start number {1}")]
    UnknownOpponent(usize, usize),
    #[error("in round {0}, the colour must be w or b, or - without a game, and not {1:?}")]
    Colour(usize, char),
    #[error("in round {0}, the result must be one of 1 = 0 W D L + - U F H Z, and not {1:?}")]
    Code(usize, char),
    #[error("in round {0}, the game against {1} has no result yet")]
    NoResult(usize, usize),
    #[error("in round {0}, the result {1} needs an opponent")]
    NeedsOpponent(usize, char),
    #[error("in round {0}, the bye {1} cannot have an opponent")]
    ByeWithOpponent(usize, char),
    #[error("in round {round}, the {part} does not fit that of player {other} on line {line}")]
    Contradicted { round: usize, part: &'static str, other: usize, line: usize },
    #[error("columns 81 to 84 must hold the points or nothing, and not {0:?}")]
    PointsColumn(String),
    #[error(
        "columns 81 to 84 give {written} points, but the results add up to {counted}. Mend the one \
         that is wrong, give each bye its code (U, F, H or Z), or state the scoring in a line such \
         as \"162  W 3.0    D 1.0\""
    )]
    WrongPoints { written: String, counted: String },
    #[error("{0:?} stands where there must be {1}")]
    Expected(String, &'static str),
    #[error("it must have the form {0:?}")]
    Form(&'static str),
    #[error("no player has the start number {0}")]
    UnknownPlayer(usize),
    #[error("it contradicts line {0}")]
    Contradicts(usize),
    #[error("player {1} has another entry for round {0} already")]
    RoundIsFilled(usize, usize),
    #[error("Dama cannot apply {0}")]
    Unsupported(&'static str),

    // These only keep the next round from being paired.
    #[error("round {0} has the pairing's bye U but no game; a bye that is given beforehand is F")]
    EarlyBye(usize),
    #[error("it names Baku acceleration, but no 250 or XXA line gives its points")]
    Baku,
    #[error("Dama does not pair {0}, and ranks it as if it were a plain Swiss")]
    OtherKind(&'static str),
    #[error("the rounds of this round robin are not those of the plain Berger tables")]
    OtherTables,
    #[error("round {0} is not complete, or not as in the Berger tables")]
    NotBerger(usize),
    #[error(
        "players {1} and {2} have to meet in round {0} of a round robin, if only for a forfeit"
    )]
    MustMeet(usize, usize, usize),

    // These are only warnings.
    #[error("Dama knows no line that begins with {0:?}, and has left it out")]
    UnknownRecord(String),
    #[error("Dama does not know this kind of tournament, and takes it for a Swiss")]
    UnknownKind,
    #[error("it names two kinds of tournament, and Dama takes it for {0}")]
    TwoKinds(&'static str),
    #[error("Dama pairs a Swiss by its own rules, which may give other pairs than this system")]
    OtherSystem,
    #[error("Dama does not follow these tie-breaks, and ranks by {0}")]
    OtherTieBreaks(&'static str),
    #[error("it counts {0} players, but the file has {1}")]
    PlayerCount(usize, usize),
    #[error("the points column is 0 for everyone, so the results could not be checked against it")]
    NoPoints,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PairingError {
    #[error("The next round cannot be paired: {0}.")]
    Obstacle(TrfError),
    #[error("No round remains: {0} were planned.")]
    NoRoundRemains(usize),
    #[error("At most {} players can be paired.", MOST_PAIRED)]
    TooManyPlayers,
    #[error(
        "Round {0} has no legal pairing: each would repeat a game, make a forbidden pair, break the \
         rule on colours, or give the bye to someone who has had a win without a game."
    )]
    NoneIsLegal(usize),
}
