//! The bot's behaviour, without a front end and with a clock that the tests move.

mod challenges;
mod early_ends;
mod engine_time;
mod lists;
mod monkey;
mod odd_ids;
mod offers;
mod pace;
mod plans;
mod privacy;
mod wording;
pub mod world;
