//! Boards as PNG, GIF and text. It knows no language: any words are handed in translated.

mod animation;
mod board;
mod caption;
mod chart;
mod encode;
mod error;
mod graph;
mod name;
mod paint;
pub mod results;
mod scene;
mod scheme;
mod still;
mod text;
mod view;

pub use animation::{Animation, GifOptions, gif};
pub use caption::Caption;
pub use chart::{Series, rating_chart};
pub use error::RenderError;
pub use graph::{Flag, Graph, graph};
pub use name::{Name, shortened};
pub use scene::{Evaluation, Mark, Scene, Theme, Trace, TraceKind};
pub use still::{draw_uncached, png};
pub use text::{TextStyle, text};
