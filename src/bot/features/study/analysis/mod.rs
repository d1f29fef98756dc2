//! `/analyse`, and all that can be done on an analysis board.

mod import;
mod menus;
mod moves;
mod practice;
mod show;
mod view;

pub use import::{is_pasted, offer};
pub use moves::{typed, waiting};
pub(super) use show::{open, show};

use self::show::Effort;
use super::{board::Board, export, findings};
use crate::{
    bot::{
        controls::{AnalysisControl, Mode, ordered_moves},
        game_ui::find::{self, Purpose},
        protocol::{Invocation, Parameter, ParameterKind},
        ui::{Context, Handled, Handler, options},
    },
    rules::{Game, Route, RuleSet},
    service::GameView,
    text::{Text, phrase, say},
};

const POSITION: Parameter =
    Parameter::new("position", phrase!(about_analyse_position), ParameterKind::Text);
const MOVES: Parameter = Parameter::new("moves", phrase!(about_analyse_moves), ParameterKind::Text);
const FILE: Parameter = Parameter::new("file", phrase!(about_analyse_file), ParameterKind::File);
const GAME: Parameter = Parameter { about: phrase!(about_analyse_game), ..find::GAME };
const RULES: Parameter = Parameter::new("rules", phrase!(about_analyse_rules), options::RULES);

pub const COMMAND: Handler =
    Handler::new("analyse", phrase!(about_analyse), &[POSITION, MOVES, FILE, GAME, RULES], run);

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let given = |parameter: Parameter| invocation.text(parameter.name).filter(|it| !it.is_empty());
    let usual = cx.txn.server(cx.request.place.server)?.rules;
    let rules = given(RULES).and_then(RuleSet::from_name).unwrap_or(usual);
    match (given(POSITION), given(MOVES), invocation.file(FILE.name), given(GAME)) {
        (position, moves, None, None) => import::text(cx, position, moves, rules),
        (None, None, Some(upload), None) => import::file(cx, upload, rules),
        (None, None, None, Some(_)) => {
            let played = find::for_command(cx, invocation, Purpose::Read, "")?;
            open(cx, Board::of_game(cx, played, Mode::Engine)?, Text::default())
        }
        _ => Err(cx.refuse(say!(cx.language, analysis_one_source))),
    }
}

/// A finished game, for trying lines in it without the engine.
pub fn plan(cx: &mut Context, finished: GameView) -> Handled {
    open(cx, Board::of_game(cx, finished, Mode::Plain)?, Text::default())
}

/// `picked` is the choice in a menu.
pub fn press(cx: &mut Context, control: AnalysisControl, picked: &str) -> Handled {
    match control {
        AnalysisControl::Open { at } => open(cx, Board::load(cx, at)?, Text::default()),
        AnalysisControl::OpenPasted { by, at } => import::open_pasted(cx, by, at.subject),
        AnalysisControl::Go { at } => show(cx, Board::load(cx, at)?, Text::default()),
        AnalysisControl::Pick { at, path } => moves::pick(cx, Board::load(cx, at)?, &path),
        AnalysisControl::PieceMenu { at } => {
            moves::pick(cx, Board::load(cx, at)?, picked.parse().ok().as_slice())
        }
        AnalysisControl::Try { at, squares } => moves::judge(cx, Board::load(cx, at)?, &squares),
        AnalysisControl::Follow { at, line } => {
            let board = Board::load(cx, at)?;
            let routes = numbered_routes(board.game(), &line);
            moves::enter(cx, board, &routes)
        }
        AnalysisControl::Explain { at, better } => {
            let board = Board::load(cx, at)?;
            if let Some(why) = board.objection(cx)? {
                return Err(cx.refuse(why));
            }
            let lines = board.slip().map(|slip| findings::lines_of(&board.main, slip));
            moves::enter(cx, board, &lines.unwrap_or_default()[usize::from(better)])
        }
        AnalysisControl::Solution { at } => practice::solution(cx, Board::load(cx, at)?),
        AnalysisControl::Deeper { at } => show::with_effort(cx, Board::load(cx, at)?, Effort::Long),
        AnalysisControl::More { at } => Ok(menus::more(cx, &Board::load(cx, at)?)),
        AnalysisControl::Jump { at, first, last } => {
            Ok(menus::jump(cx, &Board::load(cx, at)?, first, last))
        }
        AnalysisControl::Levels { at } => Ok(menus::levels(cx, &Board::load(cx, at)?)),
        AnalysisControl::Strengths { at } => Ok(menus::strengths(cx, &Board::load(cx, at)?)),
        AnalysisControl::Export { at } => Ok(export::board(cx, &Board::load(cx, at)?)),
        AnalysisControl::FilePage { file, page } => import::list(cx, file, page, Text::default()),
        AnalysisControl::FileGame { file, number } => import::choose(cx, file, number),
    }
}

/// The moves of a line that names each by its place among the legal ones, as far as there are such.
fn numbered_routes(mut game: Game, line: &[u16]) -> Vec<Route> {
    let play = |&number: &u16| {
        let chosen = *ordered_moves(&game).get(usize::from(number))?;
        let route = game.position().route_of(game.rules(), chosen)?;
        game.play(route.squares()).ok()
    };
    line.iter().map_while(play).collect()
}
