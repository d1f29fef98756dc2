//! Commands that wait for the answer to a question.
//!
//! A button has no room for a command's options, and what people type is not put into the store. So
//! each person's latest such command is kept in memory for a while, and its buttons hold a ticket.

use std::time::Duration;

use moka::sync::Cache;

use super::protocol::{Invocation, Request};
use crate::model::{ChannelId, UserId};

const LIFETIME: Duration = Duration::from_mins(15);
const CAPACITY: u64 = 10_000;

#[derive(Clone)]
pub struct HeldCommand {
    pub ticket: u32,
    channel: ChannelId,
    /// The command as each answer makes it.
    pub answers: Vec<Invocation>,
    /// The question is for the caller's time zone, so a typed city answers it too.
    pub wants_zone: bool,
}

pub struct HeldCommands(Cache<UserId, HeldCommand>);

impl HeldCommands {
    pub fn new() -> Self {
        Self(Cache::builder().max_capacity(CAPACITY).time_to_live(LIFETIME).build())
    }

    /// A request may run twice, so the same command gets the same ticket.
    pub fn hold(
        &self,
        request: &Request,
        answers: Vec<Invocation>,
        wants_zone: bool,
    ) -> HeldCommand {
        let ticket = crc32fast::hash(format!("{answers:?}").as_bytes());
        let held = HeldCommand { ticket, channel: request.place.channel, answers, wants_zone };
        self.0.insert(request.caller.id, held.clone());
        held
    }

    /// The caller's, if it was given in this channel.
    pub fn of(&self, request: &Request) -> Option<HeldCommand> {
        self.0.get(&request.caller.id).filter(|held| held.channel == request.place.channel)
    }

    /// A ticket works once.
    pub fn take(&self, request: &Request, ticket: u32) -> Option<HeldCommand> {
        self.of(request).filter(|held| held.ticket == ticket)?;
        self.0.remove(&request.caller.id)
    }

    pub fn forget(&self, user: UserId) {
        self.0.invalidate(&user);
    }
}
