//! Guesses which moves are best, from those that were elsewhere in the tree.

use super::{
    node::{MAX_PLY, Node},
    tension::Nature,
};
use crate::rules::{Move, Position};

/// A man's step by its direction and end, or a king's by its end, for each colour.
const GISTS: usize = 2 * 4 * 64;
const MOST_MERIT: i32 = 8_192;
/// What a refutation adds to a merit for each ply of its depth.
const REWARD: i32 = 160;

const CROWN_PRIORITY: i32 = 20_000;
const RESCUE_PRIORITY: i32 = 8_000;
const KILLER_PRIORITY: i32 = 6_000;
const OFFER_PRIORITY: i32 = -4_000;

/// One thread's record of the steps that refuted a line.
pub(super) struct Ordering {
    /// By the step and its nature.
    history: Vec<[i16; 4]>,
    /// By the opponent's last move and the step.
    answers: Vec<[i16; GISTS]>,
    /// The last one at each ply.
    killers: Vec<usize>,
}

impl Ordering {
    pub fn new() -> Self {
        Self {
            history: vec![[0; 4]; GISTS],
            answers: vec![[0; GISTS]; 2 * 64],
            killers: vec![GISTS; MAX_PLY],
        }
    }

    /// How well a step has done so far: 0 if it is unknown, and some thousands at most.
    #[inline]
    pub fn merit(&self, node: &Node, step: Move, nature: Nature) -> i32 {
        let gist = gist(&node.position, step);
        i32::from(self.history[gist][nature as usize])
            + i32::from(self.answers[question(node)][gist])
    }

    /// The higher, the earlier a step is tried.
    #[inline]
    pub fn priority(&self, node: &Node, step: Move, nature: Nature) -> i32 {
        self.merit(node, step, nature)
            + i32::from(step.crowns()) * CROWN_PRIORITY
            + i32::from(nature == Nature::Rescue) * RESCUE_PRIORITY
            + i32::from(nature == Nature::Offer) * OFFER_PRIORITY
            + i32::from(self.killers[node.ply] == gist(&node.position, step)) * KILLER_PRIORITY
    }

    /// Notes that `best` refuted the line at `node`, after the steps in `failed` had not.
    pub fn learn(
        &mut self,
        node: &Node,
        depth: i32,
        best: (Move, Nature),
        failed: &[(Move, Nature)],
    ) {
        let reward = REWARD * depth.min(10);
        self.killers[node.ply] = gist(&node.position, best.0);
        let mut record = |(step, nature): (Move, Nature), change| {
            let gist = gist(&node.position, step);
            nudge(&mut self.history[gist][nature as usize], change);
            nudge(&mut self.answers[question(node)][gist], change);
        };
        record(best, reward);
        for &step in failed {
            record(step, -reward);
        }
    }
}

/// Captures all take as many pieces. Those that take kings, crown or are safe come first.
#[inline]
pub(super) fn capture_priority(position: &Position, capture: Move) -> i32 {
    let kings = (capture.victims() & position.kings()).len() as i32 + i32::from(capture.crowns());
    2 * kings + i32::from(!position.play(capture).must_capture())
}

/// The nearer a merit is to its limit, the less it moves that way.
fn nudge(merit: &mut i16, change: i32) {
    *merit += (change - i32::from(*merit) * change.abs() / MOST_MERIT) as i16;
}

#[inline]
fn gist(position: &Position, step: Move) -> usize {
    let way = (step.to().index() + 1).wrapping_sub(step.from().index()) % 4;
    let way = if position.kings().contains(step.from()) { 3 } else { way };
    (position.turn().index() * 4 + way) * 64 + step.to().index()
}

#[inline]
fn question(node: &Node) -> usize {
    node.last.map_or(0, |last| usize::from(last.is_capture()) * 64 + last.to().index())
}
