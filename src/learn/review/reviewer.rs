//! The searches behind a review.
//!
//! In each position the engine looks for the best move other than the one that was played. The
//! played move is worth what the next position is, and a position is worth the better of the two.
//! So a forced move needs no search, and the graph only ever falls for the side that moves.
//!
//! Every position gets a short search. Then, one at a time, the search that is most in doubt for
//! its cost is made again at six times the length, until none is worth it or the nodes are spent.
//!
//! The result depends on the moves alone: every limit is in nodes, and the engine is the review's
//! own. It has no endgame tables, since a bot can gain or lose those between two reviews.

use std::{iter::successors, ops::RangeInclusive, sync::LazyLock};

use super::{
    Review, advantage_of,
    doubt::{Estimate, doubts},
    is_as_good, sign,
};
use crate::{
    engine::{Analysis, Engine, MATE, Search},
    learn::shot::{self, Aim},
    rules::{Game, Outcome, Position, Route, RuleSet},
};

/// Raise this with any change to how a review is made, so that stored ones are made anew.
const METHOD: u32 = 4;

const FIRST_NODES: u64 = 4_000;
const GROWTH: u64 = 6;
/// Of one search, which the AI's moves may have to wait for.
const MOST_NODES: u64 = affordable(864_000);
/// A game's searches have this many nodes for each ply, as if its length were within these.
const NODES_PER_PLY: u64 = affordable(140_000);
const PLIES_PAID_FOR: RangeInclusive<u64> = 60..=200;
/// A search needs this much [doubt](doubts) for each of its nodes. That gives a level position
/// 144,000, with which it finds most of the combinations that both players overlooked, or only
/// 24,000 if those settle it.
const LEAST_DOUBT_PER_NODE: f32 = 1.2e-7;
/// A longer search that moves the score by no more than this has settled it, in hundredths of a man.
const SETTLED_WITHIN: i32 = 1;
/// A lead grows with the depth of the search, by about this many percent up to one that is twenty
/// times as long, and by one more for each piece that has left the board. Without allowing for that, a
/// review would be too lenient.
const LEAD_GROWTH_PERCENT: i32 = 5;
const PIECES_AT_THE_START: i32 = 32;
/// For the search of forcing moves alone.
const NODES_PER_SHOT: usize = 15_000;
/// A step ends once it has used this many nodes.
const NODES_PER_STEP: u64 = affordable(100_000);
/// For each of the two moves that an [`Alternative`] compares.
const PRACTICE_NODES: u64 = affordable(400_000);
/// Each review that is under way holds a table of this size.
const HASH_MEGABYTES: usize = 4;
const LONGEST_LINE: usize = 20;

/// A debug build searches some thirty times slower, so it keeps to short searches.
const fn affordable(nodes: u64) -> u64 {
    if cfg!(debug_assertions) { nodes / 32 } else { nodes }
}

/// Works a review out in short steps.
pub struct Reviewer {
    game: Game,
    engine: Engine,
    /// One for each position.
    rivals: Vec<Rival>,
    /// The score of the last position if the game ended there, and otherwise the lowest there is.
    result: i32,
    /// The sum of the searches' limits so far, and the most that it may become.
    spent: u64,
    budget: u64,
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
    /// Its last search has confirmed the one before, and no combination speaks against them.
    is_settled: bool,
    /// How many pieces its position has.
    pieces: i32,
    /// The line of a combination that the position has. It is looked for before the second search.
    shot: Option<Game>,
}

impl Rival {
    /// What a far longer search is expected to score.
    fn centimen(&self) -> Option<i32> {
        let Analysis { score, exact, .. } = self.found.as_ref()?;
        let percent = LEAD_GROWTH_PERCENT + (PIECES_AT_THE_START - self.pieces).max(0);
        Some(score.centimen() + if *exact { 0 } else { score.centimen() * percent / 100 })
    }

    fn estimate(&self) -> Option<Estimate> {
        Some(Estimate { centimen: self.centimen()?, is_settled: self.is_settled })
    }

    fn next_limit(&self) -> u64 {
        FIRST_NODES.max(GROWTH * self.limit)
    }

    /// The limits of the searches that it is still worth, as long as its doubt stays the same.
    fn limits_worth(&self, doubt: f32) -> impl Iterator<Item = u64> {
        let is_open = self.found.as_ref().is_some_and(|it| !it.exact);
        let most = MOST_NODES.min((doubt / LEAST_DOUBT_PER_NODE) as u64);
        successors(is_open.then(|| self.next_limit()), |limit| Some(GROWTH * limit))
            .take_while(move |&limit| limit <= most)
    }
}

impl Reviewer {
    /// Nothing is searched yet.
    pub fn new(game: Game) -> Self {
        let result = match game.outcome().map(Outcome::winner) {
            Some(None) => 0,
            Some(Some(winner)) if winner == game.position().turn() => MATE,
            _ => -MATE,
        };
        let rivals = vec![Rival::default(); game.routes().len() + 1];
        let engine = Engine::with_hash(HASH_MEGABYTES);
        let plies = game.routes().len() as u64;
        let budget = FIRST_NODES * (plies + 1)
            + NODES_PER_PLY * plies.clamp(*PLIES_PAID_FOR.start(), *PLIES_PAID_FOR.end());
        Self { game, engine, rivals, result, spent: 0, budget, percent_done: 0 }
    }

