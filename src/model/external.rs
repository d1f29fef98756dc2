/// A place that the bot is no member of, and that someone has called it into. The bot cannot post
/// there at will, so a game lives in one message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum External {
    /// Others are there, and can be answered for a short while after each request.
    Shared,
    /// Others are there, but the platform hides every new message from all but the caller.
    Muted,
    /// The caller's own conversation with the bot.
    Private,
    /// One message in a chat of which the bot knows nothing. It can be edited at any time, and
    /// nothing can be posted beside it.
    Inline,
}
