//! Games whose players follow them from their private chats, while their server gets the result.
//!
//! A private chat stands where a thread would. So if it is closed to the bot, that player's board
//! falls back to the server's channel, as it does from a lost thread.

use crate::{
    bot::{game::Match, protocol::Capabilities},
    model::ChannelId,
    rules::Colour,
    store::{
        self, Txn,
        records::{Sides, Thread, Venue, VenueId, Venues},
    },
};

impl Match {
    /// For a live or a tournament game that has no board yet, where the platform calls for it.
    pub fn move_to_private_chats(
        &mut self,
        txn: &mut Txn,
        capabilities: Capabilities,
    ) -> store::Result<()> {
        let Venues::Shared(shared) = self.record.venues else { return Ok(()) };
        if !capabilities.busy_games_in_private || self.record.server.is_none() {
            return Ok(());
        }
        self.record.venues =
            Venues::Apart(Sides::from_fn(|colour| self.private_venue(colour).unwrap_or(shared)));
        txn.save_game(&self.record)
    }

    /// Moves a side's board, which has fallen back to the server, to its player's private chat.
    pub fn return_to_private_chat(&mut self, txn: &mut Txn, colour: Colour) -> store::Result<()> {
        let belongs_there = self.record.is_playing()
            && self.record.server.is_some()
            && !self.is_against_ai()
            && (self.is_live() || self.record.fixture.is_some());
        let private = self.private_venue(colour).filter(|_| !self.is_in_private_chat(colour));
        let Some(private) = private.filter(|_| belongs_there) else { return Ok(()) };
        let mut venues = Sides::from_fn(|side| self.record.venues[side]);
        venues[colour] = private;
        self.record.venues = Venues::Apart(venues);
        let id = self.record.venue_id(colour);
        let old = txn.take_shown(id)?;
        txn.update_outbox(id, |entry| entry.outdated.extend(old.map(|shown| shown.posted)))?;
        self.show_again(txn, &[])
    }

    fn private_venue(&self, colour: Colour) -> Option<Venue> {
        let (player, venue) = (self.players[colour].as_ref()?, self.record.venues[colour]);
        Some(Venue {
            thread: Thread::Open(ChannelId::of_private_chat(player.user)),
            language: player.language().unwrap_or(venue.language),
            ..venue
        })
    }

    /// Whether a side's board goes to its player's private chat.
    pub fn is_in_private_chat(&self, colour: Colour) -> bool {
        let private = self.players[colour].as_ref().map(|it| ChannelId::of_private_chat(it.user));
        private == Some(self.record.venues[colour].channel())
    }

    /// Brings a venue back to its home. Two that meet there become one, with one board.
    pub fn leave_thread(&mut self, txn: &mut Txn, id: VenueId) -> store::Result<()> {
        let Venues::Apart(mut venues) = self.record.venues else {
            self.record.venues[id.side].thread = Thread::None;
            return txn.save_game(&self.record);
        };
        let language = txn.server_language(self.record.server)?.unwrap_or(venues[id.side].language);
        venues[id.side] = Venue { thread: Thread::None, language, ..venues[id.side] };
        if venues.white.channel() != venues.black.channel() {
            self.record.venues = Venues::Apart(venues);
            // The board that it had cannot be written into from here.
            txn.take_shown(id)?;
            return txn.save_game(&self.record);
        }
        let mut pinged = Vec::new();
        for colour in Colour::BOTH {
            let notice = txn.outbox_entry(self.record.venue_id(colour))?.notice;
            pinged.extend(notice.and_then(|notice| notice.pings[colour]).map(|_| colour));
        }
        self.withdraw_message(txn)?;
        self.record.venues = Venues::Shared(venues[id.side]);
        self.show_again(txn, &pinged)
    }

    /// Whether this venue tells the result at home. It is told once, and not beside a last board.
    pub fn tells_result(&self, id: VenueId) -> bool {
        let is_away = |colour: &Colour| self.record.venues[*colour].open_thread().is_some();
        id.side == Colour::White && Colour::BOTH.iter().all(is_away)
    }
}
