//! Registers the command lists, and reads a command as it was typed.

use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use super::{
    api::{self, Api, ApiError},
    wire::merge,
};
use crate::{
    chat::{self, COMMANDS, Command, Invocation, Parameter, ParameterKind, Person, Upload},
    front_end::{
        command::{self, CommandReader, Directory, Given, Unread},
        words::folded,
    },
    model::{GameId, Language},
    text::{Phrase, phrase, vocabulary::Vocabulary},
};

pub const PRIVACY: &str = "privacy";
const START: &str = "start";
/// In a `?start=` link, this prefix marks a command. Anything else is an invitation's code.
const RUN: &str = "run-";
/// Commands that the group sees. All others are ephemeral there, but `/play` has to keep the
/// message that it replies to.
const PUBLIC: [&str; 1] = ["play"];
const LONGEST_DESCRIPTION: usize = 256;

/// Registers a list of commands for private chats, for groups and for admins, in each language and
/// as a fallback.
pub async fn register(api: &Api) {
    for scope in ["default", "all_group_chats", "all_chat_administrators"] {
        for locale in [None].into_iter().chain(Language::by_code().map(Some)) {
            let (code, language) = locale.unzip();
            let parameters = merge([json!({
                "commands": list(scope, language.unwrap_or_default()),
                "scope": { "type": scope },
                "language_code": code,
            })]);
            let set = || api.call::<Value>("setMyCommands", &parameters);
            if let Err(error) = api::retry(None, ApiError::is_transient, set).await {
                tracing::warn!(%error, scope, "A list of commands was not registered");
            }
        }
    }
    tracing::info!("Registered the commands with Telegram");
}

/// The names in the language come first, and then the English ones. Only a listed name can be
/// ephemeral.
fn list(scope: &str, language: Language) -> Vec<Value> {
    let is_private = scope == "default";
    let entry = |listed: &str, (name, about): (&str, Phrase)| {
        let about: String =
            about.say(language).to_string().chars().take(LONGEST_DESCRIPTION).collect();
        let is_ephemeral = (!is_private && !PUBLIC.contains(&name)).then_some(true);
        merge([json!({ "command": listed, "description": about, "is_ephemeral": is_ephemeral })])
    };
    let offered =
        COMMANDS.iter().filter(|it| !it.for_managers || scope == "all_chat_administrators");
    let start = is_private.then_some((START, phrase!(telegram_about_start)));
    let commands = (start.into_iter().chain(offered.map(|command| (command.name, command.about))))
        .chain([(PRIVACY, phrase!(telegram_about_privacy))]);
    let local = commands.clone().map(|it| entry(&listed_name(it.0, language), it));
    let english = commands.filter(|it| listed_name(it.0, language) != it.0);
    local.chain(english.map(|it| entry(it.0, it))).collect()
}

/// Telegram takes only `a` to `z` in a name, so accents are dropped, and Arabic gets the English one.
fn listed_name(name: &str, language: Language) -> String {
    let mut local = Vocabulary::Commands.local_name(name, language).replace('ı', "i");
    if language == Language::German {
        local = local.replace('ä', "ae").replace('ö', "oe").replace('ü', "ue");
    }
    let ascii: String = local.nfd().filter(char::is_ascii).collect();
    if ascii.contains(char::is_alphabetic) { ascii } else { name.into() }
}

/// What follows `start=` in a link that runs the command of this name.
pub fn start_parameter(name: &str) -> String {
    format!("{RUN}{name}")
}

/// A command as it was typed, unless it names another bot.
#[derive(Clone)]
pub struct CommandLine {
    /// In English, if it is a known command's.
    pub name: String,
    pub rest: String,
    /// Whether it was written with the bot's name, as `/play@name`.
    pub is_addressed: bool,
}

