//! `/hint` in a game.

use std::time::Duration;

use crate::{
    chat::{
        controls::GameControl,
        game_ui::{
            find::{self, Purpose},
            in_place, move_control,
        },
        protocol::{Button, Invocation, Message, Step, Style},
        ui::{Context, Handled, Output, picture},
    },
    engine::Engine,
    render::{Trace, TraceKind},
    service::hints,
    text::say,
    wording::score,
};

pub fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let id = find::for_command(cx, invocation, Purpose::Move, "")?.id;
    let hint = hints::ask(cx, id)?;
    let (current, language, style) = (&hint.game, cx.language, cx.preferences().board);
    let (scene, preamble) =
        (in_place::view(cx, current)?.bare_scene(), in_place::preamble(cx, current)?);
    let back = GameControl::Board { game: current.id };
    let back = cx.request.pressed().map(|_| Button::new(back, say!(language, button_back_to_game)));
    let waiting = cx.message(say!(language, hint_looking)).under(preamble.clone());
    let waiting = in_place::answer(
        cx,
        current,
        waiting.with_picture(cx.picture(scene.clone())).with_buttons(back.clone()),
    )?;
    cx.work = Some(Box::new(move |engine: &mut Engine, time: Duration| {
        let (current, Some(found)) = (&hint.game, hint.search(engine, time)) else {
            return Step::Done(Message::new(language, say!(language, game_is_over)));
        };
        let arrow = Trace::new(TraceKind::Proposed, current.game.position(), &found.best);
        let play =
            Button::new(move_control(current, &found.best), say!(language, button_play_move));
        let text = score::hint(language, &found);
        let picture = picture::of(scene.clone().with_trace(arrow), language, style);
        let message = Message::new(language, text).under(preamble.clone()).with_picture(picture);
        Step::Done(
            message.with_buttons([play.styled(Style::Primary)].into_iter().chain(back.clone())),
        )
    }));
    // A hint that was tapped for takes the place of the board or the menu.
    Ok(if cx.request.pressed().is_some() { waiting } else { Output::Working })
}
