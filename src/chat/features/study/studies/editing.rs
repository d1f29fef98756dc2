//! What an author does with one move: its comment, its mark, and the place of its line.

use super::{
    super::analysis::{AnalysisScreen, go, show},
    menu::own,
};
use crate::{
    chat::{
        controls::{Cursor, Mode, StudyControl},
        game_ui::exercise,
        protocol::{Button, Style},
        ui::{Context, Handled, Output},
    },
    notation::Nag,
    service::analysis::{self, LONGEST_COMMENT, StudyEdit},
    text::{Text, say},
    wording,
};

pub fn menu(cx: &mut Context, screen: &AnalysisScreen) -> Handled {
    let (language, at, board) = (cx.language, screen.at, &screen.board);
    exercise::note_board(cx, at)?;
    let (annotation, has_move) = (board.annotation(at.ply), at.ply > 0);
    let marks = Nag::OF_MOVES.into_iter().filter(|_| has_move).map(|mark| {
        let is_set = annotation.marks.contains(&mark);
        let control = StudyControl::Mark { at, mark: (!is_set).then_some(mark.number()) };
        // A move from a file can have two marks, whose buttons both take them away.
        let button = Button::new(format!("{control}~{}", mark.number()), mark);
        button.styled(if is_set { Style::Primary } else { Style::Plain })
    });
    let is_own = board.own_study().is_some();
    let changes = [
        (!annotation.text().is_empty()).then(|| {
            Button::new(StudyControl::DeleteComment { at }, say!(language, study_button_uncomment))
        }),
        (is_own && at.variation.is_some()).then(|| {
            Button::new(StudyControl::Promote { at }, say!(language, study_button_promote))
        }),
        (is_own && has_move).then(|| {
            Button::new(StudyControl::Cut { at, revision: None }, say!(language, study_button_cut))
        }),
    ];
    let text = Text::lines([
        wording::analysis::place(language, board),
        wording::studies::comment(annotation, LONGEST_COMMENT),
        say!(language, study_edit_help, has_move),
    ]);
    let message = screen.framed(text, screen.scene()).with_buttons(marks);
    let message = message.with_buttons(changes.into_iter().flatten());
    Ok(Output::Private(message.with_buttons([go(at, say!(language, button_back))])))
}

/// The board comes back without the engine, so that writing costs no search.
pub fn apply(cx: &mut Context, at: Cursor, edit: StudyEdit) -> Handled {
    let before = AnalysisScreen::load(cx, Cursor { mode: Mode::Plain, ..at })?;
    let screen = before.with_board(analysis::edit(cx, at.place(), edit)?);
    let is_new = before.board.study.is_none();
    show(cx, screen, if is_new { say!(cx.language, study_kept) } else { Text::default() })
}

pub fn ask_to_cut(screen: &AnalysisScreen) -> Handled {
    let (language, at, revision) = (screen.language, screen.at, Some(own(screen)?.revision));
    let place = wording::analysis::place(language, &screen.board);
    let question = Text::lines([place, say!(language, study_confirm_cut)]);
    Ok(Output::Private(screen.framed(question, screen.scene()).with_warning_buttons(
        Button::new(StudyControl::Cut { at, revision }, say!(language, study_button_cut)),
        go(at, say!(language, button_cancel)),
    )))
}
