//! Keeps an unreadable record from stopping what can do without it.

use super::{Result, StoreError};

/// What was read, or `instead` if its record is unreadable.
pub fn or_else<T>(read: Result<T>, instead: T) -> Result<T> {
    match read {
        Err(error @ StoreError::Unreadable(_)) => {
            tracing::error!(%error, "went on without a record");
            Ok(instead)
        }
        read => read,
    }
}

pub fn or_default<T: Default>(read: Result<T>) -> Result<T> {
    or_else(read, T::default())
}
