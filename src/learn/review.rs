//! The review of a game: how it stood after each move, where it turned, and why.

use std::{ops::Range, time::Duration};

use super::puzzles::{Motif, lead};
use crate::{
    engine::{Analysis, Engine, Score, Search},
    rules::{Colour, Game, Outcome, Route},
};

/// A lead of this many hundredths of a man is three quarters of the way to a won game.
const SCALE: f32 = 300.0;
/// An advantage beyond this is no longer level.
pub const EDGE: f32 = 0.2;
/// An advantage beyond this should win.
pub const DECISIVE: f32 = 0.7;
/// A smaller loss is within what two searches of one position differ by.
const NOISE: f32 = 0.04;
/// A game that is lost over this many plies or more has slipped away.
const SLOW_PLIES: usize = 10;

/// What a review found.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// One for each position, from -1 (Black wins) to 1 (White wins).
    pub advantages: Vec<f32>,
    /// White's and Black's, in percent. A side that never had a choice that mattered has none.
    pub accuracy: [Option<u8>; 2],
    /// The worst moves of both sides, in the order they were played.
    pub bad_moves: Vec<BadMove>,
}

/// A move that gave something away.
#[derive(Clone, Debug, PartialEq)]
pub struct BadMove {
    /// How many plies came before it.
    pub ply: usize,
    /// Who made it.
    pub colour: Colour,
    /// How much of its side's advantage it cost, from 0 to 2.
    pub loss: f32,
    /// What the engine would have played, and what follows.
    pub better: Vec<Route>,
    /// The engine's line after the move.
    pub punishment: Vec<Route>,
}

/// A [`BadMove`] without the engine's lines.
#[derive(Clone, Debug)]
pub struct FlaggedMove {
    pub ply: usize,
    pub colour: Colour,
    pub grade: Option<Grade>,
    /// The themes of the combination that could have been played instead.
    pub missed: Option<Vec<Motif>>,
    /// The themes of the combination that it gave the opponent.
    pub allowed: Option<Vec<Motif>>,
}

/// How bad a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// From a level position, it costs about half a man.
    Inaccuracy,
    /// It costs about a man.
    Mistake,
    /// It costs about two men or more.
    Blunder,
}

impl Grade {
    /// From the mildest to the worst.
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    fn of(loss: f32) -> Option<Self> {
        let thresholds = [0.15, 0.3, 0.55];
        Self::ALL.into_iter().zip(thresholds).rfind(|&(_, min)| loss >= min).map(|it| it.0)
    }
}

impl BadMove {
    /// None for a small loss, which is named only because the game slipped away there.
    pub fn grade(&self) -> Option<Grade> {
        Grade::of(self.loss)
    }

    /// What may be said of it without giving the engine's lines away. `game` is the reviewed one.
    pub fn flagged(&self, game: &Game) -> FlaggedMove {
        let (Self { ply, colour, .. }, grade, before) = (self, self.grade(), game.at_ply(self.ply));
        let combination = |from: &Game, line: &[Route], by: Colour| {
            let themes = Motif::of_combination(from, line, lead(before.position(), by))?;
            // A small loss cannot be a combination's, and a quiet line needs a larger one to be believed.
            let least =
                if themes == [Motif::QuietMove] { Grade::Mistake } else { Grade::Inaccuracy };
            (grade >= Some(least)).then_some(themes)
        };
        let missed = combination(&before, &self.better, *colour);
        let allowed = combination(&game.at_ply(ply + 1), &self.punishment, !*colour);
        FlaggedMove { ply: *ply, colour: *colour, grade, missed, allowed }
    }
}

impl Review {
    /// How `colour` stood after `plies`.
    pub fn advantage(&self, colour: Colour, plies: usize) -> f32 {
        self.advantages.get(plies).map_or(0.0, |&advantage| sign(colour) * advantage)
    }

    /// The plies over which `colour` went from level to lost for good, if that came slowly and no
    /// blunder accounts for it.
    pub fn slide(&self, colour: Colour) -> Option<Range<usize>> {
        let stood = |plies| self.advantage(colour, plies);
        let end = self.advantages.len().checked_sub(1).filter(|&end| stood(end) < -2.0 * EDGE)?;
        let last_level = (0..end).rfind(|&plies| stood(plies) >= -EDGE / 2.0)?;
        let last_hope = (last_level..end).rfind(|&plies| stood(plies) >= -DECISIVE)?;
        let plies = last_level..last_hope + 1;
        let is_sudden = |bad: &BadMove| {
            bad.colour == colour && plies.contains(&bad.ply) && bad.grade() == Some(Grade::Blunder)
        };
        (plies.len() >= SLOW_PLIES && !self.bad_moves.iter().any(is_sudden)).then_some(plies)
    }
}

