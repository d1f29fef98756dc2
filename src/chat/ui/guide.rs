//! Asks for a command's options with buttons, where the platform does not prompt for them.
//!
//! The answers so far live in the buttons' ids, as `level=3,colour=black`. Once a command's guide has
//! no question left, the command runs with them.

use super::{Context, HandlerError, options::switch};
use crate::{
    chat::{
        controls::GameControl,
        protocol::{Button, Command, Invocation, Message, ParameterKind, Value},
    },
    text::{Phrase, Text, say},
};

/// The next question, if there is one.
pub type Question = Result<Option<Message>, HandlerError>;

/// The answer that names the setting to be changed.
const SETTING: &str = "setting";
/// The one choice that not every platform has room for.
pub const KEYBOARD_BOARD: &str = "keyboard";

/// An answer that is no parameter of the command is kept as text.
pub fn invocation(command: &Command, answers: &str) -> Invocation {
    let read = |(name, text): (&str, &str)| {
        let parameter = command.parameters.iter().find(|parameter| parameter.name == name);
        let value = match parameter.map(|parameter| &parameter.kind) {
            Some(ParameterKind::Integer { .. }) => text.parse().ok().map(Value::Integer),
            Some(ParameterKind::Boolean) => text.parse().ok().map(Value::Boolean),
            _ => None,
        };
        (name.to_owned(), value.unwrap_or_else(|| Value::Text(text.into())))
    };
    let values = answers.split(',').filter_map(|answer| answer.split_once('=')).map(read).collect();
    Invocation { name: command.name.into(), values }
}

/// A button that adds `answer`, such as `level=3`, to those so far.
pub fn button(so_far: &Invocation, answer: &str, label: impl ToString) -> Button {
    let answers = so_far.values.iter().filter_map(|(name, value)| match value {
        Value::Text(text) => Some(format!("{name}={text}")),
        Value::Integer(number) => Some(format!("{name}={number}")),
        Value::Boolean(yes) => Some(format!("{name}={yes}")),
        _ => None,
    });
    let answers = answers.chain([answer.into()]).collect::<Vec<_>>().join(",");
    Button::new(GameControl::Guide { command: so_far.name.clone(), answers }, label)
}

/// Leads to the first question again.
pub fn back(cx: &Context, so_far: &Invocation) -> Button {
    button(&bare(so_far), "", say!(cx.language, button_back))
}

/// A button for each value of a parameter that has only a few.
pub fn values(cx: &Context, so_far: &Invocation, name: &str, kind: &ParameterKind) -> Vec<Button> {
    let values: Vec<(String, Text)> = match *kind {
        ParameterKind::OneOf(choices) => {
            let fits = |value| value != KEYBOARD_BOARD || cx.capabilities().fits_keyboard_board();
            let choices = choices.iter().filter(|(value, _)| fits(*value));
            choices.map(|&(value, label)| (value.into(), label.say(cx.language))).collect()
        }
        ParameterKind::Integer { least, most } => {
            (least..=most).map(|number| (number.to_string(), Text::words(number))).collect()
        }
        ParameterKind::Boolean => {
            [true, false].map(|on| (on.to_string(), switch(cx.language, on))).into()
        }
        _ => Vec::new(),
    };
    values.iter().map(|(value, label)| button(so_far, &format!("{name}={value}"), label)).collect()
}

/// For under an overview of settings: a button for each of these.
pub fn settings(cx: &Context, of: &Invocation, settings: &[(&str, Phrase)]) -> Vec<Button> {
    let button = |(name, label): &(&str, Phrase)| {
        button(&bare(of), &format!("{SETTING}={name}"), label.say(cx.language))
    };
    settings.iter().map(button).collect()
}

/// The name of the setting whose button was pressed.
pub fn setting(so_far: &Invocation) -> Option<&str> {
    so_far.text(SETTING)
}

/// The values of the setting whose button was pressed.
pub fn ask_for_setting(cx: &Context, command: &Command, so_far: &Invocation) -> Option<Message> {
    let parameter = command.parameters.iter().find(|it| setting(so_far) == Some(it.name))?;
    let values = values(cx, &bare(so_far), parameter.name, &parameter.kind);
    let question = cx.message(parameter.about.say(cx.language));
    Some(question.with_buttons(values).with_buttons([back(cx, so_far)]))
}

/// The command without any answer.
pub fn bare(invocation: &Invocation) -> Invocation {
    Invocation { name: invocation.name.clone(), values: Vec::new() }
}
