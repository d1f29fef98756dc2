//! Which of a command's options some words can stand for, when they are typed without `name:`.

use super::words::folded;
use crate::{
    chat::{Command, Fit, Parameter, ParameterKind},
    model::Language,
    text::vocabulary::{Vocabulary, is_typo, key, plain_digits},
};

/// A parameter with its value, as text.
pub type Setting = (&'static Parameter, String);

/// Whether a word must be spelt right to count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    Right,
    OneTypo,
}

/// The words that one command knows, in all languages, by their keys.
pub struct Keywords {
    parameters: &'static [Parameter],
    names: Vec<(String, &'static Parameter)>,
    /// Values that need no name beside them, such as `black` or `unrated`.
    values: Vec<(String, &'static Parameter, &'static str)>,
}

impl Keywords {
    pub fn of(command: &Command) -> Self {
        let (mut names, mut values) = (Vec::new(), Vec::new());
        for parameter in command.parameters {
            let own: Vec<_> = Vocabulary::Options.keys(parameter.name).collect();
            let mut add = |key, value| values.push((key, parameter, value));
            match parameter.kind {
                ParameterKind::OneOf(choices) => {
                    for &(value, label) in choices {
                        Vocabulary::Values.keys(value).for_each(|key| add(key, value));
                        for label in Language::ALL.map(|it| label.say(it).to_string()) {
                            // A long label begins with its name, as in "PDN: the whole game".
                            add(key(label.split([':', '(']).next().unwrap_or_default()), value);
                            add(key(&label), value);
                        }
                    }
                }
                ParameterKind::Boolean => {
                    let opposite = format!("not {}", parameter.name);
                    Vocabulary::Values.keys(&opposite).for_each(|key| add(key, "false"));
                    for name in &own {
                        add(name.clone(), "true");
                        let negations = Vocabulary::Particles.words();
                        for negation in negations.filter(|word| word.name == "negation") {
                            add(format!("{}{name}", negation.key), "false");
                        }
                    }
                }
                _ => {}
            }
            names.extend(own.into_iter().map(|name| (name, parameter)));
        }
        Self { parameters: command.parameters, names, values }
    }

    /// The option that `typed` names, in any language.
    pub fn option(&self, typed: &str, spelling: Spelling) -> Option<&'static Parameter> {
        let typed = key(typed);
        self.names.iter().find(|(name, _)| spelling.allows(&typed, name)).map(|&(_, it)| it)
    }

    /// The value that `typed` is for this option, if its form shows that it is one.
    pub fn value_of(&self, parameter: &Parameter, typed: &str) -> Option<String> {
        let listed = || {
            let typed = key(typed);
            let found = self.values.iter().find(|it| it.0 == typed && it.1.name == parameter.name);
            found.map(|it| it.2.to_owned())
        };
        match parameter.kind {
            ParameterKind::OneOf(_) => listed(),
            ParameterKind::Boolean => yes_or_no(typed).map(|it| it.to_string()).or_else(listed),
            // Any number will do, so that a level that is too high is refused as such.
            ParameterKind::Integer { .. } => {
                // As in `days:3 days`.
                let digits =
                    typed.trim_end_matches(|letter: char| letter.is_alphabetic() || letter == ' ');
                let unit = self.option(&typed[digits.len()..], Spelling::Right);
                let has_unit = unit.is_some_and(|it| it.name == parameter.name);
                number(if has_unit { digits } else { typed }).map(|it| it.to_string())
            }
            _ => Some(bare(typed)).filter(|text| fit(parameter, text) != Fit::No),
        }
    }

    /// What the words say for certain: `black`, `5+3`, `level 3` or `3 days`. `next` is the word
    /// after them.
    pub fn sure(&self, words: &[&str], next: Option<&str>, spelling: Spelling) -> Vec<Setting> {
        let (text, mut found) = (words.join(" "), Vec::new());
        let typed = key(&text);
        // A key has no punctuation, but `3-1-0` is neither the time `3:10` nor the number 310.
        let dashes = |text: &str| text.matches(['-', '–']).count();
        let listed = self.values.iter().filter(|(known, _, value)| {
            spelling.allows(&typed, known)
                && (!value.starts_with(char::is_numeric) || dashes(value) == dashes(&text))
        });
        found.extend(listed.map(|&(_, parameter, value)| (parameter, value.to_owned())));
        if spelling == Spelling::Right && !self.counts_next(words, next) {
            found.extend(self.fitting(&text, Fit::Surely));
        }
        for (first, second) in halves(words) {
            if let Some(parameter) = self.option(&first, spelling) {
                // Turkish `açık` means both "on" and "open".
                let is_other = self.option(&second, Spelling::Right).is_some();
                let value = self.value_of(parameter, &second).filter(|_| !is_other);
                found.extend(value.map(|value| (parameter, value)));
            } else if let Some(parameter) = self.option(&second, spelling) {
                // In `10 level 2`, the level is 2.
                let has_own_number =
                    next.and_then(number).is_some() && !in_range(parameter, &first);
                let value = match parameter.kind {
                    ParameterKind::Integer { .. } if has_own_number => None,
                    ParameterKind::Integer { .. } | ParameterKind::OneOf(_) => {
                        self.value_of(parameter, &first)
                    }
                    _ => None,
                };
                found.extend(value.map(|value| (parameter, value)));
            }
        }
        distinct(found)
    }

