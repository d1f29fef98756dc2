//! Making a tournament.

use std::time::Duration;

use super::{start_time, state::Tournament, words::View};
use crate::{
    bot::{
        controls::Draft,
        protocol::Invocation,
        ui::{Context, Halt, Handled, Output, options},
    },
    model::ServerId,
    rules::RuleSet,
    service::{access, transport::UNTIL_SHOWN},
    store::records::{
        Format, Phase, Terms, TimeControl, TournamentOutbox, TournamentRecord, TournamentTerms,
    },
    text::say,
};

const NAME_LENGTH: usize = 50;
const OPEN_ON_A_SERVER: usize = 25;
/// So that no one member uses up the server's.
const OPEN_OF_AN_ORGANISER: usize = 5;

pub const ROUND_ROBIN: Format = Format::RoundRobin { is_double: false, is_all_at_once: false };

/// `/tournament create`, whose reply is the card.
pub fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let (usual, flag) = (usual_draft(cx)?, |name| invocation.boolean(name));
    let rounds = invocation.integer("rounds").map(|rounds| rounds as u8);
    let format = match (invocation.text("format"), rounds) {
        (Some("knockout"), _) => Format::Knockout,
        (Some("swiss"), _) | (None, Some(_)) => Format::Swiss { rounds },
        _ => Format::RoundRobin {
            is_double: flag("double").unwrap_or(false),
            is_all_at_once: flag("all_at_once").unwrap_or(false),
        },
    };
    let is_round_robin = matches!(format, Format::RoundRobin { .. });
    if !is_round_robin && [flag("double"), flag("all_at_once")].contains(&Some(true)) {
        return Err(cx.refuse(say!(cx.language, tournament_only_for_round_robin)));
    }
    let draft = Draft {
        format,
        time_control: options::time_control(cx, invocation)?.unwrap_or(usual.time_control),
        rules: invocation.text("rules").and_then(RuleSet::from_name).unwrap_or(usual.rules),
        rated: flag("rated").unwrap_or(usual.rated),
        threads: flag("thread").unwrap_or(usual.threads),
        time_off: flag("time_off").unwrap_or(usual.time_off),
        start_in_minutes: None,
    };
    let mut record = new_record(cx, terms(cx, draft))?;
    record.name = read_name(cx, invocation.text("name").unwrap_or_default())?;
    record.starts_at =
        invocation.text("start").map(|text| start_time::read(cx, text)).transpose()?;
    record.outbox.card_waits_until = cx.txn.now() + UNTIL_SHOWN;
    cx.txn.save_tournament(&record)?;
    cx.card = Some(record.id);
    let tournament = Tournament::of(cx.txn, record)?;
    Ok(Output::Public(View::new(cx.txn, &tournament, tournament.record.language)?.card(cx.txn)?))
}

/// The pressed draft gives way to a receipt, so that it makes no second tournament.
pub fn from_draft(cx: &mut Context, draft: Draft) -> Handled {
    let mut record = new_record(cx, terms(cx, draft))?;
    record.starts_at =
        draft.start_in_minutes.map(|it| cx.txn.now() + Duration::from_mins(it.into()));
    cx.txn.save_tournament(&record)?;
    Ok(Output::Receipt {
        message: cx.message(say!(cx.language, tournament_created)),
        is_here: true,
    })
}

pub fn usual_draft(cx: &Context) -> Result<Draft, Halt> {
    let server = cx.txn.server(Some(server_here(cx)?))?;
    Ok(Draft {
        format: ROUND_ROBIN,
        time_control: TimeControl::USUAL,
        rules: server.rules,
        rated: false,
        threads: server.threads,
        time_off: true,
        start_in_minutes: None,
    })
}

pub fn terms(cx: &Context, draft: Draft) -> TournamentTerms {
    let Draft { format, time_control, rules, rated, threads, time_off, .. } = draft;
    let games = Terms {
        rated,
        forbids_time_off: !time_off,
        ..cx.service.options.terms(rules, time_control)
    };
    TournamentTerms { format, games, threads: threads && cx.request.place.allows_threads }
}

/// A tournament in the caller's channel, which the caller organises. It is not saved yet.
pub fn new_record(cx: &mut Context, terms: TournamentTerms) -> Result<TournamentRecord, Halt> {
    let server = check_may_organise(cx)?;
    if matches!(terms.format, Format::RoundRobin { is_all_at_once: true, .. })
        && matches!(terms.games.time_control, TimeControl::Clock(_))
    {
        return Err(cx.refuse(say!(cx.language, tournament_at_once_needs_days)));
    }
    cx.txn.note_server(server)?;
    Ok(TournamentRecord {
        id: cx.txn.new_tournament_id()?,
        server,
        channel: cx.request.place.channel,
        language: cx.shared_language(Some(server))?,
        name: None,
        season: 1,
        terms,
        organiser: Some(cx.enrol_on(Some(server))?.id),
        starts_at: None,
        phase: Phase::Entry,
        round: 0,
        rounds: 0,
        is_cut_short: false,
        entrants: Vec::new(),
        removed: Vec::new(),
        winners: Vec::new(),
        log: Vec::new(),
        next_season: None,
        outbox: TournamentOutbox::default(),
        created: cx.txn.now(),
    })
}

pub fn check_may_organise(cx: &Context) -> Result<ServerId, Halt> {
    let (language, server) = (cx.language, server_here(cx)?);
    access::check_not_barred(cx, Some(server))?;
    let (open, is_manager) =
        (cx.txn.open_tournaments(server)?, cx.request.place.caller_manages_server);
    let own =
        open.iter().filter(|it| it.organiser.is_some() && it.organiser == cx.player_id()).count();
    let refusal = if !is_manager && cx.txn.server(Some(server))?.only_managers_organise {
        say!(language, tournament_only_managers_organise)
    } else if open.len() >= OPEN_ON_A_SERVER {
        say!(language, limit_tournaments_on_server, most = OPEN_ON_A_SERVER)
    } else if !is_manager && own >= OPEN_OF_AN_ORGANISER {
        say!(language, limit_tournaments, most = OPEN_OF_AN_ORGANISER)
    } else {
        return Ok(server);
    };
    Err(cx.refuse(refusal))
}

fn server_here(cx: &Context) -> Result<ServerId, Halt> {
    cx.request.place.server.ok_or_else(|| cx.refuse(say!(cx.language, tournament_needs_server)))
}

/// On one line, with single spaces. A blank name is none.
fn read_name(cx: &Context, typed: &str) -> Result<Option<String>, Halt> {
    let words = typed.split(|it: char| it.is_whitespace() || it.is_control() || it == '\u{feff}');
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if name.chars().count() > NAME_LENGTH {
        return Err(cx.refuse(say!(cx.language, tournament_name_too_long, most = NAME_LENGTH)));
    }
    Ok(Some(name).filter(|name| !name.is_empty()))
}
