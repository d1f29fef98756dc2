//! Studies: their list, following one live, homework, and what an author does with them.

use super::{
    Context, Note, Outcome, Page,
    analysis::{self as boards, about, moves},
    annotations::{self, button},
};
use crate::{
    model::StudyId,
    notation::{Fen, Nag},
    rules::Colour,
    service::{
        Result, StudyRefusal, Target,
        analysis::{
            self, BoardPlace, BoardView, StudyEdit, StudyView, homework,
            studies::{self, LONGEST_NAME},
        },
    },
    text::{Text, say},
    web::{
        action::StudyAction,
        hub::Topic,
        protocol::Act,
        route::Route,
        screen::{Block, Field, Item, RichText, Style, Tone},
    },
    wording::{self, studies as words},
};

fn on_board(place: BoardPlace) -> Route {
    Route::Analysis { place, has_engine: false }
}

pub fn list(cx: &Context) -> Result<Page> {
    let (language, own, here) = (cx.language, studies::list(cx)?, Route::Studies);
    let items = own.iter().map(|study| Item {
        link: cx.link(&Route::Study(study.id), &words::name(language, study)),
        detail: RichText(words::facts(language, study)),
        is_urgent: false,
        pieces: None,
        bottom: Colour::White.into(),
    });
    let create = button(cx, &here, StudyAction::Create, &say!(language, study_button_create));
    let panel = [
        Block::List { items: items.collect() },
        Block::Form { fields: vec![name_field(cx, None)], submit: create.styled(Style::Primary) },
        Block::text(say!(language, study_web_help), Tone::Quiet),
    ];
    Ok(cx.page(&here, &say!(language, study_web_list), None, panel))
}

fn name_field(cx: &Context, name: Option<String>) -> Field {
    Field::text("name", &say!(cx.language, study_field_name), LONGEST_NAME)
        .holding(name.unwrap_or_default())
}

/// Any board. Homework that is yet to be done has a screen of its own.
pub fn board(cx: &mut Context, view: &BoardView, has_engine: bool) -> Result<Page> {
    match view.task() {
        Some(study) => Ok(task(cx, view, study)),
        None => boards::show(cx, view, has_engine),
    }
}

fn task(cx: &Context, view: &BoardView, study: &StudyView) -> Page {
    let (language, here) = (cx.language, on_board(view.place));
    let give_up = button(cx, &here, StudyAction::GiveUp, &say!(language, homework_button_give_up));
    let panel = [
        Block::text(words::task(language, view, study), Tone::Status),
        Block::text(words::comment(view.annotation(0), usize::MAX), Tone::Plain),
        Block::text(words::notice(language, study), Tone::Plain),
        if cx.is_guest() {
            Block::text(say!(language, study_web_sign_in), Tone::Plain)
        } else {
            Block::buttons([give_up.asking(say!(language, homework_confirm_give_up))])
        },
        about(language, view),
    ];
    let board = boards::board(cx, view, &here);
    cx.page(&here, &boards::title(language, view), Some(board), panel)
}

/// The author's board, which moves as they do. Any step leads to the visitor's own copy.
pub fn live(cx: &Context, id: StudyId) -> Result<Page> {
    let (language, view) = (cx.language, studies::follow(cx, id)?);
    let study = view.study.as_ref().ok_or(StudyRefusal::Gone)?;
    if study.is_task {
        return Ok(task(cx, &view, study));
    }
    let own = on_board(view.place);
    let mut board = boards::board(cx, &view, &own);
    board.turn = None;
    let panel = [
        moves(cx, &view, &own),
        Block::text(
            say!(language, study_following, author = Text::quoted(&study.author)),
            Tone::Status,
        ),
        annotations::comment(&view),
        Block::buttons([cx.button_to(&own, &say!(language, study_button_own_copy))]),
        about(language, &view),
    ];
    let page = cx.page(&Route::LiveStudy(id), &boards::title(language, &view), Some(board), panel);
    Ok(Page { topic: Some(Topic::Study(id)), is_public: true, ..page })
}

