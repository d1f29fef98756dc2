//! From a route to its screen, and from an action to what it does.

use super::{
    Context, Outcome, Page, account, analysis, course, editor, endgames, game, games, join,
    new_game, openings, play, puzzle, review, seek, studies, tournament,
};
use crate::{
    rules::Position,
    service::{Error, Refusal, Result, analysis as boards, puzzles, settings},
    store::records::Subject,
    text::{Text, say},
    web::{
        action::{Action, BoardAction},
        protocol::Act,
        route::{OpeningPlace, Route},
        screen::{Block, Link, Tone},
    },
    wording,
};

/// Where someone goes who has opened no address in particular.
pub fn start(cx: &mut Context) -> Result<Route> {
    if cx.site.owner().is_some() { new_game::sit_down(cx) } else { Ok(Route::Games) }
}

pub fn menu(cx: &Context) -> Vec<Link> {
    let (language, may_study) = (cx.language, cx.is_signed_in() && !cx.is_guest());
    let entries = [
        (Route::Games, say!(language, button_my_games), cx.is_signed_in()),
        (Route::NewGame, say!(language, web_new_game), !cx.is_guest()),
        (Route::OpenPuzzle, say!(language, web_puzzles), may_study),
        (Route::Lessons, say!(language, web_lessons), may_study),
        (Route::Endgames(None), say!(language, endgame_title), may_study),
        (Route::NewAnalysis, say!(language, web_analysis), may_study),
        (Route::Openings, say!(language, web_openings), may_study),
        (Route::Studies, say!(language, study_web_list), may_study),
        (Route::Account, say!(language, web_settings), cx.is_signed_in()),
    ];
    entries
        .iter()
        .filter(|(.., is_open)| *is_open)
        .map(|(route, label, _)| cx.link(route, label))
        .collect()
}

/// What the visitor may not see becomes a screen that says so.
pub fn show(cx: &mut Context, route: &Route) -> Result<Page> {
    let before = cx.txn.savepoint();
    let shown = match route {
        Route::Game(id, ply) => game::show(cx, *id, *ply),
        Route::Tournament(id) => tournament::show(cx, *id),
        Route::TournamentRound(id, round) => tournament::show_round(cx, *id, *round),
        Route::Join(code) => join::show(cx, code),
        &Route::Study(id) => {
            boards::studies::open(cx, id).and_then(|it| studies::board(cx, &it, false))
        }
        &Route::LiveStudy(id) => studies::live(cx, id),
        &Route::Analysis { place, has_engine } if matches!(place.subject, Subject::Study(_)) => {
            boards::view(cx, place).and_then(|it| studies::board(cx, &it, has_engine))
        }
        &Route::Export(place) if matches!(place.subject, Subject::Study(_)) => {
            studies::export(cx, place)
        }
        Route::NotFound => return Ok(notice(cx, route, say!(cx.language, web_not_found))),
        _ if !cx.is_signed_in() => {
            return Ok(notice(cx, route, say!(cx.language, web_how_to_sign_in)));
        }
        Route::Start | Route::Games => games::show(cx),
        Route::NewGame => new_game::show(cx),
        Route::OpenPuzzle => puzzles::resume(cx).map(|it| puzzle::show(cx, &it, None)),
        Route::DailyPuzzle => puzzles::open_daily(cx, None).map(|it| puzzle::show(cx, &it, None)),
        &Route::Puzzle(id, ply) => puzzles::view(cx, id).map(|it| puzzle::show(cx, &it, ply)),
        Route::Lessons => course::list(cx),
        Route::Lesson(name, step, solved) => course::show(cx, name, *step, solved),
        &Route::Endgames(rules) => endgames::list(cx, rules),
        Route::Endgame(endgame) => endgames::idea(cx, endgame),
        Route::Drill(endgame, _) => endgames::show(cx, endgame),
        Route::NewAnalysis => {
            let rules = settings::of_server(cx)?.rules;
            boards::import_position(cx, Position::START, rules)
                .and_then(|it| analysis::show(cx, &it, true))
        }
        &Route::Analysis { place, has_engine } => {
            boards::view(cx, place).and_then(|it| analysis::show(cx, &it, has_engine))
        }
        &Route::Review(place) => review::show(cx, place),
        &Route::Export(place) => studies::export(cx, place),
        Route::Studies => studies::list(cx),
        &Route::ManageStudy(place) => studies::manage(cx, place),
        &Route::Editor(position) => editor::show(cx, position),
        &Route::File(file, None) => editor::choose_game(cx, file),
        &Route::File(file, Some(number)) => {
            boards::import_file_game(cx, file, number).and_then(|it| analysis::show(cx, &it, true))
        }
        Route::Openings => {
            let rules = settings::of_server(cx)?.rules;
            openings::show(cx, &OpeningPlace { rules, moves: Vec::new(), ply: 0 })
        }
        Route::Opening(place) => openings::show(cx, place),
        Route::Account => Ok(account::show(cx)),
    };
    if shown.is_err() {
        cx.txn.roll_back(before);
    }
    match shown {
        Err(Error::Refused(Refusal::NoSuchGame)) => {
            Ok(notice(cx, route, say!(cx.language, web_no_such_game)))
        }
        Err(Error::Refused(refusal)) => {
            Ok(notice(cx, route, wording::refusal(cx.language, &refusal)))
        }
        shown => shown,
    }
}

