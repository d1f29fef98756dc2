//! Finds the command that a plain message asks for in words, such as `hint` or `how do I play?`.

use super::commands::COMMANDS;
use crate::{
    chat::protocol::Command,
    model::Language,
    notation,
    text::vocabulary::{Vocabulary, Word},
};

/// A longer message is talk, whatever words it has.
const MOST_WORDS: usize = 12;
/// No entry of the vocabulary has more.
const LONGEST_PHRASE: usize = 4;

pub struct Intent {
    pub command: &'static Command,
    /// The one language that has these words.
    pub language: Option<Language>,
}

pub fn read(text: &str) -> Option<Intent> {
    let words = Some(notation::chat_words(text)).filter(|words| words.len() <= MOST_WORDS)?;
    let is_polite = |word: &&String| Vocabulary::Particles.find(word).any(|it| it.name == "polite");
    let plain: String = words.iter().filter(|word| !is_polite(word)).map(String::as_str).collect();
    let named = [words.concat(), plain.clone()].into_iter().find_map(|text| {
        let found: Vec<_> = Vocabulary::Commands.find(&text).collect();
        Some((found.first()?.name, found))
    });
    // `how do I play e3-e4?` is about that move.
    let has_move = notation::squares_in(&words.join(" ")).len() > 1;
    let (name, found) =
        named.or_else(|| Some(("help", question(&words, &plain).filter(|_| !has_move)?)))?;
    let language = found
        .first()?
        .language()
        .filter(|&it| found.iter().all(|word| word.language() == Some(it)));
    Some(Intent { command: COMMANDS.iter().find(|it| it.name == name)?, language })
}

/// The words that make a message a question on how to play. `plain` is it without polite words.
fn question(words: &[String], plain: &str) -> Option<Vec<&'static Word>> {
    let whole = [words.concat(), plain.to_owned()]
        .into_iter()
        .flat_map(|it| Vocabulary::Questions.find(&it));
    let phrases = (1..=LONGEST_PHRASE).flat_map(|length| words.windows(length));
    let parts: Vec<_> =
        phrases.flat_map(|phrase| Vocabulary::Questions.find(&phrase.concat())).collect();
    let is_asked = |topic: &&Word| {
        topic.name == "playing"
            && parts.iter().any(|it| it.name == "asking" && it.language() == topic.language())
    };
    let found: Vec<_> = whole
        .filter(|it| it.name == "whole")
        .chain(parts.iter().copied().filter(is_asked))
        .collect();
    (!found.is_empty()).then_some(found)
}
