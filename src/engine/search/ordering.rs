//! Move ordering: the killer and history heuristics, and the move picker.
//!
//! One history, by the step and its kind, is enough: continuation and correction histories, and
//! one by the pieces around the target, gain nothing in self-play.

#![expect(clippy::inline_always, reason = "only inlined code gets its caller's instructions")]

use arrayvec::ArrayVec;

use super::{
    node::{MAX_PLY, Node},
    steps::{Ends, Step, StepKind, for_each_step},
};
use crate::rules::Move;

/// A man's step by its direction and target, or a king's by its target.
const STEP_INDEXES: usize = 4 * 64;
/// Sixteen kings with fourteen steps each.
pub(super) const MAX_STEPS: usize = 16 * 14;
const MAX_HISTORY: i32 = 24_576;
/// What a cutoff adds to a history score for each ply of its depth.
const HISTORY_BONUS: i32 = 600;

const PROMOTION_PRIORITY: i32 = 20_000;
const EVASION_PRIORITY: i32 = 8_000;
const KILLER_PRIORITY: i32 = 6_000;

/// One thread's record of the steps that caused beta cutoffs.
pub(super) struct History {
    /// By the colour, the step and its kind.
    scores: Box<[[[i16; 4]; STEP_INDEXES]; 2]>,
    /// The last such step at each ply.
    killers: Box<[Ends; MAX_PLY]>,
}

impl History {
    pub fn new() -> Self {
        Self {
            scores: Box::new([[[0; 4]; STEP_INDEXES]; 2]),
            killers: Box::new([Ends(0); MAX_PLY]),
        }
    }

    /// How well a step has done so far: 0 if it is unknown, and within `MAX_HISTORY` of that.
    #[inline]
    pub fn score(&self, node: &Node, step: Step) -> i32 {
        i32::from(self.scores[node.position.turn().index()][step_index(step)][step.kind() as usize])
    }

    /// Gives the priority of each step of `node`: the higher, the earlier it is tried.
    #[inline]
    fn priorities(&self, node: &Node) -> impl Fn(Step) -> i32 {
        let (scores, killer) = (&self.scores[node.position.turn().index()], self.killers[node.ply]);
        move |step| {
            i32::from(scores[step_index(step)][step.kind() as usize])
                + i32::from(step.crowns()) * PROMOTION_PRIORITY
                + i32::from(step.kind() == StepKind::Evasion) * EVASION_PRIORITY
                + i32::from(step.ends() == killer) * KILLER_PRIORITY
        }
    }

    /// Notes that `best` caused a cutoff at `node`, after the steps in `failed` had not.
    #[inline]
    pub fn update(&mut self, node: &Node, depth: i32, best: Step, failed: &[Step]) {
        let bonus = HISTORY_BONUS * depth.min(10);
        self.killers[node.ply] = best.ends();
        let scores = &mut self.scores[node.position.turn().index()];
        let mut record = |step: Step, bonus| {
            add_with_gravity(&mut scores[step_index(step)][step.kind() as usize], bonus);
        };
        record(best, bonus);
        for &step in failed {
            record(step, -bonus);
        }
    }
}

/// The nearer a history score is to its limit, the less it moves that way.
#[inline]
fn add_with_gravity(score: &mut i16, bonus: i32) {
    *score += (bonus - i32::from(*score) * bonus.abs() / MAX_HISTORY) as i16;
}

#[inline]
fn step_index(step: Step) -> usize {
    let (from, to) = (step.ends().from().index(), step.ends().to().index());
    let way = if step.is_kings() { 3 } else { (to + 1).wrapping_sub(from) % 4 };
    way * 64 + to
}

/// Legal captures all take as many pieces. After the hash move come those that take kings, crown or
/// are safe.
#[inline]
pub(super) fn capture_priority(
    node: &Node,
    capture: Move,
    child: &Node,
    hash_move: Option<Ends>,
) -> usize {
    let kings = (capture.victims() & node.position.kings()).len() + usize::from(capture.crowns());
    usize::from(Some(Ends::of(capture)) == hash_move) << 8
        | kings << 1
        | usize::from(!child.must_capture())
}

/// Yields a node's steps: the hash move, then the others by priority. Most nodes are cut off after
/// a step or two, so the others are generated late and never sorted.
pub(super) struct StepPicker {
    hash_move: Option<Step>,
    threatened: bool,
    skips_quiets: bool,
    stage: Stage,
    /// The rank of each step, and then enough of `NO_RANK` to fill the last `LANES`.
    ranks: ArrayVec<u32, { MAX_STEPS + LANES }>,
    /// The rank of the next step. It is found a step ahead, so that nothing waits for it.
    upcoming: u32,
}

/// So many ranks are compared at once, with vector instructions and no branch.
const LANES: usize = 32;
const NO_RANK: u32 = 0;

enum Stage {
    HashMove,
    Generate,
    Pick,
}

