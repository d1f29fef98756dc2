//! The application that a token belongs to, and the link that invites its bot.

use reqwest::Method;
use serde::Deserialize;
use serenity::{
    all::{ApplicationId, Permissions},
    http::Route,
};

use super::{ConnectError, Rest, rest::Call};

/// What it takes to open a game's thread and play in it.
pub const THREAD_PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

/// All that the bot uses. Discord asks for the history before it lets a bot reply to a message.
const PERMISSIONS: Permissions = THREAD_PERMISSIONS
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY);

/// The settings from Discord's developer portal that bear on the bot.
#[derive(Deserialize)]
pub struct Application {
    id: ApplicationId,
    pub name: String,
    /// Whether anyone can invite it.
    #[serde(default)]
    pub bot_public: bool,
    /// If set, the invite link does not work.
    #[serde(default)]
    pub bot_require_code_grant: bool,
    /// If set, commands go there instead of to the bot.
    pub interactions_endpoint_url: Option<String>,
}

impl Application {
    pub async fn fetch(rest: &Rest) -> Result<Self, ConnectError> {
        let call = Call::new(Method::GET, Route::Oauth2ApplicationCurrent).insistent();
        Ok(rest.call(&call).await?.read()?)
    }

    pub fn invite_link(&self) -> String {
        invite_link(self.id)
    }
}

pub fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={}",
        PERMISSIONS.bits()
    )
}
