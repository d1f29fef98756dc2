//! All that a feature sees of one request, and all that it may change.

use std::ops::{Deref, DerefMut};

use super::{Halt, Handled, Output, picture};
use crate::{
    bot::{
        Bot,
        protocol::{Capabilities, Message, Picture, Request, Showing, Work},
    },
    engine::Engine,
    model::TournamentId,
    render::Scene,
    service::{GameView, Length, Session, quota},
    store,
    text::Text,
};

/// A request is one transaction, which may run twice, so a feature changes nothing but this. It
/// stands for its session wherever the service wants one.
pub struct Context<'a, 'store> {
    pub bot: &'a Bot,
    pub request: &'a Request,
    pub session: Session<'a, 'store>,
    /// The reply is the public message of this game.
    pub showing: Option<Showing>,
    /// The reply is the card of this tournament.
    pub card: Option<TournamentId>,
    /// What fills in the reply later.
    pub work: Option<Box<dyn Work>>,
}

impl<'a, 'store> Deref for Context<'a, 'store> {
    type Target = Session<'a, 'store>;

    fn deref(&self) -> &Self::Target {
        &self.session
    }
}

impl DerefMut for Context<'_, '_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.session
    }
}

impl<'a, 'store> Context<'a, 'store> {
    pub fn new(bot: &'a Bot, request: &'a Request, session: Session<'a, 'store>) -> Self {
        Self { bot, request, session, showing: None, card: None, work: None }
    }

    /// Whether the caller is in the channel that shows them the game.
    pub fn is_here(&self, game: &GameView) -> bool {
        game.venue(game.viewer_venue).channel() == self.request.place.channel
    }

    pub fn capabilities(&self) -> &Capabilities {
        &self.request.place.capabilities
    }

    /// Typed moves go to the caller's games again, and not to a lesson or a puzzle.
    pub fn leave_exercise(&mut self) -> store::Result<()> {
        let Some(player) = self.player_id() else { return Ok(()) };
        self.session.txn.drop_focus(player, self.request.place.channel)
    }

    /// A message in the caller's language.
    pub fn message(&self, text: Text) -> Message {
        Message::new(self.language, text)
    }

    /// A board as the caller likes to see it.
    pub fn picture(&self, scene: Scene) -> Picture {
        picture::of(scene, self.language, self.preferences().board)
    }

    /// Answers in private with text alone.
    pub fn tell(&self, text: Text) -> Output {
        Output::Private(self.message(text))
    }

    pub fn refuse(&self, reason: Text) -> Halt {
        self.message(reason).into()
    }

    /// Answers in private once `work` is done, on the caller's quota of engine time.
    pub fn work_on(&mut self, work: impl Work + 'static) -> Handled {
        self.defer(Length::Short, work)
    }

    /// The same for work that takes seconds.
    pub fn work_at_length(&mut self, work: impl Work + 'static) -> Handled {
        self.defer(Length::Long, work)
    }

    fn defer(&mut self, length: Length, mut work: impl Work + 'static) -> Handled {
        let permit = quota::reserve_engine(self, length)?;
        self.work = Some(Box::new(move |engine: &mut Engine, time| {
            let _held = &permit;
            work.step(engine, time)
        }));
        Ok(Output::Working)
    }
}
