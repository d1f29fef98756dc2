//! Quizzes, the rules' pages and the lessons.

mod control;
mod course;
mod quiz;
mod rulebook;
#[cfg(test)]
mod tests;

use control::Control;
pub use course::waiting;

use crate::{
    bot::{Button, Command, Context, Handled, RepliedTo},
    learn::{InForce, rulebook::Page},
    model::Language,
    notation::Refusal,
    rules::{RuleSet, Square},
    store,
};

pub static COMMANDS: &[Command] = &[course::COMMAND, quiz::COMMAND, rulebook::COMMAND];

/// None if the control is not one of these features'.
pub fn press(cx: &mut Context, id: &str, picks: &[String]) -> Option<Handled> {
    let picked = picks.first().map_or("", String::as_str);
    let places = |pressed: Option<usize>| {
        pressed.into_iter().chain(picks.iter().filter_map(|place| place.parse().ok())).collect()
    };
    Some(match Control::read(id)? {
        Control::OpenPage { page, rules } => Ok(rulebook::open(cx, &page, rules)),
        Control::TurnTo { page, rules } => Ok(rulebook::turn_to(cx, &page, rules)),
        Control::PageMenu { rules } => Ok(rulebook::turn_to(cx, picked, rules)),
        Control::Quiz { topic } => quiz::round::begin(cx, Some(&topic)),
        Control::Answer { round, question, place } => {
            quiz::round::answer(cx, round, question, places(place))
        }
        Control::NextQuestion => quiz::round::begin(cx, None),
        Control::AnswerPublic { number, place } => quiz::public::answer(cx, number, places(place)),
        Control::Tap { lesson, step, path } => {
            course::at(cx, &lesson, step, |cx, spot| course::tap(cx, spot, &path))
        }
        Control::Try { lesson, step, squares } => {
            course::at(cx, &lesson, step, |cx, spot| course::play(cx, spot, &squares))
        }
        Control::Hint { lesson, step } => course::at(cx, &lesson, step, course::hint),
        Control::OpenLesson { lesson } => course::at(cx, &lesson, 0, course::show),
        Control::LessonMenu => course::at(cx, picked, 0, course::show),
        Control::Lessons => course::list(cx),
        Control::FirstGame => course::first_game(cx),
    })
}

/// The path of a control that picks a piece or a target.
pub fn tapped_path(id: &str) -> Option<Vec<Square>> {
    if let Control::Tap { path, .. } = Control::read(id)? { Some(path) } else { None }
}

/// None if the text is meant for neither a question nor a lesson.
pub fn typed(cx: &mut Context, text: &str, replied_to: Option<&RepliedTo>) -> Option<Handled> {
    let controls = replied_to.iter().flat_map(|message| &message.controls);
    let controls: Vec<_> = controls.filter_map(|id| Control::read(id)).collect();
    quiz::typed(cx, text, &controls)
        .or_else(|| course::typed(cx, text, replied_to, &controls).transpose())
}

/// A button to the page of the rule that a move broke.
pub fn rule_button(language: Language, refusal: &Refusal, rules: RuleSet) -> Button {
    rulebook::button(language, Page::of_refusal(refusal), rules)
}

/// The rule set of new games here.
fn rules_here(cx: &Context) -> store::Result<RuleSet> {
    Ok(cx.txn.server(cx.request.place.server)?.rules)
}

fn in_force(cx: &Context, rules: RuleSet) -> InForce {
    InForce { rules, quiet_limit: cx.bot.options.quiet_plies_to_draw }
}
