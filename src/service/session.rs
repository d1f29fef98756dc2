//! One transaction for one caller.

use std::cell::RefCell;

use super::{Caller, Refusal, Result, Service, refusal::ensure};
use crate::{
    model::{Language, Platform, PlayerId, ServerId, UserId},
    notation::Pdn,
    store::{
        self, Txn,
        records::{PlayerRecord, Preferences},
    },
};

/// What every action and view takes. A transaction may run twice, so nothing outside it may be changed.
pub struct Session<'a, 'store> {
    pub service: &'a Service,
    pub caller: &'a Caller,
    pub txn: &'a mut Txn<'store>,
    /// The caller, who is stored only once there is something to remember.
    pub(super) player: Option<PlayerRecord>,
    /// The language that the caller reads.
    pub language: Language,
    pub chance: fastrand::Rng,
    /// The text of the last study or annotated game that was read, and what it was read as.
    pub(super) last_parsed: RefCell<Option<(String, Pdn)>>,
}

impl Service {
    /// Runs `work` as one transaction for `caller`. It may run twice, and if it fails, nothing is stored.
    pub fn act<T>(
        &self,
        caller: &Caller,
        mut work: impl FnMut(&mut Session) -> Result<T>,
    ) -> Result<T> {
        self.try_transact(|txn| work(&mut Session::new(self, caller, txn)?))
    }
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
        Ok(Self { service, caller, txn, player, language, chance, last_parsed: RefCell::default() })
    }

    pub fn user(&self) -> UserId {
        self.caller.person.id
    }

    /// Whether the caller has no account on any platform, and is known only to one browser.
    pub fn is_guest(&self) -> bool {
        self.user().platform == Platform::Web
    }

    pub fn check_not_guest(&self) -> Result<(), Refusal> {
        ensure(!self.is_guest(), Refusal::NotForGuests)
    }

    pub fn player_id(&self) -> Option<PlayerId> {
        self.player.as_ref().map(|player| player.id)
    }

    /// Whether the caller may be paired with this player: it is someone else, and neither blocks the other.
    pub(super) fn may_meet(&self, other: &PlayerRecord) -> bool {
        other.user != self.user()
            && !other.blocks(self.user())
            && self.player.as_ref().is_none_or(|own| !own.blocks(other.user))
    }

    pub fn preferences(&self) -> Preferences {
        self.player.as_ref().map(|player| player.preferences).unwrap_or_default()
    }

    /// The language of something new that everyone on a server will read.
    pub fn shared_language(&self, server: Option<ServerId>) -> store::Result<Language> {
        Ok(self.txn.server_language(server)?.unwrap_or(self.language))
    }

    /// Brings what is stored of the caller up to date with their present name and language. On a
    /// server where they have just played, others will know them by that name. An onlooker gets none
    /// there, since a server's purge finds names only through its games.
    pub fn note_caller(&mut self) -> store::Result<()> {
        let Some(stored) = self.txn.player_of(self.user())? else { return Ok(()) };
        let (name, server) = (&self.caller.person.name, self.caller.origin.server);
        let mut changed = self.txn.game_changes.iter().map(|change| &change.record);
        let has_seat = changed.any(|it| it.server == server && it.colour_of(stored.id).is_some());
        let mut player = stored.clone();
        player.name.clone_from(name);
        if has_seat || stored.nickname_on(server).is_some() {
            player.set_nickname(server, name);
        }
        player.app_language = self.caller.language.or(stored.app_language);
        if player == stored { Ok(()) } else { self.txn.save_player_unless_unreadable(&player) }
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