/// A score on a scale that ends at a won game, so that a man matters less the more one leads by.
pub fn advantage(score: Score) -> f32 {
    (score.centimen() as f32 / SCALE).tanh()
}

/// Whether a move with the `other` score loses next to nothing against the best.
pub fn is_as_good(best: Score, other: Score) -> bool {
    advantage(best) - advantage(other) <= 2.0 * NOISE
}

fn sign(colour: Colour) -> f32 {
    if colour == Colour::White { 1.0 } else { -1.0 }
}

/// What the engine makes of a move that is tried in place of a bad one.
pub struct Alternative {
    /// Whether it loses next to nothing against the best move.
    pub is_as_good: bool,
    /// The line that begins with it.
    pub analysis: Analysis,
}

impl Alternative {
    /// Searches the best move and `tried` alike, for `time` together. None if the game is over.
    pub fn of(engine: &mut Engine, game: &Game, tried: &Route, time: Duration) -> Option<Self> {
        let search = Search::new().time(time / 2);
        let best = engine.analyse(game, &search)?;
        let mut others = game.position().legal_moves(game.rules()).to_vec();
        others.retain(|&other| other != tried.as_move());
        let analysis = engine.analyse(game, &search.excluding(&others))?;
        let is_as_good =
            best.best.as_move() == tried.as_move() || is_as_good(best.score, analysis.score);
        Some(Self { is_as_good, analysis })
    }
}

/// The first pass, over every position, takes this long at most however long the game is.
const FIRST_PASS: Duration = Duration::from_secs(5);
const SHALLOW_TIME: Duration = Duration::from_millis(40);
const SHALLOW_NODES: u64 = 100_000;
/// A suspect move gets two searches of this length: for the best move, and for itself.
const DEEP_TIME: Duration = Duration::from_millis(80);
const DEEP_NODES: u64 = 400_000;
const SUSPECTS_PER_SIDE: usize = 8;
const BAD_MOVES_PER_SIDE: usize = 6;
/// A side that lost slowly has its small losses named too, until it has this many entries.
const FEWEST_BAD_MOVES_OF_A_SLIDE: usize = 4;
const LONGEST_LINE: usize = 20;

/// Works a review out, one short search at a time.
pub struct Reviewer {
    game: Game,
    /// One for each position.
    evaluations: Vec<PositionScore>,
    /// The last is made first.
    pending: Vec<PendingSearch>,
    steps_taken: usize,
    /// The plies that got a deep search, once the first pass is over.
    suspects: Option<Vec<usize>>,
}

#[derive(Clone, Default)]
struct PositionScore {
    /// For the side to move.
    advantage: f32,
    line: Vec<Route>,
}

#[derive(Clone, Copy)]
enum PendingSearch {
    Shallow(usize),
    Deep(usize),
}

impl Reviewer {
    /// Nothing is searched yet.
    pub fn new(game: Game) -> Self {
        let positions = game.routes().len() + 1;
        // From the end backwards, so that each search finds what followed in the hash table.
        let pending = (0..positions).map(PendingSearch::Shallow).collect();
        let evaluations = vec![PositionScore::default(); positions];
        Self { game, evaluations, pending, steps_taken: 0, suspects: None }
    }

    /// How much is done, in percent.
    pub fn progress(&self) -> usize {
        (100 * self.steps_taken / (self.evaluations.len() + 4 * SUSPECTS_PER_SIDE)).min(99)
    }

    /// Makes one search, of less than a tenth of a second. The last returns the review.
    pub fn step(&mut self, engine: &mut Engine) -> Option<Review> {
        self.steps_taken += 1;
        match self.pending.pop() {
            Some(PendingSearch::Shallow(ply)) => {
                let time = SHALLOW_TIME.min(FIRST_PASS / self.evaluations.len() as u32);
                self.search(engine, ply, &Search::new().time(time).nodes(SHALLOW_NODES));
            }
            Some(PendingSearch::Deep(ply)) => {
                self.search(engine, ply, &Search::new().time(DEEP_TIME).nodes(DEEP_NODES));
            }
            None if self.suspects.is_none() => {
                let bad_moves = self
                    .review(0..self.game.routes().len(), SUSPECTS_PER_SIDE, SUSPECTS_PER_SIDE)
                    .bad_moves;
                let suspects: Vec<_> = bad_moves.iter().map(|bad| bad.ply).collect();
                let mut plies: Vec<_> = suspects.iter().flat_map(|&ply| [ply, ply + 1]).collect();
                plies.dedup();
                self.pending = plies.into_iter().map(PendingSearch::Deep).collect();
                self.suspects = Some(suspects);
            }
            None => {
                let suspects = self.suspects.iter().flatten().copied();
                return Some(self.review(
                    suspects,
                    BAD_MOVES_PER_SIDE,
                    FEWEST_BAD_MOVES_OF_A_SLIDE,
                ));
            }
        }
        None
    }

