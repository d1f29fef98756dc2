//! Ratings as text.

use crate::{service::rating, store::records::Rating, text::Text};

/// In whole points, and as an estimate while it is provisional.
pub fn show(rating: Rating) -> Text {
    let sign = if rating::is_provisional(rating) { "≈" } else { "" };
    Text::words(format!("{sign}{:.0}", rating.value))
}

/// The points won or lost, with their sign.
pub fn show_change(before: Rating, after: Rating) -> Text {
    Text::words(format!("{:+}", after.value.round() - before.value.round()))
}
