//! The list of commands, running them, and `/help`.

use std::sync::LazyLock;

use super::{plan, typed_hint, typed_move};
use crate::{
    chat::{
        controls::GameControl,
        features::{
            account::{forget, games, leaderboard, profile, settings, time_off, watch},
            admin,
            learn::{course, endgames, puzzles, quiz, rulebook},
            play::{board, ending, invite, legal_moves, offers, seek, start, vote, web},
            study::{analysis, export, openings, review, studies},
            tournament,
        },
        game_ui::find,
        protocol::{Button, Command, Invocation, Style, Value},
        ui::{Context, Handled, Handler, Output, guide},
    },
    model::GameId,
    text::{Phrase, Span, Text, phrase, say},
};

pub const HELP: &str = "help";

/// The commands by topic. Together they are too many for one message.
static TOPICS: [(Phrase, &[Handler]); 3] = [
    (phrase!(topic_playing), PLAYING),
    (phrase!(topic_learning), LEARNING),
    (phrase!(topic_other), OTHER),
];

static PLAYING: &[Handler] = &[
    start::COMMAND,
    seek::COMMAND,
    vote::COMMAND,
    invite::JOIN,
    typed_move::COMMAND,
    board::COMMAND,
    web::COMMAND,
    legal_moves::COMMAND,
    analysis::HISTORY,
    plan::COMMAND,
    typed_hint::COMMAND,
    offers::UNDO,
    offers::DRAW,
    ending::RESIGN,
    export::COMMAND,
];

static LEARNING: &[Handler] = &[
    course::COMMAND,
    endgames::COMMAND,
    quiz::COMMAND,
    rulebook::COMMAND,
    puzzles::COMMAND,
    analysis::COMMAND,
    review::COMMAND,
    openings::COMMAND,
    studies::COMMAND,
    studies::COMMENT,
];

static OTHER: &[Handler] = &[
    games::COMMAND,
    watch::COMMAND,
    tournament::COMMAND,
    profile::COMMAND,
    leaderboard::COMMAND,
    settings::COMMAND,
    time_off::COMMAND,
    admin::COMMAND,
    Handler::new(HELP, phrase!(about_help), &[], |cx, _| Ok(help(cx))),
    forget::COMMAND,
];

/// Every command but the subcommands, for the front ends to offer.
pub static COMMANDS: LazyLock<Vec<&Command>> =
    LazyLock::new(|| main_handlers().map(|handler| &handler.command).collect());

/// A command's subcommands, each with its own word. The command also runs without any of them.
pub fn subcommands(parent: &Command) -> impl Iterator<Item = (&'static str, &'static Command)> {
    handlers().filter_map(|Handler { command, .. }| Some((command.word_after(parent)?, command)))
}

fn main_handlers() -> impl Iterator<Item = &'static Handler> {
    TOPICS.iter().flat_map(|&(_, handlers)| handlers)
}

fn handlers() -> impl Iterator<Item = &'static Handler> {
    main_handlers().chain(&tournament::SUBCOMMANDS).chain(&studies::SUBCOMMANDS)
}

fn handler(name: &str) -> Option<&'static Handler> {
    handlers().find(|handler| handler.command.name == name)
}

fn may_use(cx: &Context, command: &Command) -> bool {
    let place = cx.request.place;
    !command.for_managers || (place.server.is_some() && place.caller_manages_server)
}

pub fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let is_guided = invocation.values.is_empty() && !cx.capabilities().prompts_for_options;
    ask_or_run(cx, invocation, is_guided)
}

/// Goes on with the answers that a guide's button holds.
pub fn run_guided(cx: &mut Context, name: &str, answers: &str) -> Handled {
    let handler = handler(name).ok_or_else(|| cx.refuse(say!(cx.language, unknown_command)))?;
    ask_or_run(cx, &guide::invocation(&handler.command, answers), true)
}

