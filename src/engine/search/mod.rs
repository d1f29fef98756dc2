//! The search: iterative deepening over a principal-variation search, on one thread or several.

mod budget;
mod captures;
mod contest;
mod endgame;
mod hash;
mod hunt;
mod memory;
mod node;
mod ordering;
mod picker;
mod pruning;
mod root;
mod steps;
mod tension;
mod tree;

use std::{iter, thread};

pub(super) use memory::Memory;

use self::{
    budget::Budget,
    node::{MAX_DEPTH, Node},
    root::{Candidate, Finding},
    tree::Tree,
};
use super::{
    Analysis, Score, Search,
    eval::{Network, material},
    score::is_proven,
    skill::Skill,
    tables::Tables,
};
use crate::rules::Game;

/// One search: all that its threads share, but for the hash table.
pub(super) struct Task<'a> {
    game: &'a Game,
    network: &'a Network,
    tables: Option<&'a Tables>,
    budget: Budget<'a>,
    depth: i32,
    candidates: Vec<Candidate>,
    /// The score of the root, if the endgame tables have it.
    known: Option<i32>,
}

impl<'a> Task<'a> {
    /// `None` if there is no move to look for.
    pub fn new(
        game: &'a Game,
        search: &'a Search,
        skill: &Skill,
        network: &'a Network,
        tables: &'a Tables,
    ) -> Option<Self> {
        let mut budget = Budget::new(search, skill);
        if game.outcome().is_some() {
            return None;
        }
        let position = game.position();
        let mut moves = position.legal_moves(game.rules()).to_vec();
        moves.retain(|candidate| !search.excluded.contains(candidate));
        let tables = Some(tables).filter(|tables| !tables.is_empty() && !skill.ignores_tables);
        let known = tables.and_then(|tables| endgame::keep_best(game, tables, &mut moves));
        let mut chance = fastrand::Rng::with_seed(skill.seed);
        let candidate = |played| Candidate::new(played, chance.i32(0..=skill.whim));
        let mut candidates: Vec<_> = moves.into_iter().map(candidate).collect();
        // The order is all there is to go by if the budget ends before the first depth does.
        candidates.sort_by_cached_key(|it| material(&position.play(it.played)) - it.whim);
        if skill.careless {
            candidates.truncate(1);
        }
        if search.level.is_some() && (candidates.len() == 1 || known.is_some()) {
            budget.hurry();
        }
        let depth = search.depth.into_iter().chain(skill.depth).min();
        let depth = depth.map_or(MAX_DEPTH, i32::from).clamp(1, MAX_DEPTH);
        let task = Self { game, network, tables, budget, depth, candidates, known };
        (!task.candidates.is_empty()).then_some(task)
    }

    /// Every thread searches the whole tree. The helpers' work reaches the first thread through
    /// the hash table.
    pub fn run(
        &self,
        memory: &mut Memory,
        mut report: Option<&mut dyn FnMut(&Analysis)>,
    ) -> Option<Analysis> {
        let (hash, orderings) = memory.begin_search();
        let (own, helpers) = orderings.split_first_mut()?;
        let root = Node::root(self.game);
        let finding = thread::scope(|scope| {
            for ordering in helpers {
                let help = move || Tree::new(self, hash, ordering).deepen(&root, &mut |_| {});
                // The search is sound with fewer threads than were asked for.
                drop(thread::Builder::new().spawn_scoped(scope, help));
            }
            let finding = Tree::new(self, hash, own).deepen(&root, &mut |finding| {
                if let Some(report) = &mut report
                    && let Some(analysis) = self.analysis(finding)
                {
                    report(&analysis);
                }
            });
            self.budget.end();
            finding
        });
        self.analysis(&finding)
    }

    fn analysis(&self, finding: &Finding) -> Option<Analysis> {
        let mut position = *self.game.position();
        let mut line = Vec::new();
        for &played in iter::once(&finding.best).chain(&finding.replies) {
            line.push(position.route_of(self.game.rules(), played)?);
            position = position.play(played);
        }
        let searched = Score(finding.score);
        let score = self.known.filter(|_| searched.mate_in().is_none()).map_or(searched, Score);
        Some(Analysis {
            best: line.first()?.clone(),
            line,
            score,
            depth: finding.depth as u8,
            nodes: self.budget.nodes(),
            exact: score.mate_in().is_some()
                || self.known == Some(0)
                || (is_proven(score.0) && endgame::wins_hold(self.game)),
        })
    }
}
