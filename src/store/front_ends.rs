//! What Telegram's front end must remember across a restart: which chat and topic a channel stands for,
//! and the button ids that are too long for the platform.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{
    Result, Txn,
    records::Alias,
    schema::{ALIASES, LONG_IDS},
};
use crate::model::{ChannelId, Platform, ServerId};

/// A game without a move is closed sooner than this, so no open game loses its buttons.
const LONG_IDS_STAY_DAYS: u64 = 90;

impl Txn<'_> {
    pub fn aliases(&self, platform: Platform) -> Result<Vec<((ServerId, ChannelId), Alias)>> {
        self.first(&ALIASES, &platform, usize::MAX)
    }

    pub fn save_alias(&mut self, server: ServerId, channel: ChannelId, alias: Alias) -> Result<()> {
        self.put(&ALIASES, &(server, channel), &alias)
    }

    pub(super) fn delete_aliases(&mut self, server: ServerId) -> Result<()> {
        self.delete_all(&ALIASES, &server)
    }

    /// Returns a key of at most 25 characters. An id is stored once a day, however often it is sent.
    pub fn save_long_id(&mut self, id: &str) -> Result<String> {
        let mut hasher = DefaultHasher::new();
        id.hash(&mut hasher);
        let key = (self.now().days(), hasher.finish());
        if self.get_or_discard(&LONG_IDS, &key)?.is_none() {
            self.put(&LONG_IDS, &key, &id.to_owned())?;
        }
        Ok(format!("{:x}.{:x}", key.0, key.1))
    }

    pub fn long_id(&self, key: &str) -> Result<Option<String>> {
        let number = |digits| u64::from_str_radix(digits, 16).ok();
        let key = key.split_once('.').and_then(|(day, hash)| number(day).zip(number(hash)));
        key.map_or(Ok(None), |key| self.get_or_discard(&LONG_IDS, &key))
    }

    pub(super) fn prune_long_ids(&mut self) -> Result<()> {
        self.prune(&LONG_IDS, LONG_IDS_STAY_DAYS, |key| key.0)
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::{model::Timestamp, store::Store};

    #[test]
    fn a_long_id_is_found_by_its_key_for_ninety_days() {
        let folder = TempDir::new().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let key = store.transact(Timestamp(0), |txn| txn.save_long_id("plan:#7")).unwrap();
        let after = |days| {
            let look = |txn: &mut Txn| txn.prune_long_ids().and_then(|()| txn.long_id(&key));
            store.transact(Timestamp(0) + Timestamp::DAY * days, look).unwrap()
        };
        assert_eq!([90, 91].map(after), [Some("plan:#7".into()), None]);
    }
}
