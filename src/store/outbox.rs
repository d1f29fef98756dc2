//! What is still to be sent to each venue of a game, and which message shows the game there.

use super::{
    Result, StoreError, Txn, damage,
    records::{DirectNotice, GameRecord, Notice, OutboxEntry, Ping, Shown, Sides, VenueId},
    schema::{DIRECT_NOTICES, OUTBOX, SHOWN},
};
use crate::{
    model::{GameId, Platform},
    rules::Colour,
};

impl Txn<'_> {
    pub fn outbox_entry(&self, venue: VenueId) -> Result<OutboxEntry> {
        match self.decode_at(&OUTBOX, &venue) {
            Err(StoreError::Unreadable(_)) => self.replacement_entry(venue),
            entry => Ok(entry?.unwrap_or_default()),
        }
    }

    /// An unreadable entry may have been a "your move", so the game is shown anew to the mover.
    fn replacement_entry(&self, venue: VenueId) -> Result<OutboxEntry> {
        let game = damage::or_default(self.game(venue.game))?;
        let mover = game.as_ref().filter(|game| game.is_playing()).map(GameRecord::turn);
        let notice = Notice {
            view_version: game.map_or(0, |game| game.view_version),
            pings: Sides::from_fn(|colour| (mover == Some(colour)).then_some(Ping::InChannel)),
            direct_only: false,
        };
        Ok(OutboxEntry { notice: Some(notice), ..OutboxEntry::default() })
    }

    pub fn update_outbox(
        &mut self,
        venue: VenueId,
        change: impl FnOnce(&mut OutboxEntry),
    ) -> Result<()> {
        let before = self.outbox_entry(venue)?;
        let mut entry = before.clone();
        change(&mut entry);
        if entry == before {
            Ok(())
        } else if entry == OutboxEntry::default() {
            self.delete(&OUTBOX, &venue);
            Ok(())
        } else {
            self.dirty_games.push(venue.game);
            self.put(&OUTBOX, &venue, &entry)
        }
    }

    pub fn games_in_outbox(&self, platform: Platform) -> Result<Vec<GameId>> {
        Ok(self
            .first_keys(&OUTBOX, &platform, usize::MAX)?
            .iter()
            .map(|venue| venue.game)
            .collect())
    }

    pub fn shown(&self, venue: VenueId) -> Result<Option<Shown>> {
        self.get_or_discard(&SHOWN, &venue)
    }

    pub fn set_shown(&mut self, venue: VenueId, shown: Shown) -> Result<()> {
        self.put(&SHOWN, &venue, &shown)
    }

    pub fn direct_notice(&self, game: GameId, colour: Colour) -> Result<Option<DirectNotice>> {
        self.get_or_discard(&DIRECT_NOTICES, &(game, colour))
    }

    pub fn set_direct_notice(
        &mut self,
        game: GameId,
        colour: Colour,
        notice: Option<DirectNotice>,
    ) -> Result<()> {
        let Some(notice) = notice else {
            self.delete(&DIRECT_NOTICES, &(game, colour));
            return Ok(());
        };
        self.put(&DIRECT_NOTICES, &(game, colour), &notice)
    }

    /// Stops tracking a game's message, and returns it.
    pub fn take_shown(&mut self, venue: VenueId) -> Result<Option<Shown>> {
        let shown = self.shown(venue)?;
        self.delete(&SHOWN, &venue);
        Ok(shown)
    }
}
