//! The bot in a terminal: one channel on one server, where people take turns at the keyboard.

mod answer;
mod choices;
mod command;
mod complete;
mod files;
mod inbox;
mod keyboard;
mod people;
mod screen;
mod session;
mod styled;
mod words;

pub use session::run;
