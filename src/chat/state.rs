//! What all of the chat's requests and jobs share.

use std::{ops::Deref, sync::OnceLock};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::held::HeldCommands;
use super::talk::Talk;
use crate::{
    model::{GameId, Platform, UserId},
    service::{Addresses, PendingRequests, RateLimit, Service},
    text::{Span, Text},
};

/// The service, with the chat in front of it. Its calls block, so they do not belong on the async runtime.
pub struct Bot {
    pub service: Service,
    pub talk: Talk,
    privacy_policies: Mutex<FxHashMap<Platform, String>>,
    start_link: OnceLock<String>,
    install_link: OnceLock<String>,
    links: Mutex<FxHashMap<Platform, PlatformLinks>>,
    page: OnceLock<Addresses>,
    pub(super) held: HeldCommands,
    /// The games whose message a reply is about to change in an external place, or to post anew. Their
    /// outbox waits for that, or it could double the board, or land late on a half-picked move.
    pub(super) replying: PendingRequests<GameId>,
    pub(super) requests: RateLimit,
    pub(super) suggestions: RateLimit,
}

/// The web addresses on a platform that an invitation can use.
#[derive(Clone, Default)]
pub struct PlatformLinks {
    /// Shows the bot's account.
    pub profile: Option<String>,
    /// Adds the bot, where that is needed and anyone may.
    pub install: Option<String>,
    /// Lets a person pick a chat, and sends it the `url` and the `text` of the query.
    pub share: Option<String>,
}

impl Deref for Bot {
    type Target = Service;

    fn deref(&self) -> &Service {
        &self.service
    }
}

impl Bot {
    pub(super) fn of(service: Service) -> Self {
        let limit = || RateLimit::of_requests(service.options.requests_per_second);
        Self {
            privacy_policies: Mutex::default(),
            start_link: OnceLock::new(),
            install_link: OnceLock::new(),
            links: Mutex::default(),
            page: OnceLock::new(),
            talk: Talk::default(),
            held: HeldCommands::new(),
            replying: PendingRequests::default(),
            requests: limit(),
            suggestions: limit(),
            service,
        }
    }

    /// The address of the operator's privacy policy on a platform, which `/help` links.
    pub fn set_privacy_policy(&self, platform: Platform, url: String) {
        self.privacy_policies.lock().insert(platform, url);
    }

    pub fn privacy_policy(&self, platform: Platform) -> Option<String> {
        self.privacy_policies.lock().get(&platform).cloned()
    }

    pub fn set_links(&self, platform: Platform, links: PlatformLinks) {
        self.links.lock().insert(platform, links);
    }

    pub fn links(&self, platform: Platform) -> PlatformLinks {
        self.links.lock().get(&platform).cloned().unwrap_or_default()
    }

    /// From now on, boards and invitations lead to the page too.
    pub fn set_page(&self, addresses: Addresses) {
        self.page.get_or_init(|| addresses);
    }

    pub fn page(&self) -> Option<&Addresses> {
        self.page.get()
    }

    /// A web address that opens an invitation once its code is appended.
    pub fn set_start_link(&self, url: String) {
        self.start_link.get_or_init(|| url);
    }

    pub(super) fn start_link(&self) -> Option<&String> {
        self.start_link.get()
    }

    /// A link that starts the private chat with the bot, and shows the help there.
    pub fn private_chat_link(&self) -> Text {
        let link = self.start_link().map(|start| Span::Url(format!("{start}run-help")));
        link.map(Text::from).unwrap_or_default()
    }

    /// A web address at which people add the bot to their own account.
    pub fn set_install_link(&self, url: String) {
        self.install_link.get_or_init(|| url);
    }

    pub(super) fn install_link(&self) -> Option<&String> {
        self.install_link.get()
    }

    /// Whether this person's next request would be refused as one too many.
    pub fn is_throttled(&self, user: UserId) -> bool {
        self.requests.exhausted_until(user, self.read_clock()).is_some()
    }
}
