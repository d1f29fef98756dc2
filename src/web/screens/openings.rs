//! The opening explorer: a tap on a listed move, or a move on the board, goes on.

use super::{Context, Outcome, Page};
use crate::{
    rules::{self, Colour, Game, RuleSet},
    service::{
        Error, Result,
        openings::{self, OpeningMove, OpeningView},
    },
    text::{Text, describe, say},
    web::{
        action::BoardAction,
        protocol::Act,
        route::{OpeningPlace, Route},
        screen::{Arrow, ArrowKind, Block, Board, Button, OpeningRow, Tone},
    },
    wording::{self, opening as words},
};

/// Where fair play closes the book, the board stays, so that the visitor can step back.
pub fn show(cx: &mut Context, place: &OpeningPlace) -> Result<Page> {
    cx.check_not_guest()?;
    let (language, rules) = (cx.language, place.rules);
    let whole = openings::line(cx, rules, &place.moves);
    let line = whole.at_ply(place.ply);
    let (status, view) = match openings::explore(cx, &line) {
        Ok(view) => (words::status(language, &line, &view), view),
        Err(Error::Refused(why)) => (wording::refusal(language, &why), OpeningView::default()),
        Err(error) => return Err(error),
    };
    let ply = line.routes().len();
    let here = Route::Opening(OpeningPlace { ply, ..OpeningPlace::end_of(&whole) });
    let path = cx.path(&here);
    let base = path.rsplit_once('/').map_or("", |(base, _)| base);
    let analyse = cx.action_at(&here, BoardAction::Analyse);
    let analyse = Button::doing(analyse, &say!(language, analysis_button_analyse));
    let other_rules = RuleSet::ALL.into_iter().filter(|&other| other != rules).map(|rules| {
        let same_moves = Route::Opening(OpeningPlace { rules, ..OpeningPlace::end_of(&line) });
        cx.button_to(&same_moves, &say!(language, rule_set_name, rules))
    });
    let about = [say!(language, rule_set_name, rules), words::legend(language, &view)];
    let panel = [
        Block::moves(&whole, base.into(), ply),
        Block::text(
            Text::lines([status, wording::aided_games(language, &view.aided)]),
            Tone::Status,
        ),
        Block::Openings { moves: view.moves.iter().map(|it| row(cx, &line, it)).collect() },
        Block::buttons([analyse].into_iter().chain(other_rules)),
        Block::text(Text::join(about, " · "), Tone::Quiet),
    ];
    let board = board(cx, &line, &view, &here);
    Ok(cx.page(&here, &say!(language, web_openings), Some(board), panel))
}

fn row(cx: &Context, line: &Game, listed: &OpeningMove) -> OpeningRow {
    let (mover, results) = (line.position().turn(), listed.results);
    OpeningRow {
        link: cx.link(&after(line, &listed.route), &Text::words(&listed.route)),
        score: listed.score.map(|score| words::lead(score, mover)),
        results: [results.wins, results.draws, results.losses],
        description: words::facts(cx.language, listed, mover).to_string(),
    }
}

fn board(cx: &Context, line: &Game, view: &OpeningView, here: &Route) -> Board {
    let mut board = Board::new(cx.path(&Route::Openings), cx.language, line, Colour::White);
    if let Some(last) = line.routes().len().checked_sub(1) {
        board.announcement = describe::moves(line, last..usize::MAX, None).to_string();
    }
    if line.outcome().is_none() && line.routes().len() < openings::MOST_PLIES {
        board.offer_moves(line.rules(), cx.action_at(here, BoardAction::Move));
    }
    let best = view.moves.iter().filter(|it| it.score.is_some() && it.score == view.moves[0].score);
    board.arrows.extend(best.filter_map(|it| Arrow::along(Some(&it.route), ArrowKind::Good)));
    board
}

pub fn play(cx: &Context, place: &OpeningPlace, act: &Act) -> Result<Outcome> {
    let line = line_to(cx, place);
    Ok(Outcome::at(after(&line, &act.route_in(&line)?)))
}

pub fn analyse(cx: &mut Context, place: &OpeningPlace) -> Result<Outcome> {
    let line = line_to(cx, place);
    let place = openings::analyse(cx, line)?.place;
    Ok(Outcome::at(Route::Analysis { place, has_engine: true }))
}

fn line_to(cx: &Context, place: &OpeningPlace) -> Game {
    openings::line(cx, place.rules, place.moves.iter().take(place.ply))
}

fn after(line: &Game, next: &rules::Route) -> Route {
    Route::Opening(OpeningPlace::end_of(&line.clone().continued([next.squares()])))
}
