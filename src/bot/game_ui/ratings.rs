//! Ratings as text.

use crate::{bot::game::rating, store::records::Rating, text::Text};

/// In whole points, with a question mark while it is provisional.
pub fn show(rating: Rating) -> Text {
    Text::words(format!(
        "{:.0}{}",
        rating.value,
        if rating::is_provisional(rating) { "?" } else { "" }
    ))
}

/// The points won or lost, with their sign.
pub fn show_change(before: Rating, after: Rating) -> Text {
    Text::words(format!("{:+}", after.value.round() - before.value.round()))
}
