//! All that a feature sees of one request, and all that it may change.

use std::{
    ops::{Deref, DerefMut},
    time::Duration,
};

use super::{Handled, HandlerError, Output, picture};
use crate::{
    chat::{
        Bot,
        protocol::{Capabilities, Message, Picture, Request, Showing, Step, Work},
    },
    engine::Engine,
    model::TournamentId,
    render::{Animation, RenderError, Scene},
    service::{GameView, Length, Session, quota},
    store::{self, records::BoardStyle},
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
    /// The reply refuses a move, though it is stored that the caller is at this exercise.
    pub refuses_move: bool,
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
        Self { bot, request, session, showing: None, card: None, refuses_move: false, work: None }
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
        // No picture can be uploaded into an inline message.
        let is_inline = self.request.place.is_inline();
        let style = if is_inline { BoardStyle::Keyboard } else { self.preferences().board };
        picture::of(scene, self.language, style)
    }

    /// Answers in private with text alone.
    pub fn tell(&self, text: Text) -> Output {
        Output::Private(self.message(text))
    }

    pub fn refuse(&self, reason: Text) -> HandlerError {
        self.message(reason).into()
    }

    /// Answers in private once the animation is drawn, on the caller's quota of engine time.
    pub fn animate(
        &mut self,
        length: Length,
        mut animation: Animation,
        message: impl Fn(Result<Vec<u8>, RenderError>) -> Message + Send + 'static,
    ) -> Handled {
        /// It is drawn this long at a time, so that it holds up no move of the AI.
        const STEP: Duration = Duration::from_millis(20);
        self.defer(length, move || {
            let Some(drawn) = animation.step(STEP).transpose() else { return Step::More(None) };
            if let Err(error) = &drawn
                && !matches!(error, RenderError::TooLong { .. })
            {
                tracing::error!(%error, "could not draw an animation");
            }
            Step::Done(message(drawn))
        })
    }

    /// Answers in private once the last step is done, on the caller's quota of engine time. The
    /// steps get no engine, since only the service hands out searches.
    pub fn defer(
        &mut self,
        length: Length,
        mut step: impl FnMut() -> Step + Send + 'static,
    ) -> Handled {
        let permit = quota::reserve_engine(self, length)?;
        self.work = Some(Box::new(move |_: &mut Engine, _| {
            let _held = &permit;
            step()
        }));
        Ok(Output::Working)
    }
}
