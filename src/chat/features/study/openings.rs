//! `/openings`: the opening book, one tap a move.

use super::analysis;
use crate::{
    chat::{
        controls::{
            AnalysisControl, Control, Cursor, Mode, OpeningControl, numbered_line, numbered_routes,
        },
        protocol::{Button, Invocation, Message, Parameter, ParameterKind, RepliedTo, Style},
        ui::{Context, Handled, Handler, HandlerError, Output, options, typed},
    },
    model::Language,
    notation::{self, PdnReader},
    render::{Scene, Trace, TraceKind},
    rules::{Colour, Game, Position, Route, RuleSet},
    service::{
        Refusal,
        openings::{self, OpeningMove},
        settings,
    },
    text::{Text, describe, phrase, say},
    wording::{self, analysis::RANKS, opening as words},
};

/// More would not fit a picture's caption.
const MOST_LISTED: usize = 15;

const MOVES: Parameter =
    Parameter::new("moves", phrase!(about_openings_moves), ParameterKind::Text).verbatim();
const RULES: Parameter = Parameter::new("rules", phrase!(about_analyse_rules), options::RULES);

pub const COMMAND: Handler =
    Handler::new("openings", phrase!(about_openings), &[MOVES, RULES], run);

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let usual = settings::of_server(cx)?.rules;
    let rules = invocation.text(RULES.name).and_then(RuleSet::from_name).unwrap_or(usual);
    let given = match invocation.text(MOVES.name).filter(|text| !text.is_empty()) {
        Some(text) => PdnReader::new(text.as_bytes(), rules).map_err(Refusal::NotPdn)?.next(),
        None => None,
    };
    let given = given.transpose().map_err(|error| Refusal::UnreadableGame(Box::new(error)))?;
    let game = given.map_or_else(|| Game::new(Position::START, rules), |pdn| pdn.game().clone());
    if *game.start() != Position::START {
        return Err(cx.refuse(say!(cx.language, openings_only_from_start)));
    }
    let line = openings::line(cx, game.rules(), game.routes().iter().map(Route::squares));
    show(cx, &line, Colour::White).map(Output::Private)
}

pub fn press(cx: &mut Context, control: OpeningControl) -> Handled {
    match control {
        OpeningControl::Go { rules, bottom, line } => {
            show(cx, &replay(cx, rules, &line), bottom).map(Output::Private)
        }
        OpeningControl::Open { rules, bottom, line } => {
            show(cx, &replay(cx, rules, &line), bottom).map(Output::NewPrivate)
        }
        OpeningControl::Analyse { rules, bottom, line } => {
            let line = replay(cx, rules, &line);
            let place = openings::analyse(cx, line)?.place;
            let at = Cursor::new(place.subject, place.ply, bottom, Mode::Engine);
            analysis::press(cx, AnalysisControl::Open { at }, "")
        }
    }
}

/// None unless the typed move answers the explorer's message.
pub fn typed(cx: &mut Context, text: &str, replied_to: &RepliedTo) -> Option<Handled> {
    let (line, bottom) = Control::all_of(replied_to).find_map(|control| match control {
        Control::Opening(OpeningControl::Analyse { rules, bottom, line }) => {
            Some((replay(cx, rules, &line), bottom))
        }
        _ => None,
    })?;
    Some(play(cx, &line, bottom, text))
}

fn play(cx: &mut Context, line: &Game, bottom: Colour, text: &str) -> Handled {
    typed::check_length(cx, text)?;
    let next = notation::resolve(line.position(), line.rules(), &typed::squares(text))
        .map_err(|error| cx.refuse(wording::illegal_move(cx.language, line.position(), &error)))?;
    let moves = line.routes().iter().chain([&next]).map(Route::squares);
    show(cx, &openings::line(cx, line.rules(), moves), bottom).map(Output::Private)
}

fn replay(cx: &Context, rules: RuleSet, numbers: &[u16]) -> Game {
    let routes = numbered_routes(Game::new(Position::START, rules), numbers);
    openings::line(cx, rules, routes.iter().map(Route::squares))
}

