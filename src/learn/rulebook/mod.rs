//! The rules, as short pages with a diagram each.

pub(super) mod pages;

use super::{InForce, diagram::Diagram, quiz::Topic};
use crate::{
    model::Language,
    notation::{Obstacle, Overreach, Refusal},
    rules::RuleSet,
    text::{Phrase, Text, say},
};
pub use pages::PAGES;

#[derive(Debug)]
pub struct Page {
    /// What options and controls call it. It never changes.
    pub name: &'static str,
    pub title: Phrase,
    pub diagram: Diagram,
    /// The quiz that practises it.
    pub topic: Topic,
    text: fn(Language, InForce) -> Text,
}

impl Page {
    pub fn named(name: &str) -> Option<&'static Self> {
        PAGES.into_iter().find(|page| page.name == name)
    }

    /// The page of the rule that a move broke.
    pub fn of_refusal(refusal: &Refusal) -> &'static Self {
        match *refusal {
            Refusal::Unreadable { .. }
            | Refusal::EmptySquare { .. }
            | Refusal::Blocked { cause: Obstacle::Itself | Obstacle::Victim, .. } => {
                &pages::NOTATION
            }
            Refusal::NotYourPiece { .. } | Refusal::TooFar { cause: Overreach::AfterStep, .. } => {
                &pages::BOARD
            }
            Refusal::MustContinue { .. } | Refusal::TooFar { cause: Overreach::AfterJump, .. } => {
                &pages::CHAINS
            }
            Refusal::Backward { .. } | Refusal::TooFar { cause: Overreach::Man, .. } => &pages::MEN,
            Refusal::Majority { .. } => &pages::MAJORITY,
            Refusal::Diagonal { .. } => &pages::DIAGONALS,
            Refusal::Reversal { .. } => &pages::TURNING,
            Refusal::Blocked { .. } => &pages::BLOCKED,
            Refusal::CaptureRequired { .. } => &pages::COMPULSORY,
        }
    }

    /// The pages that have all the words of `query` in their name, title or text. Those that have
    /// them in their name or in a title, in whatever language, come first.
    pub fn search(query: &str, language: Language, in_force: InForce) -> Vec<&'static Self> {
        let query = folded(query);
        let has_words = |text: &str| query.split_whitespace().all(|word| text.contains(word));
        let remoteness = |page: &Self| {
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
            PAGES.into_iter().filter_map(|page| Some((remoteness(page)?, page))).collect();
        found.sort_by_key(|&(remoteness, _)| remoteness);
        found.into_iter().map(|(_, page)| page).collect()
    }

    /// Its place in the book, from 0.
    pub fn index(&self) -> usize {
        PAGES.iter().take_while(|page| page.name != self.name).count()
    }

    pub fn text(&self, language: Language, in_force: InForce) -> Text {
        (self.text)(language, in_force)
    }

    /// Whether it reads differently under the two rule sets.
    pub fn depends_on_rules(&self) -> bool {
        let [one, other] = RuleSet::ALL.map(|rules| self.text(Language::English, rules.into()));
        one != other
    }
}

/// A rule set's short name.
pub fn rule_set(language: Language, rules: RuleSet) -> Text {
    say!(language, rulebook_rule_set, rules)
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