/// Naming, sharing and deleting, and the results of homework as they come in.
pub fn manage(cx: &Context, place: BoardPlace) -> Result<Page> {
    let (language, view) = (cx.language, analysis::view(cx, place)?);
    let study = view.own_study().ok_or(StudyRefusal::OnlyForAuthor)?;
    let (id, is_shared, here) = (study.id, study.is_shared, Route::ManageStudy(view.place));
    let button = |action, label| button(cx, &here, action, &label);

    let share =
        button(StudyAction::Share(!is_shared), say!(language, study_button_share, is_shared));
    let back = cx.button_to(&on_board(view.place), &say!(language, study_button_board));
    let mut panel = vec![
        Block::text(words::status(language, study), Tone::Plain),
        Block::buttons([back, share.styled(if is_shared { Style::Plain } else { Style::Primary })]),
    ];
    let (addresses, is_homework) = (&cx.site.addresses, study.homework.is_some());
    let links = [
        is_shared.then(|| (say!(language, study_link), addresses.url(Some(Target::Study(id))))),
        (is_shared && !is_homework)
            .then(|| (say!(language, study_link_live), addresses.live_url(id))),
    ];
    panel.extend(
        links
            .into_iter()
            .flatten()
            .map(|(label, url)| Block::Share { label: label.to_string(), url }),
    );
    panel.push(Block::Form {
        fields: vec![name_field(cx, study.name.clone())],
        submit: button(StudyAction::Rename, say!(language, web_save)),
    });
    let solutions = homework::solutions(&view);
    panel.push(if is_homework {
        let results = homework::results(cx, id)?;
        let solvers = results.iter().map(|it| words::result(language, it));
        Block::text(
            Text::lines([words::tally(language, &results)].into_iter().chain(solvers)),
            Tone::Plain,
        )
    } else if solutions.is_empty() {
        Block::text(say!(language, homework_no_solution), Tone::Quiet)
    } else {
        let choices =
            (1..).zip(solutions).map(|(moves, it)| (format!("{moves}"), words::solution(it)));
        Block::Form {
            fields: vec![Field::choice("moves", &say!(language, homework_how_many), "1", choices)],
            submit: button(StudyAction::SetHomework, say!(language, homework_button_set)),
        }
    });
    let question = say!(language, study_confirm_delete, name = words::name(language, study));
    let delete = button(StudyAction::Delete, say!(language, study_button_delete)).asking(question);
    panel.push(Block::buttons([delete]));

    let mut board = boards::board(cx, &view, &here);
    board.turn = None;
    let page = cx.page(&here, &boards::title(language, &view), Some(board), panel);
    Ok(Page { topic: Some(Topic::Study(id)), ..page })
}

/// As text to copy, since a chat app's frame allows no download.
pub fn export(cx: &Context, place: BoardPlace) -> Result<Page> {
    let (language, view) = (cx.language, analysis::view(cx, place)?);
    let pdn = wording::pdn::of_board(&view, analysis::export(cx, place)?, language);
    let panel = [
        Block::Share { label: "PDN".into(), url: pdn.to_string() },
        Block::Share { label: "FEN".into(), url: Fen(*view.game().position()).to_string() },
        Block::buttons([cx.button_to(&on_board(view.place), &say!(language, study_button_board))]),
    ];
    Ok(cx.page(&Route::Export(view.place), &say!(language, analysis_button_export), None, panel))
}

pub fn perform(cx: &mut Context, address: &str, action: StudyAction, act: &Act) -> Result<Outcome> {
    let (place, has_engine) = match Route::read(&cx.site.addresses, address) {
        Route::Analysis { place, has_engine } => (place, has_engine),
        Route::ManageStudy(place) => (place, false),
        _ if action == StudyAction::Create => {
            return Ok(Outcome::at(on_board(studies::create(cx, act.field("name"))?.place)));
        }
        _ => return Ok(Outcome::at(Route::NotFound)),
    };
    let before = analysis::view(cx, place)?.study;
    let id = before.as_ref().map(|it| it.id).ok_or(StudyRefusal::Gone);
    let at = |view: BoardView| Outcome::at(Route::Analysis { place: view.place, has_engine });
    Ok(match action {
        StudyAction::Create | StudyAction::Keep => {
            let note = before.map(|_| Note::new(say!(cx.language, study_kept_moves), Tone::Plain));
            Outcome { note, ..Outcome::at(on_board(studies::keep(cx, place, "")?.place)) }
        }
        StudyAction::Rename => {
            studies::keep(cx, place, act.field("name"))?;
            Outcome {
                note: Some(Note::new(say!(cx.language, web_saved), Tone::Good)),
                ..Outcome::default()
            }
        }
        StudyAction::Annotate => {
            let view = analysis::edit(cx, place, StudyEdit::Comment(act.field("comment")))?;
            let mark = StudyEdit::Mark(act.field("mark").parse::<u8>().ok().map(Nag::from));
            at(if view.place.ply == 0 { view } else { analysis::edit(cx, view.place, mark)? })
        }
        StudyAction::Promote => at(analysis::edit(cx, place, StudyEdit::Promote)?),
        StudyAction::Cut(seen) => at(analysis::edit(cx, place, StudyEdit::Cut(seen))?),
        StudyAction::Share(is_shared) => {
            studies::share(cx, id?, is_shared)?;
            // The screen itself must not lead: two of them would wake each other for ever.
            let view = analysis::view(cx, place)?;
            studies::lead(cx, &view).map(|()| Outcome::default())?
        }
        StudyAction::Delete => studies::delete(cx, id?).map(|()| Outcome::at(Route::Studies))?,
        StudyAction::SetHomework => {
            let moves = act.field("moves").parse().unwrap_or(1);
            Outcome::at(Route::ManageStudy(homework::set(cx, place, moves)?.place))
        }
        StudyAction::GiveUp => at(homework::give_up(cx, place)?),
    })
}
