//! Positions with few pieces: all of them, or a seeded sample.

use dama::rules::{Colour, Kind, Piece, Position, RuleSet, Square};
use fastrand::Rng;

/// Every man and king of a side, on every square where it can stand.
fn placings(colour: Colour) -> Vec<(Square, Piece)> {
    let on = |square| [Kind::Man, Kind::King].map(|kind| (square, Piece { colour, kind }));
    let all = (0..64).filter_map(Square::from_index).flat_map(on);
    all.filter(|&placing| Position::new(colour, [placing]).is_ok()).collect()
}

/// Visits every position of `pieces` with White to move and some on each side, under both rules.
pub fn for_each_position(pieces: usize, visit: &mut dyn FnMut(&Position, RuleSet)) {
    type Placing = (Square, Piece);
    fn choose(
        from: &[Placing],
        count: usize,
        chosen: &mut Vec<Placing>,
        visit: &mut dyn FnMut(&[Placing]),
    ) {
        if chosen.len() == count {
            return visit(chosen);
        }
        for (index, &placing) in from.iter().enumerate() {
            chosen.push(placing);
            choose(&from[..index], count, chosen, visit);
            chosen.pop();
        }
    }
    choose(&Colour::BOTH.map(placings).concat(), pieces, &mut Vec::new(), &mut |chosen| {
        if let Ok(position) = Position::new(Colour::White, chosen.iter().copied())
            && Colour::BOTH.iter().all(|&side| !position.side(side).is_empty())
        {
            for rules in RuleSet::ALL {
                visit(&position, rules);
            }
        }
    });
}

/// Random positions of `pieces`, with some on each side, and a rule set for each.
pub fn sample(seed: u64, pieces: usize, count: usize) -> impl Iterator<Item = (Position, RuleSet)> {
    let (mut rng, sides) = (Rng::with_seed(seed), Colour::BOTH.map(placings));
    let attempts = std::iter::repeat_with(move || {
        let (whites, turn) = (rng.usize(1..pieces), rng.choice(Colour::BOTH)?);
        let rules = rng.choice(RuleSet::ALL)?;
        let placed = (0..pieces).filter_map(|nth| rng.choice(&sides[usize::from(nth >= whites)]));
        Some((Position::new(turn, placed.copied()).ok()?, rules))
    });
    attempts.flatten().take(count)
}
