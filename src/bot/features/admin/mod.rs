//! `/admin`: a server's defaults, and what its managers can do about games and players.

use std::cmp::Reverse;

use crate::{
    bot::{
        game::Match,
        game_ui::find,
        protocol::{Invocation, Parameter, ParameterKind, Person, Suggestion},
        ui::{
            Context, Halt, Handled, Handler, Output, guide,
            options::{self, Choices, LANGUAGES, accounts, change_list, switch},
        },
    },
    model::{ChannelId, ServerId},
    rules::RuleSet,
    store::{
        self,
        puzzles::Subscription,
        records::{EndReason, GameRecord, ScheduledJob, ServerRecord, Stage},
    },
    text::{Phrase, Span, Text, describe, phrase, say},
};

const MOST_BARRED: usize = 1000;
/// Suggestions come from this many of the server's newest games.
const GAMES_SEARCHED: usize = 200;

/// Whether only managers create tournaments.
const ORGANISERS: Choices<bool> = Choices {
    labels: &[("anyone", phrase!(choice_anyone)), ("managers", phrase!(choice_managers))],
    meanings: &[false, true],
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
        Parameter::new("puzzle", phrase!(about_admin_puzzle), ParameterKind::Boolean),
        Parameter::new("organisers", phrase!(about_admin_organisers), ORGANISERS.kind()),
        Parameter::new("end", phrase!(about_admin_end), ParameterKind::Suggested),
        Parameter::new("void", phrase!(about_admin_void), ParameterKind::Suggested),
        Parameter::new("void_player", phrase!(about_admin_void_player), ParameterKind::Person),
        Parameter::new("bar", phrase!(about_admin_bar), ParameterKind::Person),
        Parameter::new("unbar", phrase!(about_admin_unbar), ParameterKind::Person),
    ],
    run,
)
.suggesting(suggest)
.guided(|cx, so_far| Ok(guide::ask_for_setting(cx, &COMMAND.command, so_far)))
.only_for_managers();

const BUTTONS: [(&str, Phrase); 6] = [
    ("puzzle", phrase!(setting_puzzle)),
    ("language", phrase!(setting_language)),
    ("rules", phrase!(setting_rules)),
    ("level", phrase!(setting_level)),
    ("strength", phrase!(setting_strength)),
    ("organisers", phrase!(setting_organisers)),
];

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let id =
        cx.request.place.server.ok_or_else(|| cx.refuse(say!(cx.language, only_for_managers)))?;
    let old = cx.txn.server(Some(id))?;
    let mut server = ServerRecord {
        rules: invocation.text("rules").and_then(RuleSet::from_name).unwrap_or(old.rules),
        ai_strength: options::ai_strength(cx, invocation)?.unwrap_or(old.ai_strength),
        threads: invocation.boolean("threads").unwrap_or(old.threads),
        ai_threads: invocation.boolean("ai_threads").unwrap_or(old.ai_threads),
        language: LANGUAGES.chosen(invocation, "language").unwrap_or(old.language),
        only_managers_organise: ORGANISERS
            .chosen(invocation, "organisers")
            .unwrap_or(old.only_managers_organise),
        ..old
    };
    change_list(cx, &mut server.barred, invocation, ["bar", "unbar"], MOST_BARRED)?;
    if !invocation.values.is_empty() {
        cx.txn.save_server(id, &server)?;
    }
    if invocation.person("bar").is_some() {
        cx.txn.wake_tournaments(id)?;
    }
    if let Some(here) = invocation.boolean("puzzle") {
        set_daily_channel(cx, id, here.then_some(cx.request.place.channel))?;
    }
    let ended = invocation.text("end").map(|game| end(cx, game)).transpose()?;
    let voided = invocation.text("void").map(|game| void(cx, game)).transpose()?;
    let cleared =
        invocation.person("void_player").map(|person| void_all_of(cx, id, person)).transpose()?;
    let done: Vec<_> = [ended, voided, cleared].into_iter().flatten().collect();
    if !done.is_empty() {
        return Ok(cx.tell(Text::lines(done)));
    }
    let overview = cx.message(overview(cx, id, &server)?);
    Ok(Output::Private(overview.with_buttons(guide::settings(cx, invocation, &BUTTONS))))
}

/// A channel that has not had today's post gets it at once.
fn set_daily_channel(
    cx: &mut Context,
    server: ServerId,
    channel: Option<ChannelId>,
) -> store::Result<()> {
    let subscription =
        Subscription { channel, language: cx.language, ..cx.txn.subscription(server)? };
    cx.txn.save_subscription(server, subscription)?;
    channel.map_or(Ok(()), |_| cx.txn.schedule(cx.txn.now(), ScheduledJob::PostPuzzle(server)))
}

