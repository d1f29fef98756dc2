//! The review of a finished game: how it stood after each move, and where it turned.

use std::time::Duration;

use crate::{
    engine::{Engine, Score, Search},
    rules::{Colour, Game, Outcome, Route},
};

/// A lead of this many hundredths of a man is three quarters of the way to a won game.
const SCALE: f32 = 300.0;

/// What a review found.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// One for each position, from -1 (Black wins) to 1 (White wins).
    pub advantages: Vec<f32>,
    /// The worst moves of both sides, in the order they were played.
    pub slips: Vec<Slip>,
}

/// A move that gave something away.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    /// How many plies came before it.
    pub ply: usize,
    /// Who made it.
    pub colour: Colour,
    /// How much of its side's advantage it cost, from 0 to 2.
    pub loss: f32,
    /// How bad that is.
    pub grade: Grade,
    /// What the engine would have played.
    pub better: Route,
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

/// A score on a scale that ends at a won game, so that a man matters less the more one leads by.
fn advantage(score: Score) -> f32 {
    (score.centimen() as f32 / SCALE).tanh()
}

/// The first pass, over every position, takes this long at most however long the game is.
const FIRST_PASS: Duration = Duration::from_secs(5);
const SHALLOW_TIME: Duration = Duration::from_millis(40);
const SHALLOW_NODES: u64 = 100_000;
/// A suspect move gets two searches of this length: for the best move, and for itself.
const DEEP_TIME: Duration = Duration::from_millis(80);
const DEEP_NODES: u64 = 400_000;
const SUSPECTS_PER_SIDE: usize = 5;
const SLIPS_PER_SIDE: usize = 3;

/// Works a review out, one short search at a time.
pub struct Reviewer {
    game: Game,
    /// One for each position.
    evaluations: Vec<Evaluation>,
    /// A stack.
    tasks: Vec<Task>,
    steps_taken: usize,
    /// The plies that got a deep search, once the first pass is over.
    suspects: Option<Vec<usize>>,
}

#[derive(Clone, Default)]
struct Evaluation {
    /// For the side to move.
    advantage: f32,
    best: Option<Route>,
}

#[derive(Clone, Copy)]
enum Task {
    Shallow(usize),
    Deep(usize),
}

impl Reviewer {
    /// Nothing is searched yet.
    pub fn new(game: Game) -> Self {
        let positions = game.routes().len() + 1;
        // From the end backwards, so that each search finds what followed in the hash table.
        let tasks = (0..positions).map(Task::Shallow).collect();
        let evaluations = vec![Evaluation::default(); positions];
        Self { game, evaluations, tasks, steps_taken: 0, suspects: None }
    }

    /// How much is done, in percent.
    pub fn progress(&self) -> usize {
        (100 * self.steps_taken / (self.evaluations.len() + 4 * SUSPECTS_PER_SIDE)).min(99)
    }

    /// Makes one search, of less than a tenth of a second. The last returns the review.
    pub fn step(&mut self, engine: &mut Engine) -> Option<Review> {
        self.steps_taken += 1;
        match self.tasks.pop() {
            Some(Task::Shallow(ply)) => {
                let time = SHALLOW_TIME.min(FIRST_PASS / self.evaluations.len() as u32);
                self.search(engine, ply, &Search::new().time(time).nodes(SHALLOW_NODES));
            }
            Some(Task::Deep(ply)) => {
                self.search(engine, ply, &Search::new().time(DEEP_TIME).nodes(DEEP_NODES));
            }
            None if self.suspects.is_none() => {
                let slips = self.worst(0..self.game.routes().len(), SUSPECTS_PER_SIDE);
                let suspects: Vec<_> = slips.iter().map(|slip| slip.ply).collect();
                let mut plies: Vec<_> = suspects.iter().flat_map(|&ply| [ply, ply + 1]).collect();
                plies.dedup();
                self.tasks = plies.into_iter().map(Task::Deep).collect();
                self.suspects = Some(suspects);
            }
            None => return Some(self.review()),
        }
        None
    }

    fn search(&mut self, engine: &mut Engine, ply: usize, search: &Search) {
        let game = self.game.at_ply(ply);
        let found = engine.analyse(&game, search);
        let advantage = found.as_ref().map_or_else(|| result(&game), |it| advantage(it.score));
        self.evaluations[ply] = Evaluation { advantage, best: found.map(|it| it.best) };
    }

    fn review(&self) -> Review {
        let first_sign = if self.game.start().turn() == Colour::White { 1.0 } else { -1.0 };
        let signs = [first_sign, -first_sign].into_iter().cycle();
        Review {
            advantages: self
                .evaluations
                .iter()
                .zip(signs)
                .map(|(it, sign)| it.advantage * sign)
                .collect(),
            slips: self.worst(self.suspects.iter().flatten().copied(), SLIPS_PER_SIDE),
        }
    }

    /// Each side's worst moves among `plies`, in the order they were played.
    fn worst(&self, plies: impl Iterator<Item = usize>, per_side: usize) -> Vec<Slip> {
        let mut slips: Vec<_> = plies.filter_map(|ply| self.slip(ply)).collect();
        slips.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        let of_side = |colour| slips.iter().filter(move |it| it.colour == colour).take(per_side);
        let mut worst: Vec<_> = Colour::BOTH.into_iter().flat_map(of_side).cloned().collect();
        worst.sort_by_key(|slip| slip.ply);
        worst
    }

    fn slip(&self, ply: usize) -> Option<Slip> {
        let (position, played) = self.game.history().nth(ply)?;
        let (before, after) = (&self.evaluations[ply], &self.evaluations[ply + 1]);
        let better = before.best.clone().filter(|best| best.as_move() != played.as_move())?;
        // The advantage after the move is the opponent's.
        let loss = before.advantage + after.advantage;
        Some(Slip { ply, colour: position.turn(), loss, grade: Grade::of(loss)?, better })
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
