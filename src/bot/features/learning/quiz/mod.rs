//! `/quiz`: a private round, or one question for everyone.

pub mod public;
mod record;
pub mod round;
mod view;

use super::Control;
use crate::{
    bot::{Command, Context, Handled, Invocation, Parameter, ParameterKind},
    learn::quiz::Topic,
    text::{Phrase, phrase, say},
};

/// Stands for all topics where one can be named.
const MIXED: &str = "mixed";

const TOPICS: [(&str, Phrase); Topic::ALL.len() + 1] = {
    let mut choices = [(MIXED, phrase!(quiz_topic_mixed)); Topic::ALL.len() + 1];
    let mut index = 0;
    while index < Topic::ALL.len() {
        choices[index + 1] = Topic::ALL[index].names();
        index += 1;
    }
    choices
};

const TOPIC: Parameter =
    Parameter::new("topic", phrase!(about_quiz_topic), ParameterKind::OneOf(&TOPICS));
const PUBLIC: Parameter =
    Parameter::new("public", phrase!(about_quiz_public), ParameterKind::Boolean);

pub const COMMAND: Command = Command::new("quiz", phrase!(about_quiz), &[TOPIC, PUBLIC], run);

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let topic = invocation.text(TOPIC.name);
    match invocation.boolean(PUBLIC.name) {
        Some(true) => public::post(cx, topic.and_then(Topic::named)),
        _ => round::begin(cx, topic),
    }
}

/// What is written in reply to an open question is never a move. `controls` are that message's.
pub fn typed(cx: &mut Context, text: &str, controls: &[Control]) -> Option<Handled> {
    controls.iter().find_map(|control| match *control {
        Control::Answer { round, question, .. } => {
            Some(round::answer_in_writing(cx, round, question, text))
        }
        // The bot's reply to a plain message is there for all to read.
        Control::AnswerPublic { .. } => {
            Some(Err(cx.refuse(say!(cx.language, quiz_pick_an_option))))
        }
        _ => None,
    })
}
