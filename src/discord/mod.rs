//! The Discord front end, and the only user of serenity.
//!
//! Events come in through `gateway` and `handler`, and `incoming` makes requests of them. Answers
//! leave through `interaction` and `mention`, and all that is said unasked through `courier`.

mod application;
mod commands;
mod controls;
mod courier;
mod error;
mod gateway;
mod handler;
mod incoming;
mod interaction;
mod markdown;
mod mention;
mod pace;
mod payload;
mod recent;
mod rest;
mod servers;
mod token;
mod traffic;

pub use application::Application;
pub use courier::Courier;
pub use error::ConnectError;
pub use gateway::{Admission, Gateway};
pub use rest::Rest;
pub use token::Token;
