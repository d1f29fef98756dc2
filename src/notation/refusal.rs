//! Why a typed move is refused, and the search for its first impossible step or jump.

use super::MAX_MOVE_CHARS;
use crate::rules::{Colour, Direction, Kind, Square, Squares, trail::Trail};

/// Why a typed move is no legal move. Where several reasons apply, it is the first of these.
///
/// ```
/// use dama::notation::{MoveError, Refusal, read_move};
/// use dama::rules::{Position, RuleSet};
///
/// let diagonal = Refusal::Diagonal { from: "e3".parse()?, to: "f4".parse()? };
/// let read = read_move(&Position::START, RuleSet::Plyyard, "e3-f4");
/// assert_eq!(read, Err(MoveError::Refused(diagonal)));
/// assert_eq!(diagonal.to_string(), "e3 to f4 is not along a rank or file");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The text does not name a start and a target.
    #[error("{cause}")]
    Unreadable {
        /// What is wrong with it.
        cause: Unread,
    },
    /// Nothing stands on the first square.
    #[error("there is no piece on {square}")]
    EmptySquare {
        /// The first square.
        square: Square,
    },
    /// The first square holds a piece of the side that waits.
    #[error("the piece on {square} is not {mover:?}'s")]
    NotYourPiece {
        /// The first square.
        square: Square,
        /// The side to move.
        mover: Colour,
    },
    /// It is only the beginning of a legal capture.
    #[error("the capture must go on after {last}, until it has taken {most} pieces")]
    MustContinue {
        /// The last square that was named.
        last: Square,
        /// How many pieces the whole capture takes.
        most: usize,
    },
    /// It is all or the beginning of a capture that takes too few.
    #[error("the capture must take {most} pieces, and this one takes {takes}")]
    Majority {
        /// How many pieces it takes at best.
        takes: usize,
        /// How many can be taken.
        most: usize,
    },
    /// A step or jump leaves both its rank and its file.
    #[error("{from} to {to} is not along a rank or file")]
    Diagonal {
        /// Where that step or jump begins.
        from: Square,
        /// Where it would end.
        to: Square,
    },
    /// A man would go backward.
    #[error("a man cannot go backward from {from} to {to}")]
    Backward {
        /// Where that step or jump begins.
        from: Square,
        /// Where it would end.
        to: Square,
    },
    /// The piece would turn straight back between two jumps.
    #[error("a capture cannot turn straight back from {from} to {to}")]
    Reversal {
        /// Where it would turn.
        from: Square,
        /// Where it would go from there.
        to: Square,
    },
    /// The piece would go further than one move takes it.
    #[error("the piece cannot go on from {from} to {to}")]
    TooFar {
        /// Where that step or jump begins.
        from: Square,
        /// Where it would end.
        to: Square,
        /// In what way it is too far.
        cause: Overreach,
    },
    /// Another piece is in the way.
    #[error("the way from {from} to {to} is blocked")]
    Blocked {
        /// Where that step or jump begins.
        from: Square,
        /// Where it would end.
        to: Square,
        /// What is in the way.
        cause: Obstacle,
    },
    /// It is a sound step, but there is a capture.
    #[error("capturing is compulsory, and the piece on {capturer} can capture")]
    CaptureRequired {
        /// A piece that has a legal capture.
        capturer: Square,
        /// How many pieces that capture takes.
        most: usize,
    },
}

/// What keeps a text from being read as a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unread {
    /// It names no square.
    #[error("it names no square from a1 to h8")]
    NoSquare,
    /// It names only this square.
    #[error("it names only one square, {0}")]
    OneSquare(Square),
    /// It is longer than [`MAX_MOVE_CHARS`].
    #[error("it is longer than {MAX_MOVE_CHARS} characters")]
    TooLong,
}

/// How a piece would go too far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Overreach {
    /// A man would cover more than one step or one jump.
    Man,
    /// The piece would go on after a step.
    AfterStep,
    /// The piece would go on after a jump, without taking anything.
    AfterJump,
}

/// What is in a piece's way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The piece itself: it would stay where it is.
    Itself,
    /// A piece on the target.
    Occupied,
    /// An enemy on the target that could be taken, were the rest of the move right.
    Victim,
    /// The mover's own piece on this square.
    Friend(Square),
    /// A second piece, on this square, behind the one that would be jumped.
    SecondPiece(Square),
}

impl Refusal {
    /// The reason's name for scripts, such as `must-continue`.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Unreadable { .. } => "unreadable",
            Self::EmptySquare { .. } => "empty-square",
            Self::NotYourPiece { .. } => "not-your-piece",
            Self::MustContinue { .. } => "must-continue",
            Self::Majority { .. } => "majority",
            Self::Diagonal { .. } => "diagonal",
            Self::Backward { .. } => "backward",
            Self::Reversal { .. } => "reversal",
            Self::TooFar { .. } => "too-far",
            Self::Blocked { .. } => "blocked",
            Self::CaptureRequired { .. } => "capture-required",
        }
    }
}

/// Follows `targets` from the start of `trail`. There is no fault in one sound step, nor in a
/// chain of sound jumps.
pub(super) fn first_fault(mut trail: Trail, targets: &[Square]) -> Option<Refusal> {
    for (index, &to) in targets.iter().enumerate() {
        if let Some(jump) = trail.jump_to(to) {
            trail = trail.land(jump, to);
        } else if let Err(fault) = check_step(&trail, to) {
            return Some(fault);
        } else if index > 0 {
            return Some(Refusal::TooFar { from: trail.at, to, cause: Overreach::AfterJump });
        } else {
            let &next = targets.get(1)?;
            trail.at = to;
            let too_far = Refusal::TooFar { from: to, to: next, cause: Overreach::AfterStep };
            return Some(check_direction(&trail, next).err().unwrap_or(too_far));
        }
    }
    None
}

fn check_direction(trail: &Trail, to: Square) -> Result<Direction, Refusal> {
    let from = trail.at;
    match from.direction_to(to) {
        None if from == to => Err(Refusal::Blocked { from, to, cause: Obstacle::Itself }),
        None => Err(Refusal::Diagonal { from, to }),
        Some(way) if !trail.piece.may_go(way) => Err(Refusal::Backward { from, to }),
        Some(way) if trail.heading == Some(way.opposite()) => Err(Refusal::Reversal { from, to }),
        Some(way) => Ok(way),
    }
}

/// Checks a way to `to` that is known not to be a sound jump.
fn check_step(trail: &Trail, to: Square) -> Result<(), Refusal> {
    let from = trail.at;
    let direction = check_direction(trail, to)?;
    let way = Squares::ray(from, direction) - Squares::ray(to, direction);
    let faces_enemy = from.step(direction).is_some_and(|next| trail.enemies().contains(next));
    if trail.piece.kind == Kind::Man && way.len() > if faces_enemy { 2 } else { 1 } {
        return Err(Refusal::TooFar { from, to, cause: Overreach::Man });
    }
    let in_the_way = trail.occupied() & way;
    let Some(first) = in_the_way.nearest(from, direction) else { return Ok(()) };
    let cause = match in_the_way.nearest(first, direction) {
        None if first == to && trail.jump(direction).is_some() => Obstacle::Victim,
        _ if first != to && !trail.enemies().contains(first) => Obstacle::Friend(first),
        Some(second) if second != to => Obstacle::SecondPiece(second),
        _ => Obstacle::Occupied,
    };
    Err(Refusal::Blocked { from, to, cause })
}
