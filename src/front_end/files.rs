//! Reads a command's file from this machine's disk.

use std::{
    fs::File,
    io::{self, Read},
};

use crate::chat::Upload;

/// It stops one byte past the limit, which is enough to tell that the file is too large.
pub async fn read(path: String) -> io::Result<Vec<u8>> {
    let read = move || {
        let mut bytes = Vec::new();
        File::open(path)?.take(Upload::MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    tokio::task::spawn_blocking(read).await?
}
