//! Must I capture, how many pieces, and by which route?

use fastrand::Rng;

use super::positions::{self, QuestionDraft};
use crate::{
    learn::quiz::{QuestionKind, QuizQuestion, pseudo_legal, question},
    notation::Refusal,
    rules::{Position, Route, RuleSet, Square},
};

pub fn must_capture(rules: RuleSet, rng: &mut Rng) -> QuestionDraft {
    let count = usize::from(rng.bool());
    Some((deceptive(rules, count, rng)?, QuestionKind::MustCapture))
}

pub fn most_taken(rules: RuleSet, rng: &mut Rng) -> QuestionDraft {
    let count = rng.usize(..=QuizQuestion::MAX_COUNT);
    Some((deceptive(rules, count, rng)?, QuestionKind::MostTaken))
}

/// A position in which the mover takes `count` pieces, and seems to take fewer or more.
fn deceptive(rules: RuleSet, count: usize, rng: &mut Rng) -> Option<Position> {
    let seems_more = count == 0 || rng.bool();
    positions::find(rules, rng, |position, _| {
        let deceives = || {
            if seems_more {
                pseudo_legal::temptation(position, rules, count + 1).is_some()
            } else {
                position.legal_routes(rules).iter().all(goes_sideways)
            }
        };
        (question::most_taken(position, rules) == count && deceives()).then_some(*position)
    })
}

/// Offers three routes of three lengths. The legal one is the shortest, the middle or the longest
/// equally often, so counting the squares on a button tells nothing.
pub fn compulsory(rules: RuleSet, rng: &mut Rng) -> QuestionDraft {
    let shortest = if rng.u8(..4) == 0 { 2 } else { 1 };
    let lengths = shortest..shortest + 3;
    let count = rng.usize(lengths.clone());
    // A diagonal jump shows in the squares' names, so half of the questions do without any.
    let max_diagonals = rng.usize(..=1);
    positions::find(rules, rng, |position, rng| {
        let [only] = *position.legal_moves(rules) else { return None };
        let legal =
            position.route_of(rules, only).filter(|route| route.victims().len() == count)?;
        if count + 1 == lengths.end && !goes_sideways(&legal) {
            return None;
        }
        let of_length = |jumps| {
            if jumps == count {
                Some(legal.squares().to_vec())
            } else {
                let mut chains = pseudo_legal::chains(position, jumps);
                chains.retain(|chain| diagonals(chain) <= max_diagonals);
                rng.shuffle(&mut chains);
                decoy(position, rules, chains, jumps > count)
            }
        };
        let mut offered: Vec<_> = lengths.clone().map(of_length).collect::<Option<_>>()?;
        rng.shuffle(&mut offered);
        Some((*position, QuestionKind::Compulsory { offered }))
    })
}

/// A longer route breaks a rule on the way. A shorter one is sound, and another capture altogether
/// where there is one.
fn decoy(
    position: &Position,
    rules: RuleSet,
    chains: Vec<Vec<Square>>,
    is_longer: bool,
) -> Option<Vec<Square>> {
    let ranked = chains.into_iter().filter_map(|chain| {
        match pseudo_legal::refusal(position, rules, &chain)? {
            refusal if is_longer && pseudo_legal::is_habit(refusal) => Some((0, chain)),
            Refusal::Majority { .. } if !is_longer => Some((0, chain)),
            Refusal::MustContinue { .. } if !is_longer => Some((1, chain)),
            _ => None,
        }
    });
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, chain)| chain)
}

fn diagonals(chain: &[Square]) -> usize {
    chain.windows(2).filter(|leg| leg[0].direction_to(leg[1]).is_none()).count()
}

fn goes_sideways(route: &Route) -> bool {
    route.squares().windows(2).any(|leg| leg[0].rank() == leg[1].rank())
}
