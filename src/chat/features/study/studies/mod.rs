//! `/study` and `/comment`: boards that are kept, commented, shared and set as homework.

mod editing;
mod homework;
mod list;
mod menu;

use super::analysis::{self, AnalysisScreen};
use crate::{
    chat::{
        controls::{Cursor, Field, Mode, StudyControl},
        game_ui::exercise,
        protocol::{Invocation, Parameter, ParameterKind, Suggestion},
        ui::{Context, Handled, Handler, HandlerError},
    },
    model::StudyId,
    notation::Nag,
    service::analysis::{StudyEdit, StudyView, studies},
    text::{Text, phrase, say, vocabulary},
    wording::studies as words,
};

const NAME: Parameter =
    Parameter::new("name", phrase!(about_study_name), ParameterKind::Text).verbatim();
const WHICH: Parameter =
    Parameter { about: phrase!(about_study_which), kind: ParameterKind::Suggested, ..NAME };
const TEXT: Parameter =
    Parameter::new("text", phrase!(about_comment_text), ParameterKind::Text).verbatim();

pub const COMMAND: Handler =
    Handler::new("study", phrase!(about_study), &[], |cx, _| list::show(cx, 0, Text::default()));

pub static SUBCOMMANDS: [Handler; 3] = [
    Handler::new("study create", phrase!(about_study_create), &[NAME], |cx, invocation| {
        create(cx, invocation.text(NAME.name).unwrap_or_default())
    }),
    Handler::new("study keep", phrase!(about_study_keep), &[NAME], |cx, invocation| {
        keep(cx, in_focus(cx)?, invocation.text(NAME.name).unwrap_or_default())
    }),
    Handler::new("study open", phrase!(about_study_open), &[WHICH], open_named).suggesting(suggest),
];

pub const COMMENT: Handler = Handler::new("comment", phrase!(about_comment), &[TEXT], comment);

pub fn press(cx: &mut Context, control: &StudyControl) -> Handled {
    let load = AnalysisScreen::load;
    match *control {
        StudyControl::List { page } => list::show(cx, page, Text::default()),
        StudyControl::Create => create(cx, ""),
        StudyControl::Open { id } => open(cx, id),
        StudyControl::Web { id } => menu::web_link(cx, id),
        StudyControl::Keep { at } => keep(cx, at, ""),
        StudyControl::Menu { at } => menu::show(cx, &load(cx, at)?, Text::default()),
        StudyControl::Post { id } => menu::post(cx, id),
        StudyControl::Share { at, is_shared } => {
            let id = menu::own(&load(cx, at)?)?.id;
            studies::share(cx, id, is_shared)?;
            menu::show(cx, &load(cx, at)?, Text::default())
        }
        StudyControl::Results { at, page } => homework::results(cx, &load(cx, at)?, page),
        StudyControl::Delete { at, is_sure: false } => menu::ask_to_delete(&load(cx, at)?),
        StudyControl::Delete { at, is_sure: true } => {
            let id = menu::own(&load(cx, at)?)?.id;
            studies::delete(cx, id)?;
            list::show(cx, 0, say!(cx.language, study_deleted))
        }
        StudyControl::Edit { at } => editing::menu(cx, &load(cx, at)?),
        StudyControl::Mark { at, mark } => {
            editing::apply(cx, at, StudyEdit::Mark(mark.map(Nag::from)))
        }
        StudyControl::DeleteComment { at } => editing::apply(cx, at, StudyEdit::Comment("")),
        StudyControl::Promote { at } => editing::apply(cx, at, StudyEdit::Promote),
        StudyControl::Cut { at, revision: None } => editing::ask_to_cut(&load(cx, at)?),
        StudyControl::Cut { at, revision: Some(seen) } => {
            editing::apply(cx, at, StudyEdit::Cut(seen))
        }
        StudyControl::SetHomework { at, moves } => homework::set(cx, &load(cx, at)?, moves),
        StudyControl::GiveUp { at, is_sure } => homework::give_up(cx, &load(cx, at)?, is_sure),
    }
}

fn create(cx: &mut Context, name: &str) -> Handled {
    let board = studies::create(cx, name)?;
    let screen = AnalysisScreen::opening(cx, board, Mode::Plain);
    analysis::open(cx, screen, say!(cx.language, study_created))
}

fn open(cx: &mut Context, id: StudyId) -> Handled {
    let screen = AnalysisScreen::opening(cx, studies::open(cx, id)?, Mode::Plain);
    analysis::open(cx, screen, Text::default())
}

fn keep(cx: &mut Context, at: Cursor, name: &str) -> Handled {
    let before = AnalysisScreen::load(cx, at)?;
    let screen = before.with_board(studies::keep(cx, at.place(), name)?);
    let is_copy = before.board.study.as_ref().is_some_and(|it| !it.is_own);
    let news = if is_copy { say!(cx.language, study_kept_moves) } else { Text::default() };
    menu::show(cx, &screen, news)
}

/// By its code, or one of the caller's by a part of its name. Any other text gets the list.
fn open_named(cx: &mut Context, invocation: &Invocation) -> Handled {
    let typed = invocation.text(WHICH.name).unwrap_or_default();
    if let Some(id) = StudyId::read(typed.trim_matches('`')) {
        return open(cx, id);
    }
    let found = matching(cx, typed)?;
    let key = |study: &StudyView| study.name.as_deref().map(vocabulary::key);
    let exact = found.iter().find(|it| key(it) == Some(vocabulary::key(typed)));
    match (exact, &found[..]) {
        (Some(study), _) | (None, [study]) => open(cx, study.id),
        _ if typed.is_empty() => list::show(cx, 0, Text::default()),
        _ => list::show(cx, 0, say!(cx.language, study_not_found)),
    }
}

fn suggest(
    cx: &mut Context,
    invocation: &Invocation,
    _: &str,
) -> Result<Vec<Suggestion>, HandlerError> {
    let found = matching(cx, invocation.text(WHICH.name).unwrap_or_default())?;
    let label = |study| words::name(cx.language, study).to_string();
    Ok(found.iter().map(|it| Suggestion { label: label(it), value: it.id.write() }).collect())
}

fn matching(cx: &Context, typed: &str) -> Result<Vec<StudyView>, HandlerError> {
    let (mut own, typed) = (studies::list(cx)?, vocabulary::key(typed));
    own.retain(|it| vocabulary::key(it.name.as_deref().unwrap_or_default()).contains(&typed));
    Ok(own)
}

fn comment(cx: &mut Context, invocation: &Invocation) -> Handled {
    let at = in_focus(cx)?;
    match invocation.text(TEXT.name).filter(|text| !text.is_empty()) {
        Some(text) => editing::apply(cx, at, StudyEdit::Comment(text)),
        None => editing::menu(cx, &AnalysisScreen::load(cx, at)?),
    }
}

/// The board that the caller has used last in this channel.
fn in_focus(cx: &Context) -> Result<Cursor, HandlerError> {
    exercise::board_in_focus(cx)?.ok_or_else(|| cx.refuse(say!(cx.language, study_no_board)))
}
