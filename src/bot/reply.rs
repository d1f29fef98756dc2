use super::Message;

/// The bot's immediate answer to a request.
#[derive(Clone, Debug)]
pub enum Reply {
    /// A new message. A private answer to a plain message is shown to all, and removed again.
    Post(Audience, Message),
    /// The pressed message becomes this one.
    Edit(Message),
    /// At most 25 ways to finish what is being typed.
    Suggest(Vec<Suggestion>),
    /// A new message will follow.
    Working(Audience),
    /// Nothing needs saying, or the event has been answered before.
    Silence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Caller,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub label: String,
    pub value: String,
}

impl Suggestion {
    pub const MOST: usize = 25;
}
