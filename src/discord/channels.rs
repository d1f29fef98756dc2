//! Each server's channels and threads, and which of them every member can read.
//!
//! A member's permissions are those of their roles, changed by the channel's overwrites: first that
//! of @everyone, then those of their other roles, then their own. The bot does not know who has which
//! role, so one overwrite that keeps anyone out makes a channel private. A channel that the bot
//! cannot view comes with just such an overwrite.

use std::time::Duration;

use parking_lot::RwLock;
use rustc_hash::{FxHashMap, FxHashSet};
use serenity::all::{
    ChannelId, ChannelType, Event, GuildChannel, GuildId, Member, PartialChannel,
    PermissionOverwriteType, Permissions, RoleId, UnknownEvent, UserId,
};

use super::ids;
use crate::{
    chat::ChannelDirectory,
    front_end::{Cache, cache},
    model::{self, ServerId},
};

/// Without the history, a member sees only what is posted while they look.
const READ: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::READ_MESSAGE_HISTORY);

/// Each interaction tells its member's roles anew, so they are needed only until it is answered.
const ROLES_STAY: Duration = Duration::from_mins(15);

pub struct Channels(RwLock<Known>, Cache<(GuildId, UserId), Vec<RoleId>>);

impl Default for Channels {
    fn default() -> Self {
        Self(RwLock::default(), cache::expiring(ROLES_STAY))
    }
}

#[derive(Default)]
struct Known {
    servers: FxHashMap<GuildId, Server>,
    server_of: FxHashMap<ChannelId, GuildId>,
}

#[derive(Default)]
struct Server {
    /// Of the @everyone role.
    everyone: Permissions,
    channels: FxHashMap<ChannelId, Access>,
    /// The channel of each thread.
    parents: FxHashMap<ChannelId, ChannelId>,
    /// Those who were administrators at their last interaction.
    administrators: FxHashSet<UserId>,
}

/// Who can read a channel.
#[derive(Clone, Copy)]
enum Access {
    /// Everyone, if the @everyone role has these permissions.
    Needs(Permissions),
    /// It is a public thread, and is read by those who read this channel.
    Inherited(ChannelId),
    /// Only some, or it is not known who.
    Restricted,
}

impl Channels {
    pub fn note(&self, event: &Event) {
        let known = || self.0.write();
        match event {
            Event::GuildCreate(event) => {
                let (mut known, server) = (known(), &event.guild);
                known.remove_server(server.id);
                let everyone = server.roles.get(&everyone_role(server.id));
                known.servers.entry(server.id).or_default().everyone =
                    everyone.map(|role| role.permissions).unwrap_or_default();
                for channel in server.channels.values().chain(&server.threads) {
                    known.add(server.id, channel);
                }
            }
            Event::GuildDelete(event) if !event.guild.unavailable => {
                known().remove_server(event.guild.id);
            }
            Event::GuildRoleUpdate(event)
                if event.role.id == everyone_role(event.role.guild_id) =>
            {
                known().servers.entry(event.role.guild_id).or_default().everyone =
                    event.role.permissions;
            }
            Event::ChannelCreate(event) => known().add(event.channel.guild_id, &event.channel),
            Event::ChannelUpdate(event) => known().add(event.channel.guild_id, &event.channel),
            Event::ThreadCreate(event) => known().add(event.thread.guild_id, &event.thread),
            Event::ThreadUpdate(event) => known().add(event.thread.guild_id, &event.thread),
            Event::ThreadListSync(event) => {
                event.threads.iter().for_each(|thread| known().add(event.guild_id, thread));
            }
            Event::ChannelDelete(event) => known().remove(event.channel.id),
            Event::ThreadDelete(event) => known().remove(event.thread.id),
            Event::Unknown(event) => self.distrust(event),
            _ => {}
        }
    }

    /// An interaction tells of its channel too: of an archived thread, which no list has, and of the
    /// channels of a server that has the commands without the bot.
    pub fn note_used(&self, server: GuildId, channel: &PartialChannel) {
        if !self.0.read().server_of.contains_key(&channel.id) {
            let access = Access::of_thread(channel.kind, channel.parent_id);
            let mut known = self.0.write();
            known.server_of.insert(channel.id, server);
            let server = known.servers.entry(server).or_default();
            server.channels.entry(channel.id).or_insert(access);
            server.note_parent(channel.id, channel.kind, channel.parent_id);
        }
    }

