//! The bot's calls: their record, their rate, and the faults that a test puts in their way.

use std::{
    collections::{HashMap, VecDeque},
    time::{Duration, Instant},
};

use super::{Id, World};

/// A kind of call to the REST API.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Call {
    Gateway,
    GatewayBot,
    Application,
    RegisterCommands,
    /// An interaction's first response.
    Respond,
    ReadResponse,
    EditResponse,
    DeleteResponse,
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
            Self::Respond | Self::ReadResponse | Self::EditResponse | Self::DeleteResponse
        )
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// A 429. To repeat the call before `wait` is over breaks a limit.
    RateLimit { wait: Duration, global: bool },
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
    last_second: VecDeque<Instant>,
    /// Until when each call that met a 429 must not come again.
    embargoes: HashMap<String, Instant>,
}

impl Traffic {
    pub fn of(&self, call: Call) -> impl Iterator<Item = &Record> {
        self.records.iter().filter(move |record| record.call == call)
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

    /// Counts a call against the limits, and picks its fault. Its repeats have the same `identity`.
    pub(super) fn admit(&mut self, call: Call, identity: String) -> Option<Fault> {
        const SECOND: Duration = Duration::from_secs(1);
        let (now, traffic) = (Instant::now(), &mut self.traffic);
        // This is a new process's first call, and it cannot know what the last one had used up.
        if call == Call::GatewayBot {
            traffic.last_second.clear();
        }
        if traffic.embargoes.remove(&identity).is_some_and(|until| now < until) {
            self.violations.push(format!("{call:?} was repeated before its retry_after"));
        }
        if !call.answers_an_interaction() && call != Call::Gateway {
            traffic.last_second.retain(|then| now - *then < SECOND);
            traffic.last_second.push_back(now);
            if traffic.last_second.len() > 50 {
                self.violations.push("over 50 requests came in one second".into());
                return Some(Fault::RateLimit { wait: SECOND, global: true });
            }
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
