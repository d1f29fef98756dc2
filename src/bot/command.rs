//! Commands, declared once as data.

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
