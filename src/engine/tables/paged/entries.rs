use crate::rules::Squares;

/// One slice as it is packed: the codes of its verdicts under each rule set, and which count.
pub(super) struct Entries {
    pub stored: Squares,
    pub codes: [[u8; 64]; 2],
}
