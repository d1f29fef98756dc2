//! What a front end needs to know of a request before it is handled, where private replies or the
//! caller's rights are not to be had for nothing.

use super::commands::COMMANDS;
use crate::chat::{
    controls::{Control, GameControl, QuizControl, TournamentControl, TournamentPage},
    protocol::{Action, Invocation},
};

/// Their answers hold nothing that the channel could not find out for itself.
const OPEN_COMMANDS: [&str; 17] = [
    "play",
    "seek",
    "vote",
    "move",
    "board",
    "web",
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
        if self.name == "quiz" {
            return self.boolean("night") == Some(true);
        }
        // An invitation's code, and an export of all the caller's games.
        let is_secret = ["invite", "all"].iter().any(|name| self.boolean(name) == Some(true));
        self.name.split(' ').next().is_some_and(|name| OPEN_COMMANDS.contains(&name)) && !is_secret
    }
}

/// What every member may do in a tournament.
const FOR_ENTRANTS: [&str; 4] =
    ["tournament join", "tournament ready", "tournament leave", "tournament standings"];

impl Action {
    /// Whether it is refused to all but the server's managers.
    pub fn needs_rights(&self) -> bool {
        self.command_name()
            .is_some_and(|name| COMMANDS.iter().any(|it| it.for_managers && it.name == name))
    }

    /// Whether it is worth finding out if the caller manages the server.
    pub fn depends_on_rights(&self) -> bool {
        if let Some(name) = self.command_name() {
            return self.needs_rights()
                || (name.starts_with("tournament") && !FOR_ENTRANTS.contains(&name.as_str()));
        }
        let Self::Press { id, .. } = self else { return false };
        match Control::read(id) {
            Some(Control::Tournament(control)) => !matches!(
                control,
                TournamentControl::Entry { .. }
                    | TournamentControl::Show {
                        page: TournamentPage::Standings { .. } | TournamentPage::TextTable { .. },
                        ..
                    }
            ),
            Some(Control::Quiz(QuizControl::StopNight { .. })) => true,
            control => matches!(control, Some(Control::Game(GameControl::ListCommands { .. }))),
        }
    }

    /// The command that it runs, be it typed or pressed.
    pub(super) fn command_name(&self) -> Option<String> {
        match self {
            Self::Command(invocation) => Some(invocation.name.clone()),
            Self::Press { id, .. } => match Control::read(id)? {
                Control::Game(
                    GameControl::Run { command }
                    | GameControl::RunFor { command, .. }
                    | GameControl::Resume { command, .. }
                    | GameControl::Guide { command, .. },
                ) => Some(command),
                _ => None,
            },
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::protocol::Value;

    #[test]
    fn an_export_of_one_game_may_be_overheard_and_one_of_all_games_may_not() {
        let export = |all| Invocation {
            name: "export".into(),
            values: vec![("all".into(), Value::Boolean(all))],
        };
        assert!(export(false).may_be_overheard());
        assert!(!export(true).may_be_overheard());
    }

    #[test]
    fn of_the_quizzes_only_the_start_of_a_night_may_be_overheard() {
        let quiz = |night| Invocation {
            name: "quiz".into(),
            values: vec![("night".into(), Value::Boolean(night))],
        };
        assert!(quiz(true).may_be_overheard());
        assert!(!quiz(false).may_be_overheard());
    }
}
