//! The parts of an analysis board that show its comments and tags, and change a study.

use super::Context;
use crate::{
    notation::Nag,
    service::analysis::{BoardView, LONGEST_COMMENT},
    text::{Text, say},
    web::{
        action::{Action, StudyAction},
        route::Route,
        screen::{Block, Button, Field, Style, Tone},
    },
    wording::studies as words,
};

pub fn comment(view: &BoardView) -> Block {
    Block::text(words::comment(view.annotation(view.place.ply), usize::MAX), Tone::Plain)
}

pub fn tags(view: &BoardView) -> Block {
    Block::text(Text::lines(words::tags(&view.tags, usize::MAX)), Tone::Quiet)
}

/// A button that acts on the board at the address `here`.
pub fn button(cx: &Context, here: &Route, action: StudyAction, label: &Text) -> Button {
    Button::doing(Action::Study(cx.path(here), action), label)
}

/// For its author, the ways to change a study. For anyone else, the way to keep the board as one.
pub fn tools(cx: &Context, view: &BoardView, here: &Route) -> Vec<Block> {
    let (language, place) = (cx.language, view.place);
    let button = |action, label| button(cx, here, action, &label);
    let Some(own) = view.own_study() else {
        let follow = view.study.as_ref().filter(|it| it.homework.is_none()).map(|study| {
            cx.button_to(&Route::LiveStudy(study.id), &say!(language, study_button_follow))
        });
        let keep = (!cx.is_guest() && !view.is_running())
            .then(|| button(StudyAction::Keep, say!(language, study_button_keep)));
        return vec![Block::buttons(follow.into_iter().chain(keep))];
    };
    let (annotation, has_move) = (view.annotation(place.ply), place.ply > 0);
    let label = say!(language, study_field_comment, has_move);
    let comment = Field::text("comment", &label, LONGEST_COMMENT).holding(annotation.text());
    let mut fields = vec![comment.about(cx.path(here))];
    if has_move {
        let value = |mark: &Nag| mark.number().to_string();
        let set = annotation.marks.iter().find(|it| Nag::OF_MOVES.contains(it)).map(value);
        let marks =
            Nag::OF_MOVES.iter().map(|mark| (value(mark), Text::words(mark).left_to_right()));
        let choices = [(String::new(), say!(language, study_no_mark))].into_iter().chain(marks);
        let label = say!(language, study_field_mark);
        let mark = Field::choice("mark", &label, &set.unwrap_or_default(), choices);
        fields.push(mark.about(cx.path(here)));
    }
    let buttons = [
        Some(
            cx.button_to(&Route::ManageStudy(place), &say!(language, study_button_manage))
                .styled(Style::Primary),
        ),
        place.variation.map(|_| button(StudyAction::Promote, say!(language, study_button_promote))),
        has_move.then(|| {
            button(StudyAction::Cut(own.revision), say!(language, study_button_cut))
                .asking(say!(language, study_confirm_cut))
        }),
    ];
    vec![
        Block::Form { fields, submit: button(StudyAction::Annotate, say!(language, web_save)) },
        Block::buttons(buttons.into_iter().flatten()),
    ]
}
