//! What a front end needs to know of a request before it is handled, where private replies or the
//! caller's rights are not to be had for nothing.

use super::commands::COMMANDS;
use crate::bot::{
    controls::{Control, GameControl},
    protocol::{Action, Invocation},
};

/// Their answers hold nothing that the channel could not find out for itself.
const OPEN_COMMANDS: [&str; 14] = [
    "play",
    "move",
    "board",
    "moves",
    "history",
    "undo",
    "draw",
    "resign",
    "export",
    "rules",
    "leaderboard",
    "help",
    "watch",
    "tournament",
];

impl Invocation {
    /// Whether others may see its answer, if it cannot be hidden.
    pub fn may_be_overheard(&self) -> bool {
        // An invitation's code, and an export of all the caller's games.
        let is_secret = ["invite", "all"].iter().any(|name| self.boolean(name) == Some(true));
        self.name.split(' ').next().is_some_and(|name| OPEN_COMMANDS.contains(&name)) && !is_secret
    }
}

impl Action {
    /// Whether it matters that the caller manages the server.
    pub fn depends_on_rights(&self) -> bool {
        match self {
            Self::Command(invocation) => needs_rights(&invocation.name),
            Self::Press { id, .. } => match Control::read(id) {
                Some(Control::Game(
                    GameControl::Run { command }
                    | GameControl::RunFor { command, .. }
                    | GameControl::Guide { command, .. },
                )) => needs_rights(&command),
                Some(Control::Game(GameControl::ListCommands) | Control::Tournament(_)) => true,
                _ => false,
            },
            _ => false,
        }
    }
}

fn needs_rights(name: &str) -> bool {
    name.starts_with("tournament")
        || COMMANDS.iter().any(|command| command.for_managers && command.name == name)
}
