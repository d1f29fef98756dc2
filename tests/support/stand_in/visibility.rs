//! Who can see a channel, and how the bot is told.
//!
//! `GUILD_CREATE` lists a server's roles, its channels with their overwrites, and its active
//! threads. The @everyone role has the server's id. A thread has no overwrites of its own.

use serde_json::{Value, json};

use super::{ChannelKind, Id, World, permission, wire, world::Channel};

/// What a channel allows and denies to a role or a member, beyond what their roles do.
#[derive(Clone, Copy)]
pub struct Overwrite {
    pub id: Id,
    pub is_member: bool,
    pub allow: u64,
    pub deny: u64,
}

impl Overwrite {
    pub fn hiding_from_role(id: Id) -> Self {
        Self { id, is_member: false, allow: 0, deny: permission::VIEW }
    }

    fn json(&self) -> Value {
        json!({
            "id": self.id.to_string(), "type": u8::from(self.is_member),
            "allow": self.allow.to_string(), "deny": self.deny.to_string(),
        })
    }
}

impl World {
    pub fn set_overwrites(&mut self, channel: Id, overwrites: &[Overwrite]) {
        self.channels.get_mut(&channel).unwrap().overwrites = overwrites.to_vec();
        self.tell_of_channel("CHANNEL_UPDATE", channel);
    }

    /// Sets what the @everyone role may do on a server.
    pub fn grant_everyone(&mut self, server: Id, permissions: u64) {
        self.everyone.insert(server, permissions);
        let event = json!({ "guild_id": server.to_string(), "role": self.everyone_role(server) });
        self.gateway.dispatch(Some(server), "GUILD_ROLE_UPDATE", &event);
    }

    /// A member opens a thread. The bot is told of a private one only once it is added to it.
    pub fn add_thread(&mut self, parent: Id, name: &str, is_private: bool) -> Id {
        let kind = ChannelKind::Thread { parent, archived: false, locked: false };
        let (id, thread) = (self.new_id(), Channel::new(name, self.channels[&parent].server, kind));
        self.channels.insert(id, Channel { is_private_thread: is_private, ..thread });
        if !is_private {
            self.tell_of_channel("THREAD_CREATE", id);
        }
        id
    }

    pub(super) fn tell_of_channel(&mut self, event: &str, id: Id) {
        let server = self.channels.get(&id).and_then(|channel| channel.server);
        if server.is_some_and(|server| self.servers.contains(&server)) {
            let channel = self.listed_channel(id);
            self.gateway.dispatch(server, event, &channel);
        }
    }

    pub(super) fn everyone_role(&self, server: Id) -> Value {
        let permissions = self.everyone.get(&server).unwrap_or(&permission::INVITED);
        json!({
            "id": server.to_string(), "name": "@everyone", "color": 0, "colors": { "primary_color": 0 },
            "hoist": false, "managed": false, "mentionable": false, "position": 0, "flags": 0,
            "permissions": permissions.to_string(),
        })
    }

    /// A server's channels, and its threads that are public and not archived.
    pub(super) fn listed_channels(&self, server: Id) -> [Vec<Value>; 2] {
        let (mut channels, mut threads) = (Vec::new(), Vec::new());
        for (&id, channel) in self.channels.iter().filter(|(_, it)| it.server == Some(server)) {
            match channel.kind {
                ChannelKind::Text => channels.push(self.listed_channel(id)),
                ChannelKind::Thread { archived: false, .. } if !channel.is_private_thread => {
                    threads.push(self.listed_channel(id));
                }
                _ => {}
            }
        }
        [channels, threads]
    }

    /// Over the gateway, a channel that the bot cannot view is obfuscated: it has no name, and one
    /// overwrite that hides it from @everyone.
    fn listed_channel(&self, id: Id) -> Value {
        let (channel, mut json) = (&self.channels[&id], wire::channel(self, id));
        if channel.kind != ChannelKind::Text {
            return json;
        }
        json["position"] = 0.into();
        json["permission_overwrites"] = channel.overwrites.iter().map(Overwrite::json).collect();
        if channel.permissions & permission::VIEW == 0 {
            let hidden = Overwrite::hiding_from_role(channel.server.unwrap());
            json["permission_overwrites"] = json!([hidden.json()]);
            (json["name"], json["flags"]) = ("___hidden___".into(), (1 << 17).into());
        }
        json
    }
}
