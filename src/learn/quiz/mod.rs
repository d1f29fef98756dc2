//! Quiz questions. They are drawn from positions, and the rules work out their answers.
//!
//! A [`QuizQuestion`] holds what is asked and offered, and never which option is right. Each maker
//! first draws the answer that it wants and then looks for a position that has it, so that no
//! option is right more often than another.

mod basics;
mod generate;
mod make;
mod pseudo_legal;
mod question;
mod reason;
mod wording;

pub use basics::Fact;
pub use question::{QuestionKind, QuizOption, QuizQuestion, Word};
pub use reason::AnswerReason;

pub use super::topic::{Topic, Weaknesses};
