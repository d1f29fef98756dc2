//! What the stand-in knows: people, channels and messages.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    fmt::Write,
    net::SocketAddr,
    sync::Arc,
    time::Duration,
};

use dama::model::{Clock, SystemClock};
use serde_json::{Value, json};

use super::{
    Message, Overwrite, faults::Traffic, gateway::Gateway, interactions::Interaction,
    rate_limits::RateLimits, wire,
};

pub type Id = u64;

pub const APPLICATION: Id = 900_000_000_000_000_001;
pub const BOT: Id = 900_000_000_000_000_002;
pub const SERVER: Id = 900_000_000_000_000_003;
pub const GENERAL: Id = 900_000_000_000_000_004;
/// Someone who sees only what everyone sees.
pub const ONLOOKER: Id = 0;

/// The role that Discord makes for the bot on a server. It has the bot's name.
pub const fn bot_role(server: Id) -> Id {
    server + 100
}

pub mod permission {
    pub const ADMINISTRATOR: u64 = 1 << 3;
    pub const MANAGE_SERVER: u64 = 1 << 5;
    pub const VIEW: u64 = 1 << 10;
    pub const SEND: u64 = 1 << 11;
    pub const ATTACH: u64 = 1 << 15;
    pub const HISTORY: u64 = 1 << 16;
    pub const CREATE_THREADS: u64 = 1 << 35;
    pub const SEND_IN_THREADS: u64 = 1 << 38;
    pub const USE_EXTERNAL_APPS: u64 = 1 << 50;
    /// What the invite link asks for, and so all that the bot has.
    pub const INVITED: u64 = VIEW | SEND | ATTACH | HISTORY | CREATE_THREADS | SEND_IN_THREADS;
}

#[expect(clippy::struct_excessive_bools, reason = "a test sets each by itself")]
pub struct User {
    /// The global name. Without one, a person goes by the user name, `user` and the id.
    pub name: String,
    /// By server.
    pub nicknames: HashMap<Id, String>,
    pub is_bot: bool,
    pub locale: String,
    pub manages_servers: bool,
    pub roles: Vec<&'static str>,
    pub is_administrator: bool,
    pub accepts_dms: bool,
    /// Without a server in common, the bot cannot send them a DM.
    pub shares_a_server: bool,
    /// They have added the app to their account.
    pub has_installed: bool,
    /// On servers. Without it, every new answer of an app that they installed is ephemeral.
    pub may_use_external_apps: bool,
}

pub struct Channel {
    pub name: String,
    pub server: Option<Id>,
    pub kind: ChannelKind,
    /// The bot's. A thread has those of its parent instead.
    pub permissions: u64,
    /// They say which members can see it, and leave the bot's permissions alone.
    pub overwrites: Vec<Overwrite>,
    pub is_private_thread: bool,
    /// How long nothing has happened in it, as far as [`World::idle_for`] tells.
    pub idle: Duration,
    /// A thread's, in minutes.
    pub auto_archive_duration: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChannelKind {
    Text,
    Thread {
        parent: Id,
        archived: bool,
        locked: bool,
    },
    Private {
        with: Id,
    },
    /// A DM between people, or a group DM. The bot is in neither.
    Friends {
        is_group: bool,
    },
}

pub struct World {
    pub address: SocketAddr,
    pub users: HashMap<Id, User>,
    /// Those that the bot is in.
    pub servers: BTreeSet<Id>,
    /// Those that installed the commands without the `bot` scope.
    pub commands_only: BTreeSet<Id>,
    /// Those that have added nothing of the bot's, where only a member's own install brings it.
    pub foreign: BTreeSet<Id>,
    /// Whether those hide its answers for a reason that no permission shows.
    pub hides_external_apps: bool,
    /// The permissions of the @everyone role, on the servers that have changed them.
    pub everyone: HashMap<Id, u64>,
    pub channels: BTreeMap<Id, Channel>,
    /// Oldest first, with the deleted ones.
    pub messages: BTreeMap<Id, Message>,
    pub nonces: HashMap<String, Id>,
    pub interactions: HashMap<Id, Interaction>,
    /// As the bot has registered them.
    pub commands: Vec<Value>,
    /// The application's settings in the developer portal.
    pub portal: Value,
    pub gateway: Gateway,
    pub traffic: Traffic,
    pub rate_limits: RateLimits,
    /// In bytes, for all the files of a message.
    pub upload_limit: usize,
    /// The files that people have at hand, by name.
    pub uploads: HashMap<String, Vec<u8>>,
    /// The names of those that the bot has asked for.
    pub downloads: Vec<String>,
    /// The limits that the bot has broken.
    pub violations: Vec<String>,
    /// A benchmark turns this off, and then keeps no file's bytes, no deleted message and no call.
    pub keeps_history: bool,
    /// A benchmark turns this off, and then every response has three seconds.
    pub excuses_a_busy_machine: bool,
    /// Discord's own clock, which stamps the ids.
    pub clock: Arc<dyn Clock>,
    last_id: Id,
}

impl World {
    pub(super) fn new(address: SocketAddr) -> Self {
        Self {
            address,
            users: [(BOT, User { is_bot: true, ..User::named("Dama") })].into(),
            servers: [SERVER].into(),
            commands_only: BTreeSet::new(),
            foreign: BTreeSet::new(),
            hides_external_apps: false,
            everyone: HashMap::new(),
            channels: [(GENERAL, Channel::text("general", SERVER))].into(),
            messages: BTreeMap::new(),
            nonces: HashMap::new(),
            interactions: HashMap::new(),
            commands: Vec::new(),
            portal: wire::application(),
            gateway: Gateway::default(),
            traffic: Traffic::default(),
            rate_limits: RateLimits::default(),
            upload_limit: 10 << 20,
            uploads: HashMap::new(),
            downloads: Vec::new(),
            violations: Vec::new(),
            keeps_history: true,
            excuses_a_busy_machine: true,
            clock: Arc::new(SystemClock),
            last_id: 0,
        }
    }

