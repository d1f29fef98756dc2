//! Why a move or a position was refused, in words.

use super::{Text, say};
use crate::{
    model::Language,
    notation::{Fen, FenError, MAX_MOVE_CHARS, Obstacle, Overreach, Refusal, Unread},
    rules::{PositionError, Square},
};

/// Names the rule that a move breaks, and the squares concerned.
pub fn explain(language: Language, refusal: &Refusal) -> Text {
    match *refusal {
        Refusal::Unreadable { cause } => unreadable(language, cause),
        Refusal::EmptySquare { square } => say!(language, refusal_empty_square, square),
        Refusal::NotYourPiece { square, mover } => {
            say!(language, refusal_not_your_piece, square, mover)
        }
        Refusal::MustContinue { last, most } => say!(language, refusal_must_continue, last, most),
        Refusal::Majority { takes, most } => say!(language, refusal_majority, takes, most),
        Refusal::Diagonal { from, to } => say!(language, refusal_diagonal, from, to),
        Refusal::Backward { from, to } => say!(language, refusal_backward, from, to),
        Refusal::Reversal { from, to } => say!(language, refusal_reversal, from, to),
        Refusal::TooFar { from, to, cause } => match cause {
            Overreach::Man => say!(language, refusal_too_far, from, to),
            Overreach::AfterStep => say!(language, refusal_after_step, from, to),
            Overreach::AfterJump => say!(language, refusal_after_jump, from, to),
        },
        Refusal::Blocked { from, to, cause } => blocked(language, from, to, cause),
        Refusal::CaptureRequired { capturer, most } => {
            say!(language, refusal_capture_required, capturer, most)
        }
    }
}

fn unreadable(language: Language, cause: Unread) -> Text {
    match cause {
        Unread::NoSquare => say!(language, refusal_no_square),
        Unread::OneSquare(square) => say!(language, refusal_one_square, square),
        Unread::TooLong => say!(language, refusal_too_long, limit = MAX_MOVE_CHARS),
    }
}

fn blocked(language: Language, from: Square, to: Square, cause: Obstacle) -> Text {
    match cause {
        Obstacle::Itself => say!(language, refusal_standstill, from),
        Obstacle::Occupied => say!(language, refusal_occupied, to),
        Obstacle::Victim => say!(language, refusal_victim, to),
        Obstacle::Friend(square) => say!(language, refusal_own_piece, from, to, square),
        Obstacle::SecondPiece(square) => say!(language, refusal_second_piece, from, to, square),
    }
}

/// Says what is wrong with a position.
pub fn explain_fen(language: Language, error: &FenError) -> Text {
    match *error {
        FenError::TooLong => say!(language, fen_too_long, limit = Fen::MAX_CHARS),
        FenError::Shape => say!(language, fen_shape),
        FenError::Turn => say!(language, fen_turn),
        FenError::NoColour(ref list) => say!(language, fen_no_colour, list = Text::quoted(list)),
        FenError::SideTwice(colour) => say!(language, fen_side_twice, colour),
        FenError::SideMissing(colour) => say!(language, fen_side_missing, colour),
        FenError::Square(ref entry) => say!(language, fen_square, entry = Text::quoted(entry)),
        FenError::Position(error) => match error {
            PositionError::SquareTwice(square) => say!(language, fen_square_twice, square),
            PositionError::TooManyPieces(colour) => say!(language, fen_too_many_pieces, colour),
            PositionError::ManOnFarRank(square) => say!(language, fen_man_on_far_rank, square),
        },
    }
}
