//! The limits of the PDN reader, and what it refuses.

use super::PdnResult;
use crate::{
    notation::{FenError, MoveError},
    rules::Colour,
};

pub(super) const MAX_BYTES: usize = 16 << 20;
pub(super) const MAX_DEPTH: usize = 64;
pub(super) const MAX_PLIES: usize = 10_000;
pub(super) const MAX_VARIATION_PLIES: usize = 100_000;
pub(super) const MAX_TAGS: usize = 200;

/// Why no game of a file can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PdnFileError {
    /// It is larger than [`PdnReader::MAX_BYTES`](super::PdnReader::MAX_BYTES).
    #[error("it is larger than {} MiB; split it into several files", MAX_BYTES >> 20)]
    TooLarge,
    /// It is binary, or in an unusual encoding.
    #[error("it is not text in UTF-8, UTF-16 or Windows-1254; save it as plain text")]
    NotText,
    /// It has neither a tag nor a move.
    #[error("it holds no game; PDN looks like 1. e3-e4 e6-e5 *")]
    NoGame,
}

/// Why one game of a file cannot be read.
///
/// ```
/// use dama::notation::{PdnFault, PdnReader};
/// use dama::rules::RuleSet;
///
/// let mut games = PdnReader::new(b"1. e3-e4 e6-e5\n2. a3-a4 *", RuleSet::Plyyard)?;
/// let Some(Err(error)) = games.next() else { panic!("White had to capture") };
/// assert_eq!((error.game, error.line), (1, 2));
/// assert!(matches!(error.fault, PdnFault::Move(written, _) if written.text == "a3-a4"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("game {game}, line {line}: {fault}")]
#[non_exhaustive]
pub struct PdnError {
    /// Which game of the file it is, from 1.
    pub game: usize,
    /// The line of the fault, from 1.
    pub line: usize,
    /// What is wrong.
    pub fault: PdnFault,
}

/// What is wrong with a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PdnFault {
    /// A move is unreadable, illegal or ambiguous.
    #[error("{0}: {1}")]
    Move(WrittenMove, MoveError),
    /// A move follows the end of the game.
    #[error("{0}: the rules had already ended the game")]
    GameOver(WrittenMove),
    /// The `FEN` tag holds no position.
    #[error("in the FEN tag, {0}")]
    Fen(FenError),
    /// The `GameType` tag names another kind of draughts.
    #[error("the GameType \"{0}\" is not Turkish draughts, which is 30")]
    GameType(String),
    /// The `Rules` tag names no rule set.
    #[error("the Rules \"{0}\" are neither plyyard nor federation")]
    Rules(String),
    /// The `QuietPliesToDraw` tag holds no number.
    #[error("the QuietPliesToDraw \"{0}\" is not a whole number")]
    QuietLimit(String),
    /// Never returned: a game with an unusual `Result` tag is read as unfinished.
    #[error("the Result \"{0}\" is not 1-0, 0-1, 1/2-1/2 or *")]
    Result(String),
    /// The `Result` tag says the first, and the end of the moves says the second.
    #[error("the Result tag says {0}, but the moves end with {1}")]
    TwoResults(PdnResult, PdnResult),
    /// This tag decides how the game is read, and has two values.
    #[error("there are two {0} tags with different values")]
    TagTwice(&'static str),
    /// This line begins a tag but does not finish it.
    #[error("{0} is not a tag like [White \"Name\"]")]
    Tag(String),
    /// Square brackets stand in the middle of the moves.
    #[error("[ ] is for the tags before the moves; put a comment in {{ }} and a variation in ( )")]
    TagAmongMoves,
    /// A comment or a variation opens with this bracket and never closes.
    #[error("this \"{0}\" is never closed")]
    Unclosed(char),
    /// This bracket closes nothing.
    #[error("this \"{0}\" closes nothing")]
    Unopened(char),
    /// Variations are nested deeper than [`PdnReader::MAX_DEPTH`](super::PdnReader::MAX_DEPTH).
    #[error("variations are nested more than {} deep", MAX_DEPTH)]
    TooDeep,
    /// The game is longer than [`PdnReader::MAX_PLIES`](super::PdnReader::MAX_PLIES).
    #[error("the game has more than {} plies", MAX_PLIES)]
    TooManyPlies,
    /// The game has more than [`PdnReader::MAX_TAGS`](super::PdnReader::MAX_TAGS).
    #[error("the game has more than {} tags", MAX_TAGS)]
    TooManyTags,
    /// Its variations have more than
    /// [`PdnReader::MAX_VARIATION_PLIES`](super::PdnReader::MAX_VARIATION_PLIES).
    #[error("the variations have more than {} plies", MAX_VARIATION_PLIES)]
    TooManyVariationPlies,
}

/// A move as a file has it, with its place in the game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrittenMove {
    /// The move number, as the file counts.
    pub number: usize,
    /// The side that was to move.
    pub mover: Colour,
    /// What is written, cut short if it is long.
    pub text: String,
}

impl std::fmt::Display for WrittenMove {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "move {} of {:?}, \"{}\"", self.number, self.mover, self.text)
    }
}
