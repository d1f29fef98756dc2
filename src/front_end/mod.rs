//! What more than one front end needs.

pub mod cache;
pub mod command;
pub mod drawing;
pub mod files;
pub mod words;

pub use cache::Cache;
