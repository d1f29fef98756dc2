//! A round of timed questions for a whole channel.

use std::time::Duration;

use minicbor::{Decode, Encode};

use super::{QuestionRecord, Uptime};
use crate::{
    model::{ChannelId, Language, PlayerId, Posted, ServerId, Timestamp},
    rules::RuleSet,
};

/// No answer changes this record, so answers do not wait for each other.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct QuizNight {
    #[n(0)]
    pub number: u64,
    #[n(1)]
    pub server: ServerId,
    #[n(2)]
    pub channel: ChannelId,
    #[n(3)]
    pub language: Language,
    /// None once they have been forgotten.
    #[n(4)]
    pub host: Option<PlayerId>,
    #[n(5)]
    pub began: Timestamp,
    #[n(6)]
    pub terms: NightTerms,
    #[n(7)]
    pub rules: RuleSet,
    #[n(8)]
    pub quiet_limit: u32,
    /// Those that have been drawn so far.
    #[n(9)]
    pub questions: Vec<QuestionRecord>,
    /// How many of them have run their full time. Only the answers to those count.
    #[n(10)]
    pub scored: usize,
    #[n(11)]
    pub stage: NightStage,
    /// The message of the latest question.
    #[n(12)]
    pub message: Option<Posted>,
    /// The time of day at which that message says that its question closes.
    #[n(13)]
    pub countdown: Timestamp,
    /// It is set once no further question will be asked.
    #[n(14)]
    pub end: Option<NightEnd>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct NightTerms {
    /// None mixes all topics.
    #[n(0)]
    pub topic: Option<String>,
    #[n(1)]
    pub questions: u8,
    /// For each question.
    #[n(2)]
    pub seconds: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum NightStage {
    /// The next question comes at this moment.
    #[n(0)]
    Break(#[n(0)] Uptime),
    /// The latest question is yet to be shown, so its time is not running.
    #[n(1)]
    QuestionDue,
    /// The latest question has been on show since this moment.
    #[n(2)]
    Open(#[n(0)] Uptime),
    #[n(3)]
    SolutionDue,
    #[n(4)]
    TableDue,
    /// Since this time.
    #[n(5)]
    Over(#[n(0)] Timestamp),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum NightEnd {
    #[n(0)]
    Finished,
    #[n(1)]
    Stopped,
    /// Several questions in a row got no answer.
    #[n(2)]
    Idle,
    /// The channel would not take a question.
    #[n(3)]
    ChannelClosed,
}

/// One player's part in a quiz night.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct AnswerSheet {
    /// What they were called on that server at their last answer.
    #[n(0)]
    pub name: String,
    #[n(1)]
    pub answers: Vec<NightAnswer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct NightAnswer {
    /// The index of the question.
    #[n(0)]
    pub question: usize,
    /// The place of the option that was picked.
    #[n(1)]
    pub place: usize,
    /// 0 if it is wrong.
    #[n(2)]
    pub points: u32,
}

impl QuizNight {
    /// Whether it keeps another from beginning in its channel.
    pub fn is_running(&self) -> bool {
        !matches!(self.stage, NightStage::TableDue | NightStage::Over(_))
    }
}

impl NightTerms {
    pub fn time_to_answer(&self) -> Duration {
        Duration::from_secs(self.seconds.into())
    }
}

impl AnswerSheet {
    pub fn answer_to(&self, question: usize) -> Option<NightAnswer> {
        self.answers.iter().copied().find(|answer| answer.question == question)
    }

    /// The points for a night's first so many questions.
    pub fn points(&self, questions: usize) -> u32 {
        self.answers.iter().filter(|it| it.question < questions).map(|it| it.points).sum()
    }
}
