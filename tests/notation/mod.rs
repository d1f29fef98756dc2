//! Typed moves, FEN and PDN, and the commands that read them.

mod any_text;
mod arabic;
mod cases;
mod chat;
mod commands;
mod fen;
mod notations;
mod pdn_annotations;
mod pdn_faults;
mod pdn_reading;
mod pdn_writing;
mod typed;
