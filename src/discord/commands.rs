//! Registers the bot's commands as global slash commands.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::{
    all::{
        ApplicationId, CommandId, CommandOptionType, CommandType, InstallationContext,
        InteractionContext, Permissions,
    },
    builder::{CreateCommand, CreateCommandOption},
    http::Route,
};

use super::{
    components::label,
    error::RestError,
    markdown::{BARE_SUBCOMMAND, CommandIds},
    rest::{Call, Rest},
};
use crate::{
    chat::{COMMANDS, Command, Parameter, ParameterKind, subcommands},
    model::Language,
    text::{Phrase, vocabulary::Vocabulary},
};

/// The longest description, and the longest label of a choice.
const LENGTH: usize = 100;
/// The languages besides English that Discord has a locale for. It has none for Arabic, and one
/// unknown locale would fail the registration of every command.
const LOCALES: [Language; 2] = [Language::German, Language::Turkish];
const BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(500))
    .with_max_delay(Duration::from_mins(5))
    .without_max_times();

#[derive(Deserialize)]
struct Registered {
    name: String,
    id: CommandId,
}

impl Registered {
    /// The name under which it can be clicked, and its id.
    fn mention(self) -> (String, CommandId) {
        let is_parent = |it: &&Command| it.name == self.name && subcommands(it).next().is_some();
        if COMMANDS.iter().any(is_parent) {
            (format!("{} {BARE_SUBCOMMAND}", self.name), self.id)
        } else {
            (self.name, self.id)
        }
    }
}

/// Replaces the registered commands, and retries for as long as the failure is transient.
/// `for_users` is whether the portal lets people install the bot, if that is known.
pub async fn register(
    rest: &Rest,
    application_id: ApplicationId,
    for_users: Option<bool>,
) -> Option<CommandIds> {
    let attempt = || async {
        let replaced = replace(rest, application_id, for_users).await;
        replaced
            .inspect_err(|error| tracing::error!(%error, "The commands could not be registered"))
    };
    let registered = attempt
        .retry(BACKOFF)
        .when(RestError::is_transient)
        .adjust(|error, backoff| error.retry_after().or(backoff))
        .await
        .ok()?;
    tracing::info!(commands = registered.len(), "Registered the commands");
    Some(registered.into_iter().map(Registered::mention).collect())
}

async fn replace(
    rest: &Rest,
    application_id: ApplicationId,
    for_users: Option<bool>,
) -> Result<Vec<Registered>, RestError> {
    let route = Route::Commands { application_id };
    let list = Call::new(Method::GET, route).with_query("?with_localizations=true");
    let existing: Vec<Value> = rest.call(&list).await?.parse()?;
    let is_for_users = |command: &Value| {
        let kinds = command["integration_types"].as_array();
        kinds.is_some_and(|kinds| kinds.contains(&json!(InstallationContext::User)))
    };
    // A failed look at the portal must not take the commands from those who have installed them.
    let for_users = for_users.unwrap_or_else(|| existing.iter().any(is_for_users));
    // Turning on Activities in the portal adds an Entry Point command, which may not be left out.
    let entry_points =
        existing.into_iter().filter(|it| it["type"] == u8::from(CommandType::PrimaryEntryPoint));
    let mut commands =
        COMMANDS.iter().map(|it| json!(command(it, for_users))).chain(entry_points).collect();
    remove_nulls(&mut commands);
    let response = rest.call(&Call::new(Method::PUT, route).with_json(commands)).await?;
    Ok(response.parse().unwrap_or_default())
}

/// Serenity writes an unset limit as `null`, which Discord's docs call optional, not nullable.
fn remove_nulls(json: &mut Value) {
    match json {
        Value::Object(fields) => {
            fields.retain(|_, value| !value.is_null());
            fields.values_mut().for_each(remove_nulls);
        }
        Value::Array(items) => items.iter_mut().for_each(remove_nulls),
        _ => {}
    }
}

fn command(command: &Command, for_users: bool) -> CreateCommand {
    let plain = CreateCommand::new(command.name)
        .description(wording(command.about, Language::default()))
        .integration_types(vec![InstallationContext::Guild])
        .add_context(InteractionContext::Guild)
        .set_options(options(command));
    let built = translations(command.about)
        .fold(plain, |built, (locale, text)| built.description_localized(locale, text));
    let built = local_names(Vocabulary::Commands, command.name)
        .fold(built, |built, (locale, name)| built.name_localized(locale, name));
    if command.for_managers {
        built.default_member_permissions(Permissions::MANAGE_GUILD)
    } else if for_users {
        (built.add_integration_type(InstallationContext::User))
            .add_context(InteractionContext::BotDm)
            .add_context(InteractionContext::PrivateChannel)
    } else {
        built.add_context(InteractionContext::BotDm)
    }
}

/// A command's options are its subcommands if it has any, and otherwise its parameters.
fn options(command: &Command) -> Vec<CreateCommandOption> {
    if subcommands(command).next().is_none() {
        return command.parameters.iter().map(option).collect();
    }
    let subcommand = |(word, it): (&str, &Command)| {
        described(CommandOptionType::SubCommand, word, it.about)
            .set_sub_options(it.parameters.iter().map(option))
    };
    [(BARE_SUBCOMMAND, command)]
        .map(subcommand)
        .into_iter()
        .chain(subcommands(command).map(subcommand))
        .collect()
}

fn described(kind: CommandOptionType, name: &str, about: Phrase) -> CreateCommandOption {
    let plain = CreateCommandOption::new(kind, name, wording(about, Language::default()));
    let is_subcommand = kind == CommandOptionType::SubCommand;
    let plain = local_names(
        if is_subcommand { Vocabulary::Subcommands } else { Vocabulary::Options },
        name,
    )
    .fold(plain, |option, (locale, name)| option.name_localized(locale, name));
    translations(about)
        .fold(plain, |option, (locale, text)| option.description_localized(locale, text))
}

fn option(parameter: &Parameter) -> CreateCommandOption {
    let of_type =
        |kind| described(kind, parameter.name, parameter.about).required(parameter.required);
    match parameter.kind {
        ParameterKind::Text => of_type(CommandOptionType::String),
        ParameterKind::Suggested => of_type(CommandOptionType::String).set_autocomplete(true),
        ParameterKind::OneOf(choices) => {
            choices.iter().fold(of_type(CommandOptionType::String), |option, &(value, name)| {
                let label = wording(name, Language::default());
                option.add_string_choice_localized(label, value, translations(name))
            })
        }
        ParameterKind::Integer { least, most } => of_type(CommandOptionType::Integer)
            .min_int_value(least.into())
            .max_int_value(most.into()),
        ParameterKind::Boolean => of_type(CommandOptionType::Boolean),
        ParameterKind::Person => of_type(CommandOptionType::User),
        ParameterKind::Role => of_type(CommandOptionType::Role),
        ParameterKind::File => of_type(CommandOptionType::Attachment),
    }
}

fn wording(phrase: Phrase, language: Language) -> String {
    label(&phrase.say(language).to_string(), LENGTH)
}

fn translations(phrase: Phrase) -> impl Iterator<Item = (&'static str, String)> {
    LOCALES.into_iter().map(move |language| (language.code(), wording(phrase, language)))
}

fn local_names(words: Vocabulary, name: &str) -> impl Iterator<Item = (&'static str, String)> {
    LOCALES.into_iter().map(move |language| (language.code(), words.local_name(name, language)))
}
