//! `/hint`.

use std::time::Duration;

use crate::{
    bot::{
        game_ui::{
            View, fair_play,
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
    if current.record.terms.rated {
        return Err(cx.refuse(say!(cx.language, no_hints_when_rated)));
    }
    fair_play::check_not_from_rated_game(cx, current.game.position())?;
    if !current.is_against_ai() && !current.record.sides[colour].has_hinted {
        current.record.sides[colour].has_hinted = true;
        current.show_again(cx.txn, &[])?;
    }
    let (language, style, seed) = (cx.language, cx.preferences().board, cx.chance.u64(..));
    let scene = View::private(&current, cx).bare_scene();
    cx.work_on(move |engine: &mut Engine, time: Duration| {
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
        Step::Done(
            Message::new(language, text)
                .with_picture(picture)
                .with_buttons([play.styled(Style::Primary)]),
        )
    })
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