fn overview(cx: &Context, id: ServerId, server: &ServerRecord) -> Result<Text, Halt> {
    let language = cx.language;
    let puzzle = match cx.txn.subscription(id)?.channel {
        Some(channel) => Text::join(
            [
                switch(language, true),
                Span::Link { server: Some(id), channel, message: None }.into(),
            ],
            " ",
        ),
        None => switch(language, false),
    };
    let settings = say!(
        language,
        admin_overview,
        rules = describe::rule_set(server.rules).say(language),
        strength = describe::ai_strength(language, server.ai_strength),
        spoken = LANGUAGES.label(&server.language, language),
        puzzle,
        organisers = ORGANISERS.label(&server.only_managers_organise, language),
        barred = accounts(cx, &server.barred)?,
    );
    let threads = cx.capabilities().thread_idle_limit.is_some().then(|| {
        let [threads, ai_threads] =
            [server.threads, server.ai_threads].map(|on| switch(language, on));
        say!(language, admin_threads, threads, ai_threads)
    });
    Ok(Text::lines([settings].into_iter().chain(threads)))
}

/// Any game that the server shows. Its number reaches one that the manager may not see too, so the
/// answer must tell nothing else of it.
fn game_of_this_server(cx: &Context, typed: &str) -> Result<Match, Halt> {
    let found = find::id_in(typed).map_or(Ok(None), |id| Match::load(cx.txn, id))?;
    found
        .filter(|game| is_shown_here(cx, &game.record))
        .ok_or_else(|| cx.refuse(say!(cx.language, no_such_game)))
}

fn is_shown_here(cx: &Context, record: &GameRecord) -> bool {
    let servers = cx.servers_showing(record.server, &record.venues);
    record.invitation.is_none() && cx.request.place.server.is_some_and(|it| servers.contains(&it))
}

fn end(cx: &mut Context, typed: &str) -> Result<Text, Halt> {
    let mut current = game_of_this_server(cx, typed)?;
    match current.record.stage {
        Stage::Over(_) => return Err(cx.refuse(say!(cx.language, game_is_over))),
        Stage::Challenge(_) => current.discard(cx.txn)?,
        Stage::Playing => {
            let events = current.finish(cx.txn, None, EndReason::Stopped)?;
            current.announce(cx.txn, &events, None)?;
        }
    }
    Ok(say!(cx.language, admin_ended, game = current.record.id))
}

fn void(cx: &mut Context, typed: &str) -> Result<Text, Halt> {
    let mut current = game_of_this_server(cx, typed)?;
    // A game by invitation is in no server's records.
    let end =
        current.record.end().filter(|it| it.reason.counts() && current.record.server.is_some());
    let end = end.ok_or_else(|| cx.refuse(say!(cx.language, admin_no_result)))?;
    let events = current.void(cx.txn, &end)?;
    current.announce(cx.txn, &events, None)?;
    Ok(say!(cx.language, admin_voided, game = current.record.id))
}

/// Posts nothing, since a board for each of the games would flood their channels.
fn void_all_of(cx: &mut Context, server: ServerId, person: &Person) -> Result<Text, Halt> {
    let player = cx.txn.player_of(person.id)?;
    let mut records = player.map_or(Ok(Vec::new()), |player| cx.txn.ended_games_of(player.id))?;
    records.retain(|record| {
        record.server == Some(server) && record.end().is_some_and(|end| end.reason.counts())
    });
    // The last one first, so that each rating goes back exactly where nothing else has changed it.
    records.sort_by_key(|record| Reverse((record.end().map(|end| end.at), record.id)));
    let games: Vec<_> = find::listed(cx, records).collect();
    let count = games.len();
    for mut game in games {
        game.record.end().map(|end| game.void(cx.txn, &end)).transpose()?;
    }
    Ok(say!(cx.language, admin_voided_player, player = Text::quoted(&person.name), count))
}

fn suggest(
    cx: &mut Context,
    invocation: &Invocation,
    parameter: &str,
) -> Result<Vec<Suggestion>, Halt> {
    let place = cx.request.place;
    let Some(server) = place.server else { return Ok(Vec::new()) };
    let mut records = cx.txn.games_of_server(server, GAMES_SEARCHED)?;
    if parameter == "end" {
        // Games by invitation are listed only under their channels.
        for channel in cx.viewer().directory.channels_of(server).into_iter().chain([place.channel])
        {
            let open = cx.txn.open_games_in(channel, cx.capabilities().suggestions)?;
            records
                .extend(open.into_iter().filter(|it| it.server.is_none() && is_shown_here(cx, it)));
        }
        records.sort_by_key(|record| Reverse(record.id));
    }
    records.retain(|record| {
        record.end().map_or(parameter == "end", |end| parameter == "void" && end.reason.counts())
    });
    Ok(find::suggestions(cx, records, invocation.text(parameter).unwrap_or_default()))
}
