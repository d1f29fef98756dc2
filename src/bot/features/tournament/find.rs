//! Which tournament a request means, and who may see it or run it.

use std::{cmp::Reverse, collections::BTreeMap};

use super::state::Tournament;
use crate::{
    bot::{
        controls::TournamentControl,
        game_ui::{find::prefer, tournaments},
        protocol::{Button, Invocation, Parameter, ParameterKind, Suggestion},
        ui::{Context, Halt},
    },
    model::TournamentId,
    rules::Colour,
    service::{Viewer, access},
    store::{self, records::TournamentRecord},
    text::{phrase, say},
};

pub const TOURNAMENT: Parameter =
    Parameter::new("tournament", phrase!(about_tournament_tournament), ParameterKind::Suggested);

/// Of those that are over, a server's and a player's newest can be found without their number.
const RECENT: usize = 25;

/// Every id that comes from a client goes through here, since a client can forge a button's.
pub fn by_id(cx: &Context, id: TournamentId) -> Result<Tournament, Halt> {
    match cx.txn.tournament(id)? {
        Some(record) if access::admit(cx, viewer(cx)?.of_tournament(&record))? => {
            Ok(Tournament::of(cx.txn, record)?)
        }
        _ => Err(cx.refuse(say!(cx.language, no_such_tournament))),
    }
}

/// The caller, who in the thread of a tournament's game also sees that thread's channel.
pub fn viewer<'a>(cx: &'a Context) -> store::Result<Viewer<'a>> {
    let viewer = access::viewer(cx);
    let game = cx.txn.last_fixture_in(viewer.channel)?.filter(|_| viewer.server.is_some());
    Ok(Viewer { parent: game.map(|game| game.venues[Colour::White].home), ..viewer })
}

pub fn may_run(cx: &Context, record: &TournamentRecord) -> bool {
    let place = cx.request.place;
    (place.caller_manages_server && place.server == Some(record.server))
        || (record.organiser.is_some() && record.organiser == cx.player_id())
}

pub fn entrant_of_caller(cx: &Context, record: &TournamentRecord) -> Option<usize> {
    record.entrant_of(cx.player_id()?)
}

fn is_here(cx: &Context, record: &TournamentRecord, of_thread: Option<TournamentId>) -> bool {
    record.channel == cx.request.place.channel || of_thread == Some(record.id)
}

/// The tournament whose game is or was played in the caller's channel, if that is a thread.
fn tournament_of_thread(cx: &Context) -> store::Result<Option<TournamentId>> {
    let channel = cx.request.place.channel;
    let game = match cx.txn.open_games_in(channel, 1)?.pop() {
        // A private chat stands in for many threads, and belongs to none once its games are over.
        None if cx.request.place.server.is_some() => cx.txn.last_fixture_in(channel)?,
        open => open,
    };
    let is_in_thread = |game: &store::records::GameRecord| game.venues[game.turn()].home != channel;
    Ok(game.filter(is_in_thread).and_then(|game| game.fixture).map(|it| it.tournament))
}

/// The tournaments that the caller can reach from here: the open ones first, and then the newest.
pub fn within_reach(cx: &Context) -> store::Result<Vec<TournamentRecord>> {
    let (server, viewer) = (cx.request.place.server, viewer(cx)?);
    let mut records = Vec::new();
    if let Some(server) = server {
        records.extend(cx.txn.open_tournaments(server)?);
        records.extend(cx.txn.tournaments_on(server, RECENT)?);
    }
    if let Some(player) = cx.player_id() {
        records.extend(cx.txn.tournaments_of(player, RECENT)?);
    }
    records.retain(|record| {
        server.is_none_or(|it| it == record.server)
            && access::may_show(cx, viewer.of_tournament(record))
    });
    let sorted: BTreeMap<_, _> =
        records.into_iter().map(|it| ((it.is_over(), Reverse(it.id)), it)).collect();
    Ok(sorted.into_values().collect())
}

/// What a command comes to for the tournament that it means. If several `fit`, the caller is asked.
pub fn for_command(
    cx: &Context,
    invocation: &Invocation,
    fits: impl Fn(&TournamentRecord) -> bool,
    control: impl Fn(TournamentId) -> TournamentControl,
) -> Result<TournamentControl, Halt> {
    let (language, here) = (cx.language, tournament_of_thread(cx)?);
    let mut records = within_reach(cx)?;
    if let Some(typed) = invocation.text(TOURNAMENT.name).map(str::to_lowercase) {
        let is_named = |it: &TournamentRecord| {
            it.name.as_ref().is_some_and(|name| name.to_lowercase() == typed)
        };
        if let Ok(number) = typed.trim_start_matches('#').parse()
            && (typed.starts_with('#') || !records.iter().any(is_named))
        {
            return Ok(control(TournamentId(number)));
        }
        records.retain(|record| label(cx, record).to_lowercase().contains(&typed));
        prefer(&mut records, is_named);
        if records.is_empty() {
            return Err(cx.refuse(say!(language, no_such_tournament)));
        }
    }
    prefer(&mut records, |record| is_here(cx, record, here));
    prefer(&mut records, fits);
    prefer(&mut records, |record| !record.is_over());
    match &records[..] {
        [] => Err(cx.refuse(say!(language, no_tournament_here))),
        [newest, others @ ..] if others.is_empty() || newest.is_over() => Ok(control(newest.id)),
        several => {
            let buttons =
                several.iter().map(|record| Button::new(control(record.id), label(cx, record)));
            let buttons = buttons.take(cx.capabilities().buttons_beside(1));
            Err(cx.message(say!(language, which_tournament)).with_buttons(buttons).into())
        }
    }
}

/// For a button or a suggestion. The number tells two of one name apart.
pub fn label(cx: &Context, record: &TournamentRecord) -> String {
    let name = tournaments::name(cx.language, record);
    if record.name.is_some() { format!("{name} (#{})", record.id.0) } else { name.to_string() }
}

pub fn suggest(
    cx: &mut Context,
    invocation: &Invocation,
    _: &str,
) -> Result<Vec<Suggestion>, Halt> {
    let typed = invocation.text(TOURNAMENT.name).unwrap_or_default().to_lowercase();
    let suggestion =
        |it: &TournamentRecord| Suggestion { label: label(cx, it), value: format!("#{}", it.id.0) };
    Ok(within_reach(cx)?
        .iter()
        .map(suggestion)
        .filter(|it| it.label.to_lowercase().contains(&typed))
        .collect())
}
