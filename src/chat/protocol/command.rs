//! Commands, declared once as data.

use super::{Invocation, Value};
use crate::text::{Phrase, vocabulary::plain_digits};

pub struct Command {
    /// A subcommand's is two words, as in `tournament create`.
    pub name: &'static str,
    pub about: Phrase,
    /// The required ones come first.
    pub parameters: &'static [Parameter],
    /// Only for those who manage a server, and only on one.
    pub for_managers: bool,
}

pub struct Parameter {
    pub name: &'static str,
    pub about: Phrase,
    pub kind: ParameterKind,
    pub required: bool,
    /// Its text is kept as it was typed, as a name is. Any other gets plain digits.
    pub is_verbatim: bool,
    /// Tells this option's text from other words, so that it can be typed without the option's
    /// name. Text without a shape, such as a name, is whatever the other options leave over.
    pub shape: Option<fn(&str) -> Fit>,
    /// Beside any of these options, a number alone is not meant for this one.
    pub rivals: &'static [&'static str],
}

/// How well some words suit an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    No,
    /// They are its value only after its name, as `2m` is for a break and otherwise for a start.
    IfNamed,
    /// They could be its value, or something else, as `5` could be a clock.
    Maybe,
    /// They can only be meant for it, as `5+3` is for a clock, even if they are no valid value.
    Surely,
}

pub enum ParameterKind {
    Text,
    /// Text, with suggestions while it is typed.
    Suggested,
    /// Text that is one of these values. Each has its label.
    OneOf(&'static [(&'static str, Phrase)]),
    Integer {
        least: u8,
        most: u8,
    },
    Boolean,
    Person,
    /// Where the platform has no roles, its value is the text that was typed.
    Role,
    File,
}

impl Command {
    /// What is typed after the name of `parent`, if this is one of its subcommands.
    pub fn word_after(&self, parent: &Self) -> Option<&'static str> {
        self.name.strip_prefix(parent.name)?.strip_prefix(' ')
    }

    /// Lets every option take Arabic-Indic digits, whichever platform it came from.
    pub(in crate::chat) fn with_plain_digits(&self, invocation: &Invocation) -> Invocation {
        let mut invocation = invocation.clone();
        for (name, value) in &mut invocation.values {
            if let Value::Text(text) = value
                && !self.parameters.iter().any(|it| it.name == name && it.is_verbatim)
            {
                *text = plain_digits(text);
            }
        }
        invocation
    }

    /// The first parameter that is missing, or has a value that it does not take. A platform
    /// checks this too, but may still be going by an older release's commands.
    pub(in crate::chat) fn misused_parameter(&self, invocation: &Invocation) -> Option<&Parameter> {
        self.parameters.iter().find(|parameter| {
            invocation
                .value(parameter.name)
                .map_or(parameter.required, |value| !parameter.kind.takes(value))
        })
    }
}

impl ParameterKind {
    fn takes(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::OneOf(choices), Value::Text(given)) => {
                choices.iter().any(|&(choice, _)| choice == given.trim())
            }
            (&Self::Integer { least, most }, Value::Integer(given)) => {
                (least.into()..=most.into()).contains(given)
            }
            (Self::Text | Self::Suggested | Self::Role, Value::Text(_))
            | (Self::Role, Value::Role(_))
            | (Self::Boolean, Value::Boolean(_))
            | (Self::Person, Value::Person(_))
            | (Self::File, Value::File(_)) => true,
            _ => false,
        }
    }
}

impl Parameter {
    pub(in crate::chat) const fn new(
        name: &'static str,
        about: Phrase,
        kind: ParameterKind,
    ) -> Self {
        Self { name, about, kind, required: false, is_verbatim: false, shape: None, rivals: &[] }
    }

    pub(in crate::chat) const fn shaped(self, shape: fn(&str) -> Fit) -> Self {
        Self { shape: Some(shape), ..self }
    }

    pub(in crate::chat) const fn not_beside(self, rivals: &'static [&'static str]) -> Self {
        Self { rivals, ..self }
    }

    pub(in crate::chat) const fn verbatim(self) -> Self {
        Self { is_verbatim: true, ..self }
    }

    pub(in crate::chat) const fn required(self) -> Self {
        Self { required: true, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::phrase;

    #[test]
    fn a_required_parameter_of_any_kind_must_be_given_and_be_of_its_kind() {
        const ABOUT: Phrase = phrase!(about_game);
        static PARAMETERS: [Parameter; 2] = [
            Parameter::new("choice", ABOUT, ParameterKind::OneOf(&[("a", ABOUT)])).required(),
            Parameter::new("number", ABOUT, ParameterKind::Integer { least: 1, most: 6 })
                .required(),
        ];
        let command =
            Command { name: "c", about: ABOUT, parameters: &PARAMETERS, for_managers: false };
        let misused = |values: &[(&str, Value)]| {
            let values =
                values.iter().map(|(name, value)| ((*name).to_owned(), value.clone())).collect();
            command.misused_parameter(&Invocation { name: "c".into(), values }).map(|it| it.name)
        };
        let choice = ("choice", Value::Text("a".into()));
        assert_eq!(misused(&[("number", Value::Integer(1))]), Some("choice"));
        assert_eq!(misused(std::slice::from_ref(&choice)), Some("number"));
        assert_eq!(misused(&[choice.clone(), ("number", Value::Text("1".into()))]), Some("number"));
        assert_eq!(misused(&[choice, ("number", Value::Integer(6))]), None);
    }
}
