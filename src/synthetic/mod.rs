//! Made-up games in a real store, for the load benchmark.
//!
//! Game `n` is between users `n` and `n + 1`, so everyone has two, in different channels.

mod sandbox;
mod script;

pub use sandbox::{LiveGame, Sandbox};
pub use script::{Script, Turn};

use crate::rules::Colour;

pub const CHANNELS: u64 = 1000;
const CHANNELS_PER_SERVER: u64 = 10;

/// Ids as long as Discord's own. Each kind has its range.
const fn snowflake(kind: u64, number: u64) -> u64 {
    (1 << 60) + (kind << 54) + (number << 22)
}

pub const fn channel_of(game: u64) -> u64 {
    snowflake(1, game % CHANNELS)
}

pub const fn server_of(game: u64) -> u64 {
    snowflake(2, game % CHANNELS / CHANNELS_PER_SERVER)
}

const fn user_of(game: u64, colour: Colour) -> u64 {
    snowflake(3, game + colour as u64)
}

fn name_of(user: u64) -> String {
    format!("Player {}", (user >> 22) as u32)
}
