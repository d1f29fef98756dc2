//! What the buttons of the opening explorer mean. Each numbers the moves of its line from the start.

use super::field::controls;
use crate::rules::{Colour, RuleSet};

controls! {
    pub enum OpeningControl {
        "book" => Go { rules: RuleSet, bottom: Colour, line: Vec<u16> },
        /// The same in a new message, so that the review that it stands under is kept.
        "book-new" => Open { rules: RuleSet, bottom: Colour, line: Vec<u16> },
        /// Opens the line that its message shows on an analysis board.
        "book-at" => Analyse { rules: RuleSet, bottom: Colour, line: Vec<u16> },
    }
}
