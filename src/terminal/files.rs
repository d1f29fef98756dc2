//! Saves attachments in the working folder.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{self, PathBuf},
};

use crate::bot::Attachment;

/// Writes a new file, with a number in its name if the name is taken, and returns its path.
pub fn save(attachment: &Attachment) -> io::Result<PathBuf> {
    let name =
        attachment.name.replace(|sign: char| !sign.is_alphanumeric() && !".-".contains(sign), "_");
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let (mut path, mut copy) = (PathBuf::from(&name), 1);
    let mut file = loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => copy += 1,
            opened => break opened?,
        }
        path = format!("{stem}-{copy}{extension}").into();
    };
    file.write_all(&attachment.bytes).inspect_err(|_| drop(fs::remove_file(&path)))?;
    Ok(path::absolute(&path).unwrap_or(path))
}
