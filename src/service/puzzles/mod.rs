//! Puzzles: which one a player gets, their moves in it, and their puzzle rating.

mod attempt;
mod choice;
mod daily;

pub use attempt::{
    PuzzleMove, PuzzleVerdict, PuzzleView, Refutation, current, open, open_daily, play, reveal,
    view,
};
pub use choice::{PuzzleFilter, filter, next, resume, set_filter};
pub use daily::{
    DailyPost, DailySolvers, daily_post, daily_to_share, note_daily_post, owed_daily_post,
    stop_daily_posts,
};
