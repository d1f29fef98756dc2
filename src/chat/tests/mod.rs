//! The bot's behaviour, without a front end and with a clock that the tests move.

mod adaptive;
mod archive;
mod challenges;
mod chat;
mod clocks;
mod confirmations;
mod deadlines;
mod early_ends;
mod engine_time;
mod fair_play;
mod invitations;
mod lists;
pub mod monkey;
mod odd_ids;
mod offers;
mod plans;
mod platforms;
mod privacy;
mod ratings;
mod seeks;
mod strengths;
mod time_off;
mod transcripts;
mod visibility;
mod wording;
pub mod world;
mod wrong_clock;