impl CommandLine {
    /// None if the text is no command, or another bot's.
    pub fn read(text: &str, username: &str) -> Option<Self> {
        let (word, rest) = command::name_and_rest(text)?;
        let (name, addressee) = word.split_once('@').map_or((&*word, None), |(a, b)| (a, Some(b)));
        let (name, rest) = match (name, rest.trim()) {
            (START, "") => ("help", ""),
            (START, parameter) => {
                parameter.strip_prefix(RUN).map_or(("join", parameter), |name| (name, ""))
            }
            (name, rest) => (command::english_name(name).unwrap_or(name), rest),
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

    /// The `moves` option, if all that follows the command is a pasted game. That is taken whole,
    /// since its quotes and colons would be misread as options.
    fn pasted_game(&self, command: &Command) -> Option<(String, chat::Value)> {
        let moves = command.parameters.iter().find(|it| it.name == "moves")?.name;
        let text = self.rest.strip_prefix("moves:").unwrap_or(&self.rest).trim();
        let names_option = |word: &str| {
            word.split_once([':', '=']).is_some_and(|(name, _)| command::is_option(command, name))
        };
        let is_position = text.get(1..2) == Some(":");
        let is_game =
            text.contains(['[', '{']) && !is_position && !text.starts_with(['"', '“', '„']);
        (is_game && !text.split_whitespace().any(names_option))
            .then(|| (moves.into(), chat::Value::Text(text.into())))
    }

    /// The option for a person, if the line has only its name or names someone who is not known.
    pub fn open_person(&self, references: &References) -> Option<OpenPerson> {
        let (command, rest) = command::find_with_rest(&self.name, &self.rest)?;
        let reader = CommandReader { language: Language::default(), people: references };
        let mut others = reader.assign(command, rest).ok()?;
        let is_open = |(it, typed): &(&Parameter, String)| {
            matches!(it.kind, ParameterKind::Person) && references.find(typed).is_none()
        };
        let (parameter, typed) = others.remove(others.iter().position(is_open)?);
        Some(OpenPerson { command: command.name, option: parameter.name, typed, others })
    }

    pub fn invocation(
        &self,
        language: Language,
        references: &References,
    ) -> Result<Invocation, Unread> {
        let found = command::find_with_rest(&self.name, &self.rest);
        let parameters = found.map_or(&[][..], |(command, _)| command.parameters);
        let people: Vec<_> =
            parameters.iter().filter(|it| matches!(it.kind, ParameterKind::Person)).collect();
        if let Some(pasted) = found.and_then(|(command, _)| self.pasted_game(command)) {
            return Ok(Invocation { name: self.name.clone(), values: vec![pasted] });
        }
        let mut invocation =
            CommandReader { language, people: references }.read(&self.name, &self.rest)?;
        let is_for_anyone =
            ["open", "invite"].iter().any(|it| invocation.boolean(it) == Some(true));
        if let ([only], Some(person)) = (&people[..], &references.replied_to)
            && invocation.person(only.name).is_none()
            && !is_for_anyone
        {
            invocation.values.push((only.name.into(), chat::Value::Person(person.clone())));
        }
        // A typed file name means nothing here. Only an attached document counts.
        invocation.values.retain(|(_, value)| !matches!(value, chat::Value::File(_)));
        let takes_file = parameters.iter().find(|it| matches!(it.kind, ParameterKind::File));
        if let Some((parameter, file)) = takes_file.zip(references.file.clone()) {
            invocation.values.push((parameter.name.into(), chat::Value::File(file)));
        } else if let Some(game) = references.game
            && parameters.iter().any(|it| it.name == "game")
            && invocation.text("game").is_none()
        {
            invocation.values.push(("game".into(), chat::Value::Text(game.to_string())));
        }
        Ok(invocation)
    }
}

/// A command whose option for a person has yet to be filled.
pub struct OpenPerson {
    pub command: &'static str,
    pub option: &'static str,
    /// What was typed for it, which may be nothing.
    pub typed: String,
    /// The command's other options.
    others: Given,
}

impl OpenPerson {
    /// The whole command, with the person named by their number.
    pub fn filled(&self, person: &Person) -> String {
        let Self { command, option, others, .. } = self;
        command::spell(&format!("{command} {option}:\"{}\"", person.id.number), others)
    }
}

/// The people, the game and the file that a command's message refers to.
#[derive(Clone, Default)]
pub struct References {
    /// The people whom it mentions, each with the words that stand for them.
    pub mentioned: Vec<(String, Person)>,
    pub replied_to: Option<Person>,
    /// The game of the board that it answers.
    pub game: Option<GameId>,
    /// The document that it comes with, or answers.
    pub file: Option<Upload>,
}

impl Directory for References {
    fn find(&self, typed: &str) -> Option<Person> {
        let typed = folded(typed.trim());
        let mentioned = self.mentioned.iter().find(|(words, _)| folded(words) == typed);
        let replied_to = self.replied_to.as_ref().filter(|it| folded(&it.name) == typed);
        mentioned.map(|(_, person)| person).or(replied_to).cloned()
    }

    fn implies_someone(&self) -> bool {
        self.replied_to.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_read_with_or_without_the_bots_name_and_another_bots_is_not() {
        let read = |text| {
            let CommandLine { name, rest, .. } = CommandLine::read(text, "DamaBot")?;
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
