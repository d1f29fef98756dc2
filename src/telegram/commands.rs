//! Registers the command lists, and reads a command as it was typed.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::sleep;

use super::{api::Api, sender::merge};
use crate::{
    bot::{self, COMMANDS, Invocation, Parameter, ParameterKind, Person, Upload},
    front_end::{
        command::{self, Directory, Reader},
        words::folded,
    },
    model::{GameId, Language},
    text::{Phrase, Text, phrase, say},
};

pub const PRIVACY: &str = "privacy";
const START: &str = "start";
/// Begins a link's parameter that names a command, and not an invitation.
const RUN: &str = "run-";
/// The group sees these, since a challenge is a reply to someone. All others are ephemeral there.
const PUBLIC: [&str; 1] = ["play"];
const DESCRIPTION: usize = 256;
const RETRY: Duration = Duration::from_secs(3);

/// Sets a list for private chats, groups and their admins, in each language and in none.
pub async fn register(api: &Api) {
    for scope in ["default", "all_group_chats", "all_chat_administrators"] {
        for language in [None].into_iter().chain(Language::ALL.map(Some)) {
            let parameters = merge([json!({
                "commands": list(scope, language.unwrap_or_default()),
                "scope": { "type": scope },
                "language_code": language.map(Language::code),
            })]);
            while let Err(error) = api.call::<Value>("setMyCommands", &parameters).await {
                tracing::warn!(%error, scope, "A list of commands was not registered");
                if !error.is_transient() {
                    break;
                }
                sleep(error.retry_after().unwrap_or(RETRY)).await;
            }
        }
    }
    tracing::info!("Registered the commands with Telegram");
}

fn list(scope: &str, language: Language) -> Vec<Value> {
    let is_private = scope == "default";
    let entry = |(name, about): (&str, Phrase)| {
        let about: String = about.say(language).to_string().chars().take(DESCRIPTION).collect();
        let is_ephemeral = (!is_private && !PUBLIC.contains(&name)).then_some(true);
        merge([json!({ "command": name, "description": about, "is_ephemeral": is_ephemeral })])
    };
    let offered =
        COMMANDS.iter().filter(|it| !it.for_managers || scope == "all_chat_administrators");
    let start = is_private.then_some((START, phrase!(telegram_about_start)));
    (start.into_iter().chain(offered.map(|command| (command.name, command.about))))
        .chain([(PRIVACY, phrase!(telegram_about_privacy))])
        .map(entry)
        .collect()
}

/// What follows `start=` in a link that runs the command of this name.
pub fn start_parameter(name: &str) -> String {
    format!("{RUN}{name}")
}

/// A command that is meant for this bot, or may be.
#[derive(Clone)]
pub struct Line {
    pub name: String,
    pub rest: String,
    /// It bears the bot's name.
    pub is_addressed: bool,
}

impl Line {
    /// None if the text is no command, or another bot's.
    pub fn read(text: &str, username: &str) -> Option<Self> {
        let (word, rest) = command::name_and_rest(text)?;
        let (name, addressee) = word.split_once('@').map_or((&*word, None), |(a, b)| (a, Some(b)));
        let (name, rest) = match (name, rest.trim()) {
            (START, "") => ("help", ""),
            (START, parameter) => {
                parameter.strip_prefix(RUN).map_or(("join", parameter), |name| (name, ""))
            }
            other => other,
        };
        addressee.is_none_or(|it| it.eq_ignore_ascii_case(username)).then(|| Self {
            name: name.into(),
            rest: rest.into(),
            is_addressed: addressee.is_some(),
        })
    }

    pub fn is_known(&self) -> bool {
        self.name == PRIVACY || command::find(&self.name).is_some()
    }

    /// A game that is all that follows the command keeps its lines, quotes and colons.
    fn pasted_game(&self, parameters: &[Parameter]) -> Option<(String, bot::Value)> {
        let moves = parameters.iter().find(|it| it.name == "moves")?.name;
        let text = self.rest.strip_prefix("moves:").unwrap_or(&self.rest).trim();
        let names_option = |word: &str| {
            let name = word.split_once([':', '=']).map(|(name, _)| folded(name));
            parameters.iter().any(|it| name.as_deref() == Some(it.name))
        };
        let is_position = text.get(1..2) == Some(":");
        let is_game = !text.is_empty() && !is_position && !text.starts_with(['"', '“', '„']);
        (is_game && !text.split_whitespace().any(names_option))
            .then(|| (moves.into(), bot::Value::Text(text.into())))
    }

