//! Moving by taps: a piece, its targets, and a last look.

use super::make_move;
use crate::{
    bot::{
        Button, Context, Handled, Style,
        control::Control,
        game::{Match, View, find},
        picker::{self, Picked},
    },
    model::GameId,
    render::{Trace, TraceKind},
    rules::Square,
    text::say,
};

pub fn pick(cx: &mut Context, id: GameId, revision: u32, path: &[Square]) -> Handled {
    let current = find::at_revision(cx, id, revision)?;
    current.seat_to_move(cx)?;
    go_on(cx, current, path)
}

/// Goes on from a path of the caller, who is to move.
pub fn go_on(cx: &mut Context, current: Match, path: &[Square]) -> Handled {
    let (language, game, revision) = (cx.language, current.record.id, current.record.revision);
    let scene = View::private(&current, cx).bare_scene();
    let cancel = Control::Board { game };
    let longer = |path| Control::Pick { game, revision, path };
    let message = match picker::advance(language, scene.clone(), current.game.rules(), path, longer)
    {
        Picked::Nothing => return Err(find::moved_on(cx, &current)),
        Picked::Partly(prompt) => prompt.message(cx, cancel),
        Picked::Whole(route) if current.is_against_ai() || !cx.preferences().confirms_taps => {
            return make_move::play(cx, current, &route);
        }
        Picked::Whole(route) => {
            let preview =
                scene.with_trace(Trace::new(TraceKind::Proposed, current.game.position(), &route));
            let confirm =
                Button::new(Control::playing(&current, &route), say!(language, button_play_move));
            let message = cx
                .message(say!(language, confirm_move, route = &route))
                .with_picture(cx.picture(preview));
            message.with_buttons([
                confirm.styled(Style::Accept),
                picker::cancel_button(language, cancel),
            ])
        }
    };
    Ok(cx.privately(message))
}
