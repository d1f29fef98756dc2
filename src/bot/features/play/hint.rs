//! `/hint`.

use std::time::Duration;

use crate::{
    bot::{
        controls::GameControl,
        game_ui::{
            fair_play,
            find::{self, Purpose},
        },
        protocol::{Button, Invocation, Message, Step, Style},
        ui::{Context, Handled, Handler, picture},
    },
    engine::{Analysis, Engine, Search},
    model::Language,
    render::{Trace, TraceKind},
    text::{Text, phrase, say},
};

pub const COMMAND: Handler = Handler::new("hint", phrase!(about_hint), &[find::GAME], run);

const TIME: Duration = Duration::from_millis(500);
/// In hundredths of a man.
const ABOUT_LEVEL: i32 = 50;
const DECISIVE: i32 = 250;

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let mut current = find::for_command(cx, invocation, Purpose::Move, "")?;
    let colour = current.seat_to_move(cx)?;
    if current.record.fixture.is_some() {
        return Err(cx.refuse(say!(cx.language, no_hints_in_tournament)));
    } else if current.record.terms.rated {
        return Err(cx.refuse(say!(cx.language, no_hints_when_rated)));
    }
    fair_play::admit_position(cx, current.game.position(), Some(current.record.id))?;
    if !current.is_against_ai() && !current.record.sides[colour].has_hinted {
        current.record.sides[colour].has_hinted = true;
        current.show_again(cx.txn, &[])?;
    }
    let (language, style, seed) = (cx.language, cx.preferences().board, cx.chance.u64(..));
    let (scene, preamble) = (current.view_for(cx)?.bare_scene(), current.preamble(cx)?);
    let back = GameControl::Board { game: current.record.id };
    let back = cx.request.pressed().map(|_| Button::new(back, say!(language, button_back_to_game)));
    let waiting = cx.message(say!(language, hint_looking)).under(preamble.clone());
    let waiting = current
        .answer(cx, waiting.with_picture(cx.picture(scene.clone())).with_buttons(back.clone()))?;
    let working = cx.work_on(move |engine: &mut Engine, time: Duration| {
        let Some(found) =
            engine.analyse(&current.game, &Search::new().seed(seed).time(time.min(TIME)))
        else {
            return Step::Done(Message::new(language, say!(language, game_is_over)));
        };
        let arrow = Trace::new(TraceKind::Proposed, current.game.position(), &found.best);
        let play = Button::new(current.control_for(&found.best), say!(language, button_play_move));
        let text = Text::join(
            [say!(language, hint_move, route = &found.best), outlook(language, &found)],
            " ",
        );
        let picture = picture::of(scene.clone().with_trace(arrow), language, style);
        let message = Message::new(language, text).under(preamble.clone()).with_picture(picture);
        Step::Done(
            message.with_buttons([play.styled(Style::Primary)].into_iter().chain(back.clone())),
        )
    })?;
    // A hint that was tapped for takes the place of the board or the menu.
    Ok(if cx.request.pressed().is_some() { waiting } else { working })
}

fn outlook(language: Language, found: &Analysis) -> Text {
    let score = found.score.centimen();
    match found.score.mate_in() {
        Some(moves) if moves > 0 => say!(language, hint_wins_in, moves),
        Some(moves) => say!(language, hint_loses_in, moves = -moves),
        None if found.exact && score > ABOUT_LEVEL => say!(language, hint_exact_win),
        None if found.exact && score < -ABOUT_LEVEL => say!(language, hint_exact_loss),
        None if found.exact => say!(language, hint_exact_draw),
        None if score.abs() <= ABOUT_LEVEL => say!(language, hint_level),
        None if score > 0 => say!(language, hint_ahead, clearly = score >= DECISIVE),
        None => say!(language, hint_behind, clearly = -score >= DECISIVE),
    }
}
