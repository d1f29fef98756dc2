//! The Discord front end, and the only user of serenity.
//!
//! `gateway` keeps each `shard` connected. Their events go to `handler`, where `incoming` makes
//! requests of them. Answers leave through `responders`, and messages outside any request through
//! `delivery`. Both build a `payload`, and send it through `rest` and its `rate_limit`. Where
//! someone has brought the bot by their own install, `external` has the only ways to send anything.

mod application;
mod channels;
mod clock_offset;
mod commands;
mod components;
mod delivery;
mod error;
mod external;
mod gateway;
mod handler;
mod ids;
mod incoming;
mod markdown;
mod payload;
mod priority;
mod rate_limit;
mod responders;
mod rest;
mod servers;
mod shard;
mod token;
mod webhook;

pub use application::{Application, Install};
pub use delivery::DiscordDelivery;
pub use error::ConnectError;
pub use gateway::{Gateway, GatewayInfo};
pub use rest::Rest;
pub use token::DiscordToken;
