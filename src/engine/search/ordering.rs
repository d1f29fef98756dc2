//! Move ordering: threats, the killer and history heuristics, and the move picker.

use smallvec::SmallVec;

use super::node::{MAX_PLY, Node};
use crate::rules::{Direction, Move, Position, Squares};

/// A man's step by its direction and target, or a king's by its target, for each colour.
const STEP_INDEXES: usize = 2 * 4 * 64;
const MAX_HISTORY: i32 = 8_192;
/// What a cutoff adds to a history score for each ply of its depth.
const HISTORY_BONUS: i32 = 160;

const PROMOTION_PRIORITY: i32 = 20_000;
const EVASION_PRIORITY: i32 = 8_000;
const KILLER_PRIORITY: i32 = 6_000;
const SACRIFICE_PRIORITY: i32 = -4_000;

/// A step, by whether the opponent has a capture before it and after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StepKind {
    /// Neither before nor after.
    Quiet,
    /// Only after: it makes the opponent capture, as each move of a combination does.
    Sacrifice,
    /// Only before: it parries a threat.
    Evasion,
    /// Both before and after.
    IgnoresThreat,
}

/// Finds the kinds of a position's steps. Most keep away from the enemy, and need not be played.
pub(super) struct Threats<'a> {
    position: &'a Position,
    threatened: bool,
    /// The squares that an enemy attacks, and those right behind a piece on one of them.
    contested: Squares,
}

impl<'a> Threats<'a> {
    #[inline]
    pub fn new(position: &'a Position, threatened: bool) -> Self {
        let (enemy, backward) = (position.enemy(), position.turn().forward());
        let mut contested = Squares::EMPTY;
        for way in Direction::ALL {
            let mut attacked = if way == backward { Squares::EMPTY } else { enemy.shift(way) };
            for king in enemy & position.kings() {
                attacked |= position.occupied().reach(king, way);
            }
            contested |= attacked | (attacked & position.own()).shift(way);
        }
        Self { position, threatened, contested }
    }

    #[inline]
    pub fn kind(&self, step: Move) -> StepKind {
        let touches = self.contested.contains(step.from()) || self.contested.contains(step.to());
        let captures = (self.threatened || touches) && self.position.play(step).must_capture();
        match (self.threatened, captures) {
            (false, false) => StepKind::Quiet,
            (false, true) => StepKind::Sacrifice,
            (true, false) => StepKind::Evasion,
            (true, true) => StepKind::IgnoresThreat,
        }
    }
}

/// One thread's record of the steps that caused beta cutoffs.
pub(super) struct History {
    /// By the step and its kind.
    main: Vec<[i16; 4]>,
    /// By the opponent's last move and the step.
    continuation: Vec<[i16; STEP_INDEXES]>,
    /// The last such step at each ply.
    killers: Vec<usize>,
}

impl History {
    pub fn new() -> Self {
        Self {
            main: vec![[0; 4]; STEP_INDEXES],
            continuation: vec![[0; STEP_INDEXES]; 2 * 64],
            killers: vec![STEP_INDEXES; MAX_PLY],
        }
    }

    /// How well a step has done so far: 0 if it is unknown, and some thousands at most.
    #[inline]
    pub fn score(&self, node: &Node, step: Move, kind: StepKind) -> i32 {
        let index = step_index(&node.position, step);
        i32::from(self.main[index][kind as usize])
            + i32::from(self.continuation[last_move_index(node)][index])
    }

    /// The higher, the earlier a step is tried.
    #[inline]
    pub fn priority(&self, node: &Node, step: Move, kind: StepKind) -> i32 {
        let is_killer = self.killers[node.ply] == step_index(&node.position, step);
        self.score(node, step, kind)
            + i32::from(step.crowns()) * PROMOTION_PRIORITY
            + i32::from(kind == StepKind::Evasion) * EVASION_PRIORITY
            + i32::from(kind == StepKind::Sacrifice) * SACRIFICE_PRIORITY
            + i32::from(is_killer) * KILLER_PRIORITY
    }

    /// Notes that `best` caused a cutoff at `node`, after the steps in `failed` had not.
    pub fn update(
        &mut self,
        node: &Node,
        depth: i32,
        best: (Move, StepKind),
        failed: &[(Move, StepKind)],
    ) {
        let bonus = HISTORY_BONUS * depth.min(10);
        self.killers[node.ply] = step_index(&node.position, best.0);
        let mut record = |(step, kind): (Move, StepKind), bonus| {
            let index = step_index(&node.position, step);
            add_with_gravity(&mut self.main[index][kind as usize], bonus);
            add_with_gravity(&mut self.continuation[last_move_index(node)][index], bonus);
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
fn step_index(position: &Position, step: Move) -> usize {
    let way = (step.to().index() + 1).wrapping_sub(step.from().index()) % 4;
    let way = if position.kings().contains(step.from()) { 3 } else { way };
    (position.turn().index() * 4 + way) * 64 + step.to().index()
}

#[inline]
fn last_move_index(node: &Node) -> usize {
    node.last.map_or(0, |last| usize::from(last.is_capture()) * 64 + last.to().index())
}

/// Legal captures all take as many pieces. Those that take kings, crown or are safe come first.
#[inline]
pub(super) fn capture_priority(position: &Position, capture: Move) -> i32 {
    let kings = (capture.victims() & position.kings()).len() as i32 + i32::from(capture.crowns());
    2 * kings + i32::from(!position.play(capture).must_capture())
}

/// Yields the indexes of a list's moves: the hash move, then the others by priority. Most nodes
/// are cut off after a move or two, so the others are scored late and never sorted.
pub(super) struct MovePicker<'a> {
    moves: &'a [Move],
    hash_move: Option<usize>,
    stage: Stage,
    /// Each move's priority, with its index in the low half.
    scored: SmallVec<[i64; 64]>,
}

enum Stage {
    HashMove,
    Score,
    Pick,
}

impl<'a> MovePicker<'a> {
    #[inline]
    pub fn new(moves: &'a [Move], hash_move: Option<usize>) -> Self {
        let hash_move = hash_move.filter(|&index| index < moves.len());
        let stage = if hash_move.is_some() { Stage::HashMove } else { Stage::Score };
        Self { moves, hash_move, stage, scored: SmallVec::new() }
    }

    /// The next move's index. Moves without a priority are left out.
    #[inline]
    pub fn next(&mut self, priority: impl Fn(Move) -> Option<i32>) -> Option<usize> {
        match self.stage {
            Stage::HashMove => {
                self.stage = Stage::Score;
                return self.hash_move;
            }
            Stage::Score => {
                self.stage = Stage::Pick;
                for (index, &candidate) in self.moves.iter().enumerate() {
                    if Some(index) != self.hash_move
                        && let Some(priority) = priority(candidate)
                    {
                        self.scored.push(i64::from(priority) << 32 | index as i64);
                    }
                }
            }
            Stage::Pick => {}
        }
        let (best, _) = self.scored.iter().copied().enumerate().max_by_key(|&(_, rank)| rank)?;
        Some(self.scored.swap_remove(best) as u32 as usize)
    }
}
