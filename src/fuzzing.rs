//! Ways in for the fuzz targets in `fuzz/`, to the readers that are not public.

use std::path::Path;

use crate::{
    chat::Control,
    service::Addresses,
    store::backup,
    web::{ClientMessage, LaunchKey},
};

/// Panics unless an id that can be read is written so that it reads the same.
pub fn control_id(id: &str) {
    if let Some(control) = Control::read(id) {
        assert_eq!(Control::read(&control.to_string()), Some(control));
    }
}

/// Reads a message from the page, and then the addresses, tokens and squares in it.
pub fn page_message(text: &str) {
    if let Some(message) = ClientMessage::read(text) {
        message.read_parts(&Addresses::with_key("", &[0]), &LaunchKey::new("1:secret"));
    }
}

/// Reads a backup to its end, as `dama restore` does before it changes anything.
pub fn is_whole_backup(file: &Path) -> bool {
    backup::verify(file).is_ok()
}
