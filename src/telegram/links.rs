//! The buttons that open a page, as a Mini App where Telegram lets them.

use reqwest::Url;

use super::wire::{InlineKey, WebApp};
use crate::chat::AppLink;

/// The way to open a Mini App from the chat that a message goes to.
#[derive(Clone, Copy)]
pub enum AppEntry<'a> {
    /// In the private chat, a button names the page itself.
    Private,
    /// In a group there is only the link to the bot's main app, if its operator has set one.
    Group(Option<&'a str>),
}

impl AppEntry<'_> {
    /// A key with this label that opens the app. None if that cannot be done from here.
    pub fn key(self, app: &AppLink, label: &InlineKey) -> Option<InlineKey> {
        let key = InlineKey { callback_data: None, ..label.clone() };
        match self {
            Self::Private => (app.url.starts_with("https:") && fits_key(&app.url))
                .then(|| InlineKey { web_app: Some(WebApp { url: app.url.clone() }), ..key }),
            Self::Group(main_app) => {
                let start = app.token.as_ref().map(|token| format!("={token}")).unwrap_or_default();
                Some(InlineKey { url: Some(format!("{}{start}", main_app?)), ..key })
            }
        }
    }
}

/// Telegram refuses a whole message for a key whose host has no dot, as `localhost` has none.
pub fn fits_key(url: &str) -> bool {
    Url::parse(url).is_ok_and(|url| url.host_str().is_some_and(|host| host.contains(['.', ':'])))
}
