//! One file for each thing that a player can do. [`pressed`] and [`written`] lead a request to it.

mod accept;
mod admin;
mod ai_game;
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
mod pressed;
mod profile;
pub mod puzzles;
mod rematch;
mod resign;
pub mod review;
mod settings;
mod tap;
mod written;

use std::sync::LazyLock;

pub use learning::rule_button;
pub use play::arrive;
pub use pressed::press;
pub use written::say;

use super::Command;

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
