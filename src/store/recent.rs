//! What is remembered for a day or two: events, and the pings of challenges.

use serde::de::DeserializeOwned;

use super::{
    Result, Txn,
    key::Key,
    schema::{CHALLENGE_PINGS, EVENTS, Table},
};
use crate::model::{EventId, Timestamp, UserId};

const PRUNED_AT_ONCE: usize = 1000;

impl Txn<'_> {
    /// Whether this event has already changed something.
    pub fn has_seen(&self, event: EventId) -> Result<bool> {
        let [today, yesterday] = self.recent_days();
        Ok(self
            .get(&EVENTS, &(today, event))?
            .or(self.get(&EVENTS, &(yesterday, event))?)
            .is_some())
    }

    pub fn note_event(&mut self, event: EventId) -> Result<()> {
        self.put(&EVENTS, &(self.now().days(), event), &())
    }

    /// When `from` last pinged `to` with a challenge that was not accepted.
    pub fn last_challenge_ping(&self, from: UserId, to: UserId) -> Result<Option<Timestamp>> {
        let [today, yesterday] =
            self.recent_days().map(|day| self.get(&CHALLENGE_PINGS, &(day, from, to)));
        Ok(today?.or(yesterday?))
    }

    pub fn note_challenge_ping(&mut self, from: UserId, to: UserId) -> Result<()> {
        self.put(&CHALLENGE_PINGS, &(self.now().days(), from, to), &self.now())
    }

    pub fn clear_challenge_ping(&mut self, from: UserId, to: UserId) {
        for day in self.recent_days() {
            self.delete(&CHALLENGE_PINGS, &(day, from, to));
        }
    }

    /// Deletes some of what is older than yesterday.
    pub fn prune_recent(&mut self) -> Result<()> {
        self.prune(&EVENTS, |key| key.0)?;
        self.prune_learning()?;
        self.prune(&CHALLENGE_PINGS, |key| key.0)
    }

    fn prune<K: Key, V: DeserializeOwned>(
        &mut self,
        table: &Table<K, V>,
        day_of: fn(&K) -> u64,
    ) -> Result<()> {
        let [_, yesterday] = self.recent_days();
        let oldest = self.first(table, &(), 1)?.pop().map(|(key, _)| day_of(&key));
        if let Some(day) = oldest.filter(|&day| day < yesterday) {
            for (key, _) in self.first(table, &day, PRUNED_AT_ONCE)? {
                self.delete(table, &key);
            }
        }
        Ok(())
    }

    fn recent_days(&self) -> [u64; 2] {
        [self.now().days(), self.now().days().saturating_sub(1)]
    }
}
