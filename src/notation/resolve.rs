//! From typed squares to the move that they mean.

use super::{MAX_MOVE_CHARS, Refusal, Unread, matching::Matches, refusal::first_fault, squares_in};
use crate::rules::{Position, Route, RuleSet, Square, trail::Trail};

/// Why a typed move was not played.
///
/// ```
/// use dama::notation::{Fen, MoveError, read_move};
/// use dama::rules::RuleSet;
///
/// let Fen(position) = "W:WKh1:Bh6,a7".parse()?;
/// let Err(MoveError::Ambiguous(routes)) = read_move(&position, RuleSet::Plyyard, "h1xh6") else {
///     panic!("the king can land on h7 or h8");
/// };
/// assert_eq!(routes.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    /// It fits all of these moves, and only the player can say which is meant.
    #[error("it fits {} moves, so it must name more of its landing squares", .0.len())]
    Ambiguous(Vec<Route>),
    /// It fits none.
    #[error(transparent)]
    Refused(#[from] Refusal),
}

/// The legal move that a person means by `text`.
///
/// ```
/// use dama::notation::{MoveError, read_move};
/// use dama::rules::{Position, RuleSet};
///
/// let read = |text: &str| read_move(&Position::START, RuleSet::Plyyard, text);
/// assert_eq!(read("E3 to E4!")?.to_string(), "e3-e4");
/// assert!(matches!(read("e3-f4"), Err(MoveError::Refused(why)) if why.code() == "diagonal"));
/// # Ok::<(), MoveError>(())
/// ```
pub fn read_move(position: &Position, rules: RuleSet, text: &str) -> Result<Route, MoveError> {
    if text.chars().nth(MAX_MOVE_CHARS).is_some() {
        return Err(Refusal::Unreadable { cause: Unread::TooLong }.into());
    }
    resolve(position, rules, &squares_in(text))
}

/// The legal move that `squares` stand for.
///
/// An exact route is that move. Otherwise they may be a capture's start and end, with any of its
/// landing squares in between, or its start and all its victims, with or without the end.
///
/// ```
/// use dama::notation::{Fen, resolve, squares_in};
/// use dama::rules::RuleSet;
///
/// let Fen(position) = "W:Wd4:Bd5,e6".parse()?;
/// for typed in ["d4xd6xf6", "d4xf6", "d4xd5xe6"] {
///     let route = resolve(&position, RuleSet::Plyyard, &squares_in(typed))?;
///     assert_eq!(route.to_string(), "d4xd6xf6");
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn resolve(
    position: &Position,
    rules: RuleSet,
    squares: &[Square],
) -> Result<Route, MoveError> {
    let &[from, .., last] = squares else {
        let cause = squares.first().map_or(Unread::NoSquare, |&only| Unread::OneSquare(only));
        return Err(Refusal::Unreadable { cause }.into());
    };
    let trail = Trail::start(position, rules, from).ok_or(match position.piece_at(from) {
        None => Refusal::EmptySquare { square: from },
        Some(_) => Refusal::NotYourPiece { square: from, mover: position.turn() },
    })?;
    let moves = position.legal_moves(rules);
    let exact = Route::walk(position, rules, squares);
    if let Some(route) = exact.filter(|route| moves.contains(&route.as_move())) {
        return Ok(route);
    }
    let (capturer, most) =
        moves.first().map_or((from, 0), |first| (first.from(), first.victims().len()));
    let mut fits = Matches::find(position, rules, most, squares);
    if fits.whole.len() > 1 {
        return Err(MoveError::Ambiguous(fits.whole));
    }
    fits.whole.pop().ok_or_else(|| {
        MoveError::Refused(match fits.longest {
            0 => first_fault(trail, &squares[1..])
                .unwrap_or(Refusal::CaptureRequired { capturer, most }),
            takes if takes < most => Refusal::Majority { takes, most },
            _ => Refusal::MustContinue { last, most },
        })
    })
}

/// The legal moves that `squares` are the beginning or all of, in any of the notations.
#[cfg(feature = "bot")]
pub(crate) fn begun_by(position: &Position, rules: RuleSet, squares: &[Square]) -> Vec<Route> {
    if squares.len() < 2 || !position.must_capture() {
        return position.completions(rules, squares);
    }
    Matches::find(position, rules, most_victims(position, rules), squares).begun
}

/// How many pieces every legal move takes.
#[cfg(feature = "bot")]
pub(super) fn most_victims(position: &Position, rules: RuleSet) -> usize {
    position.legal_moves(rules).first().map_or(0, |first| first.victims().len())
}
