//! What the buttons of a review mean.

use super::{Cursor, field::controls};
use crate::model::GameId;

controls! {
    pub enum ReviewControl {
        "review" => Start { game: GameId },
        /// Reviews the line that an analysis board shows.
        "review-line" => StartLine { at: Cursor },
    }
}
