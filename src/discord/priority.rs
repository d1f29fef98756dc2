//! Which call to Discord goes first when a rate limit holds several back.

/// What a call is for, the most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CallPriority {
    /// What the bot needs in order to work at all, such as the gateway's address. It is rare.
    Setup,
    /// A message from the outbox, such as a turn notice.
    Notice,
    /// An answer that someone is waiting for.
    Reply,
    /// A reply for one person, in a channel that others share. It is worthless when late.
    Refusal,
    /// Removing what is out of date.
    Cleanup,
}
