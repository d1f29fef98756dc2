//! A command, with the functions that answer it.

use super::{Context, Handled, HandlerError, guide::Question};
use crate::{
    chat::protocol::{Command, Invocation, Parameter, Suggestion},
    text::Phrase,
};

type Run = fn(&mut Context, &Invocation) -> Handled;
/// Is given the name of the parameter that is being typed.
type Suggest = fn(&mut Context, &Invocation, &str) -> Result<Vec<Suggestion>, HandlerError>;

/// Is given the answers so far.
type Guide = fn(&Context, &Invocation) -> Question;

pub struct Handler {
    pub command: Command,
    pub run: Run,
    pub suggest: Option<Suggest>,
    pub guide: Option<Guide>,
    /// Runs in place of `run` if a required option is missing, and asks for it.
    pub prompt: Option<Run>,
}

impl Handler {
    pub const fn new(
        name: &'static str,
        about: Phrase,
        parameters: &'static [Parameter],
        run: Run,
    ) -> Self {
        Self {
            command: Command { name, about, parameters, for_managers: false },
            run,
            suggest: None,
            guide: None,
            prompt: None,
        }
    }

    pub const fn suggesting(self, suggest: Suggest) -> Self {
        Self { suggest: Some(suggest), ..self }
    }

    pub const fn guided(self, guide: Guide) -> Self {
        Self { guide: Some(guide), ..self }
    }

    pub const fn prompting(self, prompt: Run) -> Self {
        Self { prompt: Some(prompt), ..self }
    }

    pub const fn only_for_managers(mut self) -> Self {
        self.command.for_managers = true;
        self
    }
}
