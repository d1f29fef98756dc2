use std::time::Duration;

use super::Message;
use crate::engine::Engine;

/// An answer that takes time, such as a hint or a review. It runs on the engine's pool, in steps
/// so that it holds up no game, and it does not outlive the process.
pub trait Work: Send {
    /// The first step waits its turn among the AI's moves, and may take `time`. Later ones yield
    /// to those moves, and should take a tenth of a second at most.
    fn step(&mut self, engine: &mut Engine, time: Duration) -> Step;
}

pub enum Step {
    /// There is more to do, and perhaps progress to show.
    More(Option<Message>),
    Done(Message),
}

impl<F: FnMut(&mut Engine, Duration) -> Step + Send> Work for F {
    fn step(&mut self, engine: &mut Engine, time: Duration) -> Step {
        self(engine, time)
    }
}
