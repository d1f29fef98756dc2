//! From a plain message to the feature that takes it.

use super::{buttons, commands, intent, typed_hint, typed_move};
use crate::{
    chat::{
        controls::{Control, GameControl, QuizControl},
        features::{
            play::{invite, moves, plan},
            study::analysis,
        },
        game_ui::find,
        protocol::{Action, Button, Command, Invocation, RepliedTo, Request, Style, Value},
        ui::{Context, Handled, HandlerError, Output, times, typed},
    },
    model::Language,
    notation::{self, Chat},
    rules::Square,
    text::{Span, Text, say},
};

/// A plain message may be an invitation, a position or a game, a move, a command's name, a call for
/// help, or mere talk.
pub fn say(cx: &mut Context, text: &str, replied_to: Option<&RepliedTo>) -> Handled {
    if let Some(code) = invite::code_in(text, replied_to) {
        return invite::show(cx, code);
    }
    if let Some(offer) = analysis::offer(cx, text)? {
        return Ok(offer);
    }
    if let Some(question) = times::confirm_city(cx, text, replied_to) {
        return Ok(question);
    }
    if let Some(intent) = intent::read(text) {
        return run_in_public(cx, intent.command, replied_to);
    }
    let is_shared = cx.request.place.is_shared();
    let question = match notation::read_chat(text) {
        Chat::Move(squares) => return play(cx, &typed::spell(&squares), replied_to),
        // A quiz's answer lists squares, with any words between them.
        Chat::Maybe(squares) if !is_shared && replied_to.is_some_and(is_quiz) => {
            return play(cx, &typed::spell(&squares), replied_to);
        }
        Chat::Empty if is_shared => return Ok(cx.tell(say!(cx.language, help_in_short))),
        Chat::Empty => return Ok(commands::help(cx)),
        Chat::Maybe(squares) => ask(cx, &squares, replied_to)?,
        Chat::Talk => None,
    };
    Ok(question.unwrap_or_else(|| {
        if is_shared { Output::Silence } else { cx.tell(say!(cx.language, not_a_move)) }
    }))
}

/// The request that a message in words amounts to. Where nobody reads along, a command's name is
/// that command. Where the platform tells no language, the words may.
pub fn reworded(request: &Request) -> Option<Request> {
    let Action::Say { text, replied_to, .. } = &request.action else { return None };
    // "Play me!" beside an invitation's link is about the invitation.
    let intent =
        intent::read(text).filter(|_| invite::code_in(text, replied_to.as_ref()).is_none())?;
    let action = if request.place.is_shared() {
        request.action.clone()
    } else {
        Action::Command(invocation(intent.command, replied_to.as_ref()))
    };
    // People of any language use English commands.
    let language = request.language.or(intent.language.filter(|&it| it != Language::English));
    Some(Request { language, action, ..request.clone() })
}

/// The command, for the game whose message is answered.
fn invocation(command: &Command, replied_to: Option<&RepliedTo>) -> Invocation {
    let game = replied_to.into_iter().flat_map(Control::all_of).find_map(|control| control.game());
    let game = game.filter(|_| command.parameters.iter().any(|it| it.name == find::GAME.name));
    let values = game.map(|game| (find::GAME.name.to_owned(), Value::Text(game.to_string())));
    Invocation { name: command.name.into(), values: Vec::from_iter(values) }
}

/// Everyone reads the answer to a plain message, so a secret one is put behind a button.
fn run_in_public(cx: &mut Context, command: &Command, replied_to: Option<&RepliedTo>) -> Handled {
    let (language, invocation) = (cx.language, invocation(command, replied_to));
    if command.name == commands::HELP {
        return Ok(cx.tell(say!(language, help_in_short)));
    }
    let is_harmless_hint =
        command.name == typed_hint::NAME && typed_hint::is_harmless(cx, &invocation)?;
    if invocation.may_be_overheard() || is_harmless_hint {
        return commands::run(cx, &invocation);
    }
    let name = command.name.to_owned();
    let control = match invocation.text(find::GAME.name).and_then(find::number_in) {
        Some(game) => GameControl::command(game, &name),
        None => GameControl::Run { command: name.clone() },
    };
    let button = Button::new(control, say!(language, typed_button_show)).styled(Style::Primary);
    let question = say!(language, typed_for_you_alone, command = Text::from(Span::Command(name)));
    Ok(Output::NewPrivate(cx.message(question).with_buttons([button])))
}

/// For a message that was meant for the bot, but whose text the platform has kept back.
pub fn withheld(cx: &Context) -> Output {
    cx.tell(say!(cx.language, text_withheld))
}

/// People mention the bot in passing, which must cost neither them nor the store anything.
pub fn is_mere_talk(request: &Request) -> bool {
    let Action::Say { text, is_text_withheld: false, replied_to } = &request.action else {
        return false;
    };
    request.is_said_in_public()
        && notation::read_chat(text) == Chat::Talk
        && !analysis::is_pasted(text)
        && intent::read(text).is_none()
        && invite::code_in(text, replied_to.as_ref()).is_none()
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
    let taps: Vec<_> = Control::all_of(message)
        .filter(|it| it.tapped_path().is_some_and(|path| !path.is_empty()))
        .collect();
    let paths = || taps.iter().filter_map(Control::tapped_path);
    // On a board, where no piece has been picked yet, several may be able to go there.
    let piece = paths().next()?.first();
    let is_picked = paths().all(|path| path.len() > 1 && path.first() == piece);
    taps.get(paths().position(|path| is_picked && path.ends_with(&[square]))?).cloned()
}
