//! An app that a person has added to their account, and the places that they can take it to.

use serde_json::{Value, json};

use super::{ChannelKind, Id, World, interactions::Occasion, wire, world::Channel};

const ON_SERVER: u64 = 0;
const IN_BOT_DM: u64 = 1;
const AMONG_FRIENDS: u64 = 2;
const USER_INSTALL: u64 = 1;

impl World {
    /// Ticks User Install in the portal.
    pub fn allow_user_install(&mut self) {
        self.portal["integration_types_config"]["1"] = json!({ "oauth2_install_params": {
            "scopes": ["applications.commands"], "permissions": "0",
        } });
    }

    /// A DM between people, or a group DM.
    pub fn add_friends_chat(&mut self, is_group: bool) -> Id {
        let id = self.new_id();
        self.channels.insert(id, Channel::new("friends", None, ChannelKind::Friends { is_group }));
        id
    }

    /// A new server that has added nothing of the bot's. Returns its channel.
    pub fn add_foreign_server(&mut self) -> Id {
        let (server, id) = (self.new_id(), self.new_id());
        self.foreign.insert(server);
        self.channels.insert(id, Channel::new("foreign", Some(server), ChannelKind::Text));
        id
    }

    /// Whether only someone's own install brings the app there.
    pub fn is_external(&self, channel: Id) -> bool {
        self.channels.get(&channel).is_some_and(|channel| match channel.kind {
            ChannelKind::Friends { .. } => true,
            ChannelKind::Private { with } => !self.users[&with].shares_a_server,
            _ => channel.server.is_some_and(|server| self.foreign.contains(&server)),
        })
    }

    pub(super) fn context(&self, channel: Id) -> u64 {
        match self.channels[&channel].kind {
            ChannelKind::Private { .. } => IN_BOT_DM,
            ChannelKind::Friends { .. } => AMONG_FRIENDS,
            _ => ON_SERVER,
        }
    }

    /// Whose install an interaction comes through. For a press, it is that of the pressed message.
    pub(super) fn installer(&self, user: Id, occasion: Occasion) -> Option<Id> {
        let Occasion::Press(message) = occasion else {
            return self.users[&user].has_installed.then_some(user);
        };
        self.interactions.get(&self.messages[&message].interaction?)?.installer
    }

    /// An interaction's `authorizing_integration_owners`.
    pub(super) fn owners(&self, channel: Id, installer: Option<Id>) -> Value {
        let mut owners = json!({});
        if !self.is_external(channel) {
            owners["0"] = self.channels[&channel].server.unwrap_or(0).to_string().into();
        }
        if let Some(installer) = installer {
            owners["1"] = installer.to_string().into();
        }
        owners
    }

    /// Whether every new answer to this person is made ephemeral there.
    pub(super) fn forces_privacy(&self, user: Id, channel: Id) -> bool {
        let is_on_server = self.context(channel) == ON_SERVER;
        let is_muted = self.hides_external_apps || !self.users[&user].may_use_external_apps;
        is_on_server && is_muted && self.is_external(channel)
    }

    /// Fails the test unless the person's app lists the command in this channel.
    pub(super) fn assert_offered(&self, name: &Value, user: Id, channel: Id) {
        let command = self.commands.iter().find(|command| command["name"] == *name).unwrap();
        let is_offered = self.users[&user].has_installed
            && has(command, "integration_types", USER_INSTALL)
            && has(command, "contexts", self.context(channel));
        assert!(is_offered || !self.is_external(channel), "{name} is not offered there");
    }

    /// A command may name only the kinds of install that the portal allows.
    pub(super) fn check_installs(&self, commands: &Value) -> Result<(), String> {
        let is_allowed = !self.portal["integration_types_config"]["1"].is_null();
        for command in wire::list(commands) {
            let is_for_users = has(command, "integration_types", USER_INSTALL);
            if is_for_users && !is_allowed {
                return Err(
                    "a command is for user installs, which the portal does not allow".into()
                );
            } else if has(command, "contexts", AMONG_FRIENDS) && !is_for_users {
                return Err("only a user install reaches other people's DMs".into());
            }
        }
        Ok(())
    }
}

fn has(command: &Value, key: &str, number: u64) -> bool {
    wire::list(&command[key]).contains(&number.into())
}
