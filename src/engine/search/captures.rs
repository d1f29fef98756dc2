//! A node whose mover has to capture.

use super::{
    contest::{Attempt, Contest},
    node::Node,
    ordering::capture_priority,
    picker::Picker,
    tree::{Tree, Window},
};
use crate::rules::{Move, Moves};

/// Below this depth, a look into the hash table costs more than it saves.
const HASHED_DEPTH: i32 = 2;

impl Tree<'_> {
    /// Captures cost no depth. So every exchange is played out, and a sacrifice is seen as far
    /// ahead as a quiet move.
    #[inline(never)]
    pub fn search_captures(&mut self, node: &Node, depth: i32, window: Window) -> i32 {
        let mut moves = Moves::default();
        node.position.generate_captures(self.rules, &mut moves);
        self.meter.count_capture(moves.first().map_or(0, |capture| capture.victims().len()));
        let [only] = moves[..] else { return self.choose_capture(node, &moves, depth, window) };
        let score = self.descend(&node.child(only, self.quiet_limit), depth, window);
        if window.is_open() {
            self.extend_line(node.ply, only);
        }
        score
    }

    fn choose_capture(&mut self, node: &Node, moves: &[Move], depth: i32, window: Window) -> i32 {
        let key = (depth >= HASHED_DEPTH).then(|| self.key(node));
        let entry = key.and_then(|key| self.hash.get(key, node.ply));
        if let Some(score) = entry.and_then(|entry| entry.answer(depth, window)) {
            return score;
        }
        let mut hashed = entry.and_then(|entry| entry.best).filter(|&place| place < moves.len());
        let (mut picker, mut contest) = (Picker::new(), Contest::new(window));
        picker.rank(moves, hashed, |capture| Some(capture_priority(&node.position, capture)));
        while !contest.is_over()
            && let Some(place) = hashed.take().or_else(|| picker.pick())
        {
            let attempt = Attempt { played: moves[place], place, depth, reduction: 0 };
            self.attempt(node, &mut contest, &attempt);
            if self.meter.is_spent() {
                return 0;
            }
        }
        if let Some(key) = key {
            self.hash.put(key, node.ply, contest.entry(depth));
        }
        contest.best
    }
}
