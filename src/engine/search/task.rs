//! What the threads of one search share: the game, the limits and the root's moves.

use std::cmp::Reverse;

use super::{endgame, limits::Limits, node::MAX_DEPTH};
use crate::{
    engine::{
        eval::{Network, material},
        request::Search,
        score::is_proven,
        skill::{Skill, Vision},
        tables::{Tables, Verdict},
    },
    rules::{Game, Move},
};

pub(in crate::engine) struct Task<'a> {
    pub(super) game: &'a Game,
    pub(super) network: &'a Network,
    pub(super) tables: Option<&'a Tables>,
    pub(super) limits: Limits<'a>,
    pub(super) vision: Option<Vision>,
    pub(super) max_depth: i32,
    /// The search ends once it has found a mate within this many plies.
    pub(super) mate_plies: Option<i32>,
    /// How many of the best moves get an exact score and a line (multi-PV).
    pub(super) lines: usize,
    /// Never empty, and in the order of their verdicts.
    pub(super) root_moves: Vec<RootMove>,
}

impl<'a> Task<'a> {
    /// `None` if there is no move to look for.
    pub fn new(
        game: &'a Game,
        search: &'a Search,
        skill: &Skill,
        lines: usize,
        network: &'a Network,
        tables: Option<&'a Tables>,
    ) -> Option<Self> {
        let mut limits = Limits::new(search, skill);
        if game.outcome().is_some() {
            return None;
        }
        let tables = tables.filter(|tables| !tables.is_empty() && !skill.ignores_tables);
        let root_moves = root_moves(game, search, skill, tables);
        let is_forced = root_moves.first()?.verdict.is_some() || root_moves.len() == 1;
        if is_forced && search.is_for_play() {
            limits.limit_to_forced_move();
        }
        let mate_plies = search.mate.map(|moves| 2 * i32::from(moves.max(1)) - 1);
        let depths = search.depth.into_iter().chain(skill.depth).map(i32::from);
        let depths = depths.chain(mate_plies.map(depth_to_settle));
        let max_depth = depths.fold(MAX_DEPTH, i32::min).max(1);
        let lines = lines.min(root_moves.len());
        let task = Self {
            game,
            network,
            tables,
            limits,
            vision: skill.vision,
            max_depth,
            mate_plies,
            lines,
            root_moves,
        };
        (lines > 0).then_some(task)
    }
}

/// The depth at which the search, even with its reductions, misses no mate within `plies`.
pub(super) fn depth_to_settle(plies: i32) -> i32 {
    2 * plies + 1
}

/// A move that may be played, and what the search last found for it.
#[derive(Clone)]
pub(super) struct RootMove {
    pub played: Move,
    /// The centimen that a weakened search adds to its score.
    pub noise: i32,
    /// What the endgame tables say of it. This goes before the score: the best win is the one
    /// nearest to the next capture or promotion, or the engine might win for ever and never end.
    pub verdict: Option<Verdict>,
    pub score: i32,
    /// The rest of its principal variation.
    pub replies: Vec<Move>,
}

impl RootMove {
    /// Noise leaves proven scores alone, so it never makes a longer win the better one.
    pub fn add_noise(&self, score: i32) -> i32 {
        if is_proven(score) { score } else { score + self.noise }
    }

    pub fn remove_noise(&self, score: i32) -> i32 {
        if is_proven(score) { score } else { score - self.noise }
    }
}

fn root_moves(
    game: &Game,
    search: &Search,
    skill: &Skill,
    tables: Option<&Tables>,
) -> Vec<RootMove> {
    let position = game.position();
    let mut moves = position.legal_moves(game.rules()).to_vec();
    moves.retain(|candidate| !search.excluded.contains(candidate));
    let verdicts = tables.and_then(|tables| endgame::root_verdicts(game, tables, &moves));
    let mut rng = fastrand::Rng::with_seed(skill.seed);
    let root_move = |(index, played)| RootMove {
        played,
        noise: rng.i32(0..=skill.noise),
        verdict: verdicts.as_ref().map(|verdicts| verdicts[index]),
        score: 0,
        replies: Vec::new(),
    };
    let mut moves: Vec<_> = moves.into_iter().enumerate().map(root_move).collect();
    // The order is all there is to go by if the search is stopped within its first iteration.
    moves.sort_by_cached_key(|it| {
        (Reverse(it.verdict), material(&position.play(it.played)) - it.noise)
    });
    moves
}
