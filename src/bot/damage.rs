//! Keeps an unreadable record from stopping what can do without it.

use crate::store::{self, StoreError};

/// What was read, or `instead` if its record is unreadable.
pub fn or_else<T>(read: store::Result<T>, instead: T) -> store::Result<T> {
    match read {
        Err(error @ StoreError::Unreadable(_)) => {
            tracing::error!(%error, "went on without a record");
            Ok(instead)
        }
        read => read,
    }
}

pub fn or_default<T: Default>(read: store::Result<T>) -> store::Result<T> {
    or_else(read, T::default())
}
