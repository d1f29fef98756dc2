//! What all features build their answers from.

mod context;
pub mod guide;
mod handler;
pub mod options;
mod output;
pub mod pages;
pub mod picker;
pub mod picture;
pub mod times;
pub mod typed;
mod typed_time;
pub mod zones;

pub use context::Context;
pub use handler::Handler;
pub use output::{Handled, HandlerError, Output};
