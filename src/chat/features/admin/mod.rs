//! `/admin`: a server's defaults, and what its managers can do about games and players.

use crate::{
    chat::{
        game_ui::find,
        protocol::{Invocation, Parameter, ParameterKind, Suggestion},
        ui::{
            Context, Handled, Handler, HandlerError, Output, guide,
            options::{self, Choices, LANGUAGES, list_change, mentions, switch},
            zones,
        },
    },
    model::GameId,
    rules::RuleSet,
    service::{
        self, Session, moderation,
        settings::{self, ChannelChange, ServerSettings},
    },
    text::{Phrase, Span, Text, describe, phrase, say},
    wording,
};

/// Whether only managers create tournaments.
const ORGANISERS: Choices<bool> = Choices {
    labels: &[("anyone", phrase!(choice_anyone)), ("managers", phrase!(choice_managers))],
    meanings: &[false, true],
};

/// Whether the server keeps its seeks to its own members.
const SEEKS: Choices<bool> = Choices {
    labels: &[("anyone", phrase!(choice_anyone)), ("members", phrase!(choice_members))],
    meanings: &[false, true],
};

const CHANNELS: Choices<ChannelChange> = Choices {
    labels: &[
        ("add", phrase!(choice_add_channel)),
        ("drop", phrase!(choice_drop_channel)),
        ("all", phrase!(choice_all_channels)),
    ],
    meanings: &[ChannelChange::AddThis, ChannelChange::RemoveThis, ChannelChange::AllowAll],
};

pub const COMMAND: Handler = Handler::new(
    "admin",
    phrase!(about_admin),
    &[
        Parameter::new("rules", phrase!(about_admin_rules), options::RULES),
        Parameter::new("level", phrase!(about_admin_level), options::LEVELS),
        Parameter::new("strength", phrase!(about_admin_strength), options::STRENGTHS),
        Parameter::new("threads", phrase!(about_admin_threads), ParameterKind::Boolean),
        Parameter::new("ai_threads", phrase!(about_admin_ai_threads), ParameterKind::Boolean),
        Parameter::new("language", phrase!(about_admin_language), LANGUAGES.kind()),
        zones::parameter(phrase!(about_admin_timezone)),
        Parameter::new("puzzle", phrase!(about_admin_puzzle), ParameterKind::Boolean),
        Parameter::new("organisers", phrase!(about_admin_organisers), ORGANISERS.kind()),
        Parameter::new("role", phrase!(about_admin_role), ParameterKind::Role),
        Parameter::new("channels", phrase!(about_admin_channels), CHANNELS.kind()),
        Parameter::new("seeks", phrase!(about_admin_seeks), SEEKS.kind()),
        Parameter::new("end", phrase!(about_admin_end), ParameterKind::Suggested)
            .shaped(options::fit_of_game),
        Parameter::new("void", phrase!(about_admin_void), ParameterKind::Suggested)
            .shaped(options::fit_of_game),
        Parameter::new("void_player", phrase!(about_admin_void_player), ParameterKind::Person),
        Parameter::new("bar", phrase!(about_admin_bar), ParameterKind::Person),
        Parameter::new("unbar", phrase!(about_admin_unbar), ParameterKind::Person),
    ],
    run,
)
.suggesting(suggest)
.guided(|cx, so_far| {
    Ok(zones::ask(cx, so_far).or_else(|| guide::ask_for_setting(cx, &COMMAND.command, so_far)))
})
.only_for_managers();

const BUTTONS: [(&str, Phrase); 9] = [
    ("puzzle", phrase!(setting_puzzle)),
    ("language", phrase!(setting_language)),
    (zones::NAME, phrase!(setting_timezone)),
    ("rules", phrase!(setting_rules)),
    ("level", phrase!(setting_level)),
    ("strength", phrase!(setting_strength)),
    ("organisers", phrase!(setting_organisers)),
    ("channels", phrase!(setting_channels)),
    ("seeks", phrase!(setting_seeks)),
];

