//! A scene, as a reader is to get it.

use crate::{
    chat::protocol::Picture,
    model::Language,
    render::{Mark, Scene, Theme, TraceKind},
    store::records::BoardStyle,
    text::{Text, describe, say},
};

pub fn of(mut scene: Scene, language: Language, style: BoardStyle) -> Picture {
    scene.theme = theme(style);
    Picture {
        description: description(&scene, language),
        scene,
        as_text: style == BoardStyle::Text,
        as_keyboard: style == BoardStyle::Keyboard,
    }
}

pub fn theme(style: BoardStyle) -> Theme {
    if style == BoardStyle::HighContrast { Theme::HighContrast } else { Theme::Wood }
}

/// The position, and then what is drawn over it, the newest first.
fn description(scene: &Scene, language: Language) -> String {
    let marked = |wanted| {
        let squares =
            scene.marks.iter().filter(|&&(_, mark)| mark == wanted).map(|&(square, _)| square);
        Some(describe::squares(squares)).filter(|squares| !squares.is_empty())
    };
    let marks = [
        marked(Mark::Selected).map(|squares| say!(language, alt_selected, squares)),
        marked(Mark::Target).map(|squares| say!(language, alt_targets, squares)),
        marked(Mark::Wrong).map(|squares| say!(language, alt_wrong_squares, squares)),
    ];
    let traces = scene.traces.iter().rev().map(|trace| {
        let squares = describe::squares(trace.squares.iter().copied());
        let arrow = match trace.kind {
            TraceKind::Played => say!(language, alt_played, squares, colour = trace.before.turn()),
            TraceKind::Proposed | TraceKind::Candidate(_) | TraceKind::Questioned => {
                say!(language, alt_arrow, squares)
            }
            TraceKind::Voted { votes, .. } => say!(language, alt_voted_arrow, squares, votes),
            TraceKind::Wrong => say!(language, alt_wrong_arrow, squares),
            TraceKind::Mistake => say!(language, alt_bad_arrow, squares),
        };
        let victims = describe::squares(trace.victims.iter().copied());
        Text::join(
            [
                arrow,
                if victims.is_empty() { victims } else { say!(language, alt_victims, victims) },
            ],
            " ",
        )
    });
    let position = describe::position(language, &scene.position);
    Text::join([position].into_iter().chain(marks.into_iter().flatten()).chain(traces), " ")
        .to_string()
}
