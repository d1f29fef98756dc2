//! The real binary and the real serenity client, against a stand-in for Discord.

mod against_the_ai;
mod bad_days;
mod challenges;
mod closed_doors;
mod crashes;
mod front_end;
mod offers;
mod pace;
mod preferences;
mod rate_limits;
mod records;
mod restarts;
mod running;
mod strictness;
mod table;
mod tapping;
mod typing;
mod whole_games;

use crate::support::stand_in;
