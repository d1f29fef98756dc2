//! Registers the bot's commands as global slash commands.

use std::time::Duration;

use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::{
    all::{
        ApplicationId, CommandId, CommandOptionType, InstallationContext, InteractionContext,
        Permissions,
    },
    builder::{CreateCommand, CreateCommandOption},
    http::Route,
};

use super::{
    components::label,
    markdown::{BARE_SUBCOMMAND, CommandIds},
    rest::{Call, Rest},
};
use crate::{
    bot::{COMMANDS, Command, Parameter, ParameterKind, subcommands},
    model::Language,
    text::Phrase,
};

/// Of a description, or the label of a choice.
const LENGTH: usize = 100;
const LONGEST_BACKOFF: Duration = Duration::from_mins(5);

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
pub async fn register(rest: &Rest, application_id: ApplicationId) -> Option<CommandIds> {
    let mut commands: Value = COMMANDS.iter().map(|declared| json!(command(declared))).collect();
    remove_nulls(&mut commands);
    let call = Call::new(Method::PUT, Route::Commands { application_id }).with_json(commands);
    let mut backoff = Duration::from_millis(500);
    loop {
        match rest.call(&call).await {
            Ok(response) => {
                let registered: Vec<Registered> = response.parse().unwrap_or_default();
                tracing::info!(commands = registered.len(), "Registered the commands");
                return Some(registered.into_iter().map(Registered::mention).collect());
            }
            Err(error) => {
                tracing::error!(%error, "The commands could not be registered");
                if !error.is_transient() {
                    return None;
                }
                tokio::time::sleep(error.retry_after().unwrap_or(backoff)).await;
                backoff = LONGEST_BACKOFF.min(backoff * 2);
            }
        }
    }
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

fn command(command: &Command) -> CreateCommand {
    let plain = CreateCommand::new(command.name)
        .description(wording(command.about, Language::default()))
        .integration_types(vec![InstallationContext::Guild])
        .add_context(InteractionContext::Guild)
        .set_options(options(command));
    let built = translations(command.about)
        .fold(plain, |built, (locale, text)| built.description_localized(locale, text));
    if command.for_managers {
        built.default_member_permissions(Permissions::MANAGE_GUILD)
    } else {
        built.add_context(InteractionContext::BotDm)
    }
}

/// Its parameters, or else its subcommands.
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
        ParameterKind::File => of_type(CommandOptionType::Attachment),
    }
}

fn wording(phrase: Phrase, language: Language) -> String {
    label(&phrase.say(language).to_string(), LENGTH)
}

fn translations(phrase: Phrase) -> impl Iterator<Item = (&'static str, String)> {
    let others = Language::ALL.into_iter().filter(|language| *language != Language::default());
    others.map(move |language| (language.code(), wording(phrase, language)))
}
