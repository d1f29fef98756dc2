//! Ways in for the fuzz targets in `fuzz/`, to the readers that are not public.

use std::path::Path;

use crate::{bot::Control, store::backup};

/// Panics unless an id that can be read is written so that it reads the same.
pub fn control_id(id: &str) {
    if let Some(control) = Control::read(id) {
        assert_eq!(Control::read(&control.to_string()), Some(control));
    }
}

/// Reads a backup to its end, as `dama restore` does before it changes anything.
pub fn is_whole_backup(file: &Path) -> bool {
    backup::verify(file).is_ok()
}
