//! The endgame tables, against forward search, and on disk.

mod command;
mod files;
mod forward;
mod positions;
mod verdicts;

use std::sync::LazyLock;

use dama::engine::tables::Tables;

use crate::support::slow;

static THREE_PIECES: LazyLock<Tables> = LazyLock::new(|| Tables::build(3, |_| ()));