const THREAD_BUTTONS: [(&str, Phrase); 2] =
    [("threads", phrase!(setting_threads)), ("ai_threads", phrase!(setting_ai_threads))];

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    if invocation.text("role").is_some() {
        return Err(cx.refuse(say!(cx.language, admin_no_roles)));
    }
    let (old, role) = (settings::of_server(cx)?, invocation.role("role"));
    let only_managers = ORGANISERS.chosen(invocation, "organisers").or(role.map(|_| true));
    let server = ServerSettings {
        rules: invocation.text("rules").and_then(RuleSet::from_name).unwrap_or(old.rules),
        ai_strength: options::ai_strength(cx, invocation)?.unwrap_or(old.ai_strength),
        threads: invocation.boolean("threads").unwrap_or(old.threads),
        ai_threads: invocation.boolean("ai_threads").unwrap_or(old.ai_threads),
        language: LANGUAGES.chosen(invocation, "language").unwrap_or(old.language),
        only_managers_organise: only_managers.unwrap_or(old.only_managers_organise),
        keeps_to_members: SEEKS.chosen(invocation, "seeks").unwrap_or(old.keeps_to_members),
    };
    if !invocation.values.is_empty() {
        settings::change_server(cx, server, list_change(invocation, "bar", "unbar"))?;
    }
    if only_managers.is_some() {
        settings::set_organisers_role(cx, role.cloned())?;
    }
    if let Some(change) = CHANNELS.chosen(invocation, "channels") {
        settings::change_channels(cx, change)?;
    }
    zones::apply(cx, invocation, service::zones::set_for_server)?;
    if let Some(is_wanted) = invocation.boolean("puzzle") {
        settings::post_puzzle_here(cx, is_wanted)?;
    }

    let (language, mut done) = (cx.language, Vec::new());
    if let Some(typed) = invocation.text("end") {
        done.push(say!(language, admin_ended, game = act_on(cx, typed, moderation::stop)?.0));
    }
    if let Some(typed) = invocation.text("void") {
        let (game, is_in_tournament) = act_on(cx, typed, moderation::void)?;
        done.push(say!(language, admin_voided, game));
        done.extend(is_in_tournament.then(|| say!(language, tournament_keeps_voided_result)));
    }
    if let Some(person) = invocation.person("void_player") {
        let (count, is_in_tournament) = moderation::void_all_of(cx, person.id)?;
        done.push(say!(language, admin_voided_player, player = Text::quoted(&person.name), count));
        done.extend(is_in_tournament.then(|| say!(language, tournament_keeps_voided_result)));
    }
    if !done.is_empty() {
        return Ok(cx.tell(Text::lines(done)));
    }
    let overview = cx.message(overview(cx, server)?);
    let mut buttons = guide::settings(cx, invocation, &BUTTONS);
    if cx.capabilities().thread_idle_limit.is_some() {
        buttons.extend(guide::settings(cx, invocation, &THREAD_BUTTONS));
    }
    Ok(Output::Private(overview.with_buttons(buttons)))
}

fn overview(cx: &Context, server: ServerSettings) -> Result<Text, HandlerError> {
    let language = cx.language;
    let puzzle = match settings::puzzle_channel(cx)? {
        Some(channel) => Text::join(
            [
                switch(language, true),
                Span::Link { server: cx.request.place.server, channel, message: None }.into(),
            ],
            " ",
        ),
        None => switch(language, false),
    };
    let (role, channels) = settings::role_and_channels(cx)?;
    let role = role.map(|role| say!(language, admin_role, role = Text::quoted(role.name)));
    let channels = say!(
        language,
        admin_channels,
        count = channels.len(),
        channels = wording::channel_links(cx.request.place.server, &channels)
    );
    let settings = say!(
        language,
        admin_overview,
        rules = describe::rule_set(server.rules).say(language),
        strength = describe::ai_strength(language, server.ai_strength),
        spoken = LANGUAGES.label(&server.language, language),
        puzzle,
        organisers = if role.is_some() && server.only_managers_organise {
            say!(language, admin_managers_and_role)
        } else {
            ORGANISERS.label(&server.only_managers_organise, language)
        },
        seeks = SEEKS
            .label(&(server.keeps_to_members || !cx.bot.options.seeks_across_servers), language),
        barred = mentions(language, settings::barred(cx)?),
    );
    let threads = cx.capabilities().thread_idle_limit.is_some().then(|| {
        let [threads, ai_threads] =
            [server.threads, server.ai_threads].map(|on| switch(language, on));
        say!(language, admin_threads, threads, ai_threads)
    });
    let zone =
        zones::overview(cx, service::zones::of_server(cx.txn, cx.request.place.server)?, None);
    Ok(Text::lines([settings].into_iter().chain(role).chain([channels, zone]).chain(threads)))
}

/// Does something to the game whose number was typed. Returns the number too.
fn act_on<T>(
    cx: &mut Context,
    typed: &str,
    act: fn(&mut Session, GameId) -> service::Result<T>,
) -> Result<(GameId, T), HandlerError> {
    find::by_typed_number(cx.language, typed, |id| act(cx, id).map(|done| (id, done)))
}

fn suggest(
    cx: &mut Context,
    invocation: &Invocation,
    parameter: &str,
) -> Result<Vec<Suggestion>, HandlerError> {
    if parameter == zones::NAME {
        return Ok(zones::suggest(cx, invocation));
    }
    let games =
        if parameter == "end" { moderation::stoppable(cx)? } else { moderation::voidable(cx)? };
    Ok(find::suggestions(cx, games, invocation.text(parameter).unwrap_or_default()))
}
