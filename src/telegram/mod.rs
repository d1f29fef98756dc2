//! The Telegram front end.
//!
//! | Step | Files |
//! | --- | --- |
//! | Fetch updates | `poller` |
//! | Make a request of each | `handler`, with `commands`, `people`, `admins` and `pending` |
//! | Answer it, or send something later | `responder` and `order`; `delivery` |
//! | Lay a message out | `parts`, with `entities`, `keyboard`, `links`, `board` and `callback` |
//! | Send it | `sender`, with `flood`, `edits` and `api` |
//!
//! `inline` takes the place of the second and third step for inline queries and messages.
//! `wire` has Telegram's objects, and `chats` translates its ids.

mod admins;
mod api;
mod board;
mod callback;
mod chats;
mod commands;
mod corrections;
mod delivery;
mod description;
mod edits;
mod entities;
mod flood;
mod handler;
mod inline;
mod keyboard;
mod links;
mod order;
mod parts;
mod pending;
mod people;
mod poller;
mod responder;
mod sender;
mod token;
mod wire;

pub use api::{Api, ApiError};
pub use delivery::TelegramDelivery;
pub use poller::Poller;
pub use token::TelegramToken;
pub use wire::Me;
