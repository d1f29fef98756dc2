//! What the page's buttons and moves mean. A client can forge any of these, so each names what it is
//! about and grants nothing: the service decides.

use serde::{Deserialize, Serialize};

use crate::model::GameId;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    /// With the revision that was on the screen.
    Game(GameId, u32, GameAction),
    /// Starts the game that the form describes. It gives up this game against the AI for that.
    PlayAi(Option<GameId>),
    /// Starts a game for two people at one screen.
    PlayHere,
    /// Seeks the game that the form describes.
    Seek,
    /// Accepts the invitation with this code.
    Join(String),
    /// On the board that has this address: an exercise, the explorer, the editor or an analysis.
    Board(String, BoardAction),
    /// On the analysis board or the list of studies that has this address.
    Study(String, StudyAction),
    SaveSettings,
    SignOut,
    Forget,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum GameAction {
    Move,
    Hint,
    OfferDraw,
    TakeBack,
    /// Yes or no, to the offer that was made at this version.
    AnswerOffer(u32, bool),
    Resign,
    Claim,
    Abort,
    CheckIn,
    Accept,
    Decline,
    Rematch,
    StepUp,
    /// The quick message at this place in their list.
    Say(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum BoardAction {
    Move,
    /// Makes the first of these moves. An analysis board keeps the others to step through.
    Play(Vec<String>),
    /// Shows the solution.
    Reveal,
    Next,
    /// Opens the editor's position.
    SetUp,
    Paste,
    OpenFile,
    /// Opens the explorer's line on an analysis board.
    Analyse,
}

/// What makes or changes a study.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum StudyAction {
    Create,
    /// Makes a study of the board.
    Keep,
    Rename,
    /// Stores the form's comment and mark.
    Annotate,
    Promote,
    /// With the revision that was on the screen.
    Cut(u32),
    Share(bool),
    Delete,
    SetHomework,
    GiveUp,
}
