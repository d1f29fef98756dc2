//! `/quiz`: a private round, one question for everyone, or a quiz night.

mod night;
pub mod night_view;
mod view;

use crate::{
    chat::{
        controls::{Control, QuizControl},
        protocol::{Invocation, Parameter, ParameterKind, RepliedTo},
        ui::{Context, Handled, Handler, Output, guide},
    },
    learn::quiz::{QuizOption, QuizQuestion, Topic},
    notation::squares_in,
    service::{
        Error, Refusal,
        quizzes::{self, QuizRound},
    },
    store::records::BoardStyle,
    text::{Phrase, phrase, say},
    wording,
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

pub const COMMAND: Handler = Handler::new(
    "quiz",
    phrase!(about_quiz),
    &[TOPIC, PUBLIC, night::NIGHT, night::QUESTIONS, night::SECONDS],
    run,
)
.guided(ask);

#[allow(clippy::unnecessary_wraps, reason = "every guide has this signature")]
fn ask(cx: &Context, so_far: &Invocation) -> guide::Question {
    let language = cx.language;
    let question = cx.message(say!(language, guide_quiz)).with_buttons([
        guide::button(so_far, "public=false", say!(language, guide_button_own_quiz)),
        guide::button(so_far, "public=true", say!(language, guide_button_public_quiz)),
        guide::button(so_far, "night=true", say!(language, night_button_guide)),
    ]);
    Ok((so_far.values.is_empty() && cx.request.place.is_shared()).then_some(question))
}

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let topic = invocation.text(TOPIC.name);
    match invocation.boolean(PUBLIC.name) {
        _ if night::is_meant(invocation) => night::run(cx, topic, invocation),
        Some(true) => post(cx, topic.and_then(Topic::named)),
        _ => begin(cx, topic),
    }
}

/// `picks` are the choices in a menu.
pub fn press(cx: &mut Context, control: QuizControl, picks: &[String]) -> Handled {
    let places = |pressed: Option<usize>| {
        pressed.into_iter().chain(picks.iter().filter_map(|place| place.parse().ok())).collect()
    };
    match control {
        QuizControl::Start { topic } => begin(cx, Some(&topic)),
        QuizControl::Answer { round, question, place } => {
            answer(cx, round, question, places(place))
        }
        QuizControl::NextQuestion => begin(cx, None),
        QuizControl::AnswerPublic { number, place } => {
            let answer = quizzes::answer_public(cx, number, places(place))?;
            Ok(Output::NewPrivate(view::public_answer(cx, &answer)))
        }
        QuizControl::StartNight { topic, questions, seconds } => {
            let terms = quizzes::night::terms(Topic::named(&topic), Some(questions), Some(seconds));
            night::start(cx, &terms)
        }
        QuizControl::AnswerInNight { night, question, place } => {
            night::answer(cx, night, question, place)
        }
        QuizControl::NightScore { night, question } => night::score(cx, night, question),
        QuizControl::StopNight { night, is_confirmed } => night::stop(cx, night, is_confirmed),
    }
}

/// What is written in reply to a question is never a move.
pub fn typed(cx: &mut Context, text: &str, replied_to: &RepliedTo) -> Option<Handled> {
    Control::all_of(replied_to).find_map(|control| match control {
        Control::Quiz(QuizControl::Answer { round, question, .. }) => {
            Some(answer_in_writing(cx, round, question, text))
        }
        Control::Quiz(QuizControl::NightScore { question: Some(_), .. }) => {
            Some(Err(Refusal::QuestionIsClosed.into()))
        }
        // The bot's reply to a plain message is there for all to read.
        Control::Quiz(control) if control.is_under_question() => {
            Some(Err(Refusal::NotAnOption.into()))
        }
        _ => None,
    })
}

/// Without a topic, it goes on with an unfinished round of any topic.
fn begin(cx: &mut Context, topic: Option<&str>) -> Handled {
    let round = match topic {
        Some(topic) => quizzes::begin(cx, Topic::named(topic))?,
        None => quizzes::resume(cx)?,
    };
    Ok(Output::Private(view::round(cx, Some(&round))))
}

fn answer(cx: &mut Context, number: u32, index: usize, picks: Vec<usize>) -> Handled {
    Ok(Output::Private(match quizzes::answer(cx, number, index, picks) {
        Err(Error::Refused(Refusal::NoQuizRound)) => view::round(cx, None),
        Err(Error::Refused(why @ Refusal::QuizMovedOn)) => {
            view::round(cx, quizzes::round(cx)?.as_ref()).under(wording::refusal(cx.language, &why))
        }
        answered => view::round(cx, Some(&answered?)),
    }))
}

/// Takes typed squares as the route or the marks that they name, if all of them are on offer.
fn answer_in_writing(cx: &mut Context, number: u32, index: usize, text: &str) -> Handled {
    let (round, squares) = (quizzes::round(cx)?, squares_in(text));
    let options = round.as_ref().and_then(QuizRound::open_question).map(QuizQuestion::options);
    let place = |answer| options.iter().flatten().position(|option| *option == answer);
    let marks = squares.iter().map(|&square| place(QuizOption::Square(square))).collect();
    let route = place(QuizOption::Route(squares)).map(|place| vec![place]);
    answer(cx, number, index, route.or(marks).unwrap_or_default())
}

fn post(cx: &mut Context, topic: Option<Topic>) -> Handled {
    let (number, question) = quizzes::post(cx, topic)?;
    let language = cx.shared_language(cx.request.place.server)?;
    let control = |place| QuizControl::AnswerPublic { number, place };
    let message = view::open(&question, &[], language, BoardStyle::default(), control);
    let topic = question.topic().title().say(language);
    Ok(Output::Public(message.under(say!(language, quiz_public_heading, topic))))
}