    /// The error is a sentence for the player.
    pub fn invocation(&self, language: Language, around: &Around) -> Result<Invocation, Text> {
        let found = command::find_with_rest(&self.name, &self.rest);
        let parameters = found.map_or(&[][..], |(command, _)| command.parameters);
        let people: Vec<_> =
            parameters.iter().filter(|it| matches!(it.kind, ParameterKind::Person)).collect();
        // In a reply, the name of an option is enough: `/admin bar`.
        if let Some(person) = &around.replied_to
            && let Some(named) =
                people.iter().find(|it| it.name == folded(&self.rest).trim_end_matches(':'))
        {
            let values = vec![(named.name.into(), bot::Value::Person(person.clone()))];
            return Ok(Invocation { name: self.name.clone(), values });
        }
        if let Some(pasted) = self.pasted_game(parameters) {
            return Ok(Invocation { name: self.name.clone(), values: vec![pasted] });
        }
        let names_stranger = !people.is_empty()
            && (self.rest.split([' ', ':', '=']))
                .any(|word| word.starts_with('@') && around.find(word).is_none());
        let read = Reader { language, people: around }.read(&self.name, &self.rest);
        let mut invocation = read.map_err(|reason| {
            if names_stranger { say!(language, telegram_who_is_that) } else { reason }
        })?;
        let is_for_anyone =
            ["open", "invite"].iter().any(|it| invocation.boolean(it) == Some(true));
        if let ([only], Some(person)) = (&people[..], &around.replied_to)
            && invocation.person(only.name).is_none()
            && !is_for_anyone
        {
            invocation.values.push((only.name.into(), bot::Value::Person(person.clone())));
        }
        // A file is sent, and cannot be named.
        invocation.values.retain(|(_, value)| !matches!(value, bot::Value::File(_)));
        let takes_file = parameters.iter().find(|it| matches!(it.kind, ParameterKind::File));
        if let Some((parameter, file)) = takes_file.zip(around.file.clone()) {
            invocation.values.push((parameter.name.into(), bot::Value::File(file)));
        } else if let Some(game) = around.game
            && parameters.iter().any(|it| it.name == "game")
            && invocation.text("game").is_none()
        {
            invocation.values.push(("game".into(), bot::Value::Text(game.to_string())));
        }
        Ok(invocation)
    }
}

/// Who and what a command can refer to. Telegram has no way to look a person up by name.
#[derive(Clone, Default)]
pub struct Around {
    /// The people that it mentions, by the words that it has for them.
    pub mentioned: Vec<(String, Person)>,
    pub replied_to: Option<Person>,
    /// The game of the board that it answers.
    pub game: Option<GameId>,
    /// The document that it comes with, or answers.
    pub file: Option<Upload>,
}

impl Directory for Around {
    fn find(&self, typed: &str) -> Option<Person> {
        let typed = folded(typed.trim());
        let mentioned = self.mentioned.iter().find(|(words, _)| folded(words) == typed);
        let replied_to = self.replied_to.as_ref().filter(|it| folded(&it.name) == typed);
        mentioned.map(|(_, person)| person).or(replied_to).cloned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_read_with_or_without_the_bots_name_and_another_bots_is_not() {
        let read = |text| {
            let Line { name, rest, .. } = Line::read(text, "DamaBot")?;
            Some(format!("/{name} {rest}").trim_end().to_owned())
        };
        assert_eq!(read("/Play@damabot  level:1").unwrap(), "/play level:1");
        assert_eq!(read("/move\u{a0}e3-e4").unwrap(), "/move e3-e4");
        assert_eq!(read("/start").unwrap(), "/help");
        assert_eq!(read("/start@DamaBot ABC7").unwrap(), "/join ABC7");
        assert_eq!(read("/start run-hint").unwrap(), "/hint");
        assert_eq!([read("/play@OtherBot"), read("play")], [None, None]);
    }
}
