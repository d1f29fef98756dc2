//! Analysis boards: a game or a position, the variations that a player has tried in it, and what
//! the engine has to say. Whatever needs the engine is handed out as a value that holds its permit,
//! once fair play and the caller's quota have allowed it.

mod board;
mod editing;
mod help;
pub mod homework;
mod import;
mod review;
mod source;
pub mod studies;
mod tree;

pub use board::{BoardPlace, BoardView, Branch, export, view};
pub use editing::{LONGEST_COMMENT, StudyEdit, edit, play};
pub use help::{
    AiReply, AlternativeSearch, BoardSearch, Effort, EngineHelp, Explanation, FoundReply,
    LineSearch, Mode, PracticeMove, PracticeVerdict, help, practise,
};
pub use import::{
    FileContents, LARGEST_FILE, file_games, import, import_file, import_file_game, import_position,
    import_shared, looks_like_fen,
};
pub use review::{FinishedReview, ReviewProgress, ReviewSearch, ReviewView, review};
pub use source::{GameTags, StudyView};
