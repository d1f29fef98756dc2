//! `/tournament` and its subcommands. All but `create` are short cuts to a button.

use super::{
    buttons::press,
    create,
    find::{self, TOURNAMENT},
};
use crate::{
    bot::{
        controls::{Act, Draft, Page, TournamentControl, Wish},
        game_ui,
        protocol::{Invocation, Parameter, ParameterKind},
        ui::{Context, Halt, Handled, Handler, options},
    },
    model::PlayerId,
    store::records::{Fixture, Phase, TournamentRecord},
    text::{phrase, say},
};

const FORMATS: ParameterKind = ParameterKind::OneOf(&[
    ("round-robin", phrase!(choice_round_robin)),
    ("swiss", phrase!(choice_swiss)),
    ("knockout", phrase!(choice_knockout)),
]);
const FILES: ParameterKind = ParameterKind::OneOf(&[
    ("trf", phrase!(choice_trf)),
    ("pdn", phrase!(choice_all_games)),
    ("csv", phrase!(choice_csv)),
]);
const ROUNDS: ParameterKind = ParameterKind::Integer { least: 1, most: Draft::MOST_ROUNDS };

pub const COMMAND: Handler = Handler::new("tournament", phrase!(about_tournament), &[], |cx, _| {
    press(cx, TournamentControl::List)
});

pub static SUBCOMMANDS: [Handler; 7] = [
    Handler::new(
        "tournament create",
        phrase!(about_tournament_create),
        &[
            Parameter::new("name", phrase!(about_tournament_name), ParameterKind::Text),
            Parameter::new("format", phrase!(about_tournament_format), FORMATS),
            Parameter::new("rounds", phrase!(about_tournament_rounds), ROUNDS),
            Parameter::new("days", phrase!(about_tournament_days), options::DAYS),
            options::CLOCK,
            Parameter::new("start", phrase!(about_tournament_start_time), ParameterKind::Text),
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
        ],
        create_or_draft,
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

fn has_begun(record: &TournamentRecord) -> bool {
    record.round > 0
}

fn create_or_draft(cx: &mut Context, invocation: &Invocation) -> Handled {
    if invocation.values.is_empty() {
        let draft = create::usual_draft(cx)?;
        return press(cx, TournamentControl::Draft { draft, question: None });
    }
    create::run(cx, invocation)
}

fn join(cx: &mut Context, invocation: &Invocation) -> Handled {
    let fits = |it: &TournamentRecord| {
        it.phase == Phase::Entry && find::entrant_of_caller(cx, it).is_none()
    };
    let control = find::for_command(cx, invocation, fits, |id| TournamentControl::Wish {
        id,
        wish: Wish::Join,
    })?;
    press(cx, control)
}

fn leave(cx: &mut Context, invocation: &Invocation) -> Handled {
    let fits = |it: &TournamentRecord| !it.is_over() && find::entrant_of_caller(cx, it).is_some();
    let control = find::for_command(cx, invocation, fits, |id| TournamentControl::Wish {
        id,
        wish: Wish::Leave,
    })?;
    press(cx, control)
}

fn start(cx: &mut Context, invocation: &Invocation) -> Handled {
    let fits = |it: &TournamentRecord| it.phase == Phase::Entry && find::may_run(cx, it);
    let control = find::for_command(cx, invocation, fits, |id| TournamentControl::Act {
        id,
        act: Act::Start,
    })?;
    press(cx, control)
}

fn standings(cx: &mut Context, invocation: &Invocation) -> Handled {
    let page = match (player(cx, invocation, "player")?, invocation.boolean("public")) {
        (Some(player), _) => Page::Player { player },
        (None, Some(true)) => Page::PostStandings { page: 0 },
        (None, _) => Page::Standings { page: 0 },
    };
    show(cx, invocation, &page)
}

fn export(cx: &mut Context, invocation: &Invocation) -> Handled {
    show(
        cx,
        invocation,
        &Page::Export { format: invocation.text("format").unwrap_or_default().into() },
    )
}

fn show(cx: &mut Context, invocation: &Invocation, page: &Page) -> Handled {
    let control = find::for_command(cx, invocation, has_begun, |id| TournamentControl::Show {
        id,
        page: page.clone(),
    })?;
    press(cx, control)
}

fn manage(cx: &mut Context, invocation: &Invocation) -> Handled {
    if let Some(typed) = invocation.text("result") {
        let game = game_ui::find::number_in(typed).map_or(Ok(None), |id| cx.txn.game(id))?;
        let Fixture { tournament: id, round, board } = game
            .and_then(|game| game.fixture)
            .ok_or_else(|| cx.refuse(say!(cx.language, no_such_tournament_game)))?;
        return press(cx, TournamentControl::Show { id, page: Page::Game { round, board } });
    }
    let removed = player(cx, invocation, "remove")?;
    let control = find::for_command(
        cx,
        invocation,
        |it| find::may_run(cx, it),
        |id| match removed {
            Some(player) => TournamentControl::Ask { id, act: Act::Remove { player } },
            None => TournamentControl::Show { id, page: Page::Manage },
        },
    )?;
    press(cx, control)
}

/// The player whom a parameter names, if it is given.
fn player(
    cx: &Context,
    invocation: &Invocation,
    parameter: &str,
) -> Result<Option<PlayerId>, Halt> {
    let Some(person) = invocation.person(parameter) else { return Ok(None) };
    let player = cx.txn.player_of(person.id)?;
    Ok(Some(player.ok_or_else(|| cx.refuse(say!(cx.language, tournament_no_such_player)))?.id))
}
