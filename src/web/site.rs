//! What all of the page's sockets share.

use std::sync::Arc;

use super::{hub::Hub, telegram::LaunchKey};
use crate::{
    jobs::Runner,
    service::{Addresses, Origin, Person},
};

pub struct Site {
    pub(super) runner: Runner,
    pub(super) addresses: Addresses,
    pub(super) access: Access,
    pub(super) hub: Hub,
}

/// How visitors come to be someone.
pub enum Access {
    /// By a link from a chat, by an invitation, or by Telegram's launch data if this is its key.
    SignIn(Option<LaunchKey>),
    /// The page is for this machine, and whoever opens it is its owner.
    Local(Owner),
}

pub struct Owner {
    pub person: Person,
    /// Where their games are kept.
    pub origin: Origin,
    /// Someone else at the same screen, by their name.
    pub friend: Box<Friends>,
}

type Friends = dyn Fn(&str) -> Option<Person> + Send + Sync;

impl Site {
    pub fn new(runner: Runner, addresses: Addresses, access: Access) -> Self {
        let hub = Hub::default();
        runner.service().subscribe(Arc::new(hub.clone()));
        Self { runner, addresses, access, hub }
    }

    pub(super) fn owner(&self) -> Option<&Owner> {
        if let Access::Local(owner) = &self.access { Some(owner) } else { None }
    }
}
