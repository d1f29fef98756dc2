//! `/analyse`, and all that can be done on an analysis board.

mod import;
mod menus;
mod moves;
mod show;
mod view;

pub(super) use self::{
    show::{open, show},
    view::{AnalysisScreen, go, usual_bottom},
};
pub use import::{is_pasted, offer};
pub use moves::{typed, waiting};

use super::export;
use crate::{
    chat::{
        controls::{AnalysisControl, Mode, numbered_routes},
        game_ui::find::{self, Purpose},
        protocol::{Invocation, Parameter, ParameterKind},
        ui::{Context, Handled, Handler, HandlerError, options, picker::Input},
    },
    rules::RuleSet,
    service::{
        GameView,
        analysis::{self, BoardPlace, Effort},
        settings,
    },
    store::records::Subject,
    text::{Text, phrase, say},
};

const POSITION: Parameter =
    Parameter::new("position", phrase!(about_analyse_position), ParameterKind::Text)
        .shaped(options::fit_of_position);
const MOVES: Parameter =
    Parameter::new("moves", phrase!(about_analyse_moves), ParameterKind::Text).verbatim();
const FILE: Parameter = Parameter::new("file", phrase!(about_analyse_file), ParameterKind::File);
const GAME: Parameter = Parameter { about: phrase!(about_analyse_game), ..find::GAME };
const RULES: Parameter = Parameter::new("rules", phrase!(about_analyse_rules), options::RULES);

pub const COMMAND: Handler =
    Handler::new("analyse", phrase!(about_analyse), &[POSITION, MOVES, FILE, GAME, RULES], run);

pub const HISTORY: Handler =
    Handler::new("history", phrase!(about_history), &[find::GAME], history);

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let given = |parameter: Parameter| invocation.text(parameter.name).filter(|it| !it.is_empty());
    let usual = settings::of_server(cx)?.rules;
    let rules = given(RULES).and_then(RuleSet::from_name).unwrap_or(usual);
    match (given(POSITION), given(MOVES), invocation.file(FILE.name), given(GAME)) {
        (position, moves, None, None) => import::text(cx, position, moves, rules),
        (None, None, Some(upload), None) => import::file(cx, upload, rules),
        (None, None, None, Some(_)) => {
            let played = find::for_command(cx, invocation, Purpose::Read, "")?;
            open(cx, end_of(cx, &played, Mode::Engine)?, Text::default())
        }
        _ => Err(cx.refuse(say!(cx.language, analysis_one_source))),
    }
}

fn history(cx: &mut Context, invocation: &Invocation) -> Handled {
    let played = find::for_command(cx, invocation, Purpose::Read, "")?;
    show(cx, end_of(cx, &played, Mode::Plain)?, Text::default())
}

/// A finished game, for trying lines in it without the engine.
pub fn plan(cx: &mut Context, finished: &GameView) -> Handled {
    open(cx, end_of(cx, finished, Mode::Plain)?, Text::default())
}

fn end_of(cx: &Context, game: &GameView, mode: Mode) -> Result<AnalysisScreen, HandlerError> {
    Ok(AnalysisScreen::opening(
        cx,
        analysis::view(cx, BoardPlace::end_of(Subject::Game(game.id)))?,
        mode,
    ))
}

/// `picked` is the choice in a menu.
pub fn press(cx: &mut Context, control: AnalysisControl, picked: &str) -> Handled {
    let load = AnalysisScreen::load;
    match control {
        AnalysisControl::Open { at } => open(cx, load(cx, at)?, Text::default()),
        AnalysisControl::OpenPasted { by, at } => {
            import::open(cx, |it| analysis::import_shared(it, by, at.subject))
        }
        AnalysisControl::Go { at } => show(cx, load(cx, at)?, Text::default()),
        AnalysisControl::Pick { at, path } => moves::take(cx, load(cx, at)?, Input::Tapped(&path)),
        AnalysisControl::PieceMenu { at } => {
            moves::take(cx, load(cx, at)?, Input::Tapped(picked.parse().ok().as_slice()))
        }
        AnalysisControl::Try { at, squares } => {
            moves::take(cx, load(cx, at)?, Input::Typed(&squares))
        }
        AnalysisControl::Follow { at, line } => {
            let screen = load(cx, at)?;
            let routes = numbered_routes(screen.game.clone(), &line);
            moves::enter(cx, screen, &routes)
        }
        AnalysisControl::Explain { at, better } => {
            let lines = analysis::help(cx, at.place(), Mode::Plain, Effort::Usual)?.explanation;
            let line = lines.map(|it| if better { it.better } else { it.played });
            moves::enter(cx, load(cx, at)?, &line.unwrap_or_default())
        }
        AnalysisControl::Solution { at } => moves::solution(cx, load(cx, at)?),
        AnalysisControl::Deeper { at } => show::think_longer(cx, load(cx, at)?),
        AnalysisControl::More { at } => Ok(menus::more(&load(cx, at)?)),
        AnalysisControl::Notes { at } => Ok(menus::notes(&load(cx, at)?)),
        AnalysisControl::Jump { at, first, last } => Ok(menus::jump(&load(cx, at)?, first, last)),
        AnalysisControl::Levels { at } => Ok(menus::levels(&load(cx, at)?)),
        AnalysisControl::Strengths { at } => Ok(menus::strengths(&load(cx, at)?)),
        AnalysisControl::Export { at } => export::board(cx, &load(cx, at)?.board),
        AnalysisControl::FilePage { file, page } => import::list(cx, file, page, Text::default()),
        AnalysisControl::FileGame { file, number } => {
            import::open(cx, |it| analysis::import_file_game(it, file, number))
        }
    }
}
