//! What a player can do. No feature uses another; the router leads each request to one.

pub mod account;
pub mod admin;
pub mod learn;
pub mod play;
pub mod study;
pub mod tournament;
