//! Quiz nights: timed questions for a whole channel, answered in private, with a table at the end.

mod actions;
mod progress;
mod scores;

pub use actions::{
    FEWEST_QUESTIONS, FEWEST_SECONDS, LEAD_IN, MOST_QUESTIONS, MOST_SECONDS, NightReceipt, answer,
    check_may_stop, own_score, start, stop, terms,
};
pub use progress::{DueNightPost, NightContent, schedule};
pub use scores::{FEWEST_POINTS, MOST_POINTS, NightScore, OwnScore};
