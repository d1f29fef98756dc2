//! What games, lessons and puzzles share in taking a typed move.

use super::{Context, Halt};
use crate::{
    model::Language,
    notation::{self, Refusal, Unread},
    rules::{Position, RuleSet, Square},
    text::{Text, refusal, say},
};

/// No move has more: a start, sixteen victims and an end. One more keeps a longer list wrong.
const MOST_SQUARES: usize = 19;

/// The squares in a text, few enough to fit a control's id.
pub fn squares(text: &str) -> Vec<Square> {
    notation::squares_in(text).into_iter().take(MOST_SQUARES).collect()
}

pub fn check_length(cx: &Context, text: &str) -> Result<(), Halt> {
    if text.chars().count() > notation::MAX_MOVE_CHARS {
        let too_long = Refusal::Unreadable { cause: Unread::TooLong };
        return Err(cx.refuse(refusal::explain(cx.language, &too_long)));
    }
    Ok(())
}

/// Whether the squares are one alone, whose piece can move.
pub fn picks_a_piece(position: &Position, rules: RuleSet, squares: &[Square]) -> bool {
    squares.len() == 1 && !notation::begun_by(position, rules, squares).is_empty()
}

/// Why one square alone picks no piece that can move.
pub fn why_not_picked(language: Language, position: &Position, square: Square) -> Text {
    if !position.side(position.turn()).contains(square) {
        say!(language, pick_not_yours, square)
    } else if position.must_capture() {
        say!(language, pick_other_must_capture, square)
    } else {
        say!(language, pick_cannot_move, square)
    }
}
