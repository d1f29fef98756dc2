//! A move in a puzzle, the refutation of a wrong one, and the solution as an animation.

use std::time::Duration;

use super::view;
use crate::{
    chat::{
        controls::PuzzleControl,
        game_ui::exercise,
        protocol::{Attachment, Button, Message, Step, Style},
        ui::{
            Context, Handled, Output,
            picker::{self, Input, Picked},
            picture,
            typed::{self, Objection},
        },
    },
    engine::Engine,
    learn::puzzles::PuzzleId,
    render::{Animation, GifOptions, Scene, Trace, TraceKind},
    rules::Route,
    service::{
        Length,
        puzzles::{self, PuzzleVerdict},
        quota,
    },
    store::learning::Exercise,
    text::{Text, say},
    wording::{self, puzzle as words},
};

/// `plies` are those that were on the board which the caller saw.
pub fn take_move(cx: &mut Context, puzzle: PuzzleId, plies: usize, input: Input) -> Handled {
    let (language, shown) = (cx.language, puzzles::open(cx, puzzle)?);
    exercise::note_use(cx, Exercise::Puzzle)?;
    let (position, task) = (shown.game.position(), words::task(language, shown.task, plies));
    let picked = picker::read_jump_by_jump(position, shown.game.rules(), input);
    cx.refuses_move = matches!(picked, Picked::Illegal(_));
    Ok(Output::Private(match if shown.waits_at(plies) { picked } else { Picked::Nothing } {
        Picked::Nothing => view::board(cx, &shown, say!(language, puzzle_moved_on)),
        Picked::Whole(route) => return play(cx, puzzle, plies, &route),
        Picked::Partly(partial) => {
            let scene = Scene::new(*position).seen_by(shown.task.solver);
            let prompt =
                partial.prompt(language, scene, |path| PuzzleControl::Pick { puzzle, plies, path });
            let above = Text::lines([words::title(language, &shown), task]);
            prompt.message(cx, PuzzleControl::Show { puzzle }).under(above)
        }
        Picked::Illegal(error) => {
            let Objection { why, routes, rule } =
                typed::objection(language, &shown.game, input.squares(), error);
            // A list of legal moves would be a hint, so only those that the input fits are offered.
            let is_ambiguous = rule.is_none();
            let buttons = if is_ambiguous && routes.len() <= cx.capabilities().buttons_beside(2) {
                let control = |it: &Route| PuzzleControl::Move {
                    puzzle,
                    plies,
                    squares: it.squares().to_vec(),
                };
                routes.iter().map(|route| Button::new(control(route), route)).collect()
            } else {
                view::pieces(language, &shown)
            };
            let message =
                cx.message(Text::lines([why, task])).with_picture(view::picture(cx, &shown));
            message.with_buttons(buttons).with_buttons(view::tools(language, &shown).chain(rule))
        }
    }))
}

/// A wrong move's verdict takes the place of the board at once, and its refutation is then edited in.
fn play(cx: &mut Context, puzzle: PuzzleId, plies: usize, route: &Route) -> Handled {
    let (language, style) = (cx.language, cx.preferences().board);
    let played = puzzles::play(cx, puzzle, plies, route.squares())?;
    let (verdict, rated) =
        (words::verdict(language, route, &played), words::new_rating(language, played.rated));
    let PuzzleVerdict::Wrong(refutation) = played.verdict else {
        return Ok(Output::Private(view::board(
            cx,
            &played.puzzle,
            Text::join([verdict, rated], " "),
        )));
    };
    let before = *played.puzzle.game.position();
    let scene = Scene::new(before).seen_by(before.turn()).with_trace(Trace::new(
        TraceKind::Mistake,
        &before,
        route,
    ));
    let retry = Button::new(PuzzleControl::Show { puzzle }, say!(language, puzzle_button_retry));
    let buttons: Vec<_> = [retry.styled(Style::Primary)]
        .into_iter()
        .chain(view::tools(language, &played.puzzle))
        .collect();
    let message = move |scene, why| {
        Message::new(language, Text::lines([verdict.clone(), why, rated.clone()]))
            .with_picture(picture::of(scene, language, style))
            .with_buttons(buttons.clone())
    };
    let refutation = match refutation {
        Ok(refutation) => refutation,
        Err(why) => return Ok(Output::Private(message(scene, wording::refusal(language, &why)))),
    };
    let at_once = message(scene.clone(), Text::default());
    cx.work = Some(Box::new(move |engine: &mut Engine, time: Duration| {
        let (game, found) = (refutation.game(), refutation.search(engine, time));
        let mut scene = Scene { position: *game.position(), ..scene.clone() };
        let arrow =
            found.as_ref().map(|it| Trace::new(TraceKind::Proposed, game.position(), &it.best));
        scene.traces.extend(arrow);
        Step::Done(message(scene, words::refutation(language, game, found.as_ref())))
    }));
    Ok(Output::Private(at_once))
}

pub fn reveal(cx: &mut Context, id: PuzzleId) -> Handled {
    let (language, (puzzle, shown, rated)) = (cx.language, puzzles::reveal(cx, id)?);
    exercise::note_use(cx, Exercise::Puzzle)?;
    let text = Text::lines([words::solution(language, puzzle), words::new_rating(language, rated)]);
    if let Err(why) = quota::check_engine_time(cx) {
        let message = cx.message(Text::lines([text, wording::refusal(language, &why)]));
        return Ok(Output::Private(message.with_buttons(view::tools(language, &shown))));
    }
    let message = cx.message(text).with_buttons(view::onward(language, &shown));
    let (theme, max_bytes) =
        (picture::theme(cx.preferences().board), cx.capabilities().attachment_size);
    let options = GifOptions { bottom: puzzle.solver(), theme, caption: None, max_bytes };
    let animation = Animation::new(puzzle.line.clone(), options);
    let description = say!(language, alt_animation, plies = puzzle.line.routes().len()).to_string();
    cx.animate(Length::Short, animation, move |drawn| {
        let (name, description) = ("dama-puzzle.gif".into(), Some(description.clone()));
        let attachment = drawn.ok().map(|bytes| Attachment { name, bytes, description });
        Message { attachment, ..message.clone() }
    })
}
