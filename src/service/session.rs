//! One transaction for one caller.

use super::{Caller, Service};
use crate::{
    model::{AiStrength, Language, PlayerId, ServerId, UserId},
    rules::RuleSet,
    store::{
        self, Txn,
        records::{PlayerRecord, Preferences, ServerRecord},
    },
};

/// What every action and view takes. A transaction may run twice, so nothing outside it may be changed.
pub struct Session<'a, 'store> {
    pub service: &'a Service,
    pub caller: &'a Caller,
    pub txn: &'a mut Txn<'store>,
    /// The caller, who is stored only once there is something to remember.
    pub player: Option<PlayerRecord>,
    /// The language that the caller reads.
    pub language: Language,
    pub chance: fastrand::Rng,
}

/// What a new game is like unless its player says otherwise.
#[derive(Clone, Copy)]
pub struct ServerDefaults {
    pub rules: RuleSet,
    pub ai_strength: AiStrength,
    /// Whether a game between people gets a thread.
    pub threads: bool,
    pub ai_threads: bool,
}

impl<'a, 'store> Session<'a, 'store> {
    pub fn new(
        service: &'a Service,
        caller: &'a Caller,
        txn: &'a mut Txn<'store>,
    ) -> store::Result<Self> {
        let player = txn.player_of(caller.person.id)?;
        let chosen = player.as_ref().and_then(|player| player.preferences.language);
        let last_seen = player.as_ref().and_then(|player| player.app_language);
        let language = match chosen.or(caller.language).or(last_seen) {
            Some(language) => language,
            None => txn.server_language(caller.origin.server)?.unwrap_or_default(),
        };
        let chance = fastrand::Rng::with_seed(service.seed());
        Ok(Self { service, caller, txn, player, language, chance })
    }

    pub fn user(&self) -> UserId {
        self.caller.person.id
    }

    pub fn player_id(&self) -> Option<PlayerId> {
        self.player.as_ref().map(|player| player.id)
    }

    pub fn preferences(&self) -> Preferences {
        self.player.as_ref().map(|player| player.preferences).unwrap_or_default()
    }

    /// The language of something new that everyone on a server will read.
    pub fn shared_language(&self, server: Option<ServerId>) -> store::Result<Language> {
        Ok(self.txn.server_language(server)?.unwrap_or(self.language))
    }

    /// What the managers of the caller's server have chosen.
    pub fn server_defaults(&self) -> store::Result<ServerDefaults> {
        let ServerRecord { rules, ai_strength, threads, ai_threads, .. } =
            self.txn.server(self.caller.origin.server)?;
        Ok(ServerDefaults { rules, ai_strength, threads, ai_threads })
    }

    /// Stores the caller as a player, unless they are one.
    pub fn enrol(&mut self) -> store::Result<PlayerRecord> {
        let player = self.txn.enrol(self.user(), &self.caller.person.name)?;
        self.player = Some(player.clone());
        Ok(player)
    }

    /// The same, for a caller whose name is going to be shown to others on a server.
    pub fn enrol_on(&mut self, server: Option<ServerId>) -> store::Result<PlayerRecord> {
        if server != self.caller.origin.server {
            return self.enrol();
        }
        let player = self.txn.enrol_on(server, self.user(), &self.caller.person.name)?;
        self.player = Some(player.clone());
        Ok(player)
    }
}
