//! What a player can answer.

use crate::{
    learn::diagram::written,
    model::Language,
    rules::{Position, Square},
    text::{Phrase, phrase},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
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

impl Answer {
    pub fn label(&self, language: Language, position: &Position) -> String {
        match self {
            Self::Square(square) => square.to_string(),
            Self::Route(squares) => written(position, squares),
            Self::Count(count) => count.to_string(),
            Self::Word(word) => word.label().say(language).to_string(),
        }
    }
}
