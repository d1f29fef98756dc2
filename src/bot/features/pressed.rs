//! From a pressed control to its feature.

use super::{
    COMMANDS, accept, ai_game, board, claim, forget, games, history, leaderboard, learning,
    legal_moves, make_move, offers, plan, puzzles, rematch, resign, review, tap,
};
use crate::{
    bot::{Context, Handled, Invocation, Value, control::Control, dispatch, game::find},
    text::say,
};

pub fn press(cx: &mut Context, id: &str, picks: &[String]) -> Handled {
    let Some(control) = Control::read(id) else {
        return learning::press(cx, id, picks)
            .or_else(|| puzzles::press(cx, id))
            .or_else(|| review::press(cx, id))
            .unwrap_or_else(|| Err(cx.refuse(say!(cx.language, unknown_control))));
    };
    match control {
        Control::RunFor { game, command, argument } => {
            // The parameter that goes with `game` is always the command's first.
            let first = COMMANDS
                .iter()
                .find(|known| known.name == command)
                .and_then(|known| known.parameters.first());
            let values = [(find::GAME.name, game.to_string())]
                .into_iter()
                .chain(first.map(|first| (first.name, argument)));
            let values = values.map(|(name, text)| (name.to_owned(), Value::Text(text))).collect();
            dispatch::run_command(cx, &Invocation { name: command, values })
        }
        Control::Board { game } => board::press(cx, game),
        Control::Pick { game, revision, path } => tap::pick(cx, game, revision, &path),
        Control::Move { game, revision, squares, page } => {
            make_move::press(cx, game, revision, &squares, page)
        }
        Control::Moves { game, revision, page } => legal_moves::turn_page(cx, game, revision, page),
        Control::Accept { game } => accept::accept(cx, game),
        Control::Decline { game } => accept::decline(cx, game),
        Control::Withdraw { game } => accept::withdraw(cx, game),
        Control::Rematch { game } => rematch::press(cx, game),
        Control::StartAnew { game, level, colour, rules, position } => {
            ai_game::start_anew(cx, game, ai_game::AiGame { level, colour, rules, position })
        }
        Control::AnswerOffer { game, edition, accept } => offers::answer(cx, game, edition, accept),
        Control::Resign { game, revision } => resign::confirm(cx, game, revision),
        Control::Claim { game, revision } => claim::claim(cx, game, revision),
        Control::Abort { game, revision } => claim::abort(cx, game, revision),
        Control::History { game, ply } => history::step(cx, game, ply),
        Control::Plan { game, revision, line, path } => plan::step(cx, game, revision, line, &path),
        Control::KeepPlan { game, revision, line } => plan::keep(cx, game, revision, line),
        Control::DropPlans { game } => plan::drop_all(cx, game),
        Control::Games { page } => games::page(cx, page),
        Control::Leaderboard { page } => leaderboard::page(cx, page),
        Control::Forget => forget::confirm(cx),
        Control::Cancel => Ok(cx.tell(say!(cx.language, cancelled))),
    }
}
