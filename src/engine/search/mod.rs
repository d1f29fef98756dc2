//! The search. This file runs its threads (Lazy SMP) and turns their result into analyses. Read on
//! in `root` for iterative deepening, and in `pvs` for the tree.
//!
//! Captures are compulsory, so the game turns on combinations: runs of sacrifices that each force
//! the reply. So `steps` tells which steps offer a piece or parry a threat, and `ordering` and
//! `pruning` treat those apart from quiet ones.

mod endgame;
mod limits;
mod node;
mod ordering;
mod pruning;
mod pvs;
mod root;
mod steps;
mod task;
mod transposition;

use std::{cmp::Reverse, collections::TryReserveError, iter, thread};

pub(super) use task::Task;

use self::{
    ordering::History, pvs::Searcher, root::Iteration, task::RootMove,
    transposition::TranspositionTable,
};
use super::{
    analysis::Analysis,
    request::Search,
    score::{Score, is_proven},
    skill::Skill,
};

/// A line that is shorter than this, and than the search was deep, is continued.
const MIN_LINE_PLIES: usize = 12;
/// The size of each search that continues a line.
const CONTINUATION_NODES: u64 = 1_000;

/// Hears the lines of each finished iteration.
pub(super) type Report<'a> = &'a mut dyn FnMut(&[Analysis]);

/// What one search hands on to the next: the transposition table, and each thread's history.
pub(super) struct Memory {
    table: TranspositionTable,
    main: History,
    helpers: Vec<History>,
}

impl Memory {
    pub fn new(table_bytes: usize) -> Self {
        let table = TranspositionTable::new(table_bytes);
        Self { table, main: History::new(), helpers: Vec::new() }
    }

    /// Just enough for one search of this many nodes.
    pub fn for_nodes(nodes: u64) -> Self {
        Self::new(nodes as usize * 8)
    }

    pub fn resize(&mut self, table_bytes: usize) -> Result<(), TryReserveError> {
        self.table.resize(table_bytes)
    }

    pub fn set_threads(&mut self, threads: usize) {
        self.helpers.resize_with(threads.saturating_sub(1), History::new);
    }

    pub fn clear(&mut self) {
        self.table.clear();
        self.main = History::new();
        self.helpers.fill_with(History::new);
    }
}

/// Every thread searches the whole tree. The helpers' work reaches the main thread through the
/// transposition table.
pub(super) fn run(task: &Task, memory: &mut Memory, mut report: Option<Report>) -> Vec<Analysis> {
    memory.table.new_search();
    let Memory { table, main, helpers } = memory;
    let table = &*table;
    let last = thread::scope(|scope| {
        for history in helpers {
            let help = move || Searcher::new(task, table, history).iterative_deepening(&mut |_| {});
            // The search is sound with fewer threads than were asked for.
            drop(thread::Builder::new().spawn_scoped(scope, help));
        }
        let last = Searcher::new(task, table, main).iterative_deepening(&mut |iteration| {
            if let Some(report) = &mut report {
                report(&analyses(task, iteration));
            }
        });
        task.limits.stop();
        last
    });
    let mut found = analyses(task, &last);
    for analysis in &mut found {
        continue_line(task, memory, analysis);
    }
    found
}

fn analyses(task: &Task, iteration: &Iteration) -> Vec<Analysis> {
    let mut best: Vec<_> = iteration.best.iter().collect();
    best.sort_by_key(|root_move| Reverse(root_move.add_noise(score(task, root_move).0)));
    best.into_iter().filter_map(|root_move| analysis(task, root_move, iteration.depth)).collect()
}

/// The tables' score goes before any of the search but a mate.
fn score(task: &Task, root_move: &RootMove) -> Score {
    let searched = Score(root_move.score);
    let verdict = root_move.verdict.filter(|_| searched.mate_in().is_none());
    verdict.map_or(searched, |verdict| Score(endgame::root_score(task.game, verdict)))
}

fn analysis(task: &Task, root_move: &RootMove, depth: i32) -> Option<Analysis> {
    let mut position = *task.game.position();
    let mut line = Vec::new();
    for &played in iter::once(&root_move.played).chain(&root_move.replies) {
        line.push(position.route_of(task.game.rules(), played)?);
        position = position.play(played);
    }
    let score = score(task, root_move);
    Some(Analysis {
        best: line.first()?.clone(),
        line,
        score,
        depth: depth as u8,
        nodes: task.limits.nodes(),
        exact: score.mate_in().is_some()
            || (root_move.verdict.is_some()
                && score.0 == 0
                && endgame::draws_hold(task.game, task.tables))
            || (is_proven(score.0) && endgame::wins_hold(task.game, task.tables)),
    })
}

/// A principal variation breaks off at a probe of the endgame tables, and when time runs out after
/// a fail high. Small searches from its end, guided by the transposition table, supply the rest.
fn continue_line(task: &Task, memory: &mut Memory, analysis: &mut Analysis) {
    let plies_to_mate = analysis.score.plies_to_mate().map(|plies| plies as usize);
    let wanted = plies_to_mate.unwrap_or(usize::from(analysis.depth).min(MIN_LINE_PLIES));
    let line = &mut analysis.line;
    if line.len() >= wanted {
        return;
    }
    let (mut game, mut played) = (task.game.clone(), 0);
    while line.len() < wanted
        && line[played..].iter().all(|route| game.play(route.squares()).is_ok())
    {
        played = line.len();
        let search = Search::new().depth((wanted - played) as u8).nodes(CONTINUATION_NODES);
        let Some(rest) = Task::new(&game, &search, &Skill::default(), 1, task.network, task.tables)
        else {
            return;
        };
        let mut searcher = Searcher::new(&rest, &memory.table, &mut memory.main);
        let Some(found) = analyses(&rest, &searcher.iterative_deepening(&mut |_| {})).pop() else {
            return;
        };
        line.extend(found.line);
    }
}
