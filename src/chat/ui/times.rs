//! The moment that an option names. The caller is asked for their zone if none is known, and which
//! moment they mean if it can be several.

pub use super::typed_time::{fit, length};
use super::{
    Context, HandlerError, Output,
    typed_time::{self, TimeFault, TypedTime},
    zones,
};
use crate::{
    chat::{
        controls::{Control, GameControl},
        held::HeldCommand,
        protocol::{Button, Invocation, RepliedTo, Style, Value},
    },
    model::{Timestamp, Zone},
    service,
    text::{Text, places, say},
    wording,
};

/// A moment, and the zone in which it was read if it was given as a time of day.
pub type Moment = (Timestamp, Option<Zone>);

/// None if the option is not given.
pub fn moment(
    cx: &Context,
    invocation: &Invocation,
    parameter: &str,
) -> Result<Option<Moment>, HandlerError> {
    let Some(text) = invocation.text(parameter) else { return Ok(None) };
    let (language, now) = (cx.language, cx.txn.now());
    let refuse = |fault| {
        cx.refuse(match fault {
            TimeFault::Unreadable => say!(language, tournament_start_unreadable),
            TimeFault::NoTimeOfDay => say!(language, zone_no_time_of_day),
            TimeFault::Span => say!(language, zone_time_is_span),
        })
    };
    let local = match typed_time::parse(text).map_err(refuse)? {
        TypedTime::Wait(wait) => return Ok(Some((now + wait, None))),
        TypedTime::Moment(moment) => return Ok(Some((moment, None))),
        TypedTime::Local(local) => local,
    };
    let zones = match &local.zones[..] {
        [] => vec![service::zones::of_caller(cx)?.ok_or_else(|| ask_for_zone(cx, invocation))?],
        named => named.to_vec(),
    };
    let moments = zones
        .iter()
        .flat_map(|zone| local.moments(zone, now).into_iter().map(move |at| (at, zone)));
    match moments.collect::<Vec<_>>()[..] {
        [] => Err(refuse(TimeFault::Unreadable)),
        [(at, zone)] => Ok(Some((at, Some(zone.clone())))),
        ref several => Err(ask_which(cx, invocation, parameter, several)),
    }
}

fn ask_for_zone(cx: &Context, invocation: &Invocation) -> HandlerError {
    let held = cx.bot.held.hold(cx.request, vec![invocation.clone()], true);
    let buttons = zones::usual().map(|zone| zone_button(cx, &held, &zone));
    Output::Private(cx.message(say!(cx.language, zone_question)).with_buttons(buttons)).into()
}

/// Answers a city that is typed for that question. None if the message is not for it.
pub fn confirm_city(cx: &Context, text: &str, replied_to: Option<&RepliedTo>) -> Option<Output> {
    let held = cx.bot.held.of(cx.request).filter(|held| held.wants_zone)?;
    let mut controls = replied_to.into_iter().flat_map(Control::all_of);
    let is_reply = controls.any(|it| matches!(it, Control::Game(GameControl::Resume { .. })));
    let found = match places::find(text) {
        none if none.is_empty() && is_reply => places::similar(text),
        found => found,
    };
    if found.is_empty() {
        return is_reply.then(|| cx.tell(zones::unknown(cx, text)));
    }
    let buttons = found.iter().take(cx.capabilities().buttons_per_row);
    let buttons = buttons.map(|zone| zone_button(cx, &held, zone).styled(Style::Accept));
    Some(Output::Private(cx.message(say!(cx.language, zone_confirm)).with_buttons(buttons)))
}

fn zone_button(cx: &Context, held: &HeldCommand, zone: &Zone) -> Button {
    Button::new(resume(held, 0, Some(zones::field(cx, zone))), zones::label(cx, zone))
}

fn resume(held: &HeldCommand, answer: usize, zone: Option<String>) -> GameControl {
    let command = held.answers.first().map(|it| it.name.clone()).unwrap_or_default();
    GameControl::Resume { command, ticket: held.ticket, answer, zone }
}

fn ask_which(
    cx: &Context,
    invocation: &Invocation,
    parameter: &str,
    moments: &[(Timestamp, &Zone)],
) -> HandlerError {
    let answer = |&(at, zone): &(Timestamp, &Zone)| {
        let local = zone.local(at);
        // In the hour that comes twice, only an offset tells which is meant.
        let is_repeated = zone.0.to_ambiguous_timestamp(local).is_ambiguous();
        let name = if is_repeated { zone.offset(at) } else { zone.name(at) };
        let mut values = invocation.values.clone();
        values.retain(|(name, _)| name != parameter);
        values.push((parameter.into(), Value::Text(format!("{} {name}", local.strftime("%F %R")))));
        Invocation { name: invocation.name.clone(), values }
    };
    let held = cx.bot.held.hold(cx.request, moments.iter().map(answer).collect(), false);
    let mut message = cx.message(say!(cx.language, zone_which_time));
    for (index, &(at, zone)) in moments.iter().enumerate().take(cx.capabilities().button_rows) {
        let label = [wording::time::local(cx.language, at, zone), Text::words(zone.offset(at))];
        message =
            message.with_buttons([Button::new(resume(&held, index, None), Text::join(label, " "))]);
    }
    Output::Private(message).into()
}
