//! Quiz questions. They are drawn from positions, and the rules work out their answers.
//!
//! A [`Question`] holds what is asked and offered, and never which option is right. Each maker
//! first draws the answer that it wants and then looks for a position that has it, so that no
//! option is right more often than another.

mod basics;
mod habits;
mod make;
mod options;
mod question;
mod reason;
mod topic;
mod wording;

pub use basics::Fact;
pub use options::{Answer, Word};
pub use question::{Ask, Question};
pub use reason::Reason;
pub use topic::{Topic, Weaknesses};
