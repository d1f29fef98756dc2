//! The bot's answer to a request, and what is left to do once it has been sent.

use std::time::Duration;

use super::{Audience, Message};
use crate::{
    engine::Engine,
    model::{GameId, Language, TournamentId},
    rules::Colour,
    service::{GameSummary, PendingRequest, Service},
    store::{
        self, Txn,
        records::{Stage, Uptime, VenueId},
    },
};

pub struct Response {
    pub reply: Reply,
    /// The reply was meant for the caller but cannot be hidden from others, so it is soon removed.
    pub is_temporary: bool,
    /// The request has changed something, so it must not be carried out again.
    pub is_carried_out: bool,
    /// The games whose outbox or AI has something to do.
    pub dirty_games: Vec<GameId>,
    /// Whether the AI has, in any of them.
    pub wakes_ai: bool,
    /// The reply is the public message of this game.
    pub showing: Option<Showing>,
    /// Holds that game's outbox back. Drop it once the reply is on record, and before waking that.
    pub hold: Option<PendingRequest<GameId>>,
    /// The reply is the card of this tournament.
    pub card: Option<TournamentId>,
    pub work: Option<Box<dyn Work>>,
}

#[derive(Clone, Debug)]
pub enum Reply {
    /// A new message.
    Post(Audience, Message),
    /// The pressed message becomes this one.
    Edit(Message),
    /// Ways to finish what is being typed.
    Suggest(Vec<Suggestion>),
    /// A new message will follow.
    Working(Audience),
    /// The pressed private message is removed.
    Dismiss,
    /// Nothing needs saying, or the event has been answered before.
    Silence,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub label: String,
    pub value: String,
}

/// Which state of which game a public message shows.
#[derive(Clone, Copy, Debug)]
pub struct Showing {
    pub(in crate::chat) venue: VenueId,
    pub(in crate::chat) revision: u32,
    pub(in crate::chat) view_version: u32,
    pub(in crate::chat) kind: ShowingKind,
    pub(in crate::chat) is_external: bool,
    pub(in crate::chat) language: Language,
    /// The side whose request it answers.
    pub(in crate::chat) asker: Option<Colour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::chat) enum ShowingKind {
    Challenge,
    Board,
    /// It starts the mover's clock, and the next board will be written into it.
    LiveBoard,
    /// It offers a live game's mover the next choice, which they asked for at this moment.
    LivePicker(Uptime),
    /// The AI's answer will be written into it.
    Thinking,
    /// The line that a game's thread is to be opened on.
    ThreadStarter,
}

impl Showing {
    /// The game's usual message in a venue.
    pub(in crate::chat) fn of(game: &GameSummary, venue: VenueId) -> Self {
        let kind = match game.stage {
            Stage::Challenge(_) => ShowingKind::Challenge,
            _ if game.awaits_ai() => ShowingKind::Thinking,
            _ if game.is_live() => ShowingKind::LiveBoard,
            _ => ShowingKind::Board,
        };
        Self {
            venue,
            revision: game.revision,
            view_version: game.version,
            kind,
            is_external: game.venue(venue).external.is_some(),
            language: game.venue(venue).language,
            asker: game.own_side,
        }
    }
}

/// An answer that takes time, such as a hint or a review. It runs on the engine's pool, in steps
/// so that it holds up no game, and it does not outlive the process.
pub trait Work: Send {
    /// Comes before each step, for work that needs more from the store than it should hold at once.
    fn read(&mut self, _: &Service) {}

    /// The first step waits its turn among the AI's moves, and may take `time`. Later ones yield
    /// to those moves, and should take a tenth of a second at most.
    fn step(&mut self, engine: &mut Engine, time: Duration) -> Step;
}

pub enum Step {
    /// There is more to do, and perhaps progress to show.
    More(Option<Message>),
    Done(Message),
    /// It is done, and has findings to store.
    Save(Save),
    /// It has made ready what the control of this id needs, whose message is now the answer.
    Press(String),
}

/// A transaction that gives the answer. Like any other, it may run twice.
pub type Save = Box<dyn FnMut(&mut Txn) -> store::Result<Message> + Send>;

impl<F: FnMut(&mut Engine, Duration) -> Step + Send> Work for F {
    fn step(&mut self, engine: &mut Engine, time: Duration) -> Step {
        self(engine, time)
    }
}
