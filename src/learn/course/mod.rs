//! A course of lessons that are played on the board.
//!
//! A lesson is a position and a few tasks. Each task but the last has one solution and a fixed
//! reply, so a lesson's name and a task's number are all that it takes to go on from there.

mod lessons;
mod spot;

pub use lessons::LESSONS;
pub use spot::{Spot, Verdict};

use super::diagram::Diagram;
use crate::{
    model::Language,
    rules::RuleSet,
    text::{Phrase, Text, phrase},
};

type Words = fn(Language, RuleSet) -> Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Understand,
    Compare,
    Replay,
}

#[derive(Debug)]
pub struct Lesson {
    /// What controls and records call it. It never changes.
    pub name: &'static str,
    pub stage: Stage,
    pub title: Phrase,
    start: Diagram,
    tasks: &'static [Task],
    /// What the player has learnt.
    moral: Words,
}

#[derive(Debug)]
struct Task {
    brief: Words,
    goal: Goal,
    /// Moves that are offered whole: mistakes to try out, or the candidates of a comparison.
    offered: &'static [&'static str],
    /// Black's answer, unless it is the last task.
    reply: &'static str,
}

#[derive(Clone, Copy, Debug)]
enum Goal {
    /// Whatever the rules allow.
    Legal,
    OneOf(&'static [&'static str]),
    /// A move after which Black has nothing to take.
    Safe,
    Win,
}

impl Stage {
    pub const ALL: [Self; 3] = [Self::Understand, Self::Compare, Self::Replay];

    pub const fn title(self) -> Phrase {
        match self {
            Self::Understand => phrase!(course_stage_understand),
            Self::Compare => phrase!(course_stage_compare),
            Self::Replay => phrase!(course_stage_replay),
        }
    }
}

impl Lesson {
    pub fn named(name: &str) -> Option<&'static Self> {
        LESSONS.iter().find(|lesson| lesson.name == name)
    }

    /// Its place in the course, from 0.
    pub fn index(&self) -> usize {
        LESSONS.iter().take_while(|lesson| lesson.name != self.name).count()
    }

    pub fn moral(&self, language: Language, rules: RuleSet) -> Text {
        (self.moral)(language, rules)
    }
}