fn ask_or_run(cx: &mut Context, invocation: &Invocation, is_guided: bool) -> Handled {
    let Some(Handler { command, run, guide, prompt, .. }) = handler(&invocation.name) else {
        return Err(cx.refuse(say!(cx.language, unknown_command)));
    };
    if !may_use(cx, command) {
        return Err(cx.refuse(say!(cx.language, only_for_managers)));
    }
    let invocation = &command.with_plain_digits(invocation);
    if let Some(ask) = guide.filter(|_| is_guided)
        && let Some(question) = ask(cx, invocation)?
    {
        return Ok(Output::Private(question));
    }
    if let Some(parameter) = command.misused_parameter(invocation) {
        let is_missing = invocation.values.iter().all(|(name, _)| name != parameter.name);
        if let Some(prompt) = prompt.filter(|_| is_missing) {
            return prompt(cx, invocation);
        }
        let (name, about) = (Text::code(parameter.name), parameter.about.say(cx.language));
        return Err(cx.refuse(say!(cx.language, misused_parameter, name, about)));
    }
    run(cx, invocation)
}

/// Runs a command for one game. `argument` is for its first parameter.
pub fn run_for(cx: &mut Context, game: GameId, name: String, argument: String) -> Handled {
    let first = handler(&name).and_then(|handler| handler.command.parameters.first());
    let values = [(find::GAME.name, game.to_string())]
        .into_iter()
        .chain(first.filter(|_| !argument.is_empty()).map(|first| (first.name, argument)));
    let values = values.map(|(name, text)| (name.to_owned(), Value::Text(text))).collect();
    run(cx, &Invocation { name, values })
}

pub fn suggest(cx: &mut Context, invocation: &Invocation, parameter: &str) -> Handled {
    let handler = handler(&invocation.name).filter(|handler| may_use(cx, &handler.command));
    let plain = handler.map(|handler| handler.command.with_plain_digits(invocation));
    let invocation = plain.as_ref().unwrap_or(invocation);
    let mut suggestions = match handler.and_then(|handler| handler.suggest) {
        _ if parameter == find::GAME.name => find::suggest(cx, invocation)?,
        Some(suggest) => suggest(cx, invocation, parameter)?,
        None => Vec::new(),
    };
    suggestions.truncate(cx.capabilities().suggestions);
    Ok(Output::Suggestions(suggestions))
}

/// The first screen: what this is, and where to go from here.
pub fn help(cx: &Context) -> Output {
    let language = cx.language;
    let run = |handler: &Handler, label| {
        Button::new(GameControl::Run { command: handler.command.name.to_owned() }, label)
    };
    let policy = cx.bot.privacy_policy(cx.request.place.channel.platform);
    let policy = policy.map(|url| say!(language, help_privacy, link = Text::from(Span::Url(url))));
    let message = cx.message(Text::lines(
        [say!(language, help_opening, prompts = cx.capabilities().prompts_for_options)]
            .into_iter()
            .chain(policy),
    ));
    Output::Private(
        message
            .with_buttons([
                run(&course::COMMAND, say!(language, button_learn)),
                run(&start::COMMAND, say!(language, button_play)).styled(Style::Primary),
                run(&puzzles::COMMAND, say!(language, button_puzzle)),
            ])
            .with_buttons(cx.capabilities().inline_queries.then(|| Button {
                opens_inline: true,
                ..Button::new("", say!(language, inline_button))
            }))
            .with_buttons([
                run(&seek::COMMAND, say!(language, button_seek)),
                Button::new(
                    GameControl::ListCommands { topic: 0 },
                    say!(language, button_all_commands),
                ),
            ]),
    )
}

/// The commands of one topic, with a button for each topic.
pub fn list(cx: &Context, shown: usize) -> Output {
    let language = cx.language;
    let shown = shown.min(TOPICS.len() - 1);
    let commands = TOPICS[shown].1.iter().map(|handler| &handler.command);
    let list = commands.filter(|command| may_use(cx, command)).map(|command| {
        Text::join([Span::Command(command.name.into()).into(), command.about.say(language)], " ")
    });
    let topics = TOPICS.iter().enumerate().map(|(topic, (name, _))| {
        Button::new(GameControl::ListCommands { topic }, name.say(language))
            .enabled_if(topic != shown)
    });
    let back =
        Button::new(GameControl::Run { command: HELP.to_owned() }, say!(language, button_back));
    Output::Private(cx.message(Text::lines(list)).with_buttons(topics).with_buttons([back]))
}
