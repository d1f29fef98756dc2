//! What a request may be shown, and the bars that hold in a game.

use crate::{
    bot::{
        channels::ChannelDirectory,
        ui::{Context, Halt},
        visibility::{Viewer, Visibility},
    },
    model::{ServerId, UserId},
    rules::Colour,
    store::{
        self,
        records::{GameRecord, Venues},
    },
    text::say,
};

impl Context<'_, '_> {
    pub fn viewer(&self) -> Viewer<'_> {
        let (place, directory) = (self.request.place, &self.bot.channels);
        Viewer {
            player: self.player_id(),
            channel: place.channel,
            parent: None,
            server: place.server,
            reads_all: place
                .server
                .is_some_and(|it| directory.reads_all(it, self.request.caller.id)),
            directory,
        }
    }

    /// Whether the answer to this request may hold something of this visibility.
    pub fn may_show(&self, visibility: Visibility) -> bool {
        match visibility {
            Visibility::Hidden => false,
            Visibility::Private => !self.request.is_answered_in_public(),
            Visibility::Public => true,
        }
    }

    pub fn may_show_game(&self, record: &GameRecord) -> bool {
        self.may_show(self.viewer().of_game(record))
    }

    /// Whether the caller may know of something. If they may, but not in an answer that others
    /// read, they are told where to ask.
    pub fn admit(&self, visibility: Visibility) -> Result<bool, Halt> {
        if visibility == Visibility::Private && !self.may_show(visibility) {
            return Err(self.refuse(say!(self.language, private_elsewhere)));
        }
        Ok(visibility != Visibility::Hidden)
    }

    /// The servers that show a game: its own, or for one by invitation those of its players' channels.
    pub fn servers_showing(&self, server: Option<ServerId>, venues: &Venues) -> Vec<ServerId> {
        let of_side = |colour| server.or_else(|| self.viewer().server_of(venues[colour].home));
        let mut servers: Vec<_> = Colour::BOTH.into_iter().filter_map(of_side).collect();
        servers.dedup();
        servers
    }

    pub fn is_barred_on(&self, servers: &[ServerId], user: UserId) -> store::Result<bool> {
        for &server in servers {
            if self.txn.server(Some(server))?.barred.contains(&user) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A bar holds in every game that its server shows, from wherever the caller acts.
    pub fn check_not_barred_from(&self, record: &GameRecord) -> Result<(), Halt> {
        let servers = self.servers_showing(record.server, &record.venues);
        match servers.into_iter().try_for_each(|server| self.check_not_barred(Some(server))) {
            // Refusing every move would make the whole server lose on time.
            Err(Halt::Store(store::StoreError::Unreadable(_))) if record.is_playing() => Ok(()),
            checked => checked,
        }
    }
}
