//! Works out the opening book by drop-out expansion.
//!
//! To expand a position is to search each of its moves, which leads to a new leaf with that
//! score. The scores are backed up by negamax. The next leaves to expand are those with the cheapest
//! lines, where a line costs something for each ply, and all that its moves lose against the best. So
//! good lines grow deep, and doubtful ones drop out early.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap},
    fs,
    path::PathBuf,
};

use dama::{
    engine::{
        Engine, Search,
        book::{self, BookEntry, WIDEST_LOSS},
    },
    rules::{Game, Position, RuleSet},
};

use crate::{Result, about};

/// People play anything at first, so every position in which one of this many plies is played is expanded.
const FULL_WIDTH_PLIES: usize = 4;
/// Every line of best and second-best moves is this long, whatever size is asked for.
const MAIN_LINE_PLIES: usize = 10;
/// What a ply adds to the cost of a line, in centimen. More makes the book wider and shallower.
const PLY_COST: i32 = 12;
/// How many leaves are expanded before the scores are backed up again.
const BATCH: usize = 32;
/// No side line is added beyond this many entries for one rule set, which keeps the file under 1 MB.
const MOST_ENTRIES: usize = 60_000;

#[derive(clap::Args)]
pub struct Args {
    /// The file to write
    output: PathBuf,
    /// Positions to expand for each rule set, or more if the main lines need them
    #[arg(long, default_value_t = 7_000)]
    positions: usize,
    /// Nodes for each move that gets a score
    #[arg(long, default_value_t = 16_000, value_parser = clap::value_parser!(u64).range(1_000..=1 << 40))]
    nodes: u64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut entries = Vec::new();
        for rules in RuleSet::ALL {
            let mut graph = Graph::new(rules, self.nodes);
            graph.grow(self.positions);
            entries.extend(graph.entries());
            eprintln!("{rules}: {} positions expanded", graph.expanded().count());
        }
        let bytes = BookEntry::write_all(entries);
        eprintln!("{} bytes", bytes.len());
        Ok(fs::write(&self.output, bytes).map_err(about(&self.output))?)
    }
}

/// Positions, each once with its mirror images. The start is the first.
struct Graph {
    rules: RuleSet,
    engine: Engine,
    nodes_per_move: u64,
    vertices: Vec<Vertex>,
    by_key: HashMap<u64, usize>,
}

struct Vertex {
    position: Position,
    /// For the side to move. None until a search has looked at a move that leads here.
    score: Option<i32>,
    /// Where its legal moves lead, once it is expanded.
    successors: Vec<usize>,
}

impl Graph {
    fn new(rules: RuleSet, nodes_per_move: u64) -> Self {
        let (vertices, by_key) = Default::default();
        let mut graph = Self { rules, engine: Engine::new(), nodes_per_move, vertices, by_key };
        graph.vertex_of(Position::START);
        graph
    }

    fn grow(&mut self, positions: usize) {
        for plies in 1..=FULL_WIDTH_PLIES {
            for index in self.all_lines(plies) {
                self.expand(index);
            }
        }
        loop {
            self.back_up();
            let mut batch = self.main_lines();
            batch.retain(|&index| self.can_expand(index));
            if batch.is_empty() {
                let room = positions.saturating_sub(self.expanded().count());
                let open = self.by_cost().into_iter().filter(|&index| self.can_expand(index));
                batch.extend(open.take(room.min(BATCH)));
            }
            if batch.is_empty() {
                return;
            }
            for index in batch {
                self.expand(index);
            }
        }
    }

    /// Gives a score to each move that leads to a new position.
    fn expand(&mut self, index: usize) {
        let position = self.vertices[index].position;
        let (mut successors, mut known, mut new) = (Vec::new(), Vec::new(), HashMap::new());
        for &played in &position.legal_moves(self.rules) {
            let vertices = self.vertices.len();
            let next = self.vertex_of(position.play(played));
            if next < vertices {
                known.push(played);
            } else {
                new.insert(played, next);
            }
            successors.push(next);
        }
        let search = Search::new().nodes(self.nodes_per_move * new.len() as u64).excluding(&known);
        for line in self.engine.analyse_lines(&Game::new(position, self.rules), &search, new.len())
        {
            self.vertices[new[&line.best.as_move()]].score = Some(-line.score.centimen());
        }
        self.vertices[index].successors = successors;
    }

