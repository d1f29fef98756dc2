//! Lets a caller go on without a record that is unreadable. The record itself stays as it is, since
//! a transaction cannot overwrite what it could not read.

use super::{Result, StoreError};

/// What was read, or the result of `instead` if the record is unreadable.
pub fn or_else<T>(read: Result<T>, instead: impl FnOnce() -> Result<T>) -> Result<T> {
    match read {
        Err(error @ StoreError::Unreadable(_)) => {
            tracing::error!(%error, "went on without a record");
            instead()
        }
        read => read,
    }
}

pub fn or_default<T: Default>(read: Result<T>) -> Result<T> {
    or_else(read, || Ok(T::default()))
}
