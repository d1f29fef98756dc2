//! The words that people type for commands, options and values, from `assets/words.txt`.

use std::sync::LazyLock;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::bidi;
use crate::model::Language;

/// The languages of the file's columns.
const COLUMNS: [&str; 4] = ["en", "de", "tr", "ar"];

/// A section of the file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Vocabulary {
    Commands,
    Subcommands,
    Options,
    Values,
    Particles,
    Questions,
    Times,
    Weekdays,
    Months,
    Places,
}

/// One way to write something.
pub struct Word {
    /// What the code calls the thing.
    pub name: &'static str,
    /// The word's [`key`].
    pub key: String,
    spelling: &'static str,
    section: &'static str,
    column: &'static str,
}

static WORDS: LazyLock<Vec<Word>> = LazyLock::new(|| {
    let (mut words, mut section) = (Vec::new(), "");
    for line in include_str!("../../assets/words.txt").lines().filter(|it| !it.starts_with('#')) {
        if let Some(heading) = line.strip_prefix('[') {
            section = heading.trim_end().trim_end_matches(']');
            continue;
        }
        let name = line.split([',', '|']).next().unwrap_or_default().trim();
        let has_label = ["particles", "questions", "months", "places"].contains(&section);
        for (index, (cell, column)) in line.split('|').zip(COLUMNS).enumerate() {
            let spellings = cell.split(',').map(str::trim).filter(|it| !it.is_empty());
            for spelling in spellings.skip(usize::from(has_label && index == 0)) {
                words.push(Word { name, key: key(spelling), spelling, section, column });
            }
        }
    }
    words
});

impl Word {
    pub fn language(&self) -> Option<Language> {
        Language::from_locale(self.column)
    }
}

impl Vocabulary {
    pub fn words(self) -> impl Iterator<Item = &'static Word> {
        let section = match self {
            Self::Commands => "commands",
            Self::Subcommands => "subcommands",
            Self::Options => "options",
            Self::Values => "values",
            Self::Particles => "particles",
            Self::Questions => "questions",
            Self::Times => "times",
            Self::Weekdays => "weekdays",
            Self::Months => "months",
            Self::Places => "places",
        };
        WORDS.iter().filter(move |word| word.section == section)
    }

    /// The words that `typed` is a spelling of.
    pub fn find(self, typed: &str) -> impl Iterator<Item = &'static Word> + use<> {
        let typed = key(typed);
        self.words().filter(move |word| word.key == typed)
    }

    /// Whether `typed` is `name`, or a word for it.
    pub fn means(self, typed: &str, name: &str) -> bool {
        key(typed) == key(name) || self.find(typed).any(|word| word.name == name)
    }

    /// The keys of `name` and of all words for it.
    pub fn keys(self, name: &str) -> impl Iterator<Item = String> {
        let words = self.words().filter(move |word| word.name == name);
        [key(name)].into_iter().chain(words.map(|word| word.key.clone()))
    }

    /// What `name` is called in a language, as one word.
    pub fn local_name(self, name: &str, language: Language) -> String {
        let word = self.words().find(|word| word.name == name && word.column == language.code());
        word.map_or(name, |word| word.spelling).replace(' ', "_")
    }
}

/// What is left of a word when case, accents, spacing and punctuation do not matter, so that
/// `Züge`, `zuege` and `ZUGE!` are one.
pub fn key(typed: &str) -> String {
    let is_ignored = |letter: char| {
        letter.is_whitespace()
            || is_combining_mark(letter)
            || "-–_.,;:=!?'’/*()،؟\u{640}\u{61c}\u{feff}".contains(letter)
            || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
    };
    let letters = typed.nfkd().flat_map(char::to_lowercase).filter(|&letter| !is_ignored(letter));
    let plain = letters.map(|letter| match letter {
        'ı' | 'İ' => 'i',
        'ة' => 'ه',
        'ى' => 'ي',
        other => other,
    });
    let plain: String = plain.collect();
    // Arabic joins its article to the word, and with it "day" becomes "today".
    let noun = plain.strip_prefix("ال").filter(|it| it.chars().count() > 2 && *it != "يوم");
    let plain = noun.unwrap_or(&plain);
    plain.replace('ß', "ss").replace("ae", "a").replace("oe", "o").replace("ue", "u")
}

/// The text with 0 to 9 in place of Arabic-Indic digits, and without the marks of direction that
/// come along when a number is copied from right-to-left text.
pub fn plain_digits(text: &str) -> String {
    let digit = |letter: char, zero: char| {
        char::from_digit(u32::from(letter).checked_sub(zero.into())?, 10)
    };
    let letters = text.chars().filter(|&letter| !bidi::is_mark(letter));
    letters.map(|letter| digit(letter, '٠').or(digit(letter, '۰')).unwrap_or(letter)).collect()
}

/// Whether two keys differ by a slip of the finger. Short words are too much alike to tell.
pub fn is_typo(typed: &str, known: &str) -> bool {
    let (typed_length, known_length) = (typed.chars().count(), known.chars().count());
    typed_length.max(known_length) >= 4
        && typed_length.min(known_length) >= 3
        && typed_length.abs_diff(known_length) <= 1
        && strsim::osa_distance(typed, known) == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_accents_and_spacing_do_not_matter() {
        for spellings in [
            ["Züge", "zuege", "ZUGE!"],
            ["İPUCU", "ıpucu", "ip ucu"],
            ["weiß", "WEISS", "Weiss,"],
            ["round-robin", "Round Robin", "round_robin"],
            ["أبيض", "الأبيض", "ابيَض"],
        ] {
            assert!(spellings.iter().all(|it| key(it) == key(spellings[0])), "{spellings:?}");
        }
    }

    #[test]
    fn no_word_names_two_commands() {
        for section in [Vocabulary::Commands, Vocabulary::Subcommands] {
            for word in section.words() {
                let mut alike = section.find(word.spelling);
                assert!(alike.all(|it| it.name == word.name), "{}", word.spelling);
            }
        }
    }
}
