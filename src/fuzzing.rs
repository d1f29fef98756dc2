//! Ways in for the fuzz targets in `fuzz/`, to the readers that are not public.

use crate::bot::Control;

/// Panics unless an id that can be read is written so that it reads the same.
pub fn control_id(id: &str) {
    if let Some(control) = Control::read(id) {
        assert_eq!(Control::read(&control.to_string()), Some(control));
    }
}
