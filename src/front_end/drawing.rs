//! Draws the board of a message.

use crate::render::{self, Scene};

/// It takes less time than handing it to another thread would.
pub fn png(scene: &Scene) -> Option<Vec<u8>> {
    let log =
        |error: &_| tracing::error!(%error, "A board could not be drawn, and is shown as text");
    render::png(scene).inspect_err(log).ok()
}
