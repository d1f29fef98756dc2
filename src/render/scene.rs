//! What a picture of the board shows, whatever it is drawn with.

use super::caption::Caption;
use crate::rules::{Colour, Game, Position, Route, Square};

/// A position, and what is drawn over it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub position: Position,
    /// The side whose back rank is at the bottom.
    pub bottom: Colour,
    /// Drawn in order, so the newest lies on top.
    pub traces: Vec<Trace>,
    pub marks: Vec<(Square, Mark)>,
    pub theme: Theme,
    /// Pictures draw it. A board in characters does not.
    pub caption: Option<Caption>,
    pub evaluation: Option<Evaluation>,
}

/// Who stands better, for a bar beside the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evaluation {
    /// How much of the bar is White's.
    pub white_percent: u8,
    /// The score in a few characters.
    pub label: String,
}

/// A line over the board from square to square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    pub kind: TraceKind,
    /// The start and each landing square. A wrong move may run diagonally.
    pub squares: Vec<Square>,
    /// Each is crossed out, as a ghost where it has left the board.
    pub victims: Vec<Square>,
    /// The position that the move starts from, which knows the mover and the victims.
    pub before: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TraceKind {
    /// It has been played.
    Played,
    /// It could or must be played: a hint, a preview, a compulsory capture.
    Proposed,
    /// It is one of the engine's moves, with its rank from 1.
    Candidate(u8),
    /// A channel has voted for it. The leading move has the rank 1.
    Voted { rank: u8, votes: u32 },
    /// It is asked about, and its look must not say whether it is legal.
    Questioned,
    /// It is legal, but bad.
    Mistake,
    /// It is illegal.
    Wrong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The piece that is picked or asked about.
    Selected,
    /// A square that can be picked, or a right answer.
    Target,
    /// A wrong answer.
    Wrong,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Theme {
    #[default]
    Wood,
    HighContrast,
}

impl Scene {
    /// The bare position, with White at the bottom.
    pub fn new(position: Position) -> Self {
        let (traces, marks, theme, caption, evaluation) = Default::default();
        Self { position, bottom: Colour::White, traces, marks, theme, caption, evaluation }
    }

    /// A game's position, with the move that led to it.
    pub fn of_game(game: &Game) -> Self {
        let last = game.history().next_back();
        let last = last.map(|(before, route)| Trace::new(TraceKind::Played, before, route));
        Self { traces: Vec::from_iter(last), ..Self::new(*game.position()) }
    }

    /// The column and row in which a square is drawn, from the top left.
    pub fn place(&self, square: Square) -> (u8, u8) {
        place(self.bottom, square)
    }

    pub fn seen_by(self, bottom: Colour) -> Self {
        Self { bottom, ..self }
    }

    pub fn with_caption(self, caption: Caption) -> Self {
        Self { caption: Some(caption), ..self }
    }

    pub fn with_trace(mut self, trace: Trace) -> Self {
        self.traces.push(trace);
        self
    }

    pub fn with_marks(mut self, mark: Mark, squares: impl IntoIterator<Item = Square>) -> Self {
        self.marks.extend(squares.into_iter().map(|square| (square, mark)));
        self
    }
}

impl Trace {
    pub fn new(kind: TraceKind, before: &Position, route: &Route) -> Self {
        Self {
            kind,
            squares: route.squares().to_vec(),
            victims: route.victims().to_vec(),
            before: *before,
        }
    }
}

pub(super) fn place(bottom: Colour, square: Square) -> (u8, u8) {
    match bottom {
        Colour::White => (square.file(), 7 - square.rank()),
        Colour::Black => (7 - square.file(), square.rank()),
    }
}
