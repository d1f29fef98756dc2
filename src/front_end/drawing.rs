//! Draws boards off the async runtime.

use std::{num::NonZero, sync::LazyLock, thread};

use tokio::{sync::Semaphore, task};

use crate::{
    render::{self, Scene},
    rules::Position,
};

/// Boards wait here to be drawn, so that a rush does not start a thread for each.
static SLOTS: LazyLock<Semaphore> =
    LazyLock::new(|| Semaphore::new(thread::available_parallelism().map_or(1, NonZero::get)));

/// The first board takes far longer than the rest, so it is drawn before any player waits for it.
pub async fn warm_up() {
    png(Scene::new(Position::START)).await;
}

pub async fn png(scene: Scene) -> Option<Vec<u8>> {
    let _slot = SLOTS.acquire().await;
    let drawn = task::spawn_blocking(move || render::png(&scene).ok()).await.ok().flatten();
    if drawn.is_none() {
        tracing::error!("A board could not be drawn, and is shown as text");
    }
    drawn
}
