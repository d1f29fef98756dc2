//! An analysis board: moves for both sides, their variations, and the engine's lines.

use super::{Context, Note, Outcome, Page, Step, Work, annotations};
use crate::{
    engine::Analysis,
    model::Language,
    notation::squares_in,
    rules::{self, Colour, Game},
    service::{
        Error, Refusal, Result,
        analysis::{
            self, BoardPlace, BoardSearch, BoardView, Effort, EngineHelp, Mode,
            homework::{self, HomeworkVerdict},
            studies,
        },
    },
    text::{Text, describe, say},
    web::{
        action::{Action, BoardAction},
        protocol::Act,
        route::Route,
        screen::{Arrow, ArrowKind, Block, Board, Button, Style, Tone},
    },
    wording::{
        self,
        analysis::{self as words, RANKS},
        review::sign,
        score,
    },
};

pub fn show(cx: &mut Context, view: &BoardView, has_engine: bool) -> Result<Page> {
    studies::lead(cx, view)?;
    // A guest, and someone who is not signed in, can only step through a shared study.
    let (language, place, game, may_move) = (cx.language, view.place, view.game(), !cx.is_guest());
    let has_engine = has_engine && may_move;
    let at = |place| Route::Analysis { place, has_engine };
    let branches = view
        .branches(place.ply)
        .map(|it| cx.button_to(&at(it.place), &wording::studies::branch(it)));
    let main_line = BoardPlace { variation: None, ply: place.ply.min(view.fork()), ..place };
    let main_line = (place.variation.is_some() && !view.main.routes().is_empty())
        .then(|| cx.button_to(&at(main_line), &words::main_line(language, view)));
    let toggle = if has_engine {
        say!(language, analysis_button_engine_off)
    } else {
        say!(language, analysis_button_engine)
    };
    let start = BoardPlace { ply: 0, ..place };
    let review = (view.line.routes().len() >= 2 && !view.is_running())
        .then(|| cx.button_to(&Route::Review(start), &say!(language, review_button)));
    let tools = [
        Some(cx.button_to(&Route::Analysis { place, has_engine: !has_engine }, &toggle)),
        review,
        Some(cx.button_to(&Route::Editor(*game.position()), &say!(language, web_edit_or_paste))),
    ];
    let export = cx.button_to(&Route::Export(place), &say!(language, analysis_button_export));
    // The engine's lines come and go where the status is, so the steps stay above it and do not move.
    let mut panel = vec![
        moves(cx, view, &at(place)),
        Block::text(words::turn(language, view), Tone::Status),
        annotations::comment(view),
        Block::buttons(main_line.into_iter().chain(branches)),
    ];
    panel.extend(annotations::tools(cx, view, &at(place)));
    panel.extend([
        Block::buttons(tools.into_iter().flatten().filter(|_| may_move).chain([export])),
        about(language, view),
        annotations::tags(view),
    ]);
    panel.extend((!may_move).then(|| Block::text(say!(language, study_web_sign_in), Tone::Quiet)));
    let board = board(cx, view, &at(place));
    let mut page = cx.page(&at(place), &title(language, view), Some(board), panel);
    if has_engine && game.outcome().is_none() && cx.noted != Some(*game.position()) {
        let position = Some(*game.position());
        let (text, work) = start_engine(cx, place, game)?;
        let tone = if work.is_some() { Tone::Quiet } else { Tone::Bad };
        page.note = Some(Note { position, ..Note::new(text, tone) });
        page.work = work.map(|work| (cx.user(), work));
    }
    Ok(page)
}

pub fn title(language: Language, view: &BoardView) -> Text {
    let name = view.study.as_ref().map(|study| wording::studies::name(language, study));
    name.unwrap_or_else(|| say!(language, web_analysis))
}

/// The search for the best lines and what to say meanwhile, or only why there is none.
fn start_engine(cx: &mut Context, place: BoardPlace, game: Game) -> Result<(Text, Option<Work>)> {
    let language = cx.language;
    let (search, aided) = match analysis::help(cx, place, Mode::Engine, Effort::Usual) {
        Ok(EngineHelp { search: Some(Ok(BoardSearch::Lines(search))), aided, .. }) => {
            (search, wording::aided_games(language, &aided))
        }
        Ok(EngineHelp { search: Some(Err(why)), .. }) | Err(Error::Refused(why)) => {
            return Ok((wording::refusal(language, &why), None));
        }
        other => return other.map(|_| (Text::default(), None)),
    };
    let here = cx.path(&Route::Analysis { place, has_engine: true });
    let waiting = Text::lines([say!(language, analysis_thinking), aided.clone()]);
    let work = move |engine: &mut _, time| {
        let note = lines(language, &game, &search.search(engine, time), &here);
        Step::Done(Note { text: Text::lines([note.text.clone(), aided.clone()]), ..note })
    };
    Ok((waiting, Some(Box::new(work))))
}