    /// Negamax, on a graph in which sideways moves make circles. Going round for ever is a draw. So
    /// every expanded position begins at 0, and its score moves away from that only as far as one
    /// side can force it to.
    fn back_up(&mut self) {
        let expanded: Vec<_> = self.expanded().collect();
        for &index in &expanded {
            self.vertices[index].score = Some(0);
        }
        let mut has_changed = true;
        while has_changed {
            has_changed = false;
            for &index in expanded.iter().rev() {
                let best = self.scored_moves(index).map(|(score, _)| score).max();
                has_changed |= best != self.vertices[index].score;
                self.vertices[index].score = best;
            }
        }
    }

    fn can_expand(&self, index: usize) -> bool {
        let Vertex { position, successors, .. } = &self.vertices[index];
        successors.is_empty() && Game::new(*position, self.rules).outcome().is_none()
    }

    fn all_lines(&self, plies: usize) -> Vec<usize> {
        self.within(plies, |index| self.vertices[index].successors.clone())
    }

    fn main_lines(&self) -> Vec<usize> {
        self.within(MAIN_LINE_PLIES, |index| self.best_two(index))
    }

    /// The positions in which one of a game's first `plies` can be played, if it keeps to `moves`.
    fn within(&self, plies: usize, moves: impl Fn(usize) -> Vec<usize>) -> Vec<usize> {
        let (mut found, mut is_found) = (vec![0], vec![false; self.vertices.len()]);
        is_found[0] = true;
        let mut done = 0;
        for _ in 1..plies {
            let next: Vec<_> = found[done..].iter().flat_map(|&index| moves(index)).collect();
            done = found.len();
            found
                .extend(next.into_iter().filter(|&it| !std::mem::replace(&mut is_found[it], true)));
        }
        found
    }

    /// Where the two best moves lead, and any that tie with them.
    fn best_two(&self, index: usize) -> Vec<usize> {
        let mut moves: Vec<_> = self.book_moves(index).collect();
        moves.sort_unstable();
        let most = moves.get(1).map_or(0, |&(loss, _)| loss);
        moves.into_iter().filter(|&(loss, _)| loss <= most).map(|(_, next)| next).collect()
    }

    /// Every position that book moves lead to, by the cost of its cheapest line (Dijkstra).
    fn by_cost(&self) -> Vec<usize> {
        let (mut found, mut is_found) = (Vec::new(), vec![false; self.vertices.len()]);
        let mut queue = BinaryHeap::from([Reverse((0, 0))]);
        while let Some(Reverse((cost, index))) = queue.pop() {
            if !std::mem::replace(&mut is_found[index], true) {
                found.push(index);
                let moves = self.book_moves(index);
                queue.extend(moves.map(|(loss, next)| Reverse((cost + PLY_COST + loss, next))));
            }
        }
        found
    }

    /// What each loses against the best, and where it leads.
    fn book_moves(&self, index: usize) -> impl Iterator<Item = (i32, usize)> {
        let best = self.vertices[index].score.unwrap_or_default();
        let losses = self.scored_moves(index).map(move |(score, next)| (best - score, next));
        losses.filter(|&(loss, _)| loss <= WIDEST_LOSS)
    }

    fn scored_moves(&self, index: usize) -> impl Iterator<Item = (i32, usize)> {
        let successors = self.vertices[index].successors.iter();
        successors.filter_map(|&next| Some((-self.vertices[next].score?, next)))
    }

    fn expanded(&self) -> impl Iterator<Item = usize> {
        (0..self.vertices.len()).filter(|&index| !self.vertices[index].successors.is_empty())
    }

    fn vertex_of(&mut self, position: Position) -> usize {
        *self.by_key.entry(book::key(&position, self.rules)).or_insert_with(|| {
            let successors = Vec::new();
            self.vertices.push(Vertex { position, score: None, successors });
            self.vertices.len() - 1
        })
    }

    /// The expanded positions, and those that their book moves lead to. Where there is no room for
    /// a side line, its first position stays as a leaf, with the score that was backed up.
    fn entries(&self) -> Vec<BookEntry> {
        let needed = [self.all_lines(FULL_WIDTH_PLIES), self.main_lines()].concat();
        let mut is_expanded = HashMap::new();
        for (rank, &index) in needed.iter().chain(&self.by_cost()).enumerate() {
            let has_room = rank < needed.len() || is_expanded.len() < MOST_ENTRIES;
            if has_room && !self.vertices[index].successors.is_empty() {
                is_expanded.insert(index, true);
                for (_, next) in self.book_moves(index) {
                    is_expanded.entry(next).or_insert(false);
                }
            }
        }
        let entry = |(index, is_expanded): (usize, bool)| {
            let Vertex { position, score, .. } = &self.vertices[index];
            Some(BookEntry::new(book::key(position, self.rules), (*score)? as i16, is_expanded))
        };
        is_expanded.into_iter().filter_map(entry).collect()
    }
}
