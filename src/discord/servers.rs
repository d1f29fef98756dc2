//! The servers that the bot is in, and those that it may be in.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use parking_lot::Mutex;
use serenity::all::{GuildId, RoleId, ShardId, ShardInfo, UserId};

use super::channels::Channels;

pub struct Servers {
    /// Empty if all are allowed.
    allowed: HashSet<u64>,
    known: Mutex<Known>,
    pub channels: Arc<Channels>,
}

#[derive(Default)]
struct Known {
    servers: HashSet<GuildId>,
    shards: HashSet<ShardId>,
    /// The role that Discord made for a bot. Until the bot knows its own id, it keeps any bot's.
    bot_roles: HashMap<(GuildId, UserId), RoleId>,
}

impl Servers {
    pub fn new(allowed: HashSet<u64>) -> Self {
        Self { allowed, known: Mutex::default(), channels: Arc::default() }
    }

    pub fn allows(&self, server: u64) -> bool {
        self.allows_all() || self.allowed.contains(&server)
    }

    pub fn allows_all(&self) -> bool {
        self.allowed.is_empty()
    }

    /// Takes a shard's list of servers, and returns all of them once every shard has given its list.
    /// An earlier answer would make it seem that the bot had left the other shards' servers.
    pub fn listed(
        &self,
        shard: ShardInfo,
        servers: impl Iterator<Item = GuildId>,
    ) -> Option<Vec<GuildId>> {
        let mut known = self.known.lock();
        known.servers.retain(|server| shard_of(*server, shard.total) != shard.id);
        known.servers.extend(servers.filter(|server| self.allows(server.get())));
        known.shards.insert(shard.id);
        (known.shards.len() >= shard.total as usize)
            .then(|| known.servers.iter().copied().collect())
    }

    /// Returns whether the server is new.
    pub fn add(&self, server: GuildId) -> bool {
        self.known.lock().servers.insert(server)
    }

    pub fn contains(&self, server: GuildId) -> bool {
        self.known.lock().servers.contains(&server)
    }

    pub fn add_bot_role(&self, server: GuildId, bot: UserId, role: RoleId) {
        self.known.lock().bot_roles.insert((server, bot), role);
    }

    pub fn bot_role(&self, server: GuildId, bot: UserId) -> Option<RoleId> {
        self.known.lock().bot_roles.get(&(server, bot)).copied()
    }

    pub fn remove(&self, server: GuildId) {
        self.known.lock().servers.remove(&server);
    }
}

fn shard_of(server: GuildId, shards: u32) -> ShardId {
    ShardId(((server.get() >> 22) % u64::from(shards.max(1))) as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_is_whole_only_when_every_shard_has_spoken() {
        let servers = Servers::new(HashSet::new());
        let list = |shard: u32, ids: &[u64]| {
            let shard = serde_json::from_value(serde_json::json!([shard, 2])).unwrap();
            let all = servers.listed(shard, ids.iter().map(|id| GuildId::new(id << 22)))?;
            Some(all.iter().map(|id| id.get() >> 22).collect::<HashSet<_>>())
        };
        assert_eq!(list(0, &[2, 4]), None);
        assert_eq!(list(1, &[3]), Some([2, 3, 4].into()));
        assert_eq!(list(0, &[4]), Some([3, 4].into()));
    }
}
