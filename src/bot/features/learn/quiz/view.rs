//! A question as a message, before and after it is answered.

use crate::{
    bot::{
        controls::QuizControl,
        protocol::{Button, Choice, Menu, Message},
        ui::{Context, Halt, picture, typed},
    },
    learn::{quiz::Question, rulebook::rule_sets_note},
    model::Language,
    store::{learning::Picks, records::BoardStyle},
    text::{Text, say},
};

/// `control` gives the id of an option's button, and with no place, that of the menu.
pub fn open(
    question: &Question,
    earlier: &[Question],
    language: Language,
    board: BoardStyle,
    control: impl Fn(Option<usize>) -> QuizControl,
) -> Message {
    let picture = picture::of(question.scene(), language, board);
    let is_first_to_name =
        question.names_rule_sets() && !earlier.iter().any(Question::names_rule_sets);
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

/// The question, the verdict, the reason and `closing`, over the button that leads `onward`.
pub fn answered(
    cx: &Context,
    question: &Question,
    picks: &[usize],
    closing: Text,
    onward: Button,
) -> Message {
    let (language, labels) = (cx.language, question.labels(cx.language));
    let mut right: Vec<_> = question.solution().into_iter().map(|place| &labels[place]).collect();
    right.sort();
    let answer = Text::join(right.into_iter().map(Text::words), ", ");
    let verdict = say!(language, quiz_verdict, is_right = question.is_solved_by(picks), answer);
    let reason = question.reason(language, picks);
    let parts = [question.text(language), Text::lines([verdict, reason.text]), closing];
    let rule = typed::rule_button(language, reason.page, question.in_force.rules);
    cx.message(Text::join(parts, "\n\n"))
        .with_picture(cx.picture(reason.scene))
        .with_buttons([onward, rule])
}

/// The picks in order and once each, if the question can be answered with them.
pub fn checked(cx: &Context, question: &Question, mut picks: Picks) -> Result<Picks, Halt> {
    picks.sort_unstable();
    picks.dedup();
    let is_offered = picks.last().is_some_and(|&last| last < question.options().len());
    if is_offered && (picks.len() == 1 || question.has_several_answers()) {
        Ok(picks)
    } else {
        Err(cx.refuse(say!(cx.language, quiz_pick_an_option)))
    }
}
