//! The searches behind a review.
//!
//! In each position the engine looks for the best move other than the one that was played. The
//! played move is worth what the next position is, and a position is worth the better of the two.
//! So a forced move needs no search, and the graph only ever falls for the side that moves.
//!
//! The result depends on the moves alone: every limit is in nodes, and the engine is the review's
//! own. It has no endgame tables, since a bot can gain or lose those between two reviews.

use std::sync::LazyLock;

use super::{Grade, Review, advantage_of, is_as_good, sign};
use crate::{
    engine::{Analysis, Engine, Search},
    rules::{Game, Outcome, Position, Route, RuleSet},
};

/// Raise this with any change to how a review is made that [`PASSES`] does not show.
const METHOD: u32 = 1;

/// The first pass looks at every position, and the others only where a verdict is in doubt.
const PASSES: [Pass; 4] = [
    Pass::new(4_000, f32::INFINITY),
    Pass::new(16_000, 0.6),
    Pass::new(64_000, 0.3),
    Pass::new(256_000, 0.12),
];
/// A pass after the first ends with this many nodes, however long the game is.
const NODES_PER_PASS: u64 = 4_000_000;
/// A step ends once it has used this many nodes.
const NODES_PER_STEP: u64 = affordable(100_000);
/// For each of the two moves that an [`Alternative`] compares.
const PRACTICE_NODES: u64 = affordable(400_000);
/// Each review that is under way holds a table of this size.
const HASH_MEGABYTES: usize = 1;
const LONGEST_LINE: usize = 20;
/// The score of a game that has been won, as the engine counts it.
const WON: i32 = 30_000;

/// A debug build searches some thirty times slower, so it keeps to short searches.
const fn affordable(nodes: u64) -> u64 {
    const MOST_IN_DEBUG: u64 = 8_000;
    if cfg!(debug_assertions) && nodes > MOST_IN_DEBUG { MOST_IN_DEBUG } else { nodes }
}

#[derive(Debug)]
struct Pass {
    /// For each position.
    nodes: u64,
    /// It searches the positions whose [margin](Reviewer::margins) is smaller.
    margin: f32,
}

impl Pass {
    const fn new(nodes: u64, margin: f32) -> Self {
        Self { nodes: affordable(nodes), margin }
    }
}

/// Works a review out in short steps.
pub struct Reviewer {
    game: Game,
    engine: Engine,
    /// One for each position.
    rivals: Vec<Rival>,
    /// The score of the last position if the game ended there, and otherwise the lowest there is.
    result: i32,
    pass: usize,
    nodes_of_pass: u64,
    percent_done: usize,
}

/// The best move of a position other than the one that was played.
#[derive(Clone, Default)]
struct Rival {
    /// None until it is searched, and if there is no other move.
    found: Option<Analysis>,
    /// The limit of its last search.
    limit: u64,
    /// What all its searches have visited.
    nodes: u64,
}

impl Rival {
    fn centimen(&self) -> Option<i32> {
        self.found.as_ref().map(|it| it.score.centimen())
    }

    fn can_gain_from(&self, pass: &Pass) -> bool {
        let is_open = self.found.as_ref().map_or(self.limit == 0, |it| !it.exact);
        is_open && self.limit < pass.nodes
    }
}

impl Reviewer {
    /// Nothing is searched yet.
    pub fn new(game: Game) -> Self {
        let result = match game.outcome().map(Outcome::winner) {
            Some(None) => 0,
            Some(Some(winner)) if winner == game.position().turn() => WON,
            _ => -WON,
        };
        let rivals = vec![Rival::default(); game.routes().len() + 1];
        let engine = Engine::with_hash(HASH_MEGABYTES);
        Self { game, engine, rivals, result, pass: 0, nodes_of_pass: 0, percent_done: 0 }
    }

    /// Tells this build's reviews from those of a build that may judge otherwise. It includes the
    /// result of a small search, which any change to the search or to the weights is likely to alter.
    pub fn signature() -> u32 {
        static SIGNATURE: LazyLock<u32> = LazyLock::new(|| {
            let game = Game::new(Position::START, RuleSet::Plyyard);
            let found = Engine::with_hash(HASH_MEGABYTES).analyse(&game, &Search::new().depth(8));
            let found = found.map(|it| (it.nodes, it.score.centimen()));
            crc32fast::hash(format!("{METHOD} {PASSES:?} {found:?}").as_bytes())
        });
        *SIGNATURE
    }

    /// How much is done, in percent.
    pub fn progress(&self) -> usize {
        self.percent_done
    }

    /// How many nodes each position has had so far.
    pub fn nodes(&self) -> impl Iterator<Item = u64> {
        self.rivals.iter().map(|rival| rival.nodes)
    }

