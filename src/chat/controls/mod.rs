//! What every button and menu means, and how that is written into its id.
//!
//! Buttons outlive releases. A control may be changed or removed, as long as its old ids stop being
//! readable and do not come to mean something else.

mod analysis;
mod any;
mod endgame;
mod field;
mod game;
mod learn;
mod opening;
mod pairing;
mod puzzle;
mod review;
mod studies;
#[cfg(test)]
mod tests;
mod tournament;

pub use analysis::{AnalysisControl, ArchiveControl, Cursor};
pub use any::Control;
pub use endgame::EndgameControl;
pub use field::{Field, numbered_line, numbered_routes};
pub use game::GameControl;
pub use learn::{LessonControl, QuizControl, RulebookControl};
pub use opening::OpeningControl;
pub use pairing::Against;
pub use puzzle::PuzzleControl;
pub use review::ReviewControl;
pub use studies::StudyControl;
pub use tournament::{DraftQuestion, EntryAction, TournamentControl, TournamentPage};

pub use crate::service::analysis::Mode;
