//! What is remembered for a day or two: events, challenges' pings and early answers, and short rated
//! games.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{
    Result, Txn,
    codec::TableValue,
    key::TableKey,
    schema::{CHALLENGE_PINGS, EARLY_ANSWERS, EVENTS, SHORT_GAMES, Table},
};
use crate::model::{EventId, GameId, MessageId, Timestamp, UserId};

const PRUNED_AT_ONCE: usize = 1000;
/// Events are hashed into a fixed number of buckets, since keeping them all would take more room than
/// the games. A full bucket drops its oldest, about 65,000 events later: minutes, even at full load.
const BUCKETS: u32 = 4096;
const EVENTS_PER_BUCKET: usize = 16;

impl Txn<'_> {
    /// Whether this event has lately been noted.
    pub fn has_seen(&self, event: EventId) -> Result<bool> {
        let [today, yesterday] = self.recent_days().map(|day| self.bucket_with(day, event));
        Ok(today?.contains(&event) || yesterday?.contains(&event))
    }

    pub fn note_event(&mut self, event: EventId) -> Result<()> {
        let today = self.now().days();
        let mut events = self.bucket_with(today, event)?;
        events.insert(0, event);
        events.truncate(EVENTS_PER_BUCKET);
        self.put(&EVENTS, &(today, bucket_of(event)), &events)
    }

    fn bucket_with(&self, day: u64, event: EventId) -> Result<Vec<EventId>> {
        Ok(self.get_or_discard(&EVENTS, &(day, bucket_of(event)))?.unwrap_or_default())
    }

    /// When `from` last pinged `to` with a challenge that was not accepted.
    pub fn last_challenge_ping(&self, from: UserId, to: UserId) -> Result<Option<Timestamp>> {
        self.get_recent(&CHALLENGE_PINGS, |day| pair_key(day, from, to))
    }

    pub fn note_challenge_ping(&mut self, from: UserId, to: UserId) -> Result<()> {
        self.put(&CHALLENGE_PINGS, &pair_key(self.now().days(), from, to), &self.now())
    }

    pub fn clear_challenge_ping(&mut self, from: UserId, to: UserId) {
        for day in self.recent_days() {
            self.delete(&CHALLENGE_PINGS, &pair_key(day, from, to));
        }
    }

    /// Whether a challenge was answered in this message before that was on record.
    pub fn has_early_answer(&self, game: GameId, message: MessageId) -> Result<bool> {
        Ok(self.get_recent(&EARLY_ANSWERS, |day| (day, game))? == Some(message.number))
    }

    pub fn note_early_answer(&mut self, game: GameId, message: MessageId) -> Result<()> {
        self.put(&EARLY_ANSWERS, &(self.now().days(), game), &message.number)
    }

    /// When two accounts last finished a short game that was rated, if that was today or yesterday.
    pub fn last_short_game(&self, one: UserId, other: UserId) -> Result<Option<Timestamp>> {
        self.get_recent(&SHORT_GAMES, |day| pair_key(day, one.min(other), one.max(other)))
    }

    pub fn note_short_game(&mut self, one: UserId, other: UserId) -> Result<()> {
        self.put(
            &SHORT_GAMES,
            &pair_key(self.now().days(), one.min(other), one.max(other)),
            &self.now(),
        )
    }

    /// For entries of earlier releases, which held the accounts' ids.
    pub(super) fn forget_recent_actions(&mut self) -> Result<()> {
        self.delete_all(&CHALLENGE_PINGS, &())?;
        self.delete_all(&SHORT_GAMES, &())
    }

    /// Deletes some of what is older than yesterday.
    pub fn prune_recent(&mut self) -> Result<()> {
        self.prune(&EVENTS, 1, |key| key.0)?;
        self.prune(&SHORT_GAMES, 1, |key| key.0)?;
        self.prune(&EARLY_ANSWERS, 1, |key| key.0)?;
        self.prune_learning()?;
        self.prune_long_ids()?;
        self.prune_inline_answers()?;
        self.prune(&CHALLENGE_PINGS, 1, |key| key.0)
    }

    /// Deletes some of the oldest day's entries, if that day is more than `days` ago.
    pub(super) fn prune<K: TableKey, V>(
        &mut self,
        table: &Table<K, V>,
        days: u64,
        day_of: fn(&K) -> u64,
    ) -> Result<()> {
        let oldest = self.first_keys(table, &(), 1)?.first().map(day_of);
        if let Some(day) = oldest.filter(|day| day + days < self.now().days()) {
            self.delete_first(table, &day, PRUNED_AT_ONCE)?;
        }
        Ok(())
    }

    /// Today's entry, or else yesterday's.
    fn get_recent<K: TableKey, V: TableValue>(
        &self,
        table: &Table<K, V>,
        key_on: impl Fn(u64) -> K,
    ) -> Result<Option<V>> {
        let [today, yesterday] =
            self.recent_days().map(|day| self.get_or_discard(table, &key_on(day)));
        Ok(today?.or(yesterday?))
    }

    fn recent_days(&self) -> [u64; 2] {
        [self.now().days(), self.now().days().saturating_sub(1)]
    }
}

/// These limits must outlast `/forget`, and the accounts' ids must not. So the key holds a hash of
/// the pair in place of each id.
fn pair_key(day: u64, first: UserId, second: UserId) -> (u64, UserId, UserId) {
    let hash = |one: UserId, other: UserId| {
        let mut hasher = DefaultHasher::new();
        (day, one, other).hash(&mut hasher);
        UserId::new(one.platform, hasher.finish())
    };
    (day, hash(first, second), hash(second, first))
}

fn bucket_of(event: EventId) -> u64 {
    (crc32fast::hash(&event.number.to_le_bytes()) % BUCKETS).into()
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::{model::Platform, store::Store};

    #[test]
    fn a_flood_of_events_takes_bounded_room_and_the_latest_are_known_past_midnight() {
        let folder = TempDir::new().unwrap();
        let store = Store::open(folder.path()).unwrap();
        // Discord's ids count milliseconds from their 23rd bit.
        let event = |millis: u64| EventId::new(Platform::Discord, millis << 22);
        let flood = |txn: &mut Txn| (0..100_000).try_for_each(|at| txn.note_event(event(at)));
        store.transact(Timestamp(0), flood).unwrap();

        let check = |txn: &mut Txn| {
            assert!(txn.first(&EVENTS, &(), usize::MAX)?.len() <= BUCKETS as usize);
            assert!((90_000..100_000).all(|at| txn.has_seen(event(at)).unwrap()));
            assert!(!txn.has_seen(event(100_000))?);
            Result::<()>::Ok(())
        };
        store.transact(Timestamp(0) + Timestamp::DAY, check).unwrap();
    }
}
