//! Commands that wait for a press, because their sender is anonymous or their answer is secret.
//!
//! A button or a link has no room for the options, and what a person typed is not put into the
//! store. So each sender's latest is kept in memory, and the button bears a ticket for it.

use std::time::Duration;

use super::commands::{Around, Line};
use crate::{front_end::Cache, model::EventId};

/// Begins a ticket, which stands where a command's name would.
const TICKET: &str = "held";
const STAYS: Duration = Duration::from_mins(10);

/// By the sender, who is the group itself if they are anonymous.
pub struct Held(Cache<i64, (String, Line, Around)>);

pub fn is_ticket(name: &str) -> bool {
    name.strip_prefix(TICKET).is_some_and(|number| number.parse::<u64>().is_ok())
}

impl Held {
    pub fn new() -> Self {
        Self(Cache::new(STAYS))
    }

    /// Returns its ticket.
    pub fn keep(&self, sender: i64, event: EventId, line: Line, around: Around) -> String {
        let ticket = format!("{TICKET}{}", event.number);
        self.0.insert(sender, (ticket.clone(), line, around));
        ticket
    }

    /// A ticket works once.
    pub fn take(&self, sender: i64, ticket: &str) -> Option<(Line, Around)> {
        let (_, line, around) = self.0.get(&sender).filter(|(own, ..)| own == ticket)?;
        self.0.remove(&sender);
        Some((line, around))
    }
}
