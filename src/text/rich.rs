//! Text with meaning, which each front end shows in its own way.

use std::fmt;

use crate::model::{ChannelId, MessageId, ServerId, Timestamp, UserId};

/// A run of spans. It displays without markup but [isolated](Self::isolated), for labels and alt text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    pub(super) spans: Vec<Span>,
    /// Some of it was said in a language that runs right to left, so its lines do.
    pub(super) is_right_to_left: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    /// The bot's own words.
    Words(String),
    /// Something that a person wrote, such as a name. It must never format, link or ping.
    Quoted(String),
    /// A move, a command line or a position, in a fixed-width face.
    Code(String),
    /// A command's name, without its slash. It can be clicked where the platform allows.
    Command(String),
    /// A web address, shown without a preview.
    Url(String),
    Strong(Text),
    /// Runs left to right as a whole in any language, as a line of moves or a result between two names.
    LeftToRight(Text),
    /// A person. It notifies only those that the message lists as pinged.
    Mention {
        user: UserId,
        name: String,
    },
    /// A moment, shown relative to now where the platform can.
    Time(Timestamp),
    /// The same for a moment that is so near that its seconds matter.
    Countdown(Timestamp),
    /// A way to a channel, or to a message in it. It has no plain form.
    Link {
        server: Option<ServerId>,
        channel: ChannelId,
        message: Option<MessageId>,
    },
}

impl Text {
    /// The program's own words or signs. A person's go in [`Text::quoted`].
    #[allow(clippy::needless_pass_by_value)]
    pub fn words(words: impl ToString) -> Self {
        let words = words.to_string();
        if words.is_empty() { Self::default() } else { Span::Words(words).into() }
    }

    pub fn quoted(written: impl Into<String>) -> Self {
        Span::Quoted(written.into()).into()
    }

    #[allow(clippy::needless_pass_by_value)]
    pub fn code(code: impl ToString) -> Self {
        Span::Code(code.to_string()).into()
    }

    /// The parts that are not empty, with `separator` between them.
    pub fn join(parts: impl IntoIterator<Item = Self>, separator: &'static str) -> Self {
        parts
            .into_iter()
            .filter(|part| !part.is_empty())
            .reduce(|joined, part| joined.then(Self::words(separator)).then(part))
            .unwrap_or_default()
    }

    /// The parts that are not empty, one to a line.
    pub fn lines(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::join(parts, "\n")
    }

    pub fn then(mut self, mut rest: Self) -> Self {
        self.spans.append(&mut rest.spans);
        self.is_right_to_left |= rest.is_right_to_left;
        self
    }

    pub fn strong(self) -> Self {
        Span::Strong(self).into()
    }

    pub fn left_to_right(self) -> Self {
        if self.is_empty() { self } else { Span::LeftToRight(self).into() }
    }

    /// Without markup and without marks of direction, for files and for comparing.
    pub fn plain(&self) -> String {
        fmt::from_fn(|f| self.write(f)).to_string()
    }

    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spans.iter().try_for_each(|span| match span {
            Span::Words(text)
            | Span::Quoted(text)
            | Span::Code(text)
            | Span::Url(text)
            | Span::Mention { name: text, .. } => f.write_str(text),
            Span::Command(name) => write!(f, "/{name}"),
            Span::Strong(text) | Span::LeftToRight(text) => text.write(f),
            Span::Time(time) => write!(f, "{} UTC", time.to_utc().strftime("%F %R")),
            Span::Countdown(time) => write!(f, "{} UTC", time.to_utc().strftime("%T")),
            Span::Link { .. } => Ok(()),
        })
    }
}

impl From<Span> for Text {
    fn from(span: Span) -> Self {
        let is_right_to_left = matches!(&span, Span::Strong(text) if text.is_right_to_left);
        Self { spans: vec![span], is_right_to_left }
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.isolated().write(f)
    }
}
