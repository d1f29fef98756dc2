//! The real binary and the real serenity client, against a stand-in for Discord.

mod against_the_ai;
mod analysis;
mod bad_days;
mod challenges;
mod clocks;
mod closed_doors;
mod crashes;
mod deadlines;
mod front_end;
mod help;
mod litter;
mod offers;
mod one_board;
mod preferences;
mod rate_limits;
mod records;
mod restarts;
pub mod running;
mod strictness;
mod table;
mod tapping;
mod threads;
mod tournaments;
mod typing;
mod user_installs;
mod views;
mod visibility;
pub mod web;
mod whole_games;
mod with_the_terminal;

use crate::support::stand_in;