    /// It holds the millisecond at which it was made, and a count below that.
    pub fn new_id(&mut self) -> Id {
        const DISCORD_EPOCH: u64 = 1_420_070_400_000;
        let now = self.clock.now().0;
        self.last_id = (self.last_id + 1).max((now - DISCORD_EPOCH) << 22);
        self.last_id
    }

    pub fn add_user(&mut self, name: &str) -> Id {
        let id = self.new_id();
        self.users.insert(id, User::named(name));
        id
    }

    /// Invites the bot to a new server.
    pub fn add_server(&mut self) -> Id {
        // A server's shard goes by the millisecond in its id.
        self.last_id += 1 << 22;
        let id = self.new_id();
        self.invite_to(id);
        id
    }

    pub fn invite_to(&mut self, server: Id) {
        self.foreign.remove(&server);
        self.servers.insert(server);
        let event = wire::server(self, server);
        self.gateway.dispatch(Some(server), "GUILD_CREATE", &event);
    }

    /// A new server on which Add App has installed the commands and no bot. Returns its channel.
    pub fn install_without_bot(&mut self) -> Id {
        let server = self.new_id();
        self.commands_only.insert(server);
        self.add_channel(server, "no-bot")
    }

    pub fn kick_from(&mut self, server: Id) {
        self.servers.remove(&server);
        self.gateway.dispatch(Some(server), "GUILD_DELETE", &json!({ "id": server.to_string() }));
    }

    pub fn add_channel(&mut self, server: Id, name: &str) -> Id {
        let id = self.new_id();
        self.channels.insert(id, Channel::text(name, server));
        self.tell_of_channel("CHANNEL_CREATE", id);
        id
    }

    pub fn private_channel(&mut self, with: Id) -> Id {
        let kind = ChannelKind::Private { with };
        if let Some((id, _)) = self.channels.iter().find(|(_, channel)| channel.kind == kind) {
            return *id;
        }
        let (id, name) = (self.new_id(), format!("DM with {}", self.users[&with].name));
        self.channels.insert(id, Channel::new(&name, None, kind));
        id
    }

    /// Takes permissions away from the bot, in a channel and its threads.
    pub fn deny(&mut self, channel: Id, permissions: u64) {
        self.channels.get_mut(&channel).unwrap().permissions &= !permissions;
    }

    pub fn allow(&mut self, channel: Id, permissions: u64) {
        self.channels.get_mut(&channel).unwrap().permissions |= permissions;
    }

    pub fn permissions(&self, channel: Id) -> u64 {
        match self.channels.get(&channel) {
            Some(Channel { kind: ChannelKind::Thread { parent, .. }, .. }) => {
                self.permissions(*parent)
            }
            Some(Channel { server: Some(server), .. }) if !self.servers.contains(server) => 0,
            Some(Channel { kind: ChannelKind::Friends { .. }, .. }) => 0,
            channel => channel.map_or(0, |channel| channel.permissions),
        }
    }

    /// What an interaction says that the bot may do. With no bot there, it is what everyone may.
    pub fn app_permissions(&self, id: Id) -> u64 {
        match self.channels.get(&id) {
            Some(Channel { server: Some(server), permissions, .. })
                if self.commands_only.contains(server) =>
            {
                *permissions
            }
            _ if self.is_external(id) => permission::ATTACH,
            _ => self.permissions(id),
        }
    }

