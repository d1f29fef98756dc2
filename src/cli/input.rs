//! Reads a file that is named on the command line, where `-` stands for standard input.

use std::{
    fmt::Display,
    fs::File,
    io::{self, Read},
    path::Path,
};

use super::Failure;

/// What a message calls the file.
pub fn name(file: &Path) -> String {
    if file == "-" { "standard input".into() } else { file.display().to_string() }
}

/// Reads one byte past `most_bytes` at most, which is enough for `parse` to refuse a large file.
pub fn read<T, E: Display>(
    file: &Path,
    most_bytes: usize,
    parse: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T, Failure> {
    let (limit, mut bytes) = (most_bytes as u64 + 1, Vec::new());
    let read = if file == "-" {
        io::stdin().take(limit).read_to_end(&mut bytes)
    } else {
        File::open(file).and_then(|file| file.take(limit).read_to_end(&mut bytes))
    };
    let failure =
        |cause: &dyn Display| Failure::Failed(format!("Could not read {}: {cause}.", name(file)));
    read.map_err(|cause| failure(&cause))?;
    parse(&bytes).map_err(|cause| failure(&cause))
}
