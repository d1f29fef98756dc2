//! `/tournament` and its subcommands. Most are short cuts to a button.

use super::{
    buttons::press,
    find::{self, TOURNAMENT},
    presenter::Presenter,
    terms,
};
use crate::{
    chat::{
        controls::{EntryAction, TournamentControl, TournamentPage},
        game_ui,
        protocol::{Invocation, Parameter, ParameterKind, Suggestion},
        ui::{Context, Handled, Handler, HandlerError, options},
    },
    model::{PlayerId, TournamentId},
    service::tournaments::{
        TournamentSummary,
        find::{entrant_id, fixture},
        invitations,
        organise::OrganiserAction,
    },
    store::records::{Fixture, Phase},
    text::{Text, phrase, say},
};

const FILES: ParameterKind = ParameterKind::OneOf(&[
    ("trf", phrase!(choice_trf)),
    ("pdn", phrase!(choice_all_games)),
    ("csv", phrase!(choice_csv)),
]);

/// A double round robin of 24 has the most.
const ANY_ROUND: ParameterKind = ParameterKind::Integer { least: 1, most: 46 };

pub const COMMAND: Handler = Handler::new("tournament", phrase!(about_tournament), &[], |cx, _| {
    press(cx, TournamentControl::List)
});

pub static SUBCOMMANDS: [Handler; 12] = [
    Handler::new(
        "tournament create",
        phrase!(about_tournament_create),
        terms::OPTIONS.split_at(1).1,
        terms::create,
    )
    .suggesting(suggest),
    Handler::new("tournament join", phrase!(about_tournament_join), &[TOURNAMENT], join)
        .suggesting(find::suggest),
    Handler::new("tournament leave", phrase!(about_tournament_leave), &[TOURNAMENT], leave)
        .suggesting(find::suggest),
    Handler::new("tournament edit", phrase!(about_tournament_edit), terms::OPTIONS, terms::edit)
        .suggesting(suggest),
    Handler::new("tournament ready", phrase!(about_tournament_ready), &[TOURNAMENT], ready)
        .suggesting(find::suggest),
    Handler::new("tournament pause", phrase!(about_tournament_pause), &[TOURNAMENT], pause)
        .suggesting(find::suggest),
    Handler::new(
        "tournament invite",
        phrase!(about_tournament_invite),
        &[
            Parameter::new("player", phrase!(about_tournament_invited), ParameterKind::Person)
                .required(),
            TOURNAMENT,
        ],
        |cx, invocation| invite(cx, invocation, "player", None),
    )
    .suggesting(find::suggest),
    Handler::new(
        "tournament substitute",
        phrase!(about_tournament_substitute),
        &[
            Parameter::new("player", phrase!(about_tournament_replaced), ParameterKind::Person)
                .required(),
            Parameter::new("by", phrase!(about_tournament_replacement), ParameterKind::Person)
                .required(),
            TOURNAMENT,
        ],
        |cx, invocation| invite(cx, invocation, "by", player(cx, invocation, "player")?),
    )
    .suggesting(find::suggest),
    Handler::new("tournament start", phrase!(about_tournament_start), &[TOURNAMENT], start)
        .suggesting(find::suggest),
    Handler::new(
        "tournament standings",
        phrase!(about_tournament_standings),
        &[
            TOURNAMENT,
            Parameter::new("player", phrase!(about_tournament_tie_breaks), ParameterKind::Person),
            Parameter::new("round", phrase!(about_tournament_round), ANY_ROUND),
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

fn suggest(
    cx: &mut Context,
    invocation: &Invocation,
    parameter: &str,
) -> Result<Vec<Suggestion>, HandlerError> {
    if parameter == TOURNAMENT.name {
        find::suggest(cx, invocation, parameter)
    } else {
        Ok(options::suggest_clocks(cx, invocation))
    }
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
    press_in(
        cx,
        invocation,
        |it| (it.phase == Phase::Entry || it.is_break || it.is_paused) && it.may_organise,
        control,
    )
}

fn pause(cx: &mut Context, invocation: &Invocation) -> Handled {
    let control = |id| TournamentControl::Organise { id, action: OrganiserAction::Pause };
    press_in(cx, invocation, |it| it.phase == Phase::Running && it.may_organise, control)
}

fn ready(cx: &mut Context, invocation: &Invocation) -> Handled {
    let control =
        |id| TournamentControl::Entry { id, action: EntryAction::Ready { is_ready: true } };
    let fits = |it: &TournamentSummary| {
        let needs_it =
            if it.phase == Phase::Entry { it.terms.has_check_in() } else { it.terms.is_league() };
        needs_it && !it.is_over() && it.own_entrant.is_some()
    };
    press_in(cx, invocation, fits, control)
}

/// Invites the person whom `parameter` names, perhaps to an entrant's place.
fn invite(
    cx: &mut Context,
    invocation: &Invocation,
    parameter: &str,
    replaces: Option<PlayerId>,
) -> Handled {
    let id = find::for_options(cx, invocation, |it| !it.is_over() && it.may_organise)?;
    let person = invocation.person(parameter);
    let person = person.ok_or_else(|| cx.refuse(say!(cx.language, tournament_no_such_player)))?;
    let view = invitations::invite(cx, id, person, replaces)?;
    let done = say!(cx.language, tournament_invitation_sent, player = Text::quoted(&person.name));
    Ok(cx.tell(Presenter::new(cx.bot, &view, cx.language).heading(done)))
}

fn standings(cx: &mut Context, invocation: &Invocation) -> Handled {
    let page = match (player(cx, invocation, "player")?, invocation.boolean("public")) {
        (Some(player), _) => TournamentPage::Player { player },
        _ if let Some(round) = invocation.integer("round") => {
            TournamentPage::StandingsAfter { round: round as usize, page: 0 }
        }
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
