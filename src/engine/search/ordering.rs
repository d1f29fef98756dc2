//! Move ordering: the killer and history heuristics, and the move picker.
//!
//! One history, by the step and its kind, is enough: continuation and correction histories, and
//! one by the pieces around the target, gain nothing in self-play.

use smallvec::SmallVec;

use super::{
    node::{MAX_PLY, Node},
    steps::{Step, StepKind, for_each_step},
};
use crate::rules::{Move, Position};

/// A man's step by its direction and target, or a king's by its target, for each colour.
const STEP_INDEXES: usize = 2 * 4 * 64;
const MAX_HISTORY: i32 = 24_576;
/// What a cutoff adds to a history score for each ply of its depth.
const HISTORY_BONUS: i32 = 600;

const PROMOTION_PRIORITY: i32 = 20_000;
const EVASION_PRIORITY: i32 = 8_000;
const KILLER_PRIORITY: i32 = 6_000;

/// One thread's record of the steps that caused beta cutoffs.
pub(super) struct History {
    /// By the step and its kind.
    scores: Vec<[i16; 4]>,
    /// The last such step at each ply.
    killers: Vec<Option<Step>>,
}

impl History {
    pub fn new() -> Self {
        Self { scores: vec![[0; 4]; STEP_INDEXES], killers: vec![None; MAX_PLY] }
    }

    /// How well a step has done so far: 0 if it is unknown, and within `MAX_HISTORY` of that.
    #[inline]
    pub fn score(&self, node: &Node, step: Step) -> i32 {
        i32::from(self.scores[step_index(&node.position, step)][step.kind() as usize])
    }

    /// The higher, the earlier a step is tried.
    #[inline]
    fn priority(&self, node: &Node, step: Step) -> i32 {
        let is_killer = self.killers[node.ply].is_some_and(|it| it.ends() == step.ends());
        self.score(node, step)
            + i32::from(step.crowns()) * PROMOTION_PRIORITY
            + i32::from(step.kind() == StepKind::Evasion) * EVASION_PRIORITY
            + i32::from(is_killer) * KILLER_PRIORITY
    }

    /// Notes that `best` caused a cutoff at `node`, after the steps in `failed` had not.
    pub fn update(&mut self, node: &Node, depth: i32, best: Step, failed: &[Step]) {
        let bonus = HISTORY_BONUS * depth.min(10);
        self.killers[node.ply] = Some(best);
        let mut record = |step: Step, bonus| {
            let index = step_index(&node.position, step);
            add_with_gravity(&mut self.scores[index][step.kind() as usize], bonus);
        };
        record(best, bonus);
        for &step in failed {
            record(step, -bonus);
        }
    }
}

/// The nearer a history score is to its limit, the less it moves that way.
fn add_with_gravity(score: &mut i16, bonus: i32) {
    *score += (bonus - i32::from(*score) * bonus.abs() / MAX_HISTORY) as i16;
}

#[inline]
fn step_index(position: &Position, step: Step) -> usize {
    let (from, to) = (step.ends().from().index(), step.ends().to().index());
    let way = if step.is_kings() { 3 } else { (to + 1).wrapping_sub(from) % 4 };
    (position.turn().index() * 4 + way) * 64 + to
}

/// Legal captures all take as many pieces. Those that take kings, crown or are safe come first.
#[inline]
pub(super) fn capture_priority(position: &Position, capture: Move) -> i32 {
    let kings = (capture.victims() & position.kings()).len() as i32 + i32::from(capture.crowns());
    2 * kings + i32::from(!position.play(capture).must_capture())
}

/// Yields a node's steps: the hash move, then the others by priority. Most nodes are cut off after
/// a step or two, so the others are generated late and never sorted.
pub(super) struct StepPicker {
    hash_move: Option<Step>,
    threatened: bool,
    skips_quiets: bool,
    stage: Stage,
    /// Each step's priority, with the step in the low half.
    scored: SmallVec<[i64; 64]>,
}

enum Stage {
    HashMove,
    Generate,
    Pick,
}

impl StepPicker {
    #[inline]
    pub fn new(hash_move: Option<Step>, threatened: bool, skips_quiets: bool) -> Self {
        let stage = if hash_move.is_some() { Stage::HashMove } else { Stage::Generate };
        Self { hash_move, threatened, skips_quiets, stage, scored: SmallVec::new() }
    }

    #[inline]
    pub fn next(&mut self, node: &Node, history: &History) -> Option<Step> {
        match self.stage {
            Stage::HashMove => {
                self.stage = Stage::Generate;
                return self.hash_move;
            }
            Stage::Generate => {
                self.stage = Stage::Pick;
                for_each_step(&node.position, self.threatened, self.skips_quiets, |step| {
                    if Some(step) != self.hash_move {
                        let priority = i64::from(history.priority(node, step));
                        self.scored.push(priority << 32 | i64::from(step.0));
                    }
                });
            }
            Stage::Pick => {}
        }
        let scored = &self.scored[..];
        let (mut best, mut highest) = (0, *scored.first()?);
        for (index, &rank) in scored.iter().enumerate() {
            if rank > highest {
                (best, highest) = (index, rank);
            }
        }
        Some(Step(self.scored.swap_remove(best) as u16))
    }

    /// Of the steps that are not yet picked, it keeps only these.
    #[inline]
    pub fn retain(&mut self, keeps: impl Fn(Step) -> bool) {
        self.scored.retain(|rank| keeps(Step(*rank as u16)));
    }
}
