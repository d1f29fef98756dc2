//! A question, its options, and which of them are right.

use super::{Answer, Fact, Topic, Word};
use crate::{
    learn::InForce,
    rules::{
        DrawReason, Game, Kind, Outcome, Piece, Position, RuleSet, Square, Squares, WinReason,
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub in_force: InForce,
    pub position: Position,
    pub ask: Ask,
}

/// What is asked about a position. Lists of options are in the order that they are offered in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ask {
    /// Is this so? It states either the fact or the mistake that is often made about it.
    Claim {
        fact: Fact,
        as_it_is: bool,
    },
    /// Where can the lone piece move to?
    Steps {
        offered: Vec<Square>,
    },
    /// Where could the lone piece capture an enemy?
    Prey {
        offered: Vec<Square>,
    },
    /// Is this move legal?
    Legal {
        squares: Vec<Square>,
    },
    MustCapture,
    /// How many pieces does the mover take?
    MostTaken,
    /// Which of these must be played?
    Compulsory {
        offered: Vec<Vec<Square>>,
    },
    /// Where can the king's capture end?
    Landings {
        king: Square,
        offered: Vec<Square>,
    },
    /// A man has come this far, to the far rank. Does its capture go on?
    GoesOn {
        squares: Vec<Square>,
    },
    /// Under which rule sets is this move legal?
    WhichRules {
        squares: Vec<Square>,
    },
    /// Has the game ended, with this many plies since a capture or promotion, and this many
    /// occurrences of its position?
    Ending {
        quiet_plies: u32,
        occurrences: u8,
    },
}

impl Question {
    /// The highest count that is offered, and so the highest that is asked about.
    pub(super) const MOST_COUNTED: usize = 4;

    pub fn topic(&self) -> Topic {
        match self.ask {
            Ask::Claim { .. } => Topic::Basics,
            Ask::Steps { .. } | Ask::Prey { .. } => Topic::Directions,
            Ask::Legal { .. } => Topic::Legality,
            Ask::MustCapture | Ask::MostTaken => Topic::Captures,
            Ask::Compulsory { .. } => Topic::Routes,
            Ask::Landings { .. } => Topic::Landings,
            Ask::GoesOn { .. } | Ask::WhichRules { .. } => Topic::Crowning,
            Ask::Ending { .. } => Topic::Endings,
        }
    }

    /// The squares on offer, if any number of them are to be marked.
    pub fn offered_squares(&self) -> Option<&[Square]> {
        match &self.ask {
            Ask::Steps { offered } | Ask::Prey { offered } | Ask::Landings { offered, .. } => {
                Some(offered)
            }
            _ => None,
        }
    }

    pub fn options(&self) -> Vec<Answer> {
        let words = |words: &[Word]| words.iter().copied().map(Answer::Word).collect();
        match &self.ask {
            Ask::Claim { .. } => words(&Word::TRUE_FALSE),
            Ask::Legal { .. } | Ask::MustCapture | Ask::GoesOn { .. } => words(&Word::YES_NO),
            Ask::WhichRules { .. } => words(&Word::RULE_SETS),
            Ask::Ending { .. } => words(&Word::ENDINGS),
            Ask::MostTaken => (0..=Self::MOST_COUNTED).map(Answer::Count).collect(),
            Ask::Compulsory { offered } => offered.iter().cloned().map(Answer::Route).collect(),
            Ask::Steps { offered } | Ask::Prey { offered } | Ask::Landings { offered, .. } => {
                offered.iter().copied().map(Answer::Square).collect()
            }
        }
    }

    /// The places of the right options, in order.
    pub fn solution(&self) -> Vec<usize> {
        let (right, options) = (self.right_answers(), self.options());
        (0..options.len()).filter(|&place| right.contains(&options[place])).collect()
    }

    /// Whether the options at these places are all the right ones and no other.
    pub fn is_solved_by(&self, picks: &[usize]) -> bool {
        let solution = self.solution();
        solution.iter().all(|it| picks.contains(it)) && picks.iter().all(|it| solution.contains(it))
    }

    /// Every right answer, on offer or not.
    pub(super) fn right_answers(&self) -> Vec<Answer> {
        let (position, rules) = (&self.position, self.in_force.rules);
        let allows = |rules, squares: &[Square]| position.legal_route(rules, squares).is_some();
        let word = match &self.ask {
            Ask::Steps { .. } | Ask::Prey { .. } | Ask::Landings { .. } => {
                return self.right_squares().into_iter().map(Answer::Square).collect();
            }
            Ask::MostTaken => return vec![Answer::Count(most_taken(position, rules))],
            Ask::Compulsory { offered } => {
                let legal = offered.iter().filter(|squares| allows(rules, squares));
                return legal.cloned().map(Answer::Route).collect();
            }
            Ask::Claim { as_it_is: true, .. } => Word::True,
            Ask::Claim { as_it_is: false, .. } => Word::False,
            Ask::Legal { squares } => Word::yes_if(allows(rules, squares)),
            Ask::MustCapture => Word::yes_if(position.must_capture()),
            Ask::GoesOn { squares } => Word::yes_if(!allows(rules, squares)),
            Ask::WhichRules { squares } => {
                match (allows(RuleSet::Plyyard, squares), allows(RuleSet::Federation, squares)) {
                    (true, false) => Word::OnlyPlyyard,
                    (false, true) => Word::OnlyFederation,
                    (true, true) => Word::BothRuleSets,
                    (false, false) => Word::NeitherRuleSet,
                }
            }
            Ask::Ending { .. } => match self.outcome() {
                None => Word::GoesOn,
                Some(Outcome::Win(_, WinReason::NoPieces)) => Word::NoPieces,
                Some(Outcome::Win(_, WinReason::NoMoves)) => Word::NoMoves,
                Some(Outcome::Draw(_)) => Word::Drawn,
            },
        };
        vec![Answer::Word(word)]
    }

    /// The squares that a question about marking them is after.
    pub(super) fn right_squares(&self) -> Squares {
        let position = &self.position;
        if !matches!(self.ask, Ask::Prey { .. }) {
            return position.legal_moves(self.in_force.rules).iter().map(|it| it.to()).collect();
        }
        let enemy = Piece { colour: !position.turn(), kind: Kind::King };
        let could_be_taken = |&square: &Square| {
            let pieces = position.pieces().chain([(square, enemy)]);
            Position::new(position.turn(), pieces).is_ok_and(|with_it| with_it.must_capture())
        };
        Squares::ALL.into_iter().filter(could_be_taken).collect()
    }

    /// How the game has ended, given what a question says of its past.
    pub(super) fn outcome(&self) -> Option<Outcome> {
        let Ask::Ending { quiet_plies, occurrences } = self.ask else { return None };
        let InForce { rules, quiet_limit } = self.in_force;
        let plies_left = quiet_limit.saturating_sub(quiet_plies);
        let repeated = rules.draws_by_repetition() && occurrences >= 3;
        let outcome = Game::new(self.position, rules).with_quiet_limit(plies_left).outcome();
        outcome.or(repeated.then_some(Outcome::Draw(DrawReason::Repetition)))
    }

    /// The piece that the question is about, if it is about one.
    pub(super) fn subject(&self) -> Option<(Square, Piece)> {
        let square = match self.ask {
            Ask::Steps { .. } | Ask::Prey { .. } => self.position.occupied().first()?,
            Ask::Landings { king, .. } => king,
            _ => return None,
        };
        Some((square, self.position.piece_at(square)?))
    }
}

pub(super) fn most_taken(position: &Position, rules: RuleSet) -> usize {
    position.legal_moves(rules).first().map_or(0, |first| first.victims().len())
}