impl StepPicker {
    #[inline]
    pub fn new(hash_move: Option<Step>, threatened: bool, skips_quiets: bool) -> Self {
        let stage = if hash_move.is_some() { Stage::HashMove } else { Stage::Generate };
        let (ranks, upcoming) = (ArrayVec::new(), NO_RANK);
        Self { hash_move, threatened, skips_quiets, stage, ranks, upcoming }
    }

    #[inline(always)]
    pub fn next(&mut self, node: &Node, history: &History) -> Option<Step> {
        match self.stage {
            Stage::HashMove => {
                self.stage = Stage::Generate;
                return self.hash_move;
            }
            Stage::Generate => {
                self.stage = Stage::Pick;
                self.generate(node, history);
            }
            Stage::Pick => {}
        }
        let rank = self.upcoming;
        if rank == NO_RANK {
            return None;
        }
        self.upcoming = self.highest_up_to(rank - 1);
        Some(step_of(rank, self.threatened))
    }

    /// The highest rank that is no higher than `ceiling`.
    #[inline(always)]
    fn highest_up_to(&self, ceiling: u32) -> u32 {
        // The distance of a rank above the ceiling wraps around, and so is never the least.
        let mut least = ceiling;
        for lanes in self.ranks.as_chunks::<LANES>().0 {
            least = lanes.iter().map(|&rank| ceiling.wrapping_sub(rank)).fold(least, u32::min);
        }
        ceiling - least
    }

    /// Of the steps that are not yet picked, it keeps only these.
    #[inline(always)]
    pub fn retain(&mut self, keeps: impl Fn(Step) -> bool) {
        let threatened = self.threatened;
        for lanes in self.ranks.as_chunks_mut::<LANES>().0 {
            for rank in lanes {
                *rank = if keeps(step_of(*rank, threatened)) { *rank } else { NO_RANK };
            }
        }
        self.upcoming = self.highest_up_to(self.upcoming);
    }

    #[inline(always)]
    fn generate(&mut self, node: &Node, history: &History) {
        let hash_move = self.hash_move.unwrap_or(Step(0));
        let priority = history.priorities(node);
        for_each_step(
            &node.position,
            self.threatened,
            self.skips_quiets,
            #[inline(always)]
            |step| {
                let rank = rank_of(step, priority(step));
                let rank = if step == hash_move { NO_RANK } else { rank };
                self.ranks.push(rank);
                self.upcoming = self.upcoming.max(rank);
            },
        );
        // It cannot fail, for `ranks` has room for the padding.
        let _ = self.ranks.try_extend_from_slice(&[NO_RANK; LANES - 1]);
    }
}

/// The priority, raised above 0, in 17 bits. Below it is the step, which settles ties.
#[inline]
fn rank_of(step: Step, priority: i32) -> u32 {
    ((priority + 2 * MAX_HISTORY) as u32) << 15 | u32::from(step.0 & !Step::THREATENED)
}

#[inline]
fn step_of(rank: u32, threatened: bool) -> Step {
    Step(rank as u16 & !Step::THREATENED).with(Step::THREATENED, threatened)
}

#[cfg(test)]
mod tests {
    use std::iter;

    use super::*;
    use crate::{
        notation::Fen,
        rules::{Game, RuleSet},
    };

    /// A node with more steps than `LANES`, and a history that has them at both of its limits.
    fn crowded_node() -> (Node, Vec<Step>, History) {
        let Fen(position) = "W:WKa1,Kb2,Kc3,Kd4,g7,e5:Bh5".parse().unwrap();
        let node = Node::root(&Game::new(position, RuleSet::Plyyard));
        let mut steps = Vec::new();
        for_each_step(&position, false, false, |step| steps.push(step));
        assert!(steps.len() > LANES);
        let mut history = History::new();
        let promotion = *steps.iter().find(|step| step.crowns()).unwrap();
        for _ in 0..50 {
            history.update(&node, 10, promotion, &steps[10..20]);
        }
        (node, steps, history)
    }

    #[test]
    fn the_hash_move_is_picked_first_and_then_every_other_step_once_by_priority() {
        let (node, mut steps, history) = crowded_node();
        let (hash_move, priority) = (steps[12], history.priorities(&node));
        steps.sort_by_key(|&step| (step == hash_move, priority(step), step.0));
        steps.reverse();

        let mut picker = StepPicker::new(Some(hash_move), false, false);
        let order: Vec<_> = iter::from_fn(|| picker.next(&node, &history)).collect();
        assert_eq!(order, steps);
    }

    #[test]
    fn only_retained_steps_are_picked_and_none_of_them_again() {
        let (node, steps, history) = crowded_node();
        let mut picker = StepPicker::new(None, false, false);
        assert!(picker.next(&node, &history).unwrap().crowns());

        picker.retain(|step| !step.is_kings());
        let rest: Vec<_> = iter::from_fn(|| picker.next(&node, &history)).collect();
        assert!(rest.iter().all(|step| !step.is_kings() && !step.crowns()));
        assert_eq!(rest.len() + 1, steps.iter().filter(|step| !step.is_kings()).count());
    }
}
