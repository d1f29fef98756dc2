//! `/hint` goes to the lesson or the endgame that takes typed moves, and otherwise to a game.

use crate::{
    chat::{
        controls::{EndgameControl, LessonControl},
        features::{
            learn::{course, endgames},
            play::hint,
        },
        game_ui::{
            exercise,
            find::{self, Purpose},
        },
        protocol::Invocation,
        ui::{Context, Handled, Handler, HandlerError},
    },
    service::{self, endgames::OpenDrill, lessons},
    store::{self, learning::Exercise},
    text::phrase,
};

pub const NAME: &str = "hint";
pub const COMMAND: Handler = Handler::new(NAME, phrase!(about_hint), &[find::GAME], run);

/// The button that an exercise has for its hint.
enum HintButton {
    Lesson(LessonControl),
    Endgame(EndgameControl),
}

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    match in_exercise(cx, invocation)? {
        Some(HintButton::Lesson(control)) => course::press(cx, control, ""),
        Some(HintButton::Endgame(control)) => endgames::press(cx, &control, ""),
        None => hint::run(cx, invocation),
    }
}

/// Whether others may read the hint. Only a human opponent could make use of one.
pub fn is_harmless(cx: &mut Context, invocation: &Invocation) -> Result<bool, HandlerError> {
    Ok(in_exercise(cx, invocation)?.is_some()
        || find::for_command(cx, invocation, Purpose::Move, "")?.is_against_ai())
}

fn in_exercise(cx: &Context, invocation: &Invocation) -> store::Result<Option<HintButton>> {
    Ok(match exercise::in_focus(cx)?.filter(|_| invocation.text(find::GAME.name).is_none()) {
        Some(Exercise::Lesson) => lessons::current(cx)?.map(|it| {
            HintButton::Lesson(LessonControl::Hint {
                lesson: it.lesson.name.into(),
                step: it.index,
            })
        }),
        Some(Exercise::Endgame) => {
            service::endgames::open(cx, None)?.map(|OpenDrill { endgame, revision, .. }| {
                HintButton::Endgame(EndgameControl::Hint { endgame, revision })
            })
        }
        Some(Exercise::Puzzle | Exercise::Analysis) | None => None,
    })
}