    /// Only an interaction tells a member's permissions. Those of the owner include everything.
    pub fn note_member(&self, server: GuildId, member: &Member) {
        self.1.insert((server, member.user.id), member.roles.clone());
        let mut known = self.0.write();
        let administrators = &mut known.servers.entry(server).or_default().administrators;
        if member.permissions.is_some_and(Permissions::administrator) {
            administrators.insert(member.user.id);
        } else {
            administrators.remove(&member.user.id);
        }
    }

    /// An event that could not be read may have closed what it is about.
    fn distrust(&self, UnknownEvent { kind, value, .. }: &UnknownEvent) {
        let id = |key: &str| value[key].as_str().and_then(|digits| digits.parse::<u64>().ok());
        let (server, channel) = match kind.as_str() {
            "GUILD_CREATE" => (id("id"), None),
            "GUILD_ROLE_UPDATE" if value["role"]["id"] == value["guild_id"] => {
                (id("guild_id"), None)
            }
            "CHANNEL_UPDATE" | "CHANNEL_DELETE" => (id("guild_id"), id("id")),
            _ => return,
        };
        let mut known = self.0.write();
        let Some(server) = server.and_then(|id| known.servers.get_mut(&ids::snowflake(id))) else {
            return;
        };
        for (id, access) in &mut server.channels {
            if channel.is_none_or(|channel| channel == id.get()) {
                *access = Access::Restricted;
            }
        }
    }
}

impl ChannelDirectory for Channels {
    fn server_of(&self, channel: model::ChannelId) -> Option<ServerId> {
        self.0.read().server_of.get(&ids::snowflake(channel.number)).copied().map(ids::server)
    }

    fn is_public(&self, channel: model::ChannelId) -> bool {
        let (known, channel) = (self.0.read(), ids::snowflake(channel.number));
        let server = known.server_of.get(&channel).and_then(|server| known.servers.get(server));
        server.is_some_and(|server| server.is_public(channel))
    }

    fn reads_all(&self, server: ServerId, member: model::UserId) -> bool {
        let known = self.0.read();
        let server = known.servers.get(&ids::snowflake(server.number));
        server.is_some_and(|it| it.administrators.contains(&ids::snowflake(member.number)))
    }

    fn channels_of(&self, server: ServerId) -> Vec<model::ChannelId> {
        let known = self.0.read();
        let server = known.servers.get(&ids::snowflake(server.number));
        server.into_iter().flat_map(|it| it.channels.keys()).copied().map(ids::channel).collect()
    }

    fn parent_of(&self, thread: model::ChannelId) -> Option<model::ChannelId> {
        let (known, thread) = (self.0.read(), ids::snowflake(thread.number));
        let server = known.servers.get(known.server_of.get(&thread)?)?;
        server.parents.get(&thread).copied().map(ids::channel)
    }

    fn has_role(&self, server: ServerId, member: model::UserId, role: u64) -> bool {
        let held = self.1.get(&(ids::snowflake(server.number), ids::snowflake(member.number)));
        // No member's list has the @everyone role.
        role == server.number || held.is_some_and(|held| held.iter().any(|it| it.get() == role))
    }
}

impl Known {
    fn add(&mut self, server: GuildId, channel: &GuildChannel) {
        self.server_of.insert(channel.id, server);
        let access = Access::of(server, channel);
        let server = self.servers.entry(server).or_default();
        server.channels.insert(channel.id, access);
        server.note_parent(channel.id, channel.kind, channel.parent_id);
    }

    fn remove(&mut self, channel: ChannelId) {
        if let Some(server) = self.server_of.remove(&channel) {
            let server = self.servers.entry(server).or_default();
            server.channels.remove(&channel);
            server.parents.remove(&channel);
        }
    }

    fn remove_server(&mut self, server: GuildId) {
        for channel in self.servers.remove(&server).unwrap_or_default().channels.keys() {
            self.server_of.remove(channel);
        }
    }
}

impl Server {
    /// The parent of any other kind of channel is its category.
    fn note_parent(&mut self, channel: ChannelId, kind: ChannelType, parent: Option<ChannelId>) {
        let is_thread = matches!(
            kind,
            ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread
        );
        self.parents.extend(parent.filter(|_| is_thread).map(|parent| (channel, parent)));
    }

