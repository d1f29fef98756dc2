//! Why an action is not carried out.

use super::tournaments::TournamentRefusal;
use crate::{
    model::{AiStrength, ChannelId, GameId, ServerId, Timestamp},
    notation::{FenError, MoveError, PdnError, PdnFileError},
    rules::Colour,
    store::StoreError,
};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// It holds what is needed to explain it, and nothing that its caller may not know.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    // Access
    /// It does not exist, or the caller may not know that it does.
    NoSuchGame,
    /// The caller may see it, but others who would read the answer may not.
    OnlyInPrivate,
    Barred,
    OnlyForManagers,
    /// The server's managers keep the bot to these channels.
    OnlyInChannels(ServerId, Vec<ChannelId>),
    /// Without the last of the chosen channels, the bot would answer in all.
    LastChannel,
    /// No channel can be taken off the list of chosen ones, since there is no such list.
    NoChosenChannels,
    /// A guest can play the game that they were invited to, and nothing else.
    NotForGuests,
    /// A link that signs someone in has been used, or has run out.
    LinkExpired,
    NotSignedIn,
    /// A guest has given no name, or one of more than this many characters.
    UnusableName(usize),

    // A game
    NotYourGame,
    NotBegun,
    GameOver,
    /// The caller acted on an earlier state of this game.
    MovedOn(GameId),
    /// It is this opponent's.
    NotYourTurn(Occupant),
    IllegalMove(MoveError),
    NothingToTakeBack,
    NoTakebacksInTournament,
    /// A rated game has no result until both sides have moved, so it can only be aborted.
    TooEarlyForDraw(GameId),
    OfferStillStands,
    /// An offer notifies the other side, so it cannot be repeated until the game has moved on.
    OneOfferAMove,
    OwnOffer,
    ClaimOnOwnTurn,
    NoAbortInTournament,
    NoResultToVoid,
    /// It counts for the bot-wide rating, which no server's manager has a say in.
    RatedBeyondServer,
    EmptyLadder,
    EmptyBotLadder,
    OneMessageAMove,

    // A new game
    /// The caller has moved in this game against the AI, which a new one would replace.
    AiGameInProgress(GameId),
    /// The two have this game or challenge in that channel.
    AlreadyPlaying(GameId),
    ChallengeNeedsServer,
    ChallengeToSelf,
    ChallengeToBot,
    /// The person of this name takes none, has blocked the caller or is barred. It must not show which.
    TakesNoChallenges(String),
    ChallengeGone,
    ChallengeTaken,
    /// An inline message's challenge was withdrawn, or its game is over.
    ChallengeAnswered,
    OwnChallenge,
    ChallengeNotForYou,
    NotYourChallenge,
    /// It stands for every code that does not work, so that neither a guess nor a block shows.
    UnknownInvitation,
    OwnInvitation,
    GuestsAreUnrated,
    /// The operator keeps seeks to the members of each server.
    SeekNeedsServer,
    SeekFromPosition,
    /// The system gave no random numbers for a secret.
    NoRandomness,
    RatedFromPosition,
    PositionIsOver,
    OpponentForgotten,
    /// Only the game's inline message reaches the opponent.
    RematchInMessage,

    Tournament(TournamentRefusal),
    Vote(VoteRefusal),
    Study(StudyRefusal),

    // Puzzles, lessons and quizzes
    /// It has left the collection, or the caller was never given it.
    NoSuchPuzzle,
    /// The puzzle is over, or further on than the caller saw.
    PuzzleMovedOn,
    NoPuzzleOfKind,
    AllPuzzlesSeen,
    NoSuchLesson,
    /// The position is over, or further on than the caller saw.
    DrillMovedOn,
    /// The ending's tables have yet to be solved.
    EndgameUnsolved,
    NoQuizRound,
    /// The answer is to a question that is no longer the open one.
    QuizMovedOn,
    NotAnOption,
    /// A public question can be answered for this many days.
    QuestionExpired(u64),
    NightNeedsServer,
    /// The quiz night of this number has the channel.
    NightIsRunning(u64),
    /// It has ended, or is not in the caller's channel.
    NightIsOver,
    QuestionIsClosed,
    /// Only its host or a manager can stop a quiz night.
    OnlyForHost,

    // Analysis and review
    /// Only this many boards are kept for a player.
    BoardIsGone(usize),
    FileIsGone,
    SharedGameIsGone,
    BadPosition(FenError),
    NotPdn(PdnFileError),
    UnreadableGame(Box<PdnError>),
    /// The game of this number in a file has more than so many plies.
    GameTooLong(usize, usize),
    /// The same for so many KiB, with its tags, comments and variations.
    GameTooLarge(usize, usize),
    FileHasTooManyGames(usize),
    VariationIsFull,
    /// The engine stays out of a game between people until it is over.
    NoAnalysisWhileRunning,
    NoReviewWhileRunning,
    TooShortToReview,

    // Fair play
    NoHintsInTournament,
    NoHintsWhenRated,
    /// The engine would be looking at this running game of the caller's.
    PositionFromRatedGame(GameId),
    PositionFromTournamentGame(GameId),

    // Limits, each with the most that is allowed
    TooManyGames(u32),
    TooManyChallenges(u32),
    TooManyPlans(usize),
    ListIsFull(usize),
    /// So many days of time off are left.
    TooMuchTimeOff(u8),
    TooMuchWork,
    /// Until this time.
    NoEngineTime(Timestamp),
}

