//! A question, its options, and which of them are right.

use super::basics::Fact;
use crate::{
    learn::{RulesInForce, diagram::written, topic::Topic},
    model::Language,
    rules::{
        Colour, DrawReason, Game, Kind, Outcome, Piece, Position, RuleSet, Square, Squares,
        WinReason,
    },
    text::{Phrase, phrase},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuizQuestion {
    pub in_force: RulesInForce,
    pub position: Position,
    pub ask: QuestionKind,
}

/// What is asked about a position. Lists of options are in the order that they are offered in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QuestionKind {
    /// True or false? It states either the fact, or the mistake that is often made about it.
    Claim {
        fact: Fact,
        as_it_is: bool,
    },
    /// Which of these squares can the lone piece move to?
    Steps {
        offered: Vec<Square>,
    },
    /// On which of them could it capture an enemy?
    Victims {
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
    /// On which of them can the king's capture end?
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

impl QuizQuestion {
    /// The highest count that is offered, and so the highest that is asked about.
    pub(super) const MAX_COUNT: usize = 4;
    /// How many squares are offered where all the right ones are to be marked.
    pub(super) const SQUARES_TO_MARK: usize = 8;
    /// How many are offered where just one is right.
    pub(super) const SQUARES_TO_PICK_FROM: usize = 4;

    pub fn topic(&self) -> Topic {
        match self.ask {
            QuestionKind::Claim { .. } => Topic::Basics,
            QuestionKind::Steps { .. } | QuestionKind::Victims { .. } => Topic::Directions,
            QuestionKind::Legal { .. } => Topic::Legality,
            QuestionKind::MustCapture | QuestionKind::MostTaken => Topic::Captures,
            QuestionKind::Compulsory { .. } => Topic::Routes,
            QuestionKind::Landings { .. } => Topic::Landings,
            QuestionKind::GoesOn { .. } | QuestionKind::WhichRules { .. } => Topic::Crowning,
            QuestionKind::Ending { .. } => Topic::Endings,
        }
    }

    /// Whether any number of its options are to be marked, rather than one picked.
    pub fn has_several_answers(&self) -> bool {
        self.offered_squares().is_some_and(|offered| offered.len() > Self::SQUARES_TO_PICK_FROM)
    }

    /// Whether it or its explanation names a rule set, which a newcomer will not know.
    pub fn names_rule_sets(&self) -> bool {
        match self.ask {
            // Of the endings, only one piece each and a repetition are judged differently.
            QuestionKind::Ending { occurrences, .. } => {
                occurrences > 1 || Colour::BOTH.iter().all(|&it| self.position.side(it).len() == 1)
            }
            _ => self.topic() == Topic::Crowning,
        }
    }

    /// The squares on offer, if its options are squares.
    pub fn offered_squares(&self) -> Option<&[Square]> {
        match &self.ask {
            QuestionKind::Steps { offered }
            | QuestionKind::Victims { offered }
            | QuestionKind::Landings { offered, .. } => Some(offered),
            _ => None,
        }
    }

    pub fn options(&self) -> Vec<QuizOption> {
        let words = |words: &[Word]| words.iter().copied().map(QuizOption::Word).collect();
        match &self.ask {
            QuestionKind::Claim { .. } => words(&Word::TRUE_FALSE),
            QuestionKind::Legal { .. }
            | QuestionKind::MustCapture
            | QuestionKind::GoesOn { .. } => words(&Word::YES_NO),
            QuestionKind::WhichRules { .. } => words(&Word::RULE_SETS),
            QuestionKind::Ending { .. } => words(&Word::ENDINGS),
            QuestionKind::MostTaken => (0..=Self::MAX_COUNT).map(QuizOption::Count).collect(),
            QuestionKind::Compulsory { offered } => {
                offered.iter().cloned().map(QuizOption::Route).collect()
            }
            QuestionKind::Steps { offered }
            | QuestionKind::Victims { offered }
            | QuestionKind::Landings { offered, .. } => {
                offered.iter().copied().map(QuizOption::Square).collect()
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
    pub(super) fn right_answers(&self) -> Vec<QuizOption> {
        let (position, rules) = (&self.position, self.in_force.rules);
        let allows = |rules, squares: &[Square]| position.legal_route(rules, squares).is_some();
        let word = match &self.ask {
            QuestionKind::Steps { .. }
            | QuestionKind::Victims { .. }
            | QuestionKind::Landings { .. } => {
                return self.right_squares().into_iter().map(QuizOption::Square).collect();
            }
            QuestionKind::MostTaken => return vec![QuizOption::Count(most_taken(position, rules))],
            QuestionKind::Compulsory { offered } => {
                let legal = offered.iter().filter(|squares| allows(rules, squares));
                return legal.cloned().map(QuizOption::Route).collect();
            }
            QuestionKind::Claim { as_it_is: true, .. } => Word::True,
            QuestionKind::Claim { as_it_is: false, .. } => Word::False,
            QuestionKind::Legal { squares } => Word::yes_if(allows(rules, squares)),
            QuestionKind::MustCapture => Word::yes_if(position.must_capture()),
            QuestionKind::GoesOn { squares } => Word::yes_if(!allows(rules, squares)),
            QuestionKind::WhichRules { squares } => {
                match (allows(RuleSet::Plyyard, squares), allows(RuleSet::Federation, squares)) {
                    (true, false) => Word::OnlyPlyyard,
                    (false, true) => Word::OnlyFederation,
                    (true, true) => Word::BothRuleSets,
                    (false, false) => Word::NeitherRuleSet,
                }
            }
            QuestionKind::Ending { .. } => match self.outcome() {
                None => Word::GoesOn,
                Some(Outcome::Win(_, WinReason::NoPieces)) => Word::NoPieces,
                Some(Outcome::Win(_, WinReason::NoMoves)) => Word::NoMoves,
                Some(Outcome::Draw(_)) => Word::Drawn,
            },
        };
        vec![QuizOption::Word(word)]
    }

    /// The squares that are right, on offer or not.
    pub(super) fn right_squares(&self) -> Squares {
        let position = &self.position;
        if !matches!(self.ask, QuestionKind::Victims { .. }) {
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
        let QuestionKind::Ending { quiet_plies, occurrences } = self.ask else { return None };
        let RulesInForce { rules, quiet_limit } = self.in_force;
        let plies_left = quiet_limit.saturating_sub(quiet_plies);
        let repeated = rules.draws_by_repetition() && occurrences >= 3;
        let outcome = Game::new(self.position, rules).with_quiet_limit(plies_left).outcome();
        outcome.or(repeated.then_some(Outcome::Draw(DrawReason::Repetition)))
    }

    /// The piece that the question is about, if it is about one.
    pub(super) fn subject(&self) -> Option<(Square, Piece)> {
        let square = match self.ask {
            QuestionKind::Steps { .. } | QuestionKind::Victims { .. } => {
                self.position.occupied().first()?
            }
            QuestionKind::Landings { king, .. } => king,
            _ => return None,
        };
        Some((square, self.position.piece_at(square)?))
    }
}

pub(super) fn most_taken(position: &Position, rules: RuleSet) -> usize {
    position.legal_moves(rules).first().map_or(0, |first| first.victims().len())
}

/// What a player can pick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QuizOption {
    Square(Square),
    /// A start and landing squares, which need not be a legal move.
    Route(Vec<Square>),
    Count(usize),
    Word(Word),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Word {
    Yes,
    No,
    True,
    False,
    OnlyPlyyard,
    OnlyFederation,
    BothRuleSets,
    NeitherRuleSet,
    GoesOn,
    NoPieces,
    NoMoves,
    Drawn,
}

impl Word {
    pub const YES_NO: [Self; 2] = [Self::Yes, Self::No];
    pub const TRUE_FALSE: [Self; 2] = [Self::True, Self::False];
    pub const RULE_SETS: [Self; 4] =
        [Self::OnlyPlyyard, Self::OnlyFederation, Self::BothRuleSets, Self::NeitherRuleSet];
    pub const ENDINGS: [Self; 4] = [Self::GoesOn, Self::NoPieces, Self::NoMoves, Self::Drawn];

    pub(super) const fn yes_if(holds: bool) -> Self {
        if holds { Self::Yes } else { Self::No }
    }

    const fn label(self) -> Phrase {
        match self {
            Self::Yes => phrase!(quiz_yes),
            Self::No => phrase!(quiz_no),
            Self::True => phrase!(quiz_true),
            Self::False => phrase!(quiz_false),
            Self::OnlyPlyyard => phrase!(quiz_only_plyyard),
            Self::OnlyFederation => phrase!(quiz_only_federation),
            Self::BothRuleSets => phrase!(quiz_both_rule_sets),
            Self::NeitherRuleSet => phrase!(quiz_neither_rule_set),
            Self::GoesOn => phrase!(quiz_goes_on),
            Self::NoPieces => phrase!(quiz_no_pieces),
            Self::NoMoves => phrase!(quiz_no_moves),
            Self::Drawn => phrase!(quiz_drawn),
        }
    }
}

impl QuizOption {
    pub fn label(&self, language: Language, position: &Position) -> String {
        match self {
            Self::Square(square) => square.to_string(),
            Self::Route(squares) => written(position, squares),
            Self::Count(count) => count.to_string(),
            Self::Word(word) => word.label().say(language).to_string(),
        }
    }
}
