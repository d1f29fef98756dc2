//! The bot's calls: their record, and the faults that a test puts in their way.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    time::{Duration, Instant},
};

use super::{Id, World};

/// A kind of call to the REST API.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Call {
    GatewayBot,
    Application,
    ListCommands,
    RegisterCommands,
    /// An interaction's first response.
    Respond,
    ReadResponse,
    /// Of the first response or of a follow-up, through the token.
    EditResponse,
    DeleteResponse,
    FollowUp,
    Post,
    Edit,
    Delete,
    OpenThread,
    EditThread,
    OpenDm,
    LeaveServer,
}

impl Call {
    pub fn answers_an_interaction(self) -> bool {
        matches!(
            self,
            Self::Respond
                | Self::ReadResponse
                | Self::EditResponse
                | Self::DeleteResponse
                | Self::FollowUp
        )
    }

    /// Whether it counts against a channel's limits, and the global one.
    pub fn goes_to_a_channel(self) -> bool {
        matches!(self, Self::Post | Self::Edit | Self::Delete | Self::OpenThread | Self::EditThread)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// A 429. To repeat the call before `wait` is over breaks a limit.
    RateLimit { wait: Duration, global: bool },
    /// A 429 in HTML. See [`World::ban_address`].
    Cloudflare { wait: Duration },
    /// An error page with this status.
    Status(u16),
    /// One of Discord's errors, with its status and code.
    Error(u16, u32),
    /// No answer, ever.
    Hang,
    /// The work is done, but the answer is a 502.
    LostAnswer,
    /// The work is done, and the answer takes this long.
    Slow(Duration),
}

impl Fault {
    /// For [`Call::OpenDm`]. It passes.
    pub const DMS_TOO_FAST: Self = Self::Error(400, 40_003);
    /// For [`Call::OpenThread`].
    pub const THREADS_LIMITED: Self =
        Self::RateLimit { wait: Duration::from_mins(3), global: false };
}

/// A call that the bot has made.
#[derive(Clone, Debug)]
pub struct Record {
    pub call: Call,
    /// The channel, server or interaction in its path.
    pub subject: Id,
    /// 0 for one that hangs.
    pub status: u16,
    pub code: u32,
    pub at: Instant,
}

#[derive(Default)]
pub struct Traffic {
    pub records: Vec<Record>,
    /// How many calls of each kind have succeeded. It is kept even where the records are not.
    pub served: HashMap<Call, usize>,
    faults: HashMap<Call, VecDeque<Fault>>,
    /// Every call to these channels hangs.
    pub hanging: HashSet<Id>,
    /// How long every answer takes.
    pub latency: Duration,
    /// Until when each call that met a 429 must not come again.
    embargoes: HashMap<String, Instant>,
}

impl Traffic {
    pub fn of(&self, call: Call) -> impl Iterator<Item = &Record> {
        self.records.iter().filter(move |record| record.call == call)
    }

    /// The calls so far that went to a channel, and those that went through an interaction.
    pub fn channel_and_interaction_calls(&self) -> (usize, usize) {
        let count =
            |is: fn(Call) -> bool| self.records.iter().filter(|record| is(record.call)).count();
        (count(Call::goes_to_a_channel), count(Call::answers_an_interaction))
    }

    pub fn with_status(&self, status: u16) -> usize {
        self.records.iter().filter(|record| record.status == status).count()
    }

    pub fn refused(&self) -> impl Iterator<Item = &Record> {
        self.records.iter().filter(|record| !(200..300).contains(&record.status))
    }

    pub fn has_faults_left(&self) -> bool {
        self.faults.values().any(|faults| !faults.is_empty())
    }
}

impl World {
    /// The next calls of this kind meet these faults, one each.
    pub fn inject(&mut self, call: Call, faults: impl IntoIterator<Item = Fault>) {
        self.traffic.faults.entry(call).or_default().extend(faults);
    }

    pub fn clear_faults(&mut self) {
        self.traffic.faults.clear();
    }

    /// Picks a call's fault. Its repeats have the same `identity`.
    pub(super) fn fault_for(&mut self, call: Call, subject: Id, identity: String) -> Option<Fault> {
        let (now, traffic) = (Instant::now(), &mut self.traffic);
        if traffic.embargoes.remove(&identity).is_some_and(|until| now < until) {
            self.violations.push(format!("{call:?} was repeated before its retry_after"));
        }
        if traffic.hanging.contains(&subject) {
            return Some(Fault::Hang);
        }
        let fault = traffic.faults.get_mut(&call)?.pop_front()?;
        if let Fault::RateLimit { wait, .. } = fault {
            traffic.embargoes.insert(identity, now + wait);
        }
        Some(fault)
    }

    pub(super) fn record(&mut self, call: Call, subject: Id, status: u16, code: u32) {
        let succeeded = (200..300).contains(&status);
        *self.traffic.served.entry(call).or_default() += usize::from(succeeded);
        if self.keeps_history || !succeeded {
            self.traffic.records.push(Record { call, subject, status, code, at: Instant::now() });
        }
    }
}
