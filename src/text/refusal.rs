//! Why a move, a position or a game was refused, in words.

use super::{Text, say};
use crate::{
    model::Language,
    notation::{
        Fen, FenError, MAX_MOVE_CHARS, MoveError, Obstacle, Overreach, PdnError, PdnFault,
        PdnReader, Refusal, Unread, WrittenMove,
    },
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

/// Names the game, the move or line, and what is wrong there.
pub fn explain_pdn(language: Language, error: &PdnError) -> Text {
    let PdnError { game, line, ref fault } = *error;
    let at_move = |&WrittenMove { number, mover, ref text }: &WrittenMove, cause: Text| {
        say!(language, pdn_bad_move, game, number, mover, written = Text::quoted(text), cause)
    };
    let bad_tag = |name: &str, value: &str| {
        say!(language, pdn_bad_value, name = Text::code(name), value = Text::quoted(value))
    };
    let cause = match fault {
        PdnFault::Move(at, MoveError::Refused(why)) => return at_move(at, explain(language, why)),
        PdnFault::Move(at, MoveError::Ambiguous(routes)) => {
            return at_move(at, say!(language, pdn_ambiguous, count = routes.len()));
        }
        PdnFault::GameOver(at) => return at_move(at, say!(language, pdn_game_over)),
        PdnFault::Fen(error) => explain_fen(language, error),
        PdnFault::GameType(value) => say!(language, pdn_game_type, value = Text::quoted(value)),
        PdnFault::Rules(value) => bad_tag("Rules", value),
        PdnFault::QuietLimit(value) => bad_tag("QuietPliesToDraw", value),
        PdnFault::Result(value) => bad_tag("Result", value),
        PdnFault::TwoResults(tag, end) => {
            say!(language, pdn_two_results, tag = Text::code(tag), end = Text::code(end))
        }
        PdnFault::TagTwice(name) => say!(language, pdn_tag_twice, name = Text::code(name)),
        PdnFault::Tag(written) => say!(language, pdn_no_tag, written = Text::quoted(written)),
        PdnFault::TagAmongMoves => say!(language, pdn_tag_among_moves),
        PdnFault::Unclosed(bracket) => say!(language, pdn_unclosed, bracket = Text::code(bracket)),
        PdnFault::Unopened(bracket) => say!(language, pdn_unopened, bracket = Text::code(bracket)),
        PdnFault::TooDeep => say!(language, pdn_too_deep, most = PdnReader::MAX_DEPTH),
        PdnFault::TooManyPlies => say!(language, pdn_too_long, most = PdnReader::MAX_PLIES),
        PdnFault::TooManyVariationPlies => {
            say!(language, pdn_too_long, most = PdnReader::MAX_VARIATION_PLIES)
        }
        PdnFault::TooManyTags => say!(language, pdn_too_many_tags, most = PdnReader::MAX_TAGS),
    };
    say!(language, pdn_bad_line, game, line, cause)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{
        notation::{MoveError, read_move},
        rules::RuleSet,
    };

    /// Checks that each language has a sentence of its own, which names all of `names`.
    fn check(say: impl Fn(Language) -> Text, names: &str) {
        let sentences = Language::ALL.map(|language| say(language).to_string());
        for sentence in &sentences {
            assert!(names.split(' ').all(|name| sentence.contains(name)), "{sentence}");
            assert!(!sentence.contains(['*', '`', '{', '\n']), "{sentence}");
        }
        assert_eq!(HashSet::from(sentences).len(), Language::ALL.len());
    }

    #[test]
    fn a_refusal_names_its_squares_and_counts_in_every_language() {
        let Fen(position) = "W:Wa2,h2,Kd4,c4,b2:Ba3,h3,h5,g6,d6,d7".parse().unwrap();
        for (typed, names) in [
            ("hello", "e3-e4"),
            ("d4", "d4"),
            (&"?".repeat(501), "500"),
            ("a1-a2", "a1"),
            ("h3-g3", "h3"),
            ("h2xh4", "h4 3"),
            ("b2-c3", "b2 c3"),
            ("b2-b1", "b2 b1"),
            ("h2xh4xh6xf6xg6", "f6 g6"),
            ("b2-b5", "b2 b5"),
            ("b2-b3-b4", "b3 b4"),
            ("a2xa4-a5", "a4 a5"),
            ("a2xa4", "3"),
            ("b2-b2", "b2"),
            ("b2-a2", "a2"),
            ("a2xa3xh8", "a3"),
            ("d4-a4", "d4 a4 c4"),
            ("d4xd8", "d4 d8 d7"),
            ("b2-b3", "h2 3"),
        ] {
            let reading = read_move(&position, RuleSet::Plyyard, typed);
            let Err(MoveError::Refused(refusal)) = reading else { panic!("{typed}: {reading:?}") };
            check(|language| explain(language, &refusal), names);
        }
    }

    #[test]
    fn a_bad_position_is_explained_in_every_language() {
        for (text, names) in [
            ("?", "W:Wa2,Kb3:Ba7"),
            ("X:W:B", "W B"),
            ("W:c3:B", "c3"),
            ("W:W:W", "W B"),
            ("W:Wa2", "W:Wa2,Kb3:Ba7"),
            ("W:Wz9:B", "z9"),
            ("W:Wc3:Bc3", "c3"),
            ("W:Wc8:B", "Kc8"),
        ] {
            check(|language| explain_fen(language, &text.parse::<Fen>().unwrap_err()), names);
        }
    }

    #[test]
    fn a_bad_entry_is_quoted_and_never_read_as_markup() {
        let error = "W:W**@everyone**:B".parse::<Fen>().unwrap_err();
        let quoted = Text::quoted("**@everyone**");
        assert!(explain_fen(Language::English, &error).spans().contains(&quoted.spans()[0]));
    }
}
