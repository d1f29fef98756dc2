use std::{
    io::{self, Write},
    process::ExitCode,
};

use crate::service;

/// Why a command stopped. Each kind has its exit status.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// A wrong argument, position or configuration: status 2.
    #[error("{0}")]
    Usage(String),
    /// The work could not be done: status 1.
    #[error("{0}")]
    Failed(String),
    /// A move or game was refused, and the output has said why: status 1.
    #[error("refused")]
    Refused,
    /// Standard input or output failed. An error with a file is `Failed`, and names the file.
    #[error("Reading or writing failed: {0}.")]
    Stream(#[from] io::Error),
}

impl Failure {
    pub(super) fn report(self) -> ExitCode {
        match &self {
            // A reader such as `head` has seen all that it wants.
            Self::Stream(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Refused => {}
            _ => drop(writeln!(io::stderr(), "{self}")),
        }
        ExitCode::from(if matches!(self, Self::Usage(_)) { 2 } else { 1 })
    }
}

impl From<service::Error> for Failure {
    fn from(error: service::Error) -> Self {
        Self::Failed(error.to_string())
    }
}
