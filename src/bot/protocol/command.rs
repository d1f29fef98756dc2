//! Commands, declared once as data.

use super::Invocation;
use crate::text::Phrase;

pub struct Command {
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
}

impl Command {
    /// The first parameter that is missing, or has a value that it does not take. A platform
    /// checks this too, but may still be going by an older release's commands.
    pub(in crate::bot) fn misused_parameter(&self, invocation: &Invocation) -> Option<&Parameter> {
        self.parameters.iter().find(|parameter| match parameter.kind {
            ParameterKind::OneOf(choices) => invocation
                .text(parameter.name)
                .is_some_and(|given| choices.iter().all(|&(value, _)| value != given)),
            ParameterKind::Integer { least, most } => invocation
                .integer(parameter.name)
                .is_some_and(|given| !(least.into()..=most.into()).contains(&given)),
            _ => {
                parameter.required
                    && invocation.values.iter().all(|(name, _)| name != parameter.name)
            }
        })
    }
}

impl Parameter {
    pub(in crate::bot) const fn new(
        name: &'static str,
        about: Phrase,
        kind: ParameterKind,
    ) -> Self {
        Self { name, about, kind, required: false }
    }

    pub(in crate::bot) const fn required(self) -> Self {
        Self { required: true, ..self }
    }
}
