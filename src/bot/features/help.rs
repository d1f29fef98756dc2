//! `/help`.

use super::COMMANDS;
use crate::{
    bot::{Command, Context, Handled, Invocation},
    text::{Text, phrase, say},
};

pub const COMMAND: Command = Command::new("help", phrase!(about_help), &[], run);

#[allow(clippy::unnecessary_wraps, reason = "every command has this signature")]
fn run(cx: &mut Context, _: &Invocation) -> Handled {
    let language = cx.language;
    let usable = COMMANDS
        .iter()
        .filter(|command| !command.for_managers || cx.request.place.caller_manages_server);
    let list = usable.map(|command| {
        Text::join([Text::code(format!("/{}", command.name)), command.about.say(language)], " ")
    });
    Ok(cx.tell(Text::join([say!(language, help_opening), Text::lines(list)], "\n\n")))
}