    /// Time passes for the threads, and Discord archives those that have been idle too long.
    pub fn idle_for(&mut self, time: Duration) {
        for channel in self.channels.values_mut() {
            channel.idle += time;
            if let ChannelKind::Thread { archived, .. } = &mut channel.kind {
                *archived |= channel.idle >= Duration::from_mins(channel.auto_archive_duration);
            }
        }
    }

    pub fn is_archived(&self, thread: Id) -> bool {
        matches!(self.channels[&thread].kind, ChannelKind::Thread { archived: true, .. })
    }

    pub fn set_thread(&mut self, thread: Id, archived: bool, locked: bool) {
        let Channel { kind, idle, .. } = self.channels.get_mut(&thread).unwrap();
        *idle = Duration::ZERO;
        let ChannelKind::Thread { parent, .. } = *kind else { panic!("{thread} is no thread") };
        *kind = ChannelKind::Thread { parent, archived, locked };
    }

    /// Oldest first.
    pub fn threads(&self) -> Vec<Id> {
        let is_thread = |channel: &Channel| matches!(channel.kind, ChannelKind::Thread { .. });
        self.channels.iter().filter(|(_, channel)| is_thread(channel)).map(|(id, _)| *id).collect()
    }

    pub fn delete_message(&mut self, id: Id) {
        if self.keeps_history {
            self.messages.get_mut(&id).unwrap().deleted = true;
        } else {
            self.messages.remove(&id);
        }
    }

    pub fn delete_channel(&mut self, id: Id) {
        let is_thread = self.threads().contains(&id);
        self.tell_of_channel(if is_thread { "THREAD_DELETE" } else { "CHANNEL_DELETE" }, id);
        self.channels.remove(&id);
        for message in self.messages.values_mut().filter(|message| message.channel == id) {
            message.deleted = true;
        }
    }

    /// The bot's messages that `user` can see in a channel, oldest first.
    pub fn shown_to(&self, user: Id, channel: Id) -> impl DoubleEndedIterator<Item = &Message> {
        self.messages.values().filter(move |message| {
            let is_there = message.channel == channel && !message.deleted && !message.loading;
            is_there
                && message.author == BOT
                && message.only_for.is_none_or(|reader| reader == user)
        })
    }

    /// The messages that have notified `user`, oldest first, with those deleted since.
    pub fn notifications(&self, user: Id) -> Vec<&Message> {
        self.messages.values().filter(|message| message.notified.contains(&user)).collect()
    }

    /// The last messages and the calls that were refused, for reading a test that has failed.
    pub fn transcript(&self) -> String {
        const SHOWN: usize = 60;
        let name = |user: Id| self.users.get(&user).map_or("someone", |user| &user.name);
        let mut text = String::new();
        for message in self.messages.values().skip(self.messages.len().saturating_sub(SHOWN)) {
            let place = self.channels.get(&message.channel).map_or("gone", |channel| &channel.name);
            write!(text, "--- {} in {place}", name(message.author)).unwrap();
            text.extend(message.only_for.map(|user| format!(", only for {}", name(user))));
            text.extend(message.notified.iter().map(|user| format!(", notifies {}", name(*user))));
            text.extend(message.deleted.then_some(", deleted"));
            writeln!(text, "\n{message:?}").unwrap();
        }
        text.extend(self.traffic.refused().map(|call| format!("refused: {call:?}\n")));
        text.extend(self.violations.iter().map(|violation| format!("violation: {violation}\n")));
        text
    }
}

impl User {
    fn named(name: &str) -> Self {
        let (name, locale) = (name.into(), "en-GB".into());
        Self {
            name,
            nicknames: HashMap::new(),
            locale,
            is_bot: false,
            manages_servers: false,
            roles: Vec::new(),
            is_administrator: false,
            accepts_dms: true,
            shares_a_server: true,
            has_installed: false,
            may_use_external_apps: true,
        }
    }
}

impl Channel {
    fn text(name: &str, server: Id) -> Self {
        Self::new(name, Some(server), ChannelKind::Text)
    }

    pub(super) fn new(name: &str, server: Option<Id>, kind: ChannelKind) -> Self {
        let (name, permissions) = (name.into(), permission::INVITED);
        Self {
            name,
            server,
            kind,
            permissions,
            overwrites: Vec::new(),
            is_private_thread: false,
            idle: Duration::ZERO,
            auto_archive_duration: 1_440,
        }
    }
}