    fn is_public(&self, channel: ChannelId) -> bool {
        let access = match self.channels.get(&channel) {
            Some(Access::Inherited(parent)) => self.channels.get(parent),
            own => own,
        };
        matches!(access, Some(&Access::Needs(needed)) if self.everyone.contains(needed))
    }
}

impl Access {
    fn of(server: GuildId, channel: &GuildChannel) -> Self {
        let mut needed = match channel.kind {
            // Only adults can open it.
            _ if channel.nsfw => return Self::Restricted,
            ChannelType::PublicThread | ChannelType::NewsThread | ChannelType::PrivateThread => {
                return Self::of_thread(channel.kind, channel.parent_id);
            }
            // The chat of a voice channel is closed to those who cannot join it.
            ChannelType::Voice | ChannelType::Stage => READ | Permissions::CONNECT,
            _ => READ,
        };
        let overwrites = &channel.permission_overwrites;
        if overwrites.iter().any(|it| it.deny.difference(it.allow).intersects(needed)) {
            return Self::Restricted;
        }
        let everyone = PermissionOverwriteType::Role(everyone_role(server));
        if let Some(overwrite) = overwrites.iter().find(|it| it.kind == everyone) {
            needed.remove(overwrite.allow);
        }
        Self::Needs(needed)
    }

    fn of_thread(kind: ChannelType, parent: Option<ChannelId>) -> Self {
        match (kind, parent) {
            (ChannelType::PublicThread | ChannelType::NewsThread, Some(parent)) => {
                Self::Inherited(parent)
            }
            _ => Self::Restricted,
        }
    }
}

/// The @everyone role has its server's id.
fn everyone_role(server: GuildId) -> RoleId {
    ids::snowflake(server.get())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn note(channels: &Channels, kind: &str, data: &Value) {
        let event = serde_json::from_value(json!({ "t": kind, "d": data })).unwrap();
        channels.note(&event);
    }

    /// Channel 2 of server 1, where everyone may read and nobody may join a voice channel.
    fn with_channel(changes: &Value) -> Channels {
        let channels = Channels::default();
        channels.0.write().servers.entry(GuildId::new(1)).or_default().everyone = READ;
        let mut channel = json!({ "id": "2", "guild_id": "1", "type": 0, "name": "games" });
        channel.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        note(&channels, "CHANNEL_CREATE", &channel);
        channels
    }

    fn is_public(channels: &Channels, id: u64) -> bool {
        channels.is_public(ids::channel(ChannelId::new(id)))
    }

    #[test]
    fn a_channel_for_adults_or_one_that_cannot_be_joined_is_private() {
        let muted = json!([{ "id": "7", "type": 0, "allow": "0", "deny": "2048" }]);
        assert!(is_public(&with_channel(&json!({ "permission_overwrites": muted })), 2));
        assert!(!is_public(&with_channel(&json!({ "nsfw": true })), 2));
        assert!(!is_public(&with_channel(&json!({ "type": 2 })), 2));
    }

    #[test]
    fn a_change_that_cannot_be_read_makes_its_channel_private() {
        let channels = with_channel(&json!({}));
        let value = json!({ "id": "2", "guild_id": "1" });
        let unknown = serde_json::from_value(json!({ "t": "CHANNEL_UPDATE", "d": value })).unwrap();
        channels.note(&Event::Unknown(unknown));
        assert!(!is_public(&channels, 2));
    }

    #[test]
    fn a_thread_that_no_list_has_is_known_once_it_is_used() {
        let channels = with_channel(&json!({}));
        for (id, kind) in [(3, 11), (4, 12)] {
            assert!(!is_public(&channels, id));
            let thread = json!({ "id": id.to_string(), "type": kind, "parent_id": "2" });
            channels.note_used(GuildId::new(1), &serde_json::from_value(thread).unwrap());
        }
        assert_eq!([3, 4].map(|id| is_public(&channels, id)), [true, false]);
        let parents = [2, 3, 4].map(|id| channels.parent_of(ids::channel(ChannelId::new(id))));
        assert_eq!(parents.map(|it| it.map(|it| it.number)), [None, Some(2), Some(2)]);
    }
}