fn lines(language: Language, game: &Game, lines: &[Analysis], here: &str) -> Note {
    let kinds = [ArrowKind::Good, ArrowKind::Other, ArrowKind::Other];
    let arrows = lines.iter().zip(kinds).rev();
    let follow = RANKS
        .iter()
        .zip(lines)
        .map(|(rank, it)| follow(here, &it.line, &Text::words(format!("{rank} {}", it.best))));
    let evaluation = lines.first().map(|best| score::evaluation(best, game.position().turn()));
    Note {
        position: Some(*game.position()),
        arrows: arrows.filter_map(|(it, kind)| Arrow::along(Some(&it.best), kind)).collect(),
        gauge: evaluation.map(|it| f32::from(it.white_percent) / 100.0),
        buttons: follow.collect(),
        ..Note::new(words::lines(language, game, lines), Tone::Plain)
    }
}

/// Enters a line on the board that has the address `here`.
pub fn follow(here: &str, line: &[rules::Route], label: &Text) -> Button {
    let line = BoardAction::Play(line.iter().map(ToString::to_string).collect());
    Button::doing(Action::Board(here.into(), line), label).styled(Style::Primary)
}

/// Its moves are made at `analysis`.
pub fn board(cx: &Context, view: &BoardView, analysis: &Route) -> Board {
    let (game, start) = (view.game(), BoardPlace { variation: None, ply: 0, ..view.place });
    let bottom = match &view.played {
        Some(played) => played.own_side.unwrap_or(Colour::White),
        None => view.first_side(),
    };
    let mut board = Board::new(cx.path(&Route::Review(start)), cx.language, &game, bottom);
    if let Some(last) = view.place.ply.checked_sub(1) {
        board.announcement = describe::moves(&game, last..usize::MAX, None).to_string();
    }
    let comment = wording::studies::comment(view.annotation(view.place.ply), usize::MAX);
    board.announcement = Text::lines([Text::words(&board.announcement), comment]).to_string();
    if game.outcome().is_none() && !cx.is_guest() {
        board.offer_moves(game.rules(), cx.action_at(analysis, BoardAction::Move));
    }
    board
}

/// The line that the board is in, with its own marks and the review's. `here` is an address that ends in its ply.
pub fn moves(cx: &Context, view: &BoardView, here: &Route) -> Block {
    let path = cx.path(here);
    let base = path.rsplit_once('/').map_or("", |(base, _)| base);
    let mut block = Block::moves(&view.line, base.into(), view.place.ply);
    if let Block::Moves { marks, noted, .. } = &mut block {
        // A review's screen shows its own verdicts alone.
        for index in (0..view.line.routes().len()).filter(|_| !matches!(here, Route::Review(_))) {
            let annotation = view.annotation(index + 1);
            let own = wording::studies::marks(&annotation.marks);
            marks.extend((!own.is_empty()).then_some((index, own)));
            let has_more =
                !annotation.text().is_empty() || view.branches(index + 1).next().is_some();
            noted.extend(has_more.then_some(index));
        }
        for flagged in view.flagged.iter().filter(|it| it.ply < view.fork()) {
            if let Some(grade) = flagged.grade {
                marks.entry(flagged.ply).or_insert_with(|| sign(grade).into());
            }
        }
    }
    block
}

/// What it is, who played, and by which rules.
pub fn about(language: Language, view: &BoardView) -> Block {
    let kind = view.study.iter().map(|study| wording::studies::heading(language, study));
    let rest = [words::title(language, view), words::rules(language, view)];
    Block::text(Text::join(kind.chain(rest), " · "), Tone::Quiet)
}

pub fn play(cx: &mut Context, place: BoardPlace, has_engine: bool, act: &Act) -> Result<Outcome> {
    let view = analysis::view(cx, place)?;
    let game = view.game();
    if view.task().is_some() {
        return solve(cx, place, &act.route_in(&game)?);
    } else if game.outcome().is_some() {
        return Err(Refusal::GameOver.into());
    }
    let mut line = game.clone().continued([act.route_in(&game)?.squares()]);
    if let Action::Board(_, BoardAction::Play(moves)) = &act.action {
        line = line.continued(moves.iter().skip(1).map(|it| squares_in(it)));
    }
    let place = analysis::play(cx, place, &line.routes()[game.routes().len()..])?.place;
    Ok(Outcome::at(Route::Analysis { place, has_engine }))
}

/// A move in homework.
fn solve(cx: &mut Context, place: BoardPlace, route: &rules::Route) -> Result<Outcome> {
    let (verdict, view) = homework::solve(cx, place, route)?;
    let note = verdict.map(|verdict| {
        let text = wording::studies::verdict(cx.language, &verdict, route, usize::MAX);
        match verdict {
            HomeworkVerdict::Wrong(_) => Note::wrong(text, route, None),
            HomeworkVerdict::Right | HomeworkVerdict::Solved => Note::right(text),
        }
    });
    Ok(Outcome { note, ..Outcome::at(Route::Analysis { place: view.place, has_engine: false }) })
}