/// In a game that channels play by voting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VoteRefusal {
    NeedsChannel,
    /// The caller's channel is playing this one.
    ChannelIsPlaying(GameId),
    /// The channel that issued the invitation is playing another.
    HostIsPlaying,
    OwnChannelInvited,
    WindowOutOfRange,
    OnlyInItsChannel,
    /// The caller is in both channels, and has taken this side.
    OnOtherSide(Colour),
    /// No one person can do that for the channel.
    OnlyByVote,
    /// So many have asked to be pinged that a message has no room for more.
    TooManyPinged(usize),
    /// The engine would be looking at such a game. Which one, the caller may not be allowed to know.
    EngineIsClosed,
}

/// In a study. A limit comes with the most that is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyRefusal {
    /// It has been deleted, or is not shared.
    Gone,
    OnlyForAuthor,
    GameIsRunning,
    /// It has the position of this rated or tournament game of the reader's.
    ShowsOwnGame(GameId),
    /// The caller has seen an earlier text, and the edit might now hit another move.
    Changed,
    /// The board is at the start.
    NoMoveHere,
    /// The line has too few moves after the place that is to be homework.
    NoSolution,
    /// Solvers may be halfway through it.
    SolutionIsFixed,
    /// The caller has neither solved it nor given up.
    HomeworkIsOpen,
    TooMany(usize),
    TooManySolvers(usize),
    /// In KiB, and in plies of the main line.
    Full(usize, usize),
    /// Its variations are nested in each other.
    TooDeep(usize),
    NameTooLong(usize),
    CommentTooLong(usize),
}

/// Who has a seat in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// By their name where the game is played.
    Person(String),
    Ai(AiStrength),
    /// The seat of a challenge that anyone may accept.
    Open,
    Forgotten,
    /// The channel that votes for this side.
    Channel(Colour),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<TournamentRefusal> for Error {
    fn from(refusal: TournamentRefusal) -> Self {
        Self::Refused(Refusal::Tournament(refusal))
    }
}

impl From<VoteRefusal> for Refusal {
    fn from(refusal: VoteRefusal) -> Self {
        Self::Vote(refusal)
    }
}

impl From<VoteRefusal> for Error {
    fn from(refusal: VoteRefusal) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<StudyRefusal> for Refusal {
    fn from(refusal: StudyRefusal) -> Self {
        Self::Study(refusal)
    }
}

impl From<StudyRefusal> for Error {
    fn from(refusal: StudyRefusal) -> Self {
        Self::Refused(refusal.into())
    }
}

/// Refuses unless the condition holds.
pub(super) fn ensure<R>(condition: bool, refusal: R) -> Result<(), R> {
    if condition { Ok(()) } else { Err(refusal) }
}
