//! All that a feature sees of one request, and all that it may change.

use std::time::Duration;

use super::{Halt, Handled, Output, picture};
use crate::{
    bot::{
        Bot,
        protocol::{Capabilities, Message, Picture, Request, Showing, Work},
        work_limit::Length,
    },
    model::{Language, PlayerId, ServerId, TournamentId},
    render::Scene,
    store::{
        self, Txn,
        records::{PlayerRecord, Preferences},
    },
    text::{Text, say},
};

/// A request is one transaction, which may run twice, so a feature changes nothing but this.
pub struct Context<'a, 'store> {
    pub bot: &'a Bot,
    pub request: &'a Request,
    pub txn: &'a mut Txn<'store>,
    /// The caller, who is stored only once there is something to remember.
    pub player: Option<PlayerRecord>,
    /// The language of private replies.
    pub language: Language,
    pub chance: fastrand::Rng,
    /// The time since the caller sent the request.
    pub lag: Duration,
    /// The reply is the public message of this game.
    pub showing: Option<Showing>,
    /// The reply is the card of this tournament.
    pub card: Option<TournamentId>,
    /// What fills in the reply later.
    pub work: Option<Box<dyn Work>>,
}

impl<'a, 'store> Context<'a, 'store> {
    pub fn new(
        bot: &'a Bot,
        request: &'a Request,
        txn: &'a mut Txn<'store>,
    ) -> store::Result<Self> {
        let player = txn.player_of(request.caller.id)?;
        let chosen = player.as_ref().and_then(|player| player.preferences.language);
        let last_seen = player.as_ref().and_then(|player| player.app_language);
        let language = match chosen.or(request.language).or(last_seen) {
            Some(language) => language,
            None => txn.server_language(request.place.server)?.unwrap_or_default(),
        };
        let chance = fastrand::Rng::with_seed(bot.seed());
        Ok(Self {
            bot,
            request,
            txn,
            player,
            language,
            chance,
            lag: Duration::ZERO,
            showing: None,
            card: None,
            work: None,
        })
    }

    pub fn player_id(&self) -> Option<PlayerId> {
        self.player.as_ref().map(|player| player.id)
    }

    /// The caller as a stored player.
    pub fn enrol(&mut self) -> store::Result<PlayerRecord> {
        let player = self.txn.enrol(self.request.caller.id, &self.request.caller.name)?;
        self.player = Some(player.clone());
        Ok(player)
    }

    /// The same, for a caller whose name is going to be shown to others on a server.
    pub fn enrol_on(&mut self, server: Option<ServerId>) -> store::Result<PlayerRecord> {
        if server != self.request.place.server {
            return self.enrol();
        }
        let player =
            self.txn.enrol_on(server, self.request.caller.id, &self.request.caller.name)?;
        self.player = Some(player.clone());
        Ok(player)
    }

    pub fn preferences(&self) -> Preferences {
        self.player.as_ref().map(|player| player.preferences).unwrap_or_default()
    }

    /// The language of a new message for everyone on a server.
    pub fn shared_language(&self, server: Option<ServerId>) -> store::Result<Language> {
        Ok(self.txn.server_language(server)?.unwrap_or(self.language))
    }

    pub fn capabilities(&self) -> &Capabilities {
        &self.request.place.capabilities
    }

    /// Typed moves go to the caller's games again, and not to a lesson or a puzzle.
    pub fn leave_exercise(&mut self) -> store::Result<()> {
        let Some(player) = self.player_id() else { return Ok(()) };
        self.txn.drop_focus(player, self.request.place.channel)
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
        self.check_engine_time()?;
        let permit = self.bot.work_limit.acquire(self.request.caller.id, length);
        let permit = permit.ok_or_else(|| self.refuse(say!(self.language, limit_work)))?;
        self.work = Some(Box::new(move |engine: &mut crate::engine::Engine, time| {
            let _held = &permit;
            work.step(engine, time)
        }));
        Ok(Output::Working)
    }

    pub fn check_engine_time(&self) -> Result<(), Halt> {
        self.lack_of_engine_time().map_or(Ok(()), |reason| Err(self.refuse(reason)))
    }

    /// Says why the caller cannot have the engine now, if they cannot.
    pub fn lack_of_engine_time(&self) -> Option<Text> {
        if self.bot.work_limit.is_reached(self.request.caller.id) {
            return Some(say!(self.language, limit_work));
        }
        let until =
            self.bot.engine_time.exhausted_until(self.request.caller.id, self.bot.read_clock())?;
        Some(say!(self.language, limit_engine_time, until))
    }

    pub fn check_not_barred(&self, server: Option<ServerId>) -> Result<(), Halt> {
        if self.txn.server(server)?.barred.contains(&self.request.caller.id) {
            return Err(self.refuse(say!(self.language, you_are_barred)));
        }
        Ok(())
    }
}
