//! Move ordering: the killer and history heuristics, and the move picker.

use smallvec::SmallVec;

use super::{
    node::{MAX_PLY, Node},
    steps::{Step, StepKind, for_each_step},
};
use crate::rules::{Move, Position};

/// A man's step by its direction and target, or a king's by its target, for each colour.
const STEP_INDEXES: usize = 2 * 4 * 64;
const MAX_HISTORY: i32 = 8_192;
/// What a cutoff adds to a history score for each ply of its depth.
const HISTORY_BONUS: i32 = 200;
const PATTERN_BITS: u32 = 15;

const PROMOTION_PRIORITY: i32 = 20_000;
const EVASION_PRIORITY: i32 = 8_000;
const KILLER_PRIORITY: i32 = 6_000;

/// For each square, those that are at most two steps away.
static NEIGHBOURHOODS: [u64; 64] = {
    let mut near = [0; 64];
    let mut pair = 0_usize;
    while pair < 64 * 64 {
        let (a, b) = (pair / 64, pair % 64);
        if (a / 8).abs_diff(b / 8) + (a % 8).abs_diff(b % 8) <= 2 {
            near[a] |= 1 << b;
        }
        pair += 1;
    }
    near
};

/// One thread's record of the steps that caused beta cutoffs.
pub(super) struct History {
    /// By the step and its kind.
    main: Vec<[i16; 4]>,
    /// By a hash of the step and of the pieces around its target.
    pattern: Vec<i16>,
    /// The last such step at each ply.
    killers: Vec<Option<Step>>,
}

impl History {
    pub fn new() -> Self {
        Self {
            main: vec![[0; 4]; STEP_INDEXES],
            pattern: vec![0; 1 << PATTERN_BITS],
            killers: vec![None; MAX_PLY],
        }
    }

    /// How well a step has done so far: 0 if it is unknown, and some thousands at most.
    #[inline]
    pub fn score(&self, node: &Node, step: Step) -> i32 {
        let index = step_index(&node.position, step);
        i32::from(self.main[index][step.kind() as usize])
            + 2 * i32::from(self.pattern[pattern_index(&node.position, step)])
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
            add_with_gravity(&mut self.main[index][step.kind() as usize], bonus);
            add_with_gravity(&mut self.pattern[pattern_index(&node.position, step)], bonus);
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

#[inline]
fn pattern_index(position: &Position, step: Step) -> usize {
    let near = NEIGHBOURHOODS[step.ends().to().index()];
    let own = (position.own().bits() & near).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let enemy = (position.enemy().bits() & near).wrapping_mul(0xd6e8_feb8_6659_fd93);
    ((own ^ enemy) >> (64 - PATTERN_BITS)) as usize ^ usize::from(step.0 & 0x7fff)
}

/// Legal captures all take as many pieces. Those that take kings, crown or are safe come first.
#[inline]
pub(super) fn capture_priority(position: &Position, capture: Move) -> i32 {
    let kings = (capture.victims() & position.kings()).len() as i32 + i32::from(capture.crowns());
    2 * kings + i32::from(!position.play(capture).must_capture())
}

/// The transposition table's step for a node, and what is to be done with it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum HashMove {
    None,
    First(Step),
    /// It is tried first, and costs no depth, for no other step comes near it.
    Singular(Step),
    /// Only the others are tried.
    Excluded(Step),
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
    pub fn new(hash_move: HashMove, threatened: bool, skips_quiets: bool) -> Self {
        let (hash_move, stage) = match hash_move {
            HashMove::None => (None, Stage::Generate),
            HashMove::First(step) | HashMove::Singular(step) => (Some(step), Stage::HashMove),
            HashMove::Excluded(step) => (Some(step), Stage::Generate),
        };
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
        let (best, _) = self.scored.iter().copied().enumerate().max_by_key(|&(_, rank)| rank)?;
        Some(Step(self.scored.swap_remove(best) as u16))
    }

    /// Of the steps that are not yet picked, it keeps only these.
    #[inline]
    pub fn retain(&mut self, keeps: impl Fn(Step) -> bool) {
        self.scored.retain(|rank| keeps(Step(*rank as u16)));
    }
}
