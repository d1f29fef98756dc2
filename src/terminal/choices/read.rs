//! Which choice a typed line stands for.

use super::{Choice, Choices};
use crate::{
    bot::Action,
    model::Language,
    terminal::{inbox::Origin, words::folded},
    text::{Text, say},
};

impl Choices {
    /// The press that a line stands for, if it holds only numbers or is one choice's label.
    pub fn read(&self, line: &str, language: Language) -> Option<Result<(Action, Origin), Text>> {
        let words = line.split([' ', '\t', ',', '[', ']']).filter(|word| !word.is_empty());
        let words: Vec<_> = words.map(|word| word.trim_end_matches(['.', ')'])).collect();
        if words.iter().all(|word| !word.is_empty() && word.bytes().all(|it| it.is_ascii_digit())) {
            return Some(self.by_numbers(&words, language));
        }
        let mut labelled = self.0.iter().filter(|choice| letters(&choice.label) == letters(line));
        let is_route = line.matches(|sign: char| sign.is_ascii_digit()).count() > 1;
        let choice = labelled.next().filter(|choice| !(is_route && choice.is_on_board))?;
        labelled
            .next()
            .is_none()
            .then(|| Ok(choice.press(choice.control.pick.iter().cloned().collect())))
    }

    fn by_numbers(&self, numbers: &[&str], language: Language) -> Result<(Action, Origin), Text> {
        let numbers: Vec<_> = numbers.iter().map(|number| number.parse().ok()).collect();
        let picked: Vec<_> =
            self.0.iter().filter(|it| numbers.contains(&Some(it.number))).collect();
        let is_offered =
            |number: &Option<usize>| picked.iter().any(|it| Some(it.number) == *number);
        let Some(first) = picked.first().filter(|_| numbers.iter().all(is_offered)) else {
            return Err(say!(language, terminal_no_choice, count = self.0.len()));
        };
        if picked.len() > 1
            && !picked
                .iter()
                .all(|it| it.control.allows_several && it.control.id == first.control.id)
        {
            return Err(say!(language, terminal_one_choice));
        }
        Ok(first.press(picked.iter().filter_map(|choice| choice.control.pick.clone()).collect()))
    }
}

impl Choice {
    fn press(&self, picks: Vec<String>) -> (Action, Origin) {
        let Origin { id: message, audience } = self.origin;
        (Action::Press { id: self.control.id.clone(), picks, message, audience }, self.origin)
    }
}

/// A label without what nobody would type, such as an arrow or a closing mark.
fn letters(label: &str) -> String {
    let letters: String = folded(label).chars().filter(|sign| sign.is_alphanumeric()).collect();
    if letters.is_empty() { label.into() } else { letters }
}
