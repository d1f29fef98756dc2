//! Shows why a wrong move does not work.

use std::time::Duration;

use super::attempt::PuzzleAttempt;
use crate::{
    bot::{
        controls::PuzzleControl,
        protocol::{Button, Message, Step, Style},
        ui::{Context, Output, picture},
    },
    engine::{Analysis, Engine, Search},
    model::Language,
    render::{Trace, TraceKind},
    rules::{Game, Route},
    service::quota,
    text::{Text, describe, say},
    wording,
};

const TIME: Duration = Duration::from_millis(200);
/// The refutation is shown for this many plies, and on to the end of an exchange.
const MIN_PLIES: usize = 3;
const MAX_PLIES: usize = 11;
/// In hundredths of a man.
const ABOUT_LEVEL: i32 = 80;

/// The verdict takes the place of the board at once, and the refutation is then edited in.
pub fn answer(cx: &mut Context, attempt: &PuzzleAttempt, wrong: &Route, rated: Text) -> Output {
    let (language, style) = (cx.language, cx.preferences().board);
    let mut game = attempt.game();
    let scene =
        attempt.bare_scene().with_trace(Trace::new(TraceKind::Mistake, game.position(), wrong));
    let retry = PuzzleControl::Show { puzzle: attempt.puzzle.id };
    let retry = Button::new(retry, say!(language, puzzle_button_retry)).styled(Style::Primary);
    let buttons: Vec<_> = [retry].into_iter().chain(attempt.buttons(cx)).collect();
    let verdict = say!(language, puzzle_wrong, route = wrong);
    let message = move |scene, why| {
        Message::new(language, Text::lines([verdict.clone(), why, rated.clone()]))
            .with_picture(picture::of(scene, language, style))
            .with_buttons(buttons.clone())
    };
    // A refusal would undo the mistake, and so allow guesses that cost nothing.
    let lack = quota::check_engine_time(cx).err().map(|why| wording::refusal(cx.language, &why));
    if lack.is_some() || game.play(wrong.squares()).is_err() {
        return Output::Private(message(scene, lack.unwrap_or_default()));
    }
    let verdict = message(scene.clone(), Text::default());
    cx.work = Some(Box::new(move |engine: &mut Engine, time: Duration| {
        let mut scene = scene.clone();
        scene.position = *game.position();
        let why = match engine.analyse(&game, &Search::new().time(time.min(TIME))) {
            Some(found) => {
                scene.traces.push(Trace::new(TraceKind::Proposed, game.position(), &found.best));
                explain(language, game.clone(), &found)
            }
            None => say!(language, puzzle_wrong_draws),
        };
        Step::Done(message(scene, why))
    }));
    Output::Private(verdict)
}

fn explain(language: Language, mut game: Game, found: &Analysis) -> Text {
    let (colour, first) = (game.position().turn(), game.routes().len());
    for (ply, route) in found.line.iter().enumerate().take(MAX_PLIES) {
        let is_calm = ply >= MIN_PLIES && !game.position().must_capture();
        if is_calm || game.play(route.squares()).is_err() {
            break;
        }
    }
    let outlook = match found.score.centimen() {
        score if found.exact && score > ABOUT_LEVEL => say!(language, puzzle_then_lost),
        score if score > ABOUT_LEVEL => say!(language, puzzle_then_worse),
        score if score >= -ABOUT_LEVEL => say!(language, puzzle_then_level),
        _ => say!(language, puzzle_then_less),
    };
    let line = describe::moves(&game, first..usize::MAX, None);
    say!(language, puzzle_refutation, colour, line, outlook)
}
