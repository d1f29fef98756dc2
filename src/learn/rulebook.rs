//! The rules, as short pages with a diagram each. The words are in `rulebook.ftl`, and name the
//! squares of these diagrams.

use super::{
    RulesInForce,
    diagram::{
        Diagram,
        Layer::{Illegal, Legal, Reach},
    },
    topic::Topic,
};
use crate::{
    model::Language,
    notation::{Obstacle, Overreach, Refusal},
    rules::RuleSet,
    text::{Phrase, Text, phrase, say},
};

#[derive(Debug)]
pub struct RulePage {
    /// Its name in commands and buttons. It never changes.
    pub name: &'static str,
    pub title: Phrase,
    pub diagram: Diagram,
    /// The quiz that practises it.
    pub topic: Topic,
    text: fn(Language, RulesInForce) -> Text,
}

impl RulePage {
    pub fn named(name: &str) -> Option<&'static Self> {
        PAGES.into_iter().find(|page| page.name == name)
    }

    /// The page of the rule that a move broke.
    pub fn of_refusal(refusal: &Refusal) -> &'static Self {
        match *refusal {
            Refusal::Unreadable { .. }
            | Refusal::EmptySquare { .. }
            | Refusal::Blocked { cause: Obstacle::Itself | Obstacle::Victim, .. } => &NOTATION,
            Refusal::NotYourPiece { .. } | Refusal::TooFar { cause: Overreach::AfterStep, .. } => {
                &BOARD
            }
            Refusal::MustContinue { .. } | Refusal::TooFar { cause: Overreach::AfterJump, .. } => {
                &CHAINS
            }
            Refusal::Backward { .. } | Refusal::TooFar { cause: Overreach::Man, .. } => &MEN,
            Refusal::Majority { .. } => &MAJORITY,
            Refusal::Diagonal { .. } => &DIAGONALS,
            Refusal::Reversal { .. } => &TURNING,
            Refusal::Blocked { .. } => &BLOCKED,
            Refusal::CaptureRequired { .. } => &COMPULSORY,
        }
    }

    /// The pages that have all the words of `query` in their name, title or text. Those that have
    /// them in their name or in a title, in whatever language, come first.
    pub fn search(query: &str, language: Language, in_force: RulesInForce) -> Vec<&'static Self> {
        let query = folded(query);
        let has_words = |text: &str| query.split_whitespace().all(|word| text.contains(word));
        let rank = |page: &Self| {
            let titles =
                Language::ALL.map(|language| folded(&page.title.say(language).to_string()));
            let name = folded(page.name);
            let tests = [
                name == query || titles.contains(&query),
                has_words(&titles[language as usize]),
                has_words(&name) || titles.iter().any(|title| has_words(title)),
                has_words(&folded(&page.text(language, in_force).to_string())),
            ];
            tests.iter().position(|&holds| holds)
        };
        let mut found: Vec<_> =
            PAGES.into_iter().filter_map(|page| Some((rank(page)?, page))).collect();
        found.sort_by_key(|&(rank, _)| rank);
        found.into_iter().map(|(_, page)| page).collect()
    }

    /// Its place in the book, from 0.
    pub fn index(&self) -> usize {
        PAGES.iter().take_while(|page| page.name != self.name).count()
    }

    pub fn text(&self, language: Language, in_force: RulesInForce) -> Text {
        let text = (self.text)(language, in_force);
        // A player may open any page first, so each one that names a rule set explains it.
        let names_rule_sets = self.depends_on_rules() && self.name != RULE_SETS.name;
        if names_rule_sets { Text::lines([text, rule_sets_note(language)]) } else { text }
    }

    /// Whether it reads differently under the two rule sets.
    pub fn depends_on_rules(&self) -> bool {
        let [one, other] = RuleSet::ALL.map(|rules| (self.text)(Language::English, rules.into()));
        one != other
    }
}

/// A rule set's short name.
pub fn rule_set(language: Language, rules: RuleSet) -> Text {
    say!(language, rule_set_name, rules)
}

/// Says what the standard rules and the federation rules are.
pub fn rule_sets_note(language: Language) -> Text {
    say!(language, rulebook_rule_sets_note)
}