fn notice(cx: &Context, route: &Route, text: Text) -> Page {
    cx.page(route, &say!(cx.language, web_title), None, [Block::text(text, Tone::Plain)])
}

pub fn perform(cx: &mut Context, act: &Act) -> Result<Outcome> {
    match &act.action {
        Action::Join(code) => join::accept(cx, code, act),
        _ if !cx.is_signed_in() => Err(Refusal::NotSignedIn.into()),
        &Action::Game(id, revision, action) => play::perform(cx, id, revision, action, act),
        &Action::PlayAi(replaced) => new_game::against_ai(cx, replaced, act),
        Action::Seek => seek::post(cx, act),
        Action::PlayHere => new_game::at_one_screen(cx, act),
        Action::Board(address, action) => on_board(cx, address, action, act),
        Action::Study(address, action) => studies::perform(cx, address, *action, act),
        Action::SaveSettings => account::save(cx, act),
        Action::SignOut => account::sign_out(cx),
        Action::Forget => account::forget(cx),
    }
}

fn on_board(cx: &mut Context, address: &str, action: &BoardAction, act: &Act) -> Result<Outcome> {
    use BoardAction::{Move, Next, Paste, Play, Reveal, SetUp};

    match (Route::read(&cx.site.addresses, address), action) {
        (Route::Puzzle(id, Some(plies)), Move) => puzzle::play(cx, id, plies, act),
        (Route::Puzzle(id, _), Reveal) => puzzle::reveal(cx, id),
        (Route::Endgame(endgame), Next) => endgames::practise(cx, endgame),
        (Route::Drill(endgame, _), Next) => endgames::next(cx, endgame),
        (Route::Drill(endgame, Some(revision)), Move) => endgames::play(cx, endgame, revision, act),
        (Route::Drill(endgame, _), Reveal) => endgames::hint(cx, endgame),
        (_, Next) => puzzle::next(cx),
        (Route::Lesson(name, step, _), Move | Play(_)) => course::play(cx, name, step, act),
        (Route::Lesson(name, step, _), Reveal) => course::hint(cx, name, step),
        (Route::Analysis { place, has_engine }, Move | Play(_)) => {
            analysis::play(cx, place, has_engine, act)
        }
        (Route::Opening(place), Move) => openings::play(cx, &place, act),
        (Route::Opening(place), BoardAction::Analyse) => openings::analyse(cx, &place),
        (_, SetUp) => editor::set_up(cx, act),
        (_, Paste) => editor::paste(cx, act),
        (_, BoardAction::OpenFile) => editor::open_games(cx, &act.file("file")),
        _ => Ok(Outcome::at(Route::NotFound)),
    }
}
