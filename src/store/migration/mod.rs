//! Older formats, and how their records become today's.

pub mod format1;
mod from_format1;
mod import;

pub use import::Import;
