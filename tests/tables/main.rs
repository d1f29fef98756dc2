//! The endgame tables, against forward search, and on disk.

#![allow(clippy::unwrap_used, reason = "this is test code")]

mod command;
mod files;
mod forward;
mod positions;
#[path = "../support/slow.rs"]
mod slow;
mod verdicts;

use std::sync::LazyLock;

use dama::engine::tables::Tables;

static THREE_PIECES: LazyLock<Tables> = LazyLock::new(|| Tables::build(3, |_| ()));
