//! A man reaches the far rank in a capture, which is where the rule sets differ.

use fastrand::Rng;

use super::positions::{self, QuestionDraft};
use crate::{
    learn::quiz::{QuestionKind, QuizOption, QuizQuestion, Word, pseudo_legal},
    rules::{Kind, Piece, Position, RuleSet, Square},
};

const MAX_ROUTE: usize = 5;

pub fn goes_on(rules: RuleSet, rng: &mut Rng) -> QuestionDraft {
    let goes_on = rng.bool();
    find(rng, |position, arrival| {
        let [plyyard, federation] =
            RuleSet::ALL.map(|it| position.legal_route(it, arrival).is_none());
        let (actual, other) =
            if rules == RuleSet::Plyyard { (plyyard, federation) } else { (federation, plyyard) };
        // A king can go on wherever a man can, so only one of the two answers can differ by rule set.
        let can_differ = goes_on == rules.crowns_during_capture();
        (actual == goes_on && (actual != other || !can_differ))
            .then(|| QuestionKind::GoesOn { squares: arrival.to_vec() })
    })
}

/// Shows the capture up to the far rank, or with one more jump along it.
pub fn which_rules(rng: &mut Rng) -> QuestionDraft {
    let wanted = [QuizOption::Word(rng.choice(Word::RULE_SETS)?)];
    let stops = rng.bool();
    find(rng, |position, arrival| {
        let king = (position.enemy() & position.turn().far_rank()).first()?;
        let behind = king.step(arrival.last()?.direction_to(king)?);
        // Only one of the two lengths can be legal under one rule set alone.
        let stops = match wanted {
            [QuizOption::Word(Word::OnlyPlyyard)] => false,
            [QuizOption::Word(Word::OnlyFederation)] => true,
            _ => stops,
        };
        let squares = if stops { arrival.to_vec() } else { [arrival, &[behind?]].concat() };
        let is_fair = |rules| {
            position.legal_route(rules, &squares).is_some()
                || pseudo_legal::refusal(position, rules, &squares).is_some()
        };
        let is_fair = RuleSet::ALL.into_iter().all(is_fair);
        let ask = QuestionKind::WhichRules { squares };
        let question =
            QuizQuestion { in_force: RuleSet::default().into(), position: *position, ask };
        (is_fair && question.right_answers() == wanted).then_some(question.ask)
    })
}

/// Looks through positions whose only capture brings a man to the far rank, where an enemy king
/// stands. `suits` is given the route up to there.
fn find(
    rng: &mut Rng,
    mut suits: impl FnMut(&Position, &[Square]) -> Option<QuestionKind>,
) -> QuestionDraft {
    positions::find(RuleSet::Federation, rng, |position, rng| {
        let [only] = *position.legal_moves(RuleSet::Federation) else { return None };
        let far_rank = position.turn().far_rank();
        if !(only.crowns() && only.is_capture() && (position.enemy() & far_rank).is_empty()) {
            return None;
        }
        let arrival = position.route_of(RuleSet::Federation, only)?;
        let mut squares: Vec<_> = far_rank.into_iter().filter(|&it| it != only.to()).collect();
        rng.shuffle(&mut squares);
        squares.into_iter().find_map(|square| {
            // Men never stand on their own back rank, and games seldom bring a king there.
            let king = Piece { colour: !position.turn(), kind: Kind::King };
            let position = positions::with_piece(position, square, king)?;
            let is_clear = |rules| {
                position.legal_routes(rules).iter().all(|route| {
                    route.squares().starts_with(arrival.squares())
                        && route.squares().len() <= MAX_ROUTE
                })
            };
            RuleSet::ALL.into_iter().all(is_clear).then_some(())?;
            Some((position, suits(&position, arrival.squares())?))
        })
    })
}
