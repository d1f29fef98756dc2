//! Boards that illustrate a rule. What they show as legal is worked out by the rules.

use crate::{
    notation::{Fen, squares_in},
    render::{Mark, Scene, Trace, TraceKind},
    rules::{Position, RuleSet, Square},
};

#[derive(Clone, Copy, Debug)]
pub struct Diagram {
    /// None is the starting position.
    pub fen: Option<&'static str>,
    /// Drawn in order.
    pub layers: &'static [Layer],
}

#[derive(Clone, Copy, Debug)]
pub enum Layer {
    /// Every square that the piece on this square can end a move on.
    Reach(&'static str),
    /// A move, drawn only under the rules that allow it.
    Legal(&'static str),
    /// A move that the rules refuse.
    Illegal(&'static str),
}

impl Diagram {
    pub const START: Self = Self { fen: None, layers: &[] };

    pub const fn new(fen: &'static str, layers: &'static [Layer]) -> Self {
        Self { fen: Some(fen), layers }
    }

    pub fn position(&self) -> Position {
        // The tests parse every diagram, so this fallback cannot hide a misprinted FEN.
        self.fen.and_then(|fen| fen.parse().ok()).map_or(Position::START, |Fen(position)| position)
    }

    pub fn scene(&self, rules: RuleSet) -> Scene {
        let position = self.position();
        self.layers.iter().fold(Scene::new(position), |scene, layer| match *layer {
            Layer::Reach(piece) => {
                let (piece, moves) = (squares_in(piece), position.legal_moves(rules));
                let own = moves.iter().filter(|it| piece.contains(&it.from()));
                scene.with_marks(Mark::Target, own.map(|it| it.to()))
            }
            Layer::Legal(route) => match position.legal_route(rules, &squares_in(route)) {
                Some(route) => scene.with_trace(Trace::new(TraceKind::Proposed, &position, &route)),
                None => scene,
            },
            Layer::Illegal(route) => {
                scene.with_trace(arrow(TraceKind::Wrong, &position, &squares_in(route)))
            }
        })
    }
}

/// A line over any squares. It crosses out no victim, so it looks the same whether legal or not.
pub fn arrow(kind: TraceKind, position: &Position, squares: &[Square]) -> Trace {
    Trace { kind, squares: squares.to_vec(), victims: Vec::new(), before: *position }
}

/// Any squares as a move is written: with `x` if the first leg passes over a piece.
pub fn written(position: &Position, squares: &[Square]) -> String {
    let jumps = squares.first_chunk().is_some_and(|&[from, to]| {
        let files = (to.file() as i8 - from.file() as i8).signum();
        let ranks = (to.rank() as i8 - from.rank() as i8).signum();
        let mut passed = line(from, (files, ranks)).take_while(|&square| square != to);
        passed.any(|square| position.occupied().contains(square))
    });
    let names: Vec<_> = squares.iter().map(Square::to_string).collect();
    names.join(if jumps { "x" } else { "-" })
}

/// A step in files and ranks. Unlike a [`Direction`](crate::rules::Direction), it may be diagonal.
pub type Offset = (i8, i8);

pub const STRAIGHT: [Offset; 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];
pub const DIAGONAL: [Offset; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

/// The squares beyond `from`, up to the edge.
pub fn line(from: Square, (files, ranks): Offset) -> impl Iterator<Item = Square> {
    let next = move |at: &Square| {
        Square::new(at.file().checked_add_signed(files)?, at.rank().checked_add_signed(ranks)?)
    };
    std::iter::successors(next(&from), next).take(7)
}