    /// Tells this build's reviews from those of a build that may judge otherwise. It includes the
    /// result of a small search, which any change to the search or to the weights is likely to alter.
    pub fn signature() -> u32 {
        static SIGNATURE: LazyLock<u32> = LazyLock::new(|| {
            let game = Game::new(Position::START, RuleSet::Plyyard);
            let found = Engine::with_hash(HASH_MEGABYTES).analyse(&game, &Search::new().depth(8));
            let found = found.map(|it| (it.nodes, it.score.centimen()));
            crc32fast::hash(format!("{METHOD} {MOST_NODES} {found:?}").as_bytes())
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

    /// Searches for a fifth of a second at most. The last step returns the review.
    pub fn step(&mut self) -> Option<Review> {
        let end = self.spent + NODES_PER_STEP;
        while self.spent < end {
            let Some(ply) = self.unsearched().or_else(|| self.most_in_doubt()) else {
                return Some(self.review());
            };
            self.search(ply);
        }
        // Doubts come and go, so this is an estimate, and it must not go back.
        let percent = 100 * self.spent / self.expected_nodes();
        self.percent_done = self.percent_done.max(percent.min(99) as usize);
        None
    }

    /// The first searches go from the end backwards, so that each finds what followed in the hash table.
    fn unsearched(&self) -> Option<usize> {
        self.rivals.iter().rposition(|rival| rival.limit == 0)
    }

    /// The position whose next search has the most doubt for its nodes.
    fn most_in_doubt(&self) -> Option<usize> {
        let worth = self.rivals_in_doubt().enumerate().filter_map(|(ply, (rival, doubt))| {
            let limit = rival.limits_worth(doubt).next()?;
            (self.spent + limit <= self.budget).then_some((ply, doubt / limit as f32))
        });
        worth.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(ply, _)| ply)
    }

    fn rivals_in_doubt(&self) -> impl Iterator<Item = (&Rival, f32)> {
        let scores = self.rivals.iter().map(Rival::estimate).zip(self.played_scores());
        self.rivals.iter().zip(doubts(scores))
    }

    fn expected_nodes(&self) -> u64 {
        if self.unsearched().is_some() {
            return self.budget;
        }
        let left = self.rivals_in_doubt().flat_map(|(rival, doubt)| rival.limits_worth(doubt));
        self.budget.min(self.spent + left.sum::<u64>())
    }

    fn search(&mut self, ply: usize) {
        let (rival, played) = (&mut self.rivals[ply], self.game.routes().get(ply));
        let game = self.game.at_ply(ply);
        if rival.limit == FIRST_NODES {
            let shot = shot::find(*game.position(), game.rules(), Aim::Material, NODES_PER_SHOT);
            rival.shot = shot.map(|it| it.line);
        }
        rival.nodes += rival.shot.as_ref().map_or(0, |line| rehearse(&mut self.engine, line));
        rival.limit = rival.next_limit();
        rival.pieces = game.position().occupied().len() as i32;
        let search = Search::new().nodes(rival.limit);
        let search = search.excluding(played.map(Route::as_move).as_slice());
        let before = rival.centimen();
        rival.found = self.engine.analyse(&game, &search);
        let change = before.zip(rival.centimen()).map(|(before, now)| (now - before).abs());
        rival.is_settled = rival.shot.is_none() && change.is_some_and(|it| it <= SETTLED_WITHIN);
        rival.nodes += rival.found.as_ref().map_or(0, |it| it.nodes);
        // The limit is what counts, since positions with long captures use it up in few nodes.
        self.spent += rival.limit;
    }

    /// For each position, the score of the move that was played there.
    fn played_scores(&self) -> Vec<i32> {
        let mut scores = vec![self.result; self.rivals.len()];
        for ply in (1..scores.len()).rev() {
            let next = self.score(ply, scores[ply]);
            // A forced end is one ply further away, so that the lines take the quickest win.
            scores[ply - 1] = -next + if next.abs() > MATE / 2 { next.signum() } else { 0 };
        }
        scores
    }

    /// The score of a position whose played move has this one.
    fn score(&self, ply: usize, played: i32) -> i32 {
        self.rivals[ply].centimen().map_or(played, |rival| rival.max(played))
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
                && rival.centimen() > Some(played[ply])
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

/// Searches the attacker's positions in a combination from its end backwards, which leaves it in the
/// hash table. Unaided, the engine can take a million nodes to see a long one. Returns the nodes.
fn rehearse(engine: &mut Engine, line: &Game) -> u64 {
    let (plies, search) = ((2..line.routes().len()).step_by(2), Search::new().nodes(FIRST_NODES));
    plies
        .rev()
        .filter_map(|ply| engine.analyse(&line.at_ply(ply), &search))
        .map(|it| it.nodes)
        .sum()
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::Fen;

    #[test]
    fn a_score_is_settled_once_a_longer_search_repeats_it_unless_there_is_a_combination() {
        let settled_after_each_search = |fen: &str| {
            let Fen(position) = fen.parse().unwrap();
            let mut reviewer = Reviewer::new(Game::new(position, RuleSet::Plyyard));
            [(); 2].map(|()| {
                reviewer.search(0);
                reviewer.rivals[0].is_settled
            })
        };
        assert_eq!(settled_after_each_search("W:WKa1:BKh8"), [false, true]);
        assert_eq!(settled_after_each_search("W:Wd4:Bd5"), [false, false]);
    }
}
