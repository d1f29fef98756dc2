//! `/tournament create` and `/tournament edit`, which take a tournament's terms as options.

use super::{
    draft,
    find::{self, TOURNAMENT},
    presenter::Presenter,
};
use crate::{
    chat::{
        protocol::{Fit, Invocation, Parameter, ParameterKind},
        ui::{Context, Handled, HandlerError, Output, options, times},
    },
    rules::RuleSet,
    service::{
        Refusal,
        tournaments::{
            self, TournamentRefusal, background,
            create::{self, Start, TournamentDraft},
        },
    },
    store::records::{Format, Pace, Phase, PointSystem},
    text::{Text, phrase, say, vocabulary::Vocabulary},
    wording,
};

const FORMATS: ParameterKind = ParameterKind::OneOf(&[
    ("round-robin", phrase!(choice_round_robin)),
    ("swiss", phrase!(choice_swiss)),
    ("knockout", phrase!(choice_knockout)),
]);
const POINTS: ParameterKind = ParameterKind::OneOf(&[
    (PointSystem::Standard.name(), phrase!(choice_one_half_zero)),
    (PointSystem::TwoOneZero.name(), phrase!(choice_two_one_zero)),
    (PointSystem::ThreeOneZero.name(), phrase!(choice_three_one_zero)),
]);
const ROUNDS: ParameterKind =
    ParameterKind::Integer { least: 1, most: TournamentDraft::MOST_ROUNDS };

/// Those of `edit`. `create` takes all but the first.
pub const OPTIONS: &[Parameter] = &[
    TOURNAMENT,
    Parameter::new("name", phrase!(about_tournament_name), ParameterKind::Text).verbatim(),
    Parameter::new("format", phrase!(about_tournament_format), FORMATS),
    Parameter::new("rounds", phrase!(about_tournament_rounds), ROUNDS),
    Parameter::new("days", phrase!(about_tournament_days), options::DAYS),
    options::CLOCK,
    Parameter::new("start", phrase!(about_tournament_start_time), ParameterKind::Text)
        .shaped(times::fit),
    Parameter::new("rules", phrase!(about_play_rules), options::RULES),
    Parameter::new("rated", phrase!(about_tournament_rated), ParameterKind::Boolean),
    Parameter::new("thread", phrase!(about_tournament_thread), ParameterKind::Boolean),
    Parameter::new("double", phrase!(about_tournament_double), ParameterKind::Boolean),
    Parameter::new("all_at_once", phrase!(about_tournament_all_at_once), ParameterKind::Boolean),
    Parameter::new("time_off", phrase!(about_tournament_time_off), ParameterKind::Boolean),
    Parameter::new("points", phrase!(about_tournament_points), POINTS),
    Parameter::new("break", phrase!(about_tournament_break), ParameterKind::Text)
        .shaped(fit_of_break),
    Parameter::new("every", phrase!(about_tournament_every), ParameterKind::Text)
        .shaped(fit_of_interval),
    Parameter::new("weekly", phrase!(about_tournament_weekly), ParameterKind::Boolean),
];

/// The reply is the card. Without any option, it is a draft to be changed with buttons.
pub fn create(cx: &mut Context, invocation: &Invocation) -> Handled {
    let usual = TournamentDraft::usual(cx)?;
    if invocation.values.is_empty() {
        return draft::show(cx, None, usual, None);
    }
    let draft = with_options(cx, invocation, usual)?;
    // Nobody is asked about a time for a tournament that they cannot have.
    create::check_may_open(cx)?;
    with_start(cx, invocation, |cx, start| {
        let view = create::open(cx, draft, invocation.text("name").unwrap_or_default(), start)?;
        background::expect_card(cx.txn, view.id)?;
        cx.card = Some(view.id);
        Ok(Output::Public(Presenter::public(cx.bot, &view).card()))
    })
}

/// Changes the terms that are given. Without any, it offers them as buttons.
pub fn edit(cx: &mut Context, invocation: &Invocation) -> Handled {
    let id = find::for_options(cx, invocation, |it| it.phase == Phase::Entry && it.may_organise)?;
    let view = tournaments::find::view(cx, id)?;
    let present = TournamentDraft::of(view.terms);
    if invocation.values.iter().all(|(name, _)| name == TOURNAMENT.name) {
        return draft::show(cx, Some(&view), present, None);
    }
    create::check_may_change(cx, &view)?;
    let draft = with_options(cx, invocation, present)?;
    with_start(cx, invocation, |cx, start| {
        draft::save(cx, id, draft, invocation.text("name"), start)
    })
}

