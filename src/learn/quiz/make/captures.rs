//! Must I capture, how many pieces, and by which route?

use fastrand::Rng;

use super::{Made, positions};
use crate::{
    learn::quiz::{Ask, Question, habits, question},
    notation::Refusal,
    rules::{Position, Route, RuleSet, Square},
};

pub fn must_capture(rules: RuleSet, chance: &mut Rng) -> Made {
    let count = usize::from(chance.bool());
    Some((deceptive(rules, count, chance)?, Ask::MustCapture))
}

pub fn most_taken(rules: RuleSet, chance: &mut Rng) -> Made {
    let count = chance.usize(..=Question::MOST_COUNTED);
    Some((deceptive(rules, count, chance)?, Ask::MostTaken))
}

/// A position in which the mover takes `count` pieces, and seems to take fewer or more.
fn deceptive(rules: RuleSet, count: usize, chance: &mut Rng) -> Option<Position> {
    let seems_more = count == 0 || chance.bool();
    positions::find(rules, chance, |position, _| {
        let deceives = || {
            if seems_more {
                habits::temptation(position, rules, count + 1).is_some()
            } else {
                position.legal_routes(rules).iter().all(goes_sideways)
            }
        };
        (question::most_taken(position, rules) == count && deceives()).then_some(*position)
    })
}

/// Offers three routes of three lengths. The legal one is the shortest, the middle or the longest
/// equally often, so counting the squares on a button tells nothing.
pub fn compulsory(rules: RuleSet, chance: &mut Rng) -> Made {
    let shortest = if chance.u8(..4) == 0 { 2 } else { 1 };
    let lengths = shortest..shortest + 3;
    let count = chance.usize(lengths.clone());
    // A diagonal jump shows in the squares' names, so half of the questions do without any.
    let most_diagonals = chance.usize(..=1);
    positions::find(rules, chance, |position, chance| {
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
                let mut chains = habits::chains(position, jumps);
                chains.retain(|chain| diagonals(chain) <= most_diagonals);
                chance.shuffle(&mut chains);
                decoy(position, rules, chains, jumps > count)
            }
        };
        let mut offered: Vec<_> = lengths.clone().map(of_length).collect::<Option<_>>()?;
        chance.shuffle(&mut offered);
        Some((*position, Ask::Compulsory { offered }))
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
    let ranked =
        chains.into_iter().filter_map(|chain| match habits::refusal(position, rules, &chain)? {
            refusal if is_longer && habits::is_habit(refusal) => Some((0, chain)),
            Refusal::Majority { .. } if !is_longer => Some((0, chain)),
            Refusal::MustContinue { .. } if !is_longer => Some((1, chain)),
            _ => None,
        });
    ranked.min_by_key(|&(rank, _)| rank).map(|(_, chain)| chain)
}

fn diagonals(chain: &[Square]) -> usize {
    chain.windows(2).filter(|leg| leg[0].direction_to(leg[1]).is_none()).count()
}

fn goes_sideways(route: &Route) -> bool {
    route.squares().windows(2).any(|leg| leg[0].rank() == leg[1].rank())
}