fn show(cx: &mut Context, line: &Game, bottom: Colour) -> Result<Message, HandlerError> {
    let (language, mut view) = (cx.language, openings::explore(cx, line)?);
    shorten(&mut view.moves, MOST_LISTED.min(cx.capabilities().buttons_beside(1)));
    let rules = say!(language, rule_set_name, rules = line.rules());
    let entry = |it: &OpeningMove| {
        Text::join([Text::code(&it.route), words::facts(language, it, line.position().turn())], " ")
    };
    let head = [
        Text::join([say!(language, openings_heading), rules], " · "),
        describe::moves(line, 0..usize::MAX, None),
        words::status(language, line, &view),
    ];
    let foot = [words::legend(language, &view), wording::aided_games(language, &view.aided)];
    let text = Text::lines(head.into_iter().chain(view.moves.iter().map(entry)).chain(foot));
    let onward = view.moves.iter().map(|it| {
        let routes = [line.routes(), std::slice::from_ref(&it.route)].concat();
        let is_best = it.score.is_some() && it.score == view.moves[0].score;
        let style = if is_best { Style::Primary } else { Style::Plain };
        Button::new(go(line.rules(), bottom, &routes), &it.route).styled(style)
    });
    let message = cx.message(text).with_picture(cx.picture(scene(line, &view.moves, bottom)));
    Ok(message.with_buttons(onward).with_buttons(tools(cx, line, bottom)))
}

/// The worst moves go first, but those that somebody has played go last.
fn shorten(moves: &mut Vec<OpeningMove>, most: usize) {
    while moves.len() > most {
        let unplayed = moves.iter().rposition(|it| it.results.games() == 0);
        moves.remove(unplayed.filter(|&index| index >= RANKS.len()).unwrap_or(moves.len() - 1));
    }
}

/// With the last move, and arrows for the book's best.
fn scene(line: &Game, moves: &[OpeningMove], bottom: Colour) -> Scene {
    let last =
        line.history().next_back().map(|(before, it)| Trace::new(TraceKind::Played, before, it));
    let best = (1..=RANKS.len() as u8).zip(moves).rev().filter(|(_, it)| it.score.is_some());
    let best =
        best.map(|(rank, it)| Trace::new(TraceKind::Candidate(rank), line.position(), &it.route));
    last.into_iter()
        .chain(best)
        .fold(Scene::new(*line.position()).seen_by(bottom), Scene::with_trace)
}

fn tools(cx: &Context, line: &Game, bottom: Colour) -> Vec<Button> {
    let (language, rules, routes) = (cx.language, line.rules(), line.routes());
    let mut buttons = match routes {
        [] => (RuleSet::ALL.into_iter().filter(|&other| other != rules))
            .map(|rules| Button::new(go(rules, bottom, &[]), say!(language, rule_set_name, rules)))
            .collect(),
        [earlier @ .., _] => vec![
            // After one move both lead to the start, and their ids must differ.
            Button::new(format!("{}~", go(rules, bottom, &[])), say!(language, button_first)),
            Button::new(go(rules, bottom, earlier), say!(language, button_previous)),
        ],
    };
    let analyse = OpeningControl::Analyse { rules, bottom, line: numbered(rules, routes) };
    buttons.push(Button::new(go(rules, !bottom, routes), say!(language, button_flip)));
    buttons.push(Button::new(analyse, say!(language, analysis_button_analyse)));
    buttons
}

/// Opens the explorer at the end of `line`.
pub fn button(language: Language, line: &Game, bottom: Colour) -> Button {
    let rules = line.rules();
    let open = OpeningControl::Open { rules, bottom, line: numbered(rules, line.routes()) };
    Button::new(open, say!(language, openings_button))
}

fn go(rules: RuleSet, bottom: Colour, routes: &[Route]) -> OpeningControl {
    OpeningControl::Go { rules, bottom, line: numbered(rules, routes) }
}

fn numbered(rules: RuleSet, routes: &[Route]) -> Vec<u16> {
    numbered_line(Game::new(Position::START, rules), routes)
}
