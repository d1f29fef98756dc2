//! The `timezone` option of `/settings` and `/admin`.

use super::{Context, HandlerError, Output, guide};
use crate::{
    chat::protocol::{Button, Fit, Invocation, Message, Parameter, ParameterKind, Suggestion},
    model::Zone,
    service::{self, Session},
    text::{Phrase, Text, places, say, vocabulary::Vocabulary},
    wording,
};

pub const NAME: &str = "timezone";
/// The value that takes the zone away again.
const UNSET: &str = "auto";
/// Offered before anything is typed: where the game is played most, and the bot's languages spoken.
const USUAL: [&str; 10] = [
    "Europe/Istanbul",
    "Asia/Kuwait",
    "Europe/Berlin",
    "Europe/London",
    "Asia/Dubai",
    "Asia/Beirut",
    "Africa/Cairo",
    "Asia/Baku",
    "America/New_York",
    "America/Los_Angeles",
];

pub const fn parameter(about: Phrase) -> Parameter {
    Parameter::new(NAME, about, ParameterKind::Suggested)
        .shaped(|text| if places::find(text).is_empty() { Fit::No } else { Fit::Surely })
}

pub(super) fn usual() -> impl Iterator<Item = Zone> {
    USUAL.into_iter().filter_map(Zone::named)
}

/// Hands `set` the zone that the command names, if it has the option.
pub fn apply(
    cx: &mut Context,
    invocation: &Invocation,
    set: fn(&mut Session, Option<&Zone>) -> service::Result<()>,
) -> Result<(), HandlerError> {
    let Some(typed) = invocation.text(NAME) else { return Ok(()) };
    if [UNSET, "off"].iter().any(|it| Vocabulary::Values.means(typed, it)) {
        return Ok(set(cx, None)?);
    }
    let (text, offered) = match places::find(typed) {
        found if found.len() == 1 => return Ok(set(cx, found.first())?),
        found if found.is_empty() => (unknown(cx, typed), places::similar(typed)),
        several => (say!(cx.language, zone_which), several),
    };
    let offered = offered.iter().take(cx.capabilities().buttons_per_row);
    let buttons = offered.map(|zone| button(cx, invocation, zone));
    Err(Output::NewPrivate(cx.message(text).with_buttons(buttons)).into())
}

/// The usual zones to pick from, if the button of this setting was pressed.
pub fn ask(cx: &Context, so_far: &Invocation) -> Option<Message> {
    guide::setting(so_far).filter(|&name| name == NAME)?;
    let (language, bare) = (cx.language, guide::bare(so_far));
    let unset = guide::button(&bare, &format!("{NAME}={UNSET}"), say!(language, choice_auto));
    let command = Text::code(format!("/{} {NAME}:Tokyo", so_far.name));
    let question = cx.message(say!(language, zone_pick, command));
    let buttons = usual().map(|zone| button(cx, so_far, &zone));
    Some(question.with_buttons(buttons).with_buttons([unset, guide::back(cx, so_far)]))
}

pub fn suggest(cx: &Context, invocation: &Invocation) -> Vec<Suggestion> {
    let (typed, now) = (invocation.text(NAME).unwrap_or_default(), cx.txn.now());
    let zones = if typed.is_empty() { usual().collect() } else { places::similar(typed) };
    let suggestion = |zone: &Zone| Suggestion {
        label: wording::time::zone(cx.language, zone, now).to_string(),
        value: zone.name(now),
    };
    zones.iter().map(suggestion).collect()
}

/// The line of an overview of settings. `fallback` holds as long as no zone is `chosen`.
pub fn overview(cx: &Context, chosen: Option<Zone>, fallback: Option<Zone>) -> Text {
    let (language, follows_server) = (cx.language, chosen.is_none() && fallback.is_some());
    let zone = chosen.or(fallback).map(|zone| wording::time::zone(language, &zone, cx.txn.now()));
    say!(
        language,
        zone_setting,
        zone = zone.unwrap_or_else(|| say!(language, zone_unset)),
        follows_server
    )
}

pub(super) fn unknown(cx: &Context, typed: &str) -> Text {
    say!(cx.language, zone_unknown, place = Text::code(typed.chars().take(40).collect::<String>()))
}

/// Its city and its present time.
pub(super) fn label(cx: &Context, zone: &Zone) -> String {
    let now = cx.txn.now();
    format!("{} {}", places::city(&zone.name(now), cx.language), zone.local(now).strftime("%R"))
}

/// Its name for a button's id, which can hold no colon.
pub(super) fn field(cx: &Context, zone: &Zone) -> String {
    zone.name(cx.txn.now()).replace(':', ".")
}

fn button(cx: &Context, of: &Invocation, zone: &Zone) -> Button {
    guide::button(&guide::bare(of), &format!("{NAME}={}", field(cx, zone)), label(cx, zone))
}
