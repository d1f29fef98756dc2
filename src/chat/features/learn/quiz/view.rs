//! A question as a message, before and after it is answered.

use crate::{
    chat::{
        controls::QuizControl,
        protocol::{Button, Choice, Menu, Message, Style},
        ui::{Context, picture, typed},
    },
    learn::{
        quiz::{QuizQuestion, Topic},
        rulebook::rule_sets_note,
    },
    model::Language,
    service::quizzes::{PublicAnswer, QUESTIONS_IN_ROUND, QuizRound},
    store::records::BoardStyle,
    text::{Text, say},
    wording,
};

/// `control` gives the id of an option's button, and with no place, that of the menu.
pub fn open(
    question: &QuizQuestion,
    earlier: &[QuizQuestion],
    language: Language,
    board: BoardStyle,
    control: impl Fn(Option<usize>) -> QuizControl,
) -> Message {
    let picture = picture::of(question.scene(), language, board);
    let is_first_to_name =
        question.names_rule_sets() && !earlier.iter().any(QuizQuestion::names_rule_sets);
    let note = is_first_to_name.then(|| rule_sets_note(language));
    let text = Text::lines([question.text(language), note.unwrap_or_default()]);
    let message = Message::new(language, text).with_picture(picture);
    let labels = question.labels(language).into_iter().enumerate();
    if !question.has_several_answers() {
        return message
            .with_buttons(labels.map(|(place, label)| Button::new(control(Some(place)), label)));
    }
    message.with_menu(Menu {
        id: control(None).to_string(),
        prompt: say!(language, quiz_menu).to_string(),
        choices: labels.map(|(place, label)| Choice { label, value: place.to_string() }).collect(),
        several: true,
    })
}

/// A round's latest question, open or answered.
pub fn round(cx: &Context, round: Option<&QuizRound>) -> Message {
    let language = cx.language;
    let another =
        start_button(round.and_then(|it| it.topic), say!(language, quiz_button_another_round));
    let Some((round, (question, earlier))) =
        round.and_then(|it| Some((it, it.questions.split_last()?)))
    else {
        return cx.message(say!(language, quiz_round_is_gone)).with_buttons([another]);
    };
    let index = earlier.len();
    let message = match round.answers.get(index) {
        None => open(question, earlier, language, cx.preferences().board, |place| {
            QuizControl::Answer { round: round.number, question: index, place }
        }),
        Some(picks) if round.is_over() => {
            answered(cx, question, picks, wording::quiz::score(language, round), another)
        }
        Some(picks) => {
            let next = Button::new(QuizControl::NextQuestion, say!(language, quiz_button_next));
            answered(cx, question, picks, Text::default(), next.styled(Style::Primary))
        }
    };
    let (topic, count) = (question.topic().title().say(language), QUESTIONS_IN_ROUND);
    let heading = say!(language, quiz_heading, number = index + 1, count, topic);
    let ticks: String =
        round.results().map(|(_, is_right)| if is_right { '✅' } else { '❌' }).collect();
    message.under(Text::join([heading, Text::words(ticks)], " "))
}

pub fn public_answer(cx: &Context, answer: &PublicAnswer) -> Message {
    let language = cx.language;
    let tally =
        say!(language, quiz_public_tally, solved = answer.solved, answered = answer.answered);
    let own_round = start_button(None, say!(language, quiz_button_own_round));
    let note = answer.is_repeated.then(|| say!(language, quiz_public_answered));
    answered(cx, &answer.question, &answer.picks, tally, own_round).under(note.unwrap_or_default())
}

/// The question, the verdict, the reason and `closing`, over the button that leads `onward`.
fn answered(
    cx: &Context,
    question: &QuizQuestion,
    picks: &[usize],
    closing: Text,
    onward: Button,
) -> Message {
    let (language, reason) = (cx.language, question.reason(cx.language, picks));
    let verdict = Text::lines([wording::quiz::verdict(language, question, picks), reason.text]);
    let rule = typed::rule_button(language, reason.page, question.in_force.rules);
    cx.message(Text::join([question.text(language), verdict, closing], "\n\n"))
        .with_picture(cx.picture(reason.scene))
        .with_buttons([onward, rule])
}

fn start_button(topic: Option<Topic>, label: Text) -> Button {
    let topic = topic.map_or(QuizControl::MIXED, Topic::name).into();
    Button::new(QuizControl::Start { topic }, label).styled(Style::Primary)
}
