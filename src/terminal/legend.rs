//! What the marks on a board in characters mean.

use crate::{
    model::Language,
    render::{Mark, Scene, TraceKind},
    text::{Phrase, Text, phrase, say},
};

/// Whether a scene has the mark, and what it means.
type Entry = (fn(&Scene) -> bool, Phrase);

const MARKS: [Entry; 12] = [
    (|scene| !scene.traces.is_empty(), phrase!(terminal_mark_way)),
    (|scene| traces(scene, TraceKind::Played) > 0, phrase!(terminal_mark_latest)),
    (|scene| traces(scene, TraceKind::Played) > 1, phrase!(terminal_mark_earlier)),
    (|scene| scene.traces.iter().any(|it| !it.victims.is_empty()), phrase!(terminal_mark_victim)),
    (|scene| traces(scene, TraceKind::Proposed) > 0, phrase!(terminal_mark_proposed)),
    (|scene| traces(scene, TraceKind::Candidate(1)) > 0, phrase!(terminal_mark_candidate)),
    (|scene| scene.evaluation.is_some(), phrase!(terminal_mark_gauge)),
    (|scene| traces(scene, TraceKind::Questioned) > 0, phrase!(terminal_mark_questioned)),
    (|scene| traces(scene, TraceKind::Mistake) > 0, phrase!(terminal_mark_mistake)),
    (
        |scene| traces(scene, TraceKind::Wrong) > 0 || has_mark(scene, Mark::Wrong),
        phrase!(terminal_mark_wrong),
    ),
    (|scene| has_mark(scene, Mark::Selected), phrase!(terminal_mark_selected)),
    (|scene| has_mark(scene, Mark::Target), phrase!(terminal_mark_target)),
];

/// Remembers which marks have been explained.
#[derive(Default)]
pub struct Legend([bool; MARKS.len()]);

impl Legend {
    /// Explains the marks that `scene` is the first to have.
    pub fn explain_new(&mut self, scene: &Scene, language: Language) -> Text {
        let marks = MARKS.iter().zip(&mut self.0);
        let new = marks.filter(|((is_in, _), is_known)| !**is_known && is_in(scene));
        Text::lines(new.map(|((_, meaning), is_known)| {
            *is_known = true;
            meaning.say(language)
        }))
    }

    /// Explains the pieces and every mark.
    pub fn whole(language: Language, plain: bool) -> Text {
        let marks = MARKS.iter().map(|(_, meaning)| meaning.say(language));
        Text::lines([say!(language, terminal_pieces, plain)].into_iter().chain(marks))
    }
}

fn traces(scene: &Scene, kind: TraceKind) -> usize {
    scene.traces.iter().filter(|trace| trace.kind == kind).count()
}

fn has_mark(scene: &Scene, wanted: Mark) -> bool {
    scene.marks.iter().any(|&(_, mark)| mark == wanted)
}
