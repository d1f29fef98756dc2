//! From a plain message to the feature that takes it.

use super::{buttons, commands, typed_move};
use crate::{
    chat::{
        controls::{Control, QuizControl},
        features::{
            play::{moves, plan},
            study::analysis,
        },
        protocol::{Action, RepliedTo, Request},
        ui::{Context, Handled, HandlerError, Output, typed},
    },
    notation::{self, Chat},
    rules::Square,
    text::say,
};

/// A plain message may be a position or a game, a move, a call for help, or mere talk.
pub fn say(cx: &mut Context, text: &str, replied_to: Option<&RepliedTo>) -> Handled {
    if let Some(offer) = analysis::offer(cx, text)? {
        return Ok(offer);
    }
    let is_shared = cx.request.place.is_shared();
    let question = match notation::read_chat(text) {
        Chat::Move(squares) => return play(cx, &typed::spell(&squares), replied_to),
        // A quiz's answer lists squares, with any words between them.
        Chat::Maybe(squares) if !is_shared && replied_to.is_some_and(is_quiz) => {
            return play(cx, &typed::spell(&squares), replied_to);
        }
        Chat::Help if is_shared => return Ok(cx.tell(say!(cx.language, help_in_short))),
        Chat::Help => return Ok(commands::help(cx)),
        Chat::Maybe(squares) => ask(cx, &squares, replied_to)?,
        Chat::Talk => None,
    };
    Ok(question.unwrap_or_else(|| {
        if is_shared { Output::Silence } else { cx.tell(say!(cx.language, not_a_move)) }
    }))
}

/// For a message that was meant for the bot, but whose text the platform has kept back.
pub fn withheld(cx: &Context) -> Output {
    cx.tell(say!(cx.language, text_withheld))
}

/// People mention the bot in passing, which must cost neither them nor the store anything.
pub fn is_mere_talk(request: &Request) -> bool {
    let Action::Say { text, is_text_withheld: false, .. } = &request.action else { return false };
    request.is_said_in_public()
        && notation::read_chat(text) == Chat::Talk
        && !analysis::is_pasted(text)
}

fn is_quiz(message: &RepliedTo) -> bool {
    Control::all_of(message)
        .any(|control| matches!(control, Control::Quiz(QuizControl::Answer { .. })))
}

fn ask(
    cx: &Context,
    squares: &[Square],
    replied_to: Option<&RepliedTo>,
) -> Result<Option<Output>, HandlerError> {
    let is_about_game =
        replied_to.is_some_and(|message| Control::all_of(message).any(|it| it.game().is_some()));
    if !is_about_game && let Some(question) = typed_move::ask_in_exercise(cx, squares)? {
        return Ok(Some(question));
    }
    moves::ask_about(cx, squares, replied_to)
}

/// A move goes to a plan, a puzzle or a lesson if one claims it, and otherwise to a game.
fn play(cx: &mut Context, text: &str, replied_to: Option<&RepliedTo>) -> Handled {
    if let Some(control) = replied_to.and_then(|message| target_named(text, message)) {
        return buttons::obey(cx, control, &[]);
    }
    replied_to
        .and_then(|message| plan::typed(cx, text, message))
        .or_else(|| typed_move::in_exercise(cx, text, replied_to))
        .unwrap_or_else(|| moves::say(cx, text, replied_to))
}

/// The button of a half-picked move whose target is the one square that was typed.
fn target_named(text: &str, message: &RepliedTo) -> Option<Control> {
    let [square] = notation::squares_in(text)[..] else { return None };
    let leads_there = |path: &[Square]| path.len() > 1 && path.ends_with(&[square]);
    Control::all_of(message).find(|control| control.tapped_path().is_some_and(leads_there))
}
