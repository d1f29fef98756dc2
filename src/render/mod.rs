//! Boards as PNG, GIF and text. It knows no language: any words are handed in finished.

mod scene;

pub use scene::{Mark, Scene, Theme, Trace, TraceKind};