    /// Searches for less than a tenth of a second. The last step returns the review.
    pub fn step(&mut self) -> Option<Review> {
        let mut used = 0;
        while used < NODES_PER_STEP {
            let Some(pass) = PASSES.get(self.pass) else { return Some(self.review()) };
            let pending = self.pending(pass);
            let Some(&ply) = pending.last() else {
                (self.pass, self.nodes_of_pass) = (self.pass + 1, 0);
                continue;
            };
            self.search(ply, pass.nodes);
            // The limit is what counts, since positions with long captures use it up in few nodes.
            used += pass.nodes;
            self.nodes_of_pass += pass.nodes;
            let all = self.nodes_of_pass + pending.len() as u64 * pass.nodes;
            let percent = 100 * self.pass + (100 * self.nodes_of_pass / all) as usize;
            self.percent_done = self.percent_done.max(percent / PASSES.len());
        }
        None
    }

    /// The positions that are left for this pass, with the next one last. The first pass goes from
    /// the end backwards, so that each search finds what followed in the hash table. The others
    /// begin where the doubt is greatest.
    fn pending(&self, pass: &Pass) -> Vec<usize> {
        let mut plies: Vec<_> = (0..self.rivals.len()).collect();
        plies.retain(|&ply| self.rivals[ply].can_gain_from(pass));
        if self.pass > 0 {
            let margins = self.margins();
            plies.retain(|&ply| margins[ply] < pass.margin && self.nodes_of_pass < NODES_PER_PASS);
            plies.sort_by(|&one, &other| margins[other].total_cmp(&margins[one]));
        }
        plies
    }

    fn search(&mut self, ply: usize, limit: u64) {
        let played = self.game.routes().get(ply).map(Route::as_move);
        let search = Search::new().nodes(limit).excluding(played.as_slice());
        let found = self.engine.analyse(&self.game.at_ply(ply), &search);
        let nodes = self.rivals[ply].nodes + found.as_ref().map_or(0, |it| it.nodes);
        self.rivals[ply] = Rival { found, limit, nodes };
    }

    /// For each position, the score of the move that was played there.
    fn played_scores(&self) -> Vec<i32> {
        let mut scores = vec![self.result; self.rivals.len()];
        for ply in (1..scores.len()).rev() {
            let next = self.score(ply, scores[ply]);
            // A forced end is one ply further away, so that the lines take the quickest win.
            scores[ply - 1] = -next + if next.abs() > WON / 2 { next.signum() } else { 0 };
        }
        scores
    }

    /// The score of a position whose played move has this one.
    fn score(&self, ply: usize, played: i32) -> i32 {
        self.rivals[ply].centimen().map_or(played, |rival| rival.max(played))
    }

    /// For each position, how far its rival's advantage must be off to make or unmake a blunder.
    /// That can be an earlier move too, as long as the moves between were about the best.
    fn margins(&self) -> Vec<f32> {
        // The same for the advantage of the position itself.
        let mut of_position = f32::INFINITY;
        let margin = |(rival, played): (&Rival, i32)| {
            let Some(rival) = rival.centimen().map(advantage_of) else { return f32::INFINITY };
            let loss = rival - advantage_of(played);
            let own = (loss - Grade::Blunder.least_loss()).abs();
            let margin = own.min(of_position + (-loss).max(0.0));
            of_position = own.min(of_position + loss.max(0.0));
            // The scale flattens towards a won game, where it takes more to move an advantage.
            margin / (1.0 - rival * rival).sqrt().max(0.3)
        };
        self.rivals.iter().zip(self.played_scores()).map(margin).collect()
    }

    fn review(&self) -> Review {
        let played = self.played_scores();
        let first_sign = sign(self.game.start().turn());
        let signs = [first_sign, -first_sign].into_iter().cycle();
        let advantages = (0..played.len()).map(|ply| advantage_of(self.score(ply, played[ply])));
        let for_white = advantages.zip(signs).map(|(advantage, sign)| advantage * sign);
        Review::of(&self.game, for_white.collect(), |ply| self.line(ply, &played))
    }

    /// The best play from a position: the game's moves until a rival is better, and then its line.
    fn line(&self, from: usize, played: &[i32]) -> Vec<Route> {
        let mut line = Vec::new();
        for (ply, rival) in self.rivals.iter().enumerate().skip(from).take(LONGEST_LINE) {
            if let Some(better) = &rival.found
                && better.score.centimen() > played[ply]
            {
                line.extend_from_slice(&better.line);
                break;
            }
            line.extend(self.game.routes().get(ply).cloned());
        }
        line.truncate(LONGEST_LINE);
        line
    }
}

/// What the engine makes of a move that is tried in place of a bad one.
pub struct Alternative {
    /// Whether it loses next to nothing against the review's move.
    pub is_as_good: bool,
    /// The line that begins with it.
    pub analysis: Analysis,
}

impl Alternative {
    /// Searches the review's `better` move and `tried` alike. None if either cannot be played.
    pub fn of(game: &Game, better: &Route, tried: &Route) -> Option<Self> {
        let search = |route: &Route| {
            let mut others = game.position().legal_moves(game.rules()).to_vec();
            others.retain(|&other| other != route.as_move());
            let search = Search::new().nodes(PRACTICE_NODES).excluding(&others);
            Engine::with_hash(HASH_MEGABYTES).analyse(game, &search)
        };
        let (best, analysis) = (search(better)?, search(tried)?);
        Some(Self { is_as_good: is_as_good(best.score, analysis.score), analysis })
    }
}
