//! What the picture and the text board both read from a scene.

use super::{Caption, Evaluation, Mark, Scene, Trace, TraceKind, scene::place};
use crate::rules::{Colour, Piece, Square};

/// A scene, square by square. Unlike a position, it can show the middle of a capture.
pub struct View<'a> {
    pub pieces: [Option<Piece>; 64],
    /// The side to move, if that is to be shown.
    pub turn: Option<Colour>,
    pub bottom: Colour,
    pub paths: Vec<Path<'a>>,
    pub marks: &'a [(Square, Mark)],
    pub caption: Option<&'a Caption>,
    pub evaluation: Option<&'a Evaluation>,
}

/// A trace, with the way that it is to be drawn.
pub struct Path<'a> {
    pub role: Role,
    pub squares: &'a [Square],
    pub victims: Vec<Victim>,
}

/// A [`TraceKind`], with the last move told from those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Earlier,
    Latest,
    Proposed,
    Candidate(u8),
    Voted { rank: u8, votes: u32 },
    Questioned,
    Mistake,
    Wrong,
}

#[derive(Clone, Copy)]
pub struct Victim {
    pub square: Square,
    pub piece: Piece,
    pub fate: Fate,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    /// It is still on the board.
    Standing,
    /// It has left its square empty.
    Gone,
    /// Another piece has come to its square.
    Replaced,
}

impl<'a> View<'a> {
    pub fn of(scene: &'a Scene) -> Self {
        let mut pieces = [None; 64];
        for (square, piece) in scene.position.pieces() {
            pieces[square.index()] = Some(piece);
        }
        let latest = scene.traces.iter().rposition(|trace| trace.kind == TraceKind::Played);
        let paths = scene.traces.iter().enumerate().map(|(index, trace)| Path {
            role: match trace.kind {
                TraceKind::Played if Some(index) == latest => Role::Latest,
                TraceKind::Played => Role::Earlier,
                TraceKind::Proposed => Role::Proposed,
                TraceKind::Candidate(rank) => Role::Candidate(rank),
                TraceKind::Voted { rank, votes } => Role::Voted { rank, votes },
                TraceKind::Questioned => Role::Questioned,
                TraceKind::Mistake => Role::Mistake,
                TraceKind::Wrong => Role::Wrong,
            },
            squares: &trace.squares,
            victims: trace.victims.iter().filter_map(|&at| Victim::on(at, trace, scene)).collect(),
        });
        let (turn, bottom) = (Some(scene.position.turn()), scene.bottom);
        Self {
            pieces,
            turn,
            bottom,
            paths: paths.collect(),
            marks: &scene.marks,
            caption: scene.caption.as_ref(),
            evaluation: scene.evaluation.as_ref(),
        }
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.pieces[square.index()]
    }

    /// The last piece that was taken on `square`, if nothing stands there now.
    pub fn ghost_at(&self, square: Square) -> Option<Piece> {
        let mut victims = self.paths.iter().flat_map(|path| &path.victims);
        Some(victims.rfind(|victim| victim.square == square && victim.fate == Fate::Gone)?.piece)
    }

    /// The column and row of a square, from the top left.
    pub fn place(&self, square: Square) -> (u8, u8) {
        place(self.bottom, square)
    }
}

/// The names of the files from the left, and of the ranks from the top.
pub fn coordinates(bottom: Colour) -> (&'static str, &'static str) {
    match bottom {
        Colour::White => ("abcdefgh", "87654321"),
        Colour::Black => ("hgfedcba", "12345678"),
    }
}

impl Victim {
    fn on(square: Square, trace: &Trace, scene: &Scene) -> Option<Self> {
        let piece = trace.before.piece_at(square)?;
        // After a played move, a piece of the victim's kind on its square is another one.
        let is_taken = trace.kind == TraceKind::Played && trace.before != scene.position;
        let fate = match scene.position.piece_at(square) {
            None => Fate::Gone,
            Some(now) if now == piece && !is_taken => Fate::Standing,
            Some(_) => Fate::Replaced,
        };
        Some(Self { square, piece, fate })
    }
}
