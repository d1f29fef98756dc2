//! The Telegram front end.
//!
//! `poller` fetches updates, and `handler` makes requests of them, with `commands` to read what was
//! typed. Answers leave through `responder`, and messages outside any request through `delivery`.
//! Both go through `sender`, which splits a message into `parts`, keeps to the `flood` limits and
//! calls the `api`. `chats` translates ids both ways.

mod admins;
mod api;
mod board;
mod callback;
mod chats;
mod commands;
mod delivery;
mod entities;
mod flood;
mod handler;
mod held;
mod keyboard;
mod order;
mod parts;
mod poller;
mod responder;
mod sender;
mod token;
mod wire;

pub use api::{Api, ApiError};
pub use delivery::TelegramDelivery;
pub use poller::Poller;
pub use token::Token;
pub use wire::Me;
