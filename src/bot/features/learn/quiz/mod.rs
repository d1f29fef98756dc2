//! `/quiz`: a private round, or one question for everyone.

mod public;
mod record;
mod round;
mod view;

use crate::{
    bot::{
        controls::{Control, QuizControl},
        protocol::{Invocation, Parameter, ParameterKind, RepliedTo},
        ui::{Context, Handled, Handler, guide},
    },
    learn::quiz::Topic,
    text::{Phrase, phrase, say},
};

const TOPICS: [(&str, Phrase); Topic::ALL.len() + 1] = {
    let mut choices = [(QuizControl::MIXED, phrase!(quiz_topic_mixed)); Topic::ALL.len() + 1];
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

pub const COMMAND: Handler =
    Handler::new("quiz", phrase!(about_quiz), &[TOPIC, PUBLIC], run).guided(ask);

#[allow(clippy::unnecessary_wraps, reason = "every guide has this signature")]
fn ask(cx: &Context, so_far: &Invocation) -> guide::Question {
    let language = cx.language;
    let question = cx.message(say!(language, guide_quiz)).with_buttons([
        guide::button(so_far, "public=false", say!(language, guide_button_own_quiz)),
        guide::button(so_far, "public=true", say!(language, guide_button_public_quiz)),
    ]);
    Ok((so_far.values.is_empty() && cx.request.place.is_shared()).then_some(question))
}

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let topic = invocation.text(TOPIC.name);
    match invocation.boolean(PUBLIC.name) {
        Some(true) => public::post(cx, topic.and_then(Topic::named)),
        _ => round::begin(cx, topic),
    }
}

/// `picks` are the choices in a menu.
pub fn press(cx: &mut Context, control: QuizControl, picks: &[String]) -> Handled {
    let places = |pressed: Option<usize>| {
        pressed.into_iter().chain(picks.iter().filter_map(|place| place.parse().ok())).collect()
    };
    match control {
        QuizControl::Start { topic } => round::begin(cx, Some(&topic)),
        QuizControl::Answer { round, question, place } => {
            round::answer(cx, round, question, places(place))
        }
        QuizControl::NextQuestion => round::begin(cx, None),
        QuizControl::AnswerPublic { number, place } => public::answer(cx, number, places(place)),
    }
}

/// What is written in reply to an open question is never a move.
pub fn typed(cx: &mut Context, text: &str, replied_to: &RepliedTo) -> Option<Handled> {
    Control::all_of(replied_to).find_map(|control| match control {
        Control::Quiz(QuizControl::Answer { round, question, .. }) => {
            Some(round::answer_in_writing(cx, round, question, text))
        }
        // The bot's reply to a plain message is there for all to read.
        Control::Quiz(QuizControl::AnswerPublic { .. }) => {
            Some(Err(cx.refuse(say!(cx.language, quiz_pick_an_option))))
        }
        _ => None,
    })
}