/// Lower-case words, without the marks that not every keyboard has.
fn folded(text: &str) -> String {
    let plain = |letter: char| match letter {
        'ä' | 'â' => 'a',
        'ö' => 'o',
        'ü' => 'u',
        'ı' => 'i',
        'ç' => 'c',
        'ğ' => 'g',
        'ş' | 'ß' => 's',
        _ if letter.is_alphanumeric() => letter,
        _ => ' ',
    };
    // A capital İ leaves its dot behind as a character of its own.
    let letters: String =
        text.to_lowercase().chars().filter(|&it| it != '\u{307}').map(plain).collect();
    letters.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// In the order of reading.
pub static PAGES: [&RulePage; 16] = [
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

pub(super) static BOARD: RulePage = RulePage {
    name: "board",
    title: phrase!(rulebook_board_title),
    text: |language, _| say!(language, rulebook_board),
    diagram: Diagram::START,
    topic: Topic::Basics,
};

pub(super) static NOTATION: RulePage = RulePage {
    name: "notation",
    title: phrase!(rulebook_notation_title),
    text: |language, _| say!(language, rulebook_notation),
    diagram: Diagram::new("W:Wb3,f3,g2:Bf4,e5,b6,c7", &[Legal("f3xf5xd5")]),
    topic: Topic::Basics,
};

pub(super) static MEN: RulePage = RulePage {
    name: "men",
    title: phrase!(rulebook_men_title),
    text: |language, _| say!(language, rulebook_men),
    diagram: Diagram::new("W:Wd4:Bg7", &[Illegal("d4-d3"), Reach("d4")]),
    topic: Topic::Directions,
};

pub(super) static CAPTURES: RulePage = RulePage {
    name: "captures",
    title: phrase!(rulebook_captures_title),
    text: |language, _| say!(language, rulebook_captures),
    diagram: Diagram::new(
        "W:Wd4:Bc4,e4,d5,d3",
        &[Illegal("d4xd2"), Legal("d4xb4"), Legal("d4xd6"), Legal("d4xf4")],
    ),
    topic: Topic::Captures,
};

pub(super) static DIAGONALS: RulePage = RulePage {
    name: "diagonals",
    title: phrase!(rulebook_diagonals_title),
    text: |language, _| say!(language, rulebook_diagonals),
    diagram: Diagram::new("W:Wd4:Be5", &[Illegal("d4xf6"), Reach("d4")]),
    topic: Topic::Legality,
};

pub(super) static BLOCKED: RulePage = RulePage {
    name: "blocked",
    title: phrase!(rulebook_blocked_title),
    text: |language, _| say!(language, rulebook_blocked),
    diagram: Diagram::new("W:Wb3,b4,f3:Bf4,f5", &[Illegal("b3xb5"), Illegal("f3xf6")]),
    topic: Topic::Legality,
};

pub(super) static COMPULSORY: RulePage = RulePage {
    name: "compulsory",
    title: phrase!(rulebook_compulsory_title),
    text: |language, _| say!(language, rulebook_compulsory),
    diagram: Diagram::new("W:Wb3,f4:Bf5,c7", &[Illegal("b3-b4"), Legal("f4xf6")]),
    topic: Topic::Captures,
};

pub(super) static CHAINS: RulePage = RulePage {
    name: "chains",
    title: phrase!(rulebook_chains_title),
    text: |language, _| say!(language, rulebook_chains),
    diagram: Diagram::new("W:Wc2:Bc3,d4,e5,h7", &[Legal("c2xc4xe4xe6")]),
    topic: Topic::Routes,
};

pub(super) static MAJORITY: RulePage = RulePage {
    name: "majority",
    title: phrase!(rulebook_majority_title),
    text: |language, _| say!(language, rulebook_majority),
    diagram: Diagram::new("W:Wb3,g3:BKb4,g4,f5", &[Illegal("b3xb5"), Legal("g3xg5xe5")]),
    topic: Topic::Routes,
};

pub(super) static CROWNING: RulePage = RulePage {
    name: "crowning",
    title: phrase!(rulebook_crowning_title),
    text: |language, RulesInForce { rules, .. }| say!(language, rulebook_crowning, rules),
    diagram: Diagram::new("W:Wc6:Bc7,Kf8,a5", &[Legal("c6xc8xg8"), Legal("c6xc8")]),
    topic: Topic::Crowning,
};

pub(super) static KINGS: RulePage = RulePage {
    name: "kings",
    title: phrase!(rulebook_kings_title),
    text: |language, _| say!(language, rulebook_kings),
    diagram: Diagram::new("W:WKd4,g4:Bb7", &[Illegal("d4-g7"), Reach("d4")]),
    topic: Topic::Directions,
};

pub(super) static KING_CAPTURES: RulePage = RulePage {
    name: "king-captures",
    title: phrase!(rulebook_king_captures_title),
    text: |language, _| say!(language, rulebook_king_captures),
    diagram: Diagram::new("W:WKa4,h4:Bd4,c7", &[Legal("a4xf4"), Reach("a4")]),
    topic: Topic::Landings,
};

pub(super) static TURNING: RulePage = RulePage {
    name: "turning",
    title: phrase!(rulebook_turning_title),
    text: |language, _| say!(language, rulebook_turning),
    diagram: Diagram::new("W:WKd4:Bb4,f4,d6,f7", &[Illegal("d4xa4xg4"), Legal("d4xd7xg7")]),
    topic: Topic::Legality,
};

pub(super) static WINNING: RulePage = RulePage {
    name: "winning",
    title: phrase!(rulebook_winning_title),
    text: |language, _| say!(language, rulebook_winning),
    diagram: Diagram::new("B:Wf4,g4,h2,h3:Bh4", &[]),
    topic: Topic::Endings,
};

pub(super) static DRAWS: RulePage = RulePage {
    name: "draws",
    title: phrase!(rulebook_draws_title),
    text: |language, RulesInForce { rules, quiet_limit }| {
        say!(language, rulebook_draws, rules, quiet_limit)
    },
    diagram: Diagram::new("W:WKc3:BKf6", &[]),
    topic: Topic::Endings,
};

pub(super) static RULE_SETS: RulePage = RulePage {
    name: "rule-sets",
    title: phrase!(rulebook_rule_sets_title),
    text: |language, RulesInForce { rules, .. }| say!(language, rulebook_rule_sets, rules),
    diagram: Diagram::new("W:Wb6:Bb7,Ke8,g5,d4", &[Legal("b6xb8xg8xg4xc4"), Legal("b6xb8")]),
    topic: Topic::Crowning,
};
