//! `/tournament` and its subcommands. All but `create` are short cuts to a button.

use super::{
    buttons::press,
    find::{self, TOURNAMENT},
    presenter::Presenter,
};
use crate::{
    chat::{
        controls::{EntryAction, TournamentControl, TournamentPage},
        game_ui,
        protocol::{Invocation, Parameter, ParameterKind},
        ui::{Context, Handled, Handler, HandlerError, Output, options, times},
    },
    model::{PlayerId, TournamentId},
    rules::RuleSet,
    service::{
        Error, Refusal,
        tournaments::{
            TournamentRefusal, TournamentSummary, background,
            create::{self, TournamentDraft},
            find::{entrant_id, fixture},
            organise::OrganiserAction,
        },
    },
    store::records::{Fixture, Format, Phase, PointSystem},
    text::{Text, phrase, say},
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
const FILES: ParameterKind = ParameterKind::OneOf(&[
    ("trf", phrase!(choice_trf)),
    ("pdn", phrase!(choice_all_games)),
    ("csv", phrase!(choice_csv)),
]);
const ROUNDS: ParameterKind =
    ParameterKind::Integer { least: 1, most: TournamentDraft::MOST_ROUNDS };

pub const COMMAND: Handler = Handler::new("tournament", phrase!(about_tournament), &[], |cx, _| {
    press(cx, TournamentControl::List)
});

pub static SUBCOMMANDS: [Handler; 7] = [
    Handler::new(
        "tournament create",
        phrase!(about_tournament_create),
        &[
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
            Parameter::new(
                "all_at_once",
                phrase!(about_tournament_all_at_once),
                ParameterKind::Boolean,
            ),
            Parameter::new("time_off", phrase!(about_tournament_time_off), ParameterKind::Boolean),
            Parameter::new("points", phrase!(about_tournament_points), POINTS),
        ],
        create,
    )
    .suggesting(|cx, invocation, _| Ok(options::suggest_clocks(cx, invocation))),
    Handler::new("tournament join", phrase!(about_tournament_join), &[TOURNAMENT], join)
        .suggesting(find::suggest),
    Handler::new("tournament leave", phrase!(about_tournament_leave), &[TOURNAMENT], leave)
        .suggesting(find::suggest),
    Handler::new("tournament start", phrase!(about_tournament_start), &[TOURNAMENT], start)
        .suggesting(find::suggest),
    Handler::new(
        "tournament standings",
        phrase!(about_tournament_standings),
        &[
            TOURNAMENT,
            Parameter::new("player", phrase!(about_tournament_tie_breaks), ParameterKind::Person),
            Parameter::new("public", phrase!(about_post_for_all), ParameterKind::Boolean),
        ],
        standings,
    )
    .suggesting(find::suggest),
    Handler::new(
        "tournament export",
        phrase!(about_tournament_export),
        &[Parameter::new("format", phrase!(about_tournament_export_format), FILES), TOURNAMENT],
        export,
    )
    .suggesting(find::suggest),
    Handler::new(
        "tournament manage",
        phrase!(about_tournament_manage),
        &[
            TOURNAMENT,
            Parameter::new("remove", phrase!(about_tournament_remove), ParameterKind::Person),
            Parameter::new("result", phrase!(about_tournament_result), ParameterKind::Text),
        ],
        manage,
    )
    .suggesting(find::suggest),
];

/// The reply is the card. Without any option, it is a draft to be changed with buttons.
fn create(cx: &mut Context, invocation: &Invocation) -> Handled {
    let (usual, flag) = (TournamentDraft::usual(cx)?, |name| invocation.boolean(name));
    if invocation.values.is_empty() {
        return press(cx, TournamentControl::Draft { draft: usual, question: None });
    }
    let rounds = invocation.integer("rounds").map(|rounds| rounds as u8);
    let [is_double, is_all_at_once] = ["double", "all_at_once"].map(|it| flag(it) == Some(true));
    let format = match (invocation.text("format"), rounds) {
        (Some("knockout"), _) => Format::Knockout,
        (Some("swiss"), _) | (None, Some(_)) => Format::Swiss { rounds },
        _ => Format::RoundRobin { is_double, is_all_at_once },
    };
    if (is_double || is_all_at_once) && !matches!(format, Format::RoundRobin { .. }) {
        return Err(cx.refuse(say!(cx.language, tournament_only_for_round_robin)));
    }
    let draft = TournamentDraft {
        format,
        time_control: options::time_control(cx, invocation)?.unwrap_or(usual.time_control),
        rules: invocation.text("rules").and_then(RuleSet::from_name).unwrap_or(usual.rules),
        rated: flag("rated").unwrap_or(usual.rated),
        threads: flag("thread").unwrap_or(usual.threads),
        time_off: flag("time_off").unwrap_or(usual.time_off),
        points: invocation.text("points").and_then(PointSystem::from_name).unwrap_or(usual.points),
        start_in_minutes: None,
    };
    // Nobody is asked about a time for a tournament that they cannot have.
    create::check_may_open(cx)?;
    let start = times::moment(cx, invocation, "start")?;
    let start = start.as_ref().map(|(at, zone)| (*at, zone.as_ref()));
    let name = invocation.text("name").unwrap_or_default();
    let view = match (create::open(cx, draft, name, start), start) {
        (
            Err(Error::Refused(why @ Refusal::Tournament(TournamentRefusal::StartIsPast(_)))),
            Some((at, Some(zone))),
        ) => {
            let lines = [
                wording::refusal(cx.language, &why),
                wording::time::understood(cx.language, at, zone),
            ];
            return Err(cx.refuse(Text::join(lines, " ")));
        }
        (opened, _) => opened?,
    };
    background::expect_card(cx.txn, view.id)?;
    cx.card = Some(view.id);
    Ok(Output::Public(Presenter::public(cx.bot, &view).card()))
}

/// Presses a control of the tournament that the command means.
fn press_in(
    cx: &mut Context,
    invocation: &Invocation,
    fits: fn(&TournamentSummary) -> bool,
    control: impl Fn(TournamentId) -> TournamentControl,
) -> Handled {
    press(cx, find::for_command(cx, invocation, fits, control)?)
}

fn join(cx: &mut Context, invocation: &Invocation) -> Handled {
    let control = |id| TournamentControl::Entry { id, action: EntryAction::Join };
    press_in(cx, invocation, |it| it.phase == Phase::Entry && it.own_entrant.is_none(), control)
}

fn leave(cx: &mut Context, invocation: &Invocation) -> Handled {
    let control = |id| TournamentControl::Entry { id, action: EntryAction::Leave };
    press_in(cx, invocation, |it| !it.is_over() && it.own_entrant.is_some(), control)
}

fn start(cx: &mut Context, invocation: &Invocation) -> Handled {
    let control = |id| TournamentControl::Organise { id, action: OrganiserAction::Start };
    press_in(cx, invocation, |it| it.phase == Phase::Entry && it.may_organise, control)
}

fn standings(cx: &mut Context, invocation: &Invocation) -> Handled {
    let page = match (player(cx, invocation, "player")?, invocation.boolean("public")) {
        (Some(player), _) => TournamentPage::Player { player },
        (None, Some(true)) => TournamentPage::PostStandings { page: 0 },
        (None, _) => TournamentPage::Standings { page: 0 },
    };
    show(cx, invocation, &page)
}

fn export(cx: &mut Context, invocation: &Invocation) -> Handled {
    let format = invocation.text("format").unwrap_or_default().into();
    show(cx, invocation, &TournamentPage::Export { format })
}

fn show(cx: &mut Context, invocation: &Invocation, page: &TournamentPage) -> Handled {
    let control = |id| TournamentControl::Show { id, page: page.clone() };
    press_in(cx, invocation, |it| it.round > 0, control)
}

fn manage(cx: &mut Context, invocation: &Invocation) -> Handled {
    if let Some(typed) = invocation.text("result") {
        let game = game_ui::find::number_in(typed);
        let game = game.ok_or_else(|| cx.refuse(say!(cx.language, no_such_tournament_game)))?;
        let Fixture { tournament: id, round, board } = fixture(cx, game)?;
        return press(
            cx,
            TournamentControl::Show { id, page: TournamentPage::Game { round, board } },
        );
    }
    let removal = player(cx, invocation, "remove")?.map(OrganiserAction::Remove);
    let control = |id| match removal {
        Some(action) => TournamentControl::Confirm { id, action },
        None => TournamentControl::Show { id, page: TournamentPage::Manage },
    };
    press_in(cx, invocation, |it| it.may_organise, control)
}

/// The player whom a parameter names, if it is given.
fn player(
    cx: &Context,
    invocation: &Invocation,
    name: &str,
) -> Result<Option<PlayerId>, HandlerError> {
    Ok(invocation.person(name).map(|person| entrant_id(cx, person.id)).transpose()?)
}
