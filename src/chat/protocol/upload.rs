//! A file that comes with a command.

use crate::service::analysis::LARGEST_FILE;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Upload {
    pub name: String,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// As a front end hands it over: where it can fetch the file, and the size that the platform
    /// states. It is still so when the bot sees it if it could not be fetched.
    Remote {
        source: String,
        size: u64,
    },
    Fetched(Vec<u8>),
    TooLarge,
    /// It was not fetched, because too many other files were on their way.
    TooMany,
}

impl Upload {
    /// A larger file is not fetched.
    pub const MAX_BYTES: usize = LARGEST_FILE;
}
