//! One browser's connection, from its hello to its end.

mod connection;
mod limits;
mod turn;
mod wire;

pub use connection::run;
pub use limits::{Limits, MOST_BYTES};
