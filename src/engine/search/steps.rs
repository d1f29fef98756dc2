//! A node whose mover has no capture, and so a free choice.

use smallvec::SmallVec;

use super::{
    contest::{Attempt, Contest},
    node::Node,
    picker::Picker,
    pruning::Outlook,
    tension::{Nature, Tension},
    tree::{Tree, Window},
};
use crate::rules::Moves;

impl Tree<'_> {
    #[inline(never)]
    pub fn search_steps(&mut self, node: &Node, depth: i32, window: Window) -> i32 {
        // The evaluation is done while the hash table's entry is on its way from memory.
        let key = self.key(node);
        self.hash.prefetch(key);
        let mut outlook = Outlook::new(node, self.evaluate(node), depth, window, self.is_hunting);
        if outlook.is_far_ahead() {
            return outlook.standing;
        }
        let entry = self.hash.get(key, node.ply);
        if let Some(score) = entry.and_then(|entry| entry.answer(depth, window)) {
            return score;
        }
        outlook.consider(entry);
        if let Some(depth) = outlook.depth_after_pass(node)
            && self.descend(&node.passed(), depth, window) >= window.beta
        {
            return window.beta;
        }
        let contest = self.choose_step(node, &outlook, entry.and_then(|entry| entry.best));
        if !self.meter.is_spent() {
            self.hash.put(key, node.ply, contest.entry(outlook.depth));
        }
        contest.best
    }

    #[inline]
    fn choose_step(&mut self, node: &Node, outlook: &Outlook, hashed: Option<usize>) -> Contest {
        let mut moves = Moves::default();
        node.position.generate_steps(&mut moves);
        let moves = &moves[..];
        // A lone move is forced play, like a capture, and costs no depth.
        let depth = outlook.depth - i32::from(moves.len() > 1);
        let tension = Tension::new(&node.position, outlook.threatened);
        let hope = outlook.futile_hope();
        let hashed = hashed.filter(|&place| place < moves.len());
        let (mut first, mut picker, mut is_ranked) = (hashed, Picker::new(), false);
        let mut contest = Contest::new(outlook.window);
        contest.best = hope.unwrap_or(contest.best);
        let mut failed = SmallVec::<[_; 32]>::new();
        loop {
            // The hash table's move often ends the node, and then no other need be ranked.
            if first.is_none() && !std::mem::replace(&mut is_ranked, true) {
                picker.rank(moves, hashed, |step| {
                    let nature = tension.nature(step);
                    let is_futile = hope.is_some() && nature == Nature::Quiet && !step.crowns();
                    (!is_futile).then(|| self.ordering.priority(node, step, nature))
                });
            }
            let Some(place) = first.take().or_else(|| picker.pick()) else { return contest };
            let (played, nature) = (moves[place], tension.nature(moves[place]));
            if outlook.is_too_late(&contest, played, nature) {
                continue;
            }
            let merit = self.ordering.merit(node, played, nature);
            let reduction = outlook.reduction(&contest, played, nature, merit);
            self.attempt(node, &mut contest, &Attempt { played, place, depth, reduction });
            if self.meter.is_spent() {
                return contest;
            } else if contest.is_over() {
                self.ordering.learn(node, outlook.depth, (played, nature), &failed);
                return contest;
            }
            failed.push((played, nature));
        }
    }
}