/// What is not given stays as it is in `base`.
fn with_options(
    cx: &Context,
    invocation: &Invocation,
    base: TournamentDraft,
) -> Result<TournamentDraft, HandlerError> {
    let (flag, format) = (|name| invocation.boolean(name), format(cx, invocation, base.format)?);
    Ok(TournamentDraft {
        format,
        time_control: options::time_control(cx, invocation)?.unwrap_or(base.time_control),
        rules: invocation.text("rules").and_then(RuleSet::from_name).unwrap_or(base.rules),
        rated: flag("rated").unwrap_or(base.rated),
        threads: flag("thread").unwrap_or(base.threads),
        time_off: flag("time_off").unwrap_or(base.time_off),
        points: invocation.text("points").and_then(PointSystem::from_name).unwrap_or(base.points),
        pace: pace(cx, invocation)?.or(base.pace.filter(|_| !format.is_all_at_once())),
        is_weekly: flag("weekly").unwrap_or(base.is_weekly),
        start_in_minutes: None,
    })
}

fn format(cx: &Context, invocation: &Invocation, base: Format) -> Result<Format, HandlerError> {
    let rounds = invocation.integer("rounds").map(|rounds| rounds as u8);
    let [double, all_at_once] = ["double", "all_at_once"].map(|it| invocation.boolean(it));
    let format = match (invocation.text("format"), rounds, base) {
        (Some("knockout"), ..) => Format::Knockout,
        (None | Some("swiss"), None, Format::Swiss { .. }) | (None, None, Format::Knockout) => base,
        (Some("swiss"), ..) | (None, Some(_), _) => Format::Swiss { rounds },
        _ => {
            let was_double = matches!(base, Format::RoundRobin { is_double: true, .. });
            return Ok(Format::RoundRobin {
                is_double: double.unwrap_or(was_double),
                is_all_at_once: all_at_once.unwrap_or(base.is_all_at_once()),
            });
        }
    };
    if [double, all_at_once].contains(&Some(true)) {
        return Err(cx.refuse(say!(cx.language, tournament_only_for_round_robin)));
    }
    Ok(format)
}

/// What `break` or `every` asks for, if either is given.
fn pace(cx: &Context, invocation: &Invocation) -> Result<Option<Pace>, HandlerError> {
    let read = match (invocation.text("break"), invocation.text("every")) {
        (None, None) => return Ok(None),
        (Some(_), Some(_)) => return Err(cx.refuse(say!(cx.language, tournament_break_with_every))),
        (Some(text), None) => read_break(text),
        (None, Some(text)) => read_interval(text),
    };
    read.map(Some).ok_or_else(|| cx.refuse(say!(cx.language, tournament_invalid_pace)))
}

fn read_break(text: &str) -> Option<Pace> {
    let is_zero = text.trim_end_matches(|it: char| it.is_alphabetic() || it == ' ') == "0";
    if is_manual(text) {
        Some(Pace::Manual)
    } else if is_zero || Vocabulary::Values.means(text, "off") {
        Some(Pace::Break(0))
    } else {
        seconds(text).map(Pace::Break)
    }
}

/// The number can be left out, as in "every week".
fn read_interval(text: &str) -> Option<Pace> {
    seconds(text).or_else(|| seconds(&format!("1 {text}"))).map(Pace::Every)
}

fn seconds(text: &str) -> Option<u32> {
    u32::try_from(times::length(text)?.as_secs()).ok()
}

fn is_manual(text: &str) -> bool {
    Vocabulary::Values.means(text, "manual")
}

fn fit_of_break(text: &str) -> Fit {
    if read_break(text).is_some() { Fit::IfNamed } else { Fit::No }
}

fn fit_of_interval(text: &str) -> Fit {
    if read_interval(text).is_some() { Fit::IfNamed } else { Fit::No }
}

/// Hands the `start` option to `act`. A start that is refused as past is repeated as it was understood.
fn with_start(
    cx: &mut Context,
    invocation: &Invocation,
    act: impl FnOnce(&mut Context, Option<Start>) -> Handled,
) -> Handled {
    if invocation.text("start").is_some_and(is_manual) {
        return act(cx, Some(Start::ByHand));
    }
    let moment = times::moment(cx, invocation, "start")?;
    match (act(cx, moment.as_ref().map(|(at, zone)| Start::At(*at, zone.as_ref()))), &moment) {
        (
            Err(HandlerError::Refused(
                why @ Refusal::Tournament(TournamentRefusal::StartIsPast(_)),
            )),
            Some((at, Some(zone))),
        ) => {
            let understood = wording::time::understood(cx.language, *at, zone);
            Err(cx.refuse(Text::join([wording::refusal(cx.language, &why), understood], " ")))
        }
        (done, _) => done,
    }
}