    /// What the words could say, or else be part of a name: a number alone, or `blitz`.
    pub fn possible(&self, words: &[&str]) -> Vec<Setting> {
        let text = words.join(" ");
        let numbers = self.parameters.iter().filter(|it| in_range(it, &text));
        let mut found: Vec<_> =
            numbers.filter_map(|it| Some((it, self.value_of(it, &text)?))).collect();
        found.extend(self.fitting(&text, Fit::Maybe));
        for word in Vocabulary::Values.find(&text).filter(|it| it.name.contains(char::is_numeric)) {
            found.extend(self.sure(
                &word.name.split(' ').collect::<Vec<_>>(),
                None,
                Spelling::Right,
            ));
        }
        distinct(found)
    }

    /// Whether the words end in a number that goes with the word after them, as in `Saturday 5 rounds`.
    fn counts_next(&self, words: &[&str], next: Option<&str>) -> bool {
        let [.., day, count] = words else { return false };
        let counted = next.and_then(|next| self.option(next, Spelling::Right));
        day.ends_with(char::is_alphabetic)
            && !Vocabulary::Times.means(day, "at")
            && counted.is_some_and(|it| in_range(it, count))
    }

    fn fitting(&self, text: &str, wanted: Fit) -> Vec<Setting> {
        let text = bare(text);
        let fitting = self.parameters.iter().filter(|it| fit(it, &text) == wanted);
        fitting.map(|it| (it, text.clone())).collect()
    }
}

impl Spelling {
    fn allows(self, typed: &str, known: &str) -> bool {
        match self {
            Self::Right => typed == known && !typed.is_empty(),
            Self::OneTypo => is_typo(typed, known),
        }
    }
}

/// Whether the option's value is whatever words the other options leave over.
pub fn is_free_text(parameter: &Parameter) -> bool {
    matches!(parameter.kind, ParameterKind::Text | ParameterKind::Suggested)
        && parameter.shape.is_none()
}

pub fn yes_or_no(typed: &str) -> Option<bool> {
    [("yes", true), ("no", false)]
        .into_iter()
        .find_map(|(word, meaning)| Vocabulary::Values.means(typed, word).then_some(meaning))
}

/// A whole number, which may be an ordinal, as in the Turkish `3. seviye`.
pub fn number(typed: &str) -> Option<i64> {
    bare(typed).trim_end_matches('.').parse().ok()
}

fn in_range(parameter: &Parameter, typed: &str) -> bool {
    let ParameterKind::Integer { least, most } = parameter.kind else { return false };
    number(typed).is_some_and(|number| (least.into()..=most.into()).contains(&number))
}

fn fit(parameter: &Parameter, text: &str) -> Fit {
    let is_file = || [".pdn", ".txt"].iter().any(|ending| folded(text).ends_with(ending));
    match parameter.shape {
        Some(shape) => shape(text),
        None if matches!(parameter.kind, ParameterKind::File) && is_file() => Fit::Surely,
        None => Fit::No,
    }
}

/// A value without the signs that part it from its name and from the next option.
fn bare(typed: &str) -> String {
    plain_digits(typed.trim_start_matches([':', '=', ' ']).trim_end_matches([',', ';', '،']))
}

/// The ways to part a name from its value. They can be run together, as in `3d` and `level3`.
fn halves(words: &[&str]) -> Vec<(String, String)> {
    /// Fewer letters before a digit could be a square.
    const SHORTEST_NAME: usize = 2;
    let [word] = words else {
        return (1..words.len()).map(|at| (words[..at].join(" "), words[at..].join(" "))).collect();
    };
    let begins_with_digit = word.starts_with(char::is_numeric);
    let boundary = word.find(|letter: char| letter.is_numeric() != begins_with_digit);
    let boundary = boundary.filter(|&at| begins_with_digit || at >= SHORTEST_NAME);
    Vec::from_iter(boundary.map(|at| (word[..at].to_owned(), word[at..].to_owned())))
}

fn distinct(settings: Vec<Setting>) -> Vec<Setting> {
    let mut kept: Vec<Setting> = Vec::new();
    for (parameter, value) in settings {
        if kept.iter().all(|(other, known)| other.name != parameter.name || *known != value) {
            kept.push((parameter, value));
        }
    }
    kept
}
