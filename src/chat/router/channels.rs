//! What is still answered outside the channels that a server's managers keep the bot to.

use super::commands::COMMANDS;
use crate::{
    chat::{
        controls::{Control, GameControl},
        game_ui::find,
        protocol::Action,
        ui::Context,
    },
    service::{self, access},
};

/// They play nothing, and nobody may be locked out of them.
const ANYWHERE: [&str; 4] = ["admin", "forget", "help", "settings"];

/// Refuses a request in the wrong channel. What is under way there can be played out.
pub fn check(cx: &Context) -> service::Result<()> {
    let Err(refusal) = access::check_channel(cx) else { return Ok(()) };
    let action = &cx.request.action;
    let control = if let Action::Press { id, .. } = action { Control::read(id) } else { None };
    let command = match action {
        Action::Suggest { invocation, .. } => Some(invocation.name.clone()),
        _ => action.command_name(),
    };
    let command = command.as_deref().and_then(|name| name.split(' ').next());
    // The service itself keeps new tournaments to the chosen channels. The daily puzzle's post is
    // wherever the managers want it.
    let is_exempt = command.is_some_and(|name| ANYWHERE.contains(&name) || name == "tournament")
        || matches!(&control, Some(Control::Quiz(it)) if it.is_in_night())
        || matches!(
            control,
            Some(
                Control::Tournament(_)
                    | Control::Puzzle(_)
                    | Control::Game(
                        GameControl::Forget
                            | GameControl::Cancel
                            | GameControl::ListCommands { .. }
                    )
            )
        );
    let mut parameters =
        COMMANDS.iter().filter(|it| Some(it.name) == command).flat_map(|it| it.parameters);
    let is_about_game = matches!(action, Action::Say { .. })
        || control.is_some_and(|it| it.game().is_some())
        || parameters.any(|it| it.name == find::GAME.name);
    if is_exempt || (is_about_game && access::plays_here(cx)?) { Ok(()) } else { Err(refusal) }
}
