//! Boards as PNG, GIF and text. It knows no language: any words are handed in finished.

mod animation;
mod board;
mod graph;
mod look;
mod paint;
mod scene;
mod still;
mod text;
mod view;

pub use animation::gif;
pub use graph::{Graph, graph};
pub use scene::{Mark, Scene, Theme, Trace, TraceKind};
pub use still::{draw_afresh, png};
pub use text::{TextStyle, text};

/// Why a picture could not be made.
#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error("the PNG could not be encoded: {0}")]
    Png(#[from] png::EncodingError),
    #[error("the picture could not be compressed")]
    Compression,
    #[error("the GIF could not be encoded: {0}")]
    Gif(#[from] gif::EncodingError),
}
