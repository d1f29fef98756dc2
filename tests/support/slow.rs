//! A second move generator, plain and slow, to check the real one against.
//!
//! It works on an array of cells, lists every route, and takes nothing from `dama` but the types
//! at its edge.

use std::collections::HashSet;

use dama::rules::{Colour, Kind, Piece, Position, RuleSet, Square};

/// A file and a rank, or a difference of them.
type Cell = (i8, i8);

/// One way to make a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlowRoute {
    /// The start, and each landing square.
    pub squares: Vec<Square>,
    /// The victims, in the order they are taken.
    pub victims: Vec<Square>,
    /// The position afterwards.
    pub result: Position,
}

impl SlowRoute {
    /// `e3-e4` or `f3xf5xd5`, with the very squares that the route lands on.
    pub fn text(&self) -> String {
        let names: Vec<_> = self.squares.iter().map(Square::to_string).collect();
        names.join(if self.victims.is_empty() { "-" } else { "x" })
    }
}

/// Every legal route. Several may have one result.
pub fn routes(position: &Position, rules: RuleSet) -> Vec<SlowRoute> {
    let mut captures = captures(position, rules);
    let Some(most) = captures.iter().map(|route| route.victims.len()).max() else {
        return steps(position);
    };
    captures.retain(|route| route.victims.len() == most);
    captures
}

/// The positions that the legal moves lead to.
pub fn results(position: &Position, rules: RuleSet) -> HashSet<Position> {
    routes(position, rules).into_iter().map(|route| route.result).collect()
}

/// Every step, whether or not a capture forbids it.
pub fn steps(position: &Position) -> Vec<SlowRoute> {
    let mut routes = Vec::new();
    for (board, from, piece) in lifted_pieces(position) {
        for way in ways(piece) {
            for to in board.empty_run(from, way).into_iter().take(range(piece)) {
                routes.push(board.put_down(piece, &[from, to], &[]));
            }
        }
    }
    routes
}

/// Every capture that goes on for as long as it can, whether or not it takes the most.
pub fn captures(position: &Position, rules: RuleSet) -> Vec<SlowRoute> {
    let mut routes = Vec::new();
    for (board, from, piece) in lifted_pieces(position) {
        let start = Capture { board, piece, path: vec![from], victims: Vec::new(), way: (0, 0) };
        start.go_on(rules, &mut routes);
    }
    routes
}

struct Capture {
    board: Board,
    piece: Piece,
    path: Vec<Cell>,
    victims: Vec<Cell>,
    way: Cell,
}

impl Capture {
    fn go_on(&self, rules: RuleSet, routes: &mut Vec<SlowRoute>) {
        let at = *self.path.last().unwrap();
        let mut jumped = false;
        for way in ways(self.piece).into_iter().filter(|&way| way != (-self.way.0, -self.way.1)) {
            let run_up = self.board.empty_run(at, way);
            let victim = next(*run_up.last().unwrap_or(&at), way);
            let is_enemy =
                self.board.get(victim).is_some_and(|met| met.colour != self.piece.colour);
            if !is_enemy || run_up.len() >= range(self.piece) {
                continue;
            }
            for landing in self.board.empty_run(victim, way).into_iter().take(range(self.piece)) {
                jumped = true;
                let crowns_now = rules == RuleSet::Plyyard;
                let further = Self {
                    board: self.board.with(victim, None),
                    piece: if crowns_now { crowned(self.piece, landing) } else { self.piece },
                    path: [&self.path[..], &[landing]].concat(),
                    victims: [&self.victims[..], &[victim]].concat(),
                    way,
                };
                further.go_on(rules, routes);
            }
        }
        if !jumped && !self.victims.is_empty() {
            routes.push(self.board.put_down(self.piece, &self.path, &self.victims));
        }
    }
}

#[derive(Clone, Copy)]
struct Board([[Option<Piece>; 8]; 8]);

impl Board {
    fn get(&self, cell: Cell) -> Option<Piece> {
        if is_on_board(cell) { self.0[cell.0 as usize][cell.1 as usize] } else { None }
    }

    fn with(mut self, (file, rank): Cell, piece: Option<Piece>) -> Self {
        self.0[file as usize][rank as usize] = piece;
        self
    }

    /// The empty cells beyond `from`, up to a piece or the edge.
    fn empty_run(&self, from: Cell, way: Cell) -> Vec<Cell> {
        std::iter::successors(Some(next(from, way)), |&cell| Some(next(cell, way)))
            .take_while(|&cell| is_on_board(cell) && self.get(cell).is_none())
            .collect()
    }

    /// Ends the move of a piece that is off the board.
    fn put_down(&self, piece: Piece, path: &[Cell], victims: &[Cell]) -> SlowRoute {
        let end = *path.last().unwrap();
        let board = self.with(end, Some(crowned(piece, end)));
        let pieces = cells().filter_map(|cell| Some((square(cell), board.get(cell)?)));
        SlowRoute {
            squares: path.iter().copied().map(square).collect(),
            victims: victims.iter().copied().map(square).collect(),
            result: Position::new(!piece.colour, pieces).unwrap(),
        }
    }
}

/// Each of the mover's pieces with its cell, and the board without it.
fn lifted_pieces(position: &Position) -> Vec<(Board, Cell, Piece)> {
    let empty = Board([[None; 8]; 8]);
    let board =
        cells().fold(empty, |board, cell| board.with(cell, position.piece_at(square(cell))));
    cells()
        .filter_map(|cell| Some((cell, board.get(cell)?)))
        .filter(|(_, piece)| piece.colour == position.turn())
        .map(|(cell, piece)| (board.with(cell, None), cell, piece))
        .collect()
}

fn ways(piece: Piece) -> Vec<Cell> {
    match (piece.kind, piece.colour) {
        (Kind::King, _) => vec![(-1, 0), (1, 0), (0, 1), (0, -1)],
        (Kind::Man, Colour::White) => vec![(-1, 0), (1, 0), (0, 1)],
        (Kind::Man, Colour::Black) => vec![(-1, 0), (1, 0), (0, -1)],
    }
}

/// How far a piece may go: in a step, to its victim, and behind it.
fn range(piece: Piece) -> usize {
    if piece.kind == Kind::King { 7 } else { 1 }
}

fn crowned(piece: Piece, (_, rank): Cell) -> Piece {
    let far_rank = if piece.colour == Colour::White { 7 } else { 0 };
    if rank == far_rank { Piece { kind: Kind::King, ..piece } } else { piece }
}

fn cells() -> impl Iterator<Item = Cell> {
    (0..8).flat_map(|rank| (0..8).map(move |file| (file, rank)))
}

fn next(cell: Cell, way: Cell) -> Cell {
    (cell.0 + way.0, cell.1 + way.1)
}

fn is_on_board((file, rank): Cell) -> bool {
    (0..8).contains(&file) && (0..8).contains(&rank)
}

fn square((file, rank): Cell) -> Square {
    Square::new(file as u8, rank as u8).unwrap()
}
