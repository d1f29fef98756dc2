//! Boards as PNG, GIF and text. It knows no language: any words are handed in finished.

mod scene;
mod sketch;

pub use scene::{Mark, Scene, Theme, Trace, TraceKind};
pub use sketch::{Graph, TextStyle, gif, graph, png, text};

/// Why a picture could not be made.
#[derive(Debug, thiserror::Error)]
#[error("the picture could not be made: {0}")]
pub struct RenderError(String);

impl RenderError {
    fn from(cause: impl std::error::Error) -> Self {
        Self(cause.to_string())
    }
}
