//! What more than one front end needs.

pub mod cache;
pub mod command;
pub mod drawing;
pub mod files;
mod keywords;
mod readings;
pub mod words;

pub use cache::Cache;
