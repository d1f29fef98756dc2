//! The fixed questions. Each fact is asked as a true or as a false claim, under the same picture.

use crate::{
    learn::{
        diagram::{
            Diagram,
            Layer::{Illegal, Legal, Reach},
        },
        rulebook::{self, RulePage},
    },
    text::{Phrase, phrase},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fact {
    WhiteStarts,
    BothColours,
    NoSkipping,
    FlyingKings,
    NotAllDiagonal,
    NotChineseCheckers,
    NoDiagonalJump,
}

pub(super) struct FactCard {
    pub name: &'static str,
    pub truth: Phrase,
    pub mistake: Phrase,
    pub reason: Phrase,
    /// Shown with the answer. The question shows only its position, unless that gives the answer away.
    pub diagram: Diagram,
    pub page: &'static RulePage,
}

impl Fact {
    pub const ALL: [Self; 7] = [
        Self::WhiteStarts,
        Self::BothColours,
        Self::NoSkipping,
        Self::FlyingKings,
        Self::NotAllDiagonal,
        Self::NotChineseCheckers,
        Self::NoDiagonalJump,
    ];

    /// Its name in stored records.
    pub fn name(self) -> &'static str {
        self.card().name
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|fact| fact.name() == name)
    }

    pub(super) fn card(self) -> FactCard {
        match self {
            Self::WhiteStarts => FactCard {
                name: "start",
                truth: phrase!(quiz_start_truth),
                mistake: phrase!(quiz_start_mistake),
                reason: phrase!(quiz_start_reason),
                diagram: Diagram { fen: None, layers: &[Legal("e3-e4")] },
                page: &rulebook::BOARD,
            },
            Self::BothColours => FactCard {
                name: "colours",
                truth: phrase!(quiz_colours_truth),
                mistake: phrase!(quiz_colours_mistake),
                reason: phrase!(quiz_colours_reason),
                diagram: Diagram::START,
                page: &rulebook::BOARD,
            },
            Self::NoSkipping => FactCard {
                name: "skipping",
                truth: phrase!(quiz_skipping_truth),
                mistake: phrase!(quiz_skipping_mistake),
                reason: phrase!(quiz_skipping_reason),
                diagram: Diagram::new(
                    "W:Wb3,c3,f4,g2:Bf5,b6,c6,h7",
                    &[Illegal("b3-b4"), Legal("f4xf6")],
                ),
                page: &rulebook::COMPULSORY,
            },
            Self::FlyingKings => FactCard {
                name: "kings",
                truth: phrase!(quiz_kings_truth),
                mistake: phrase!(quiz_kings_mistake),
                reason: phrase!(quiz_kings_reason),
                diagram: Diagram::new("W:WKc3,g2:Bb6,e7", &[Illegal("c3-g7"), Reach("c3")]),
                page: &rulebook::KINGS,
            },
            Self::NotAllDiagonal => FactCard {
                name: "family",
                truth: phrase!(quiz_family_truth),
                mistake: phrase!(quiz_family_mistake),
                reason: phrase!(quiz_family_reason),
                diagram: Diagram::new("W:We4,b2,c2:Bb6,g7", &[Reach("e4")]),
                page: &rulebook::DIAGONALS,
            },
            Self::NotChineseCheckers => FactCard {
                name: "halma",
                truth: phrase!(quiz_halma_truth),
                mistake: phrase!(quiz_halma_mistake),
                reason: phrase!(quiz_halma_reason),
                diagram: Diagram::new("W:Wc3,g2:Bc4,d5,g7", &[Legal("c3xc5xe5")]),
                page: &rulebook::CAPTURES,
            },
            Self::NoDiagonalJump => FactCard {
                name: "diagonal",
                truth: phrase!(quiz_diagonal_truth),
                mistake: phrase!(quiz_diagonal_mistake),
                reason: phrase!(quiz_diagonal_reason),
                diagram: Diagram::new("W:Wd4:Be5", &[Illegal("d4xf6"), Reach("d4")]),
                page: &rulebook::DIAGONALS,
            },
        }
    }
}
