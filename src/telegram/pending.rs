//! Commands that wait for a press, because their sender is anonymous, their answer is secret, or they
//! can be read in several ways.
//!
//! A button or a link has no room for a command's options, and what a person typed is not put into
//! the store. So each sender's latest command is kept in memory, and the button holds its ticket.

use std::time::Duration;

use super::commands::{CommandLine, References};
use crate::{
    front_end::{Cache, cache},
    model::EventId,
};

/// A ticket is this and a number. It is sent back as if it were a command's name.
const TICKET: &str = "held";
const LIFETIME: Duration = Duration::from_mins(10);

/// Keyed by the sender, or by the group if the sender is anonymous.
pub struct PendingCommands(Cache<i64, (String, Vec<CommandLine>, References)>);

pub fn is_ticket(name: &str) -> bool {
    name.strip_prefix(TICKET).is_some_and(|number| number.parse::<u64>().is_ok())
}

impl PendingCommands {
    pub fn new() -> Self {
        Self(cache::expiring(LIFETIME))
    }

    /// Returns the ticket of a command's readings. The place of one can follow it, as an option would.
    pub fn keep(
        &self,
        sender: i64,
        event: EventId,
        lines: Vec<CommandLine>,
        references: References,
    ) -> String {
        let ticket = format!("{TICKET}{}", event.number);
        self.0.insert(sender, (ticket.clone(), lines, references));
        ticket
    }

    /// A ticket works once.
    pub fn take(&self, sender: i64, ticket: &CommandLine) -> Option<(CommandLine, References)> {
        self.0.get(&sender).filter(|(own, ..)| *own == ticket.name)?;
        let (_, lines, references) = self.0.remove(&sender)?;
        Some((lines.into_iter().nth(ticket.rest.parse().unwrap_or(0))?, references))
    }
}
