//! One file for each thing that a player can do, and the way from a request to it.

mod accept;
mod admin;
mod board;
mod challenge;
mod choices;
mod claim;
mod export;
mod forget;
mod games;
mod help;
mod hint;
mod history;
mod leaderboard;
mod learning;
mod legal_moves;
mod make_move;
mod offers;
mod plan;
mod play;
mod profile;
pub mod puzzles;
mod rematch;
mod resign;
pub mod review;
mod settings;
mod tap;

use std::sync::LazyLock;

pub use play::arrive;

use super::{
    Command, Context, Halt, Handled, Invocation, RepliedTo, Value, control::Control, dispatch,
    game::find,
};
use crate::{notation, store::StoreError, text::say};

static PLAYING: [Command; 11] = [
    play::COMMAND,
    make_move::COMMAND,
    board::COMMAND,
    legal_moves::COMMAND,
    history::COMMAND,
    plan::COMMAND,
    hint::COMMAND,
    offers::UNDO,
    offers::DRAW,
    resign::COMMAND,
    export::COMMAND,
];

static OTHERS: [Command; 7] = [
    games::COMMAND,
    profile::COMMAND,
    leaderboard::COMMAND,
    settings::COMMAND,
    admin::COMMAND,
    help::COMMAND,
    forget::COMMAND,
];

/// Every command, from which the front ends and the help are built.
pub static COMMANDS: LazyLock<Vec<&Command>> = LazyLock::new(|| {
    [&PLAYING, learning::COMMANDS, puzzles::COMMANDS, review::COMMANDS, &OTHERS]
        .into_iter()
        .flatten()
        .collect()
});

pub(super) fn press(cx: &mut Context, id: &str, picks: &[String]) -> Handled {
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
            play::start_anew(cx, game, play::AiGame { level, colour, rules, position })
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

/// A plain message is a move: in a plan, puzzle or lesson if one claims it, and otherwise in a game.
pub(super) fn say(cx: &mut Context, text: &str, replied_to: Option<&RepliedTo>) -> Handled {
    if let Some(id) = replied_to.and_then(|message| target_named(text, message)) {
        return press(cx, id, &[]);
    }
    replied_to
        .and_then(|message| plan::typed(cx, text, message))
        .or_else(|| exercise(cx, text, replied_to))
        .unwrap_or_else(|| make_move::say(cx, text, replied_to))
}

/// The button of a half-picked move whose target is the one square that was typed.
fn target_named<'a>(text: &str, message: &'a RepliedTo) -> Option<&'a String> {
    let [square] = notation::squares_in(text)[..] else { return None };
    message.controls.iter().find(|id| match Control::read(id) {
        Some(Control::Pick { path, .. } | Control::Plan { path, .. }) => {
            path.len() > 1 && path.ends_with(&[square])
        }
        _ => false,
    })
}

/// An exercise whose record is unreadable claims nothing, so that the player's games go on.
fn exercise(cx: &mut Context, text: &str, replied_to: Option<&RepliedTo>) -> Option<Handled> {
    let is_readable =
        |handled: &Handled| !matches!(handled, Err(Halt::Store(StoreError::Unreadable(_))));
    let in_puzzle = puzzles::typed(cx, text, replied_to).filter(is_readable);
    in_puzzle.or_else(|| learning::typed(cx, text, replied_to).filter(is_readable))
}
