//! Commands, declared once as data.

use super::{Context, Halt, Handled, Invocation, Suggestion};
use crate::text::Phrase;

type Run = fn(&mut Context, &Invocation) -> Handled;
/// Is given the name of the parameter that is being typed.
type Suggest = fn(&mut Context, &Invocation, &str) -> Result<Vec<Suggestion>, Halt>;

pub struct Command {
    pub name: &'static str,
    pub about: Phrase,
    /// The required ones come first.
    pub parameters: &'static [Parameter],
    /// Only for those who manage a server, and only on one.
    pub for_managers: bool,
    pub(super) run: Run,
    pub(super) suggest: Option<Suggest>,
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
    pub(super) const fn new(
        name: &'static str,
        about: Phrase,
        parameters: &'static [Parameter],
        run: Run,
    ) -> Self {
        Self { name, about, parameters, for_managers: false, run, suggest: None }
    }

    pub(super) const fn suggesting(self, suggest: Suggest) -> Self {
        Self { suggest: Some(suggest), ..self }
    }

    pub(super) const fn only_for_managers(self) -> Self {
        Self { for_managers: true, ..self }
    }

    /// The first parameter that is missing, or has a value that it does not take. A platform
    /// checks this too, but may still be going by an older release's commands.
    pub(super) fn misused_parameter(&self, invocation: &Invocation) -> Option<&Parameter> {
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
    pub(super) const fn new(name: &'static str, about: Phrase, kind: ParameterKind) -> Self {
        Self { name, about, kind, required: false }
    }

    pub(super) const fn required(self) -> Self {
        Self { required: true, ..self }
    }
}
