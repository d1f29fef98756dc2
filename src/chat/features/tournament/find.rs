//! Which tournament a command means.

use crate::{
    chat::{
        controls::{GameControl, TournamentControl},
        game_ui::find::prefer,
        protocol::{Button, Invocation, Parameter, ParameterKind, Suggestion, Value},
        ui::{Context, HandlerError},
    },
    model::TournamentId,
    service::tournaments::{
        TournamentSummary,
        find::{of_thread, within_reach},
    },
    text::{Text, phrase, say, vocabulary::plain_digits},
    wording::tournaments,
};

pub const TOURNAMENT: Parameter =
    Parameter::new("tournament", phrase!(about_tournament_tournament), ParameterKind::Suggested);

/// The control that a command stands for, in the tournament that it means. One that `fits` the
/// command is preferred, and if several are left, the caller is asked.
pub fn for_command(
    cx: &Context,
    invocation: &Invocation,
    fits: impl Fn(&TournamentSummary) -> bool,
    control: impl Fn(TournamentId) -> TournamentControl,
) -> Result<TournamentControl, HandlerError> {
    let controls = |ids: &[TournamentId]| ids.iter().map(|&id| control(id).to_string()).collect();
    meant(cx, invocation, fits, controls).map(&control)
}

/// The same for a command whose options no control can hold. It is kept while the caller is asked.
pub fn for_options(
    cx: &Context,
    invocation: &Invocation,
    fits: impl Fn(&TournamentSummary) -> bool,
) -> Result<TournamentId, HandlerError> {
    let naming = |id: &TournamentId| {
        let mut named = invocation.clone();
        named.values.retain(|(name, _)| name != TOURNAMENT.name);
        named.values.push((TOURNAMENT.name.into(), Value::Text(format!("#{}", id.0))));
        named
    };
    meant(cx, invocation, fits, |ids| {
        let ticket = cx.bot.held.hold(cx.request, ids.iter().map(naming).collect(), false).ticket;
        let resume = |answer| GameControl::Resume {
            command: invocation.name.clone(),
            ticket,
            answer,
            zone: None,
        };
        (0..ids.len()).map(|answer| resume(answer).to_string()).collect()
    })
}

/// `answers` gives the id of a button for each tournament that the caller is asked about.
fn meant(
    cx: &Context,
    invocation: &Invocation,
    fits: impl Fn(&TournamentSummary) -> bool,
    answers: impl FnOnce(&[TournamentId]) -> Vec<String>,
) -> Result<TournamentId, HandlerError> {
    let (language, here) = (cx.language, of_thread(cx)?);
    let mut found = within_reach(cx)?;
    if let Some(typed) = invocation.text(TOURNAMENT.name).map(str::to_lowercase) {
        let is_named = |it: &TournamentSummary| {
            it.name.as_ref().is_some_and(|name| plain_digits(name).to_lowercase() == typed)
        };
        if let Ok(number) = typed.trim_start_matches('#').parse()
            && (typed.starts_with('#') || !found.iter().any(is_named))
        {
            return Ok(TournamentId(number));
        }
        found.retain(|it| plain_digits(&label(cx, it).plain()).to_lowercase().contains(&typed));
        prefer(&mut found, is_named);
        if found.is_empty() {
            return Err(cx.refuse(say!(language, no_such_tournament)));
        }
    }
    prefer(&mut found, |it| it.channel == cx.request.place.channel || here == Some(it.id));
    prefer(&mut found, fits);
    prefer(&mut found, |it| !it.is_over());
    match &found[..] {
        [] => Err(cx.refuse(say!(language, no_tournament_here))),
        [newest, others @ ..] if others.is_empty() || newest.is_over() => Ok(newest.id),
        several => {
            let answers = answers(&several.iter().map(|it| it.id).collect::<Vec<_>>());
            let buttons =
                several.iter().zip(answers).map(|(it, id)| Button::new(id, label(cx, it)));
            let buttons = buttons.take(cx.capabilities().buttons_beside(1));
            Err(cx.message(say!(language, which_tournament)).with_buttons(buttons).into())
        }
    }
}

/// A tournament's name for a button or a suggestion. The number tells two of one name apart.
pub fn label(cx: &Context, it: &TournamentSummary) -> Text {
    let name = tournaments::name(cx.language, it);
    let number = it.name.as_ref().map(|_| Text::words(format!(" (#{})", it.id.0)));
    name.then(number.unwrap_or_default())
}

pub fn suggest(
    cx: &mut Context,
    invocation: &Invocation,
    _: &str,
) -> Result<Vec<Suggestion>, HandlerError> {
    let typed = invocation.text(TOURNAMENT.name).unwrap_or_default().to_lowercase();
    let suggestion = |it: &TournamentSummary| Suggestion {
        label: label(cx, it).to_string(),
        value: format!("#{}", it.id.0),
    };
    Ok(within_reach(cx)?
        .iter()
        .map(suggestion)
        .filter(|it| plain_digits(&it.label).to_lowercase().contains(&typed))
        .collect())
}
