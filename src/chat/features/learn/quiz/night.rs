//! `/quiz night:true`, and the presses in a quiz night.

use super::night_view;
use crate::{
    chat::{
        controls::{GameControl, QuizControl},
        protocol::{Button, Invocation, Parameter, ParameterKind},
        ui::{Context, Handled, Output},
    },
    learn::quiz::Topic,
    service::{
        Error, Refusal,
        quizzes::night::{
            self, FEWEST_QUESTIONS, FEWEST_SECONDS, MOST_QUESTIONS, MOST_SECONDS, NightReceipt,
        },
    },
    store::records::NightTerms,
    text::{Text, phrase, say},
    wording,
};

pub const NIGHT: Parameter =
    Parameter::new("night", phrase!(about_quiz_night), ParameterKind::Boolean);
pub const QUESTIONS: Parameter = Parameter::new(
    "questions",
    phrase!(about_quiz_questions),
    ParameterKind::Integer { least: FEWEST_QUESTIONS, most: MOST_QUESTIONS },
);
pub const SECONDS: Parameter = Parameter::new(
    "seconds",
    phrase!(about_quiz_seconds),
    ParameterKind::Integer { least: FEWEST_SECONDS, most: MOST_SECONDS },
);

/// Whether the command has an option that only a quiz night takes.
pub fn is_meant(invocation: &Invocation) -> bool {
    invocation.boolean(NIGHT.name) == Some(true)
        || [QUESTIONS, SECONDS].iter().any(|it| invocation.integer(it.name).is_some())
}

pub fn run(cx: &mut Context, topic: Option<&str>, invocation: &Invocation) -> Handled {
    let number = |of: &Parameter| invocation.integer(of.name).and_then(|it| it.try_into().ok());
    let terms = night::terms(topic.and_then(Topic::named), number(&QUESTIONS), number(&SECONDS));
    if invocation.boolean(NIGHT.name) == Some(true) {
        return start(cx, &terms);
    }
    // They may have wanted a longer round of their own, so the channel is not called unasked.
    let button = night_view::start_button(&terms, say!(cx.language, night_button_start));
    let offer = cx.request.place.server.map(|_| button);
    Ok(Output::Private(cx.message(say!(cx.language, night_options_alone)).with_buttons(offer)))
}

pub fn start(cx: &mut Context, terms: &NightTerms) -> Handled {
    let number = match night::start(cx, terms) {
        Err(Error::Refused(why @ Refusal::NightIsRunning(running))) => {
            let refusal = cx.message(wording::refusal(cx.language, &why));
            return Err(refusal
                .with_buttons([night_view::stop_button(cx.language, running)])
                .into());
        }
        started => started?,
    };
    let language = cx.shared_language(cx.request.place.server)?;
    Ok(Output::Public(night_view::opening(language, number, &cx.request.caller.name, terms)))
}

/// The reply is short and has no button, so that Telegram shows it as a toast.
pub fn answer(cx: &mut Context, number: u64, index: usize, place: usize) -> Handled {
    let NightReceipt { question, place, is_repeated, points } =
        night::answer(cx, number, index, place)?;
    let label = question.labels(cx.language).into_iter().nth(place).unwrap_or_default();
    let receipt = say!(cx.language, night_receipt, is_repeated, answer = Text::words(label));
    let so_far = (index > 0).then(|| say!(cx.language, night_points_so_far, points));
    Ok(Output::NewPrivate(cx.message(Text::join([receipt, so_far.unwrap_or_default()], " "))))
}

pub fn score(cx: &Context, number: u64, question: Option<usize>) -> Handled {
    let own = night::own_score(cx, number, question)?;
    Ok(Output::NewPrivate(cx.message(night_view::own_score(cx.language, own.as_ref()))))
}

pub fn stop(cx: &mut Context, night: u64, is_confirmed: bool) -> Handled {
    let language = cx.language;
    if is_confirmed {
        night::stop(cx, night)?;
        return Ok(cx.tell(say!(language, night_stopping)));
    }
    night::check_may_stop(cx, night)?;
    let yes = QuizControl::StopNight { night, is_confirmed: true };
    Ok(Output::Private(cx.message(say!(language, night_confirm_stop)).with_warning_buttons(
        Button::new(yes, say!(language, night_button_stop_now)),
        Button::new(GameControl::Cancel, say!(language, night_button_go_on)),
    )))
}
