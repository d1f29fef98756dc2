//! Draws the board of a message.

use std::panic::catch_unwind;

use crate::{
    render::{self, Scene},
    rules::Position,
};

/// The first board takes far longer than the rest, so it is drawn before any player waits for it.
pub fn warm_up() {
    png(&Scene::new(Position::START));
}

/// It takes less time than handing it to another thread would. Even a panic must not cost the reply.
pub fn png(scene: &Scene) -> Option<Vec<u8>> {
    let drawn = catch_unwind(|| render::png(scene).ok()).ok().flatten();
    if drawn.is_none() {
        tracing::error!("A board could not be drawn, and is shown as text");
    }
    drawn
}
