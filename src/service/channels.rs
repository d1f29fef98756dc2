//! What the platforms know of their channels.

use std::sync::Arc;

use parking_lot::RwLock;
use rustc_hash::FxHashMap;

use crate::model::{ChannelId, Platform, ServerId, UserId};

/// A platform's channels as they are now. Nothing of it is stored, so a channel that is made private
/// takes its earlier games out of sight with it.
pub trait ChannelDirectory: Send + Sync {
    /// None for a private conversation, and for a channel that is not known.
    fn server_of(&self, channel: ChannelId) -> Option<ServerId>;

    /// Whether every member of its server is known to be able to read it.
    fn is_public(&self, channel: ChannelId) -> bool;

    /// Whether a member is known to be able to read every channel of a server, however private.
    fn reads_all(&self, server: ServerId, member: UserId) -> bool;

    /// With its threads.
    fn channels_of(&self, server: ServerId) -> Vec<ChannelId>;

    /// The channel that a thread lies in. None for any other channel.
    fn parent_of(&self, _thread: ChannelId) -> Option<ChannelId> {
        None
    }

    /// Whether a member had a role when they last used the bot. Not every platform has roles.
    fn has_role(&self, _server: ServerId, _member: UserId, _role: u64) -> bool {
        false
    }
}

/// The directories of all platforms. Where there is none, no channel is public.
#[derive(Default)]
pub struct Directories(RwLock<FxHashMap<Platform, Arc<dyn ChannelDirectory>>>);

impl Directories {
    pub fn set(&self, platform: Platform, directory: Arc<dyn ChannelDirectory>) {
        self.0.write().insert(platform, directory);
    }
}

impl ChannelDirectory for Directories {
    fn server_of(&self, channel: ChannelId) -> Option<ServerId> {
        self.0.read().get(&channel.platform)?.server_of(channel)
    }

    fn is_public(&self, channel: ChannelId) -> bool {
        self.0.read().get(&channel.platform).is_some_and(|it| it.is_public(channel))
    }

    fn reads_all(&self, server: ServerId, member: UserId) -> bool {
        self.0.read().get(&server.platform).is_some_and(|it| it.reads_all(server, member))
    }

    fn channels_of(&self, server: ServerId) -> Vec<ChannelId> {
        self.0.read().get(&server.platform).map(|it| it.channels_of(server)).unwrap_or_default()
    }

    fn parent_of(&self, thread: ChannelId) -> Option<ChannelId> {
        self.0.read().get(&thread.platform)?.parent_of(thread)
    }

    fn has_role(&self, server: ServerId, member: UserId, role: u64) -> bool {
        self.0.read().get(&server.platform).is_some_and(|it| it.has_role(server, member, role))
    }
}