    fn search(&mut self, engine: &mut Engine, ply: usize, search: &Search) {
        let game = self.game.at_ply(ply);
        let found = engine.analyse(&game, search);
        let advantage = found.as_ref().map_or_else(|| result(&game), |it| advantage(it.score));
        let line = found.into_iter().flat_map(|it| it.line).take(LONGEST_LINE).collect();
        self.evaluations[ply] = PositionScore { advantage, line };
    }

    /// The review with each side's `most` worst moves among `plies`. A side that lost slowly also
    /// gets its small losses from that phase, until it has `fewest` entries.
    fn review(&self, plies: impl Iterator<Item = usize>, most: usize, fewest: usize) -> Review {
        let first_sign = sign(self.game.start().turn());
        let signs = [first_sign, -first_sign].into_iter().cycle();
        let advantages = self.evaluations.iter().zip(signs).map(|(it, sign)| it.advantage * sign);
        let mut review = Review {
            advantages: advantages.collect(),
            accuracy: Colour::BOTH.map(|colour| self.accuracy(colour)),
            bad_moves: plies.filter_map(|ply| self.bad_move(ply)).collect(),
        };
        review.bad_moves.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        let worst = Colour::BOTH.map(|colour| {
            let slide = review.slide(colour).unwrap_or_default();
            let own = review.bad_moves.iter().filter(|bad| bad.colour == colour);
            let named = own.filter(|bad| bad.grade().is_some() || slide.contains(&bad.ply));
            let kept = named.enumerate().take_while(|(rank, bad)| {
                *rank < if bad.grade().is_some() { most } else { fewest }
            });
            kept.map(|(_, bad)| bad.clone()).collect::<Vec<_>>()
        });
        review.bad_moves = worst.concat();
        review.bad_moves.sort_by_key(|bad| bad.ply);
        review
    }

    /// What the move of this ply cost. The engine's own choice costs nothing.
    fn loss(&self, ply: usize) -> f32 {
        let (before, after) = (&self.evaluations[ply], &self.evaluations[ply + 1]);
        let is_best = before
            .line
            .first()
            .is_none_or(|best| best.as_move() == self.game.routes()[ply].as_move());
        // The advantage after the move is the opponent's.
        if is_best { 0.0 } else { (before.advantage + after.advantage).max(0.0) }
    }

    fn bad_move(&self, ply: usize) -> Option<BadMove> {
        let ((position, _), loss) = (self.game.history().nth(ply)?, self.loss(ply));
        let [better, punishment] = [ply, ply + 1].map(|ply| self.evaluations[ply].line.clone());
        (loss >= NOISE).then(|| BadMove { ply, colour: position.turn(), loss, better, punishment })
    }

    /// Halfway between the mean and the harmonic mean of the moves' scores, so that one blunder
    /// weighs more than its share. Forced moves, and those of a lost game, tell nothing.
    fn accuracy(&self, colour: Colour) -> Option<u8> {
        /// A blunder scores less than 20 of 100.
        const STEEPNESS: f32 = 3.0;
        const LOWEST: f32 = 10.0;
        const HOPELESS: f32 = -0.9;
        let choices = self.game.history().enumerate().filter(|(ply, (position, _))| {
            position.turn() == colour
                && position.legal_moves(self.game.rules()).len() > 1
                && self.evaluations[*ply].advantage > HOPELESS
        });
        let score = |(ply, _)| (100.0 * (-STEEPNESS * self.loss(ply)).exp()).max(LOWEST);
        let scores: Vec<f32> = choices.map(score).collect();
        let count = scores.len() as f32;
        let mean = scores.iter().sum::<f32>() / count;
        let harmonic_mean = count / scores.iter().map(|score| score.recip()).sum::<f32>();
        (!scores.is_empty()).then(|| mean.midpoint(harmonic_mean).round() as u8)
    }
}

/// The advantage of the side to move in a game that is over.
fn result(game: &Game) -> f32 {
    match game.outcome().and_then(Outcome::winner) {
        Some(winner) if winner == game.position().turn() => 1.0,
        Some(_) => -1.0,
        None => 0.0,
    }
}
