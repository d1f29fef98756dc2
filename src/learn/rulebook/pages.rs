//! What each page shows. The words are in `rulebook.ftl`, and name the squares of these diagrams.

use super::Page;
use crate::{
    learn::{
        InForce,
        diagram::{
            Diagram,
            Layer::{Illegal, Legal, Reach},
        },
        quiz::Topic,
    },
    text::{phrase, say},
};

/// In the order of reading.
pub static PAGES: [&Page; 16] = [
    &BOARD,
    &NOTATION,
    &MEN,
    &CAPTURES,
    &DIAGONALS,
    &BLOCKED,
    &COMPULSORY,
    &CHAINS,
    &MAJORITY,
    &CROWNING,
    &KINGS,
    &KING_CAPTURES,
    &TURNING,
    &WINNING,
    &DRAWS,
    &RULE_SETS,
];

pub static BOARD: Page = Page {
    name: "board",
    title: phrase!(rulebook_board_title),
    text: |language, _| say!(language, rulebook_board),
    diagram: Diagram::START,
    topic: Topic::Basics,
};

pub static NOTATION: Page = Page {
    name: "notation",
    title: phrase!(rulebook_notation_title),
    text: |language, _| say!(language, rulebook_notation),
    diagram: Diagram::new("W:Wb3,f3,g2:Bf4,e5,b6,c7", &[Legal("f3xf5xd5")]),
    topic: Topic::Basics,
};

pub static MEN: Page = Page {
    name: "men",
    title: phrase!(rulebook_men_title),
    text: |language, _| say!(language, rulebook_men),
    diagram: Diagram::new("W:Wd4:Bg7", &[Illegal("d4-d3"), Reach("d4")]),
    topic: Topic::Directions,
};

pub static CAPTURES: Page = Page {
    name: "captures",
    title: phrase!(rulebook_captures_title),
    text: |language, _| say!(language, rulebook_captures),
    diagram: Diagram::new(
        "W:Wd4:Bc4,e4,d5,d3",
        &[Illegal("d4xd2"), Legal("d4xb4"), Legal("d4xd6"), Legal("d4xf4")],
    ),
    topic: Topic::Captures,
};

pub static DIAGONALS: Page = Page {
    name: "diagonals",
    title: phrase!(rulebook_diagonals_title),
    text: |language, _| say!(language, rulebook_diagonals),
    diagram: Diagram::new("W:Wd4:Be5", &[Illegal("d4xf6"), Reach("d4")]),
    topic: Topic::Legality,
};

pub static BLOCKED: Page = Page {
    name: "blocked",
    title: phrase!(rulebook_blocked_title),
    text: |language, _| say!(language, rulebook_blocked),
    diagram: Diagram::new("W:Wb3,b4,f3:Bf4,f5", &[Illegal("b3xb5"), Illegal("f3xf6")]),
    topic: Topic::Legality,
};

pub static COMPULSORY: Page = Page {
    name: "compulsory",
    title: phrase!(rulebook_compulsory_title),
    text: |language, _| say!(language, rulebook_compulsory),
    diagram: Diagram::new("W:Wb3,f4:Bf5,c7", &[Illegal("b3-b4"), Legal("f4xf6")]),
    topic: Topic::Captures,
};

pub static CHAINS: Page = Page {
    name: "chains",
    title: phrase!(rulebook_chains_title),
    text: |language, _| say!(language, rulebook_chains),
    diagram: Diagram::new("W:Wc2:Bc3,d4,e5,h7", &[Legal("c2xc4xe4xe6")]),
    topic: Topic::Routes,
};

pub static MAJORITY: Page = Page {
    name: "majority",
    title: phrase!(rulebook_majority_title),
    text: |language, _| say!(language, rulebook_majority),
    diagram: Diagram::new("W:Wb3,g3:BKb4,g4,f5", &[Illegal("b3xb5"), Legal("g3xg5xe5")]),
    topic: Topic::Routes,
};

pub static CROWNING: Page = Page {
    name: "crowning",
    title: phrase!(rulebook_crowning_title),
    text: |language, InForce { rules, .. }| say!(language, rulebook_crowning, rules),
    diagram: Diagram::new("W:Wc6:Bc7,Kf8,a5", &[Legal("c6xc8xg8"), Legal("c6xc8")]),
    topic: Topic::Crowning,
};

pub static KINGS: Page = Page {
    name: "kings",
    title: phrase!(rulebook_kings_title),
    text: |language, _| say!(language, rulebook_kings),
    diagram: Diagram::new("W:WKd4,g4:Bb7", &[Illegal("d4-g7"), Reach("d4")]),
    topic: Topic::Directions,
};

pub static KING_CAPTURES: Page = Page {
    name: "king-captures",
    title: phrase!(rulebook_king_captures_title),
    text: |language, _| say!(language, rulebook_king_captures),
    diagram: Diagram::new("W:WKa4,h4:Bd4,c7", &[Legal("a4xf4"), Reach("a4")]),
    topic: Topic::Landings,
};

pub static TURNING: Page = Page {
    name: "turning",
    title: phrase!(rulebook_turning_title),
    text: |language, _| say!(language, rulebook_turning),
    diagram: Diagram::new("W:WKd4:Bb4,f4,d6,f7", &[Illegal("d4xa4xg4"), Legal("d4xd7xg7")]),
    topic: Topic::Legality,
};

pub static WINNING: Page = Page {
    name: "winning",
    title: phrase!(rulebook_winning_title),
    text: |language, _| say!(language, rulebook_winning),
    diagram: Diagram::new("B:Wf4,g4,h2,h3:Bh4", &[]),
    topic: Topic::Endings,
};

pub static DRAWS: Page = Page {
    name: "draws",
    title: phrase!(rulebook_draws_title),
    text: |language, InForce { rules, quiet_limit }| {
        say!(language, rulebook_draws, rules, quiet_limit)
    },
    diagram: Diagram::new("W:WKc3:BKf6", &[]),
    topic: Topic::Endings,
};

pub static RULE_SETS: Page = Page {
    name: "rule-sets",
    title: phrase!(rulebook_rule_sets_title),
    text: |language, InForce { rules, .. }| say!(language, rulebook_rule_sets, rules),
    diagram: Diagram::new("W:Wb6:Bb7,Ke8,g5,d4", &[Legal("b6xb8xg8xg4xc4"), Legal("b6xb8")]),
    topic: Topic::Crowning,
};
