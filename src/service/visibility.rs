//! Who may look at a game or a tournament.
//!
//! Whoever is in its channel may. From elsewhere its players may, and so may any member of its server
//! if all of them can read that channel.

use super::channels::ChannelDirectory;
use crate::{
    model::{ChannelId, PlayerId, ServerId},
    rules::Colour,
    store::records::{GameRecord, TournamentRecord},
};

/// Who looks, and from where.
#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub player: Option<PlayerId>,
    pub channel: ChannelId,
    /// The channel that theirs is a thread of. Nobody reads a thread without its channel.
    pub parent: Option<ChannelId>,
    pub server: Option<ServerId>,
    /// The platform lets them read every channel of that server.
    pub reads_all: bool,
    pub directory: &'a dyn ChannelDirectory,
}

/// To whom something may be shown in the viewer's channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Visibility {
    /// To nobody. It is as if it did not exist.
    Hidden,
    /// To the viewer alone.
    Private,
    /// To everyone who reads along.
    Public,
}

impl Viewer<'_> {
    pub fn of_game(&self, game: &GameRecord) -> Visibility {
        let takes_part = self.player.is_some_and(|player| game.colour_of(player).is_some());
        let through = |colour| match game.venues[colour] {
            // Until it is accepted, an invitation has been posted nowhere.
            _ if game.invitation.is_some() => self.decide(takes_part, None, None),
            venue if venue.is_in(self.channel) => Visibility::Public,
            // A challenge to one person is of no concern outside its channel.
            _ if game.challenger().is_some() && !game.is_open_challenge() => {
                self.decide(takes_part, None, None)
            }
            venue => {
                let server = game.server.or_else(|| self.server_of(venue.home));
                self.decide(takes_part, server, Some(venue.home))
            }
        };
        through(Colour::White).max(through(Colour::Black))
    }

    pub(super) fn of_tournament(&self, tournament: &TournamentRecord) -> Visibility {
        self.decide(self.takes_part(tournament), Some(tournament.server), Some(tournament.channel))
    }

    /// A game as a part of its tournament, all of whose players may see it.
    pub(super) fn of_fixture(
        &self,
        game: &GameRecord,
        tournament: &TournamentRecord,
    ) -> Visibility {
        let home = game.venues[Colour::White].home;
        self.decide(self.takes_part(tournament), game.server, Some(home))
    }

    /// The server of a channel, if it has one that is known.
    pub fn server_of(&self, channel: ChannelId) -> Option<ServerId> {
        if channel == self.channel { self.server } else { self.directory.server_of(channel) }
    }

    fn takes_part(&self, tournament: &TournamentRecord) -> bool {
        self.player.is_some_and(|player| {
            tournament.organiser == Some(player) || tournament.entrant_of(player).is_some()
        })
    }

    /// The one rule, for something that is shown in `channel` of `server`.
    fn decide(
        &self,
        takes_part: bool,
        server: Option<ServerId>,
        channel: Option<ChannelId>,
    ) -> Visibility {
        let is_member = server.is_some() && server == self.server;
        let is_here = |channel| channel == self.channel || Some(channel) == self.parent;
        if channel.is_some_and(|it| is_here(it) || (is_member && self.directory.is_public(it))) {
            Visibility::Public
        } else if takes_part || (is_member && self.reads_all) {
            Visibility::Private
        } else {
            Visibility::Hidden
        }
    }
}
