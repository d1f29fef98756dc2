//! The application that a token belongs to, and the link that invites its bot.

use std::collections::HashMap;

use reqwest::Method;
use serde::Deserialize;
use serenity::{
    all::{ApplicationId, Permissions},
    http::Route,
};

use super::{
    error::ConnectError,
    rest::{Call, Rest},
};

/// What it takes to open a game's thread and play in it.
pub const THREAD_PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

/// All that the bot uses, as the portal names them. Discord asks for the history before it lets a
/// bot reply to a message.
const PERMISSIONS: [(Permissions, &str); 6] = [
    (Permissions::VIEW_CHANNEL, "View Channels"),
    (Permissions::SEND_MESSAGES, "Send Messages"),
    (Permissions::ATTACH_FILES, "Attach Files"),
    (Permissions::READ_MESSAGE_HISTORY, "Read Message History"),
    (Permissions::CREATE_PUBLIC_THREADS, "Create Public Threads"),
    (Permissions::SEND_MESSAGES_IN_THREADS, "Send Messages in Threads"),
];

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
    pub privacy_policy_url: Option<String>,
    pub terms_of_service_url: Option<String>,
    custom_install_url: Option<String>,
    /// The default install settings, by kind of install. "0" is on a server, and "1" on a
    /// person's account. A kind that is not ticked in the portal is missing.
    integration_types_config: Option<HashMap<String, InstallConfig>>,
    /// The same settings, in Discord's older field for them.
    install_params: Option<InstallParams>,
}

#[derive(Deserialize)]
struct InstallConfig {
    oauth2_install_params: Option<InstallParams>,
}

#[derive(Deserialize)]
struct InstallParams {
    scopes: Vec<String>,
    permissions: Permissions,
}

/// What the Add App button on the bot's profile does.
pub enum Install {
    /// There is no such button, or it leads to the operator's own page.
    NotOffered,
    /// It brings the commands, and no bot that could post.
    WithoutBot,
    /// It asks for too little. These permissions are missing.
    Lacking(Vec<&'static str>),
    Complete,
}

impl Application {
    pub async fn fetch(rest: &Rest) -> Result<Self, ConnectError> {
        let call = Call::new(Method::GET, Route::Oauth2ApplicationCurrent).with_retries();
        Ok(rest.call(&call).await?.parse()?)
    }

    pub fn default_install(&self) -> Install {
        let on_server = (self.integration_types_config.as_ref())
            .and_then(|configs| configs.get("0")?.oauth2_install_params.as_ref());
        // Public Bot can be turned off only with no install link.
        let has_button =
            self.bot_public && self.custom_install_url.as_ref().is_none_or(String::is_empty);
        let Some(params) = on_server.or(self.install_params.as_ref()).filter(|_| has_button) else {
            return Install::NotOffered;
        };
        let missing =
            PERMISSIONS.iter().filter(|(needed, _)| !params.permissions.contains(*needed));
        let missing: Vec<_> = missing.map(|(_, name)| *name).collect();
        if !params.scopes.iter().any(|scope| scope == "bot") {
            Install::WithoutBot
        } else if missing.is_empty() || params.permissions.contains(Permissions::ADMINISTRATOR) {
            Install::Complete
        } else {
            Install::Lacking(missing)
        }
    }

    pub fn invite_link(&self) -> String {
        invite_link(self.id)
    }

    pub fn allows_user_install(&self) -> bool {
        self.integration_types_config.as_ref().is_some_and(|configs| configs.contains_key("1"))
    }

    pub fn install_link(&self) -> String {
        install_link(self.id)
    }
}

/// Adds the bot to the account of whoever opens it.
pub fn install_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=applications.commands&integration_type=1"
    )
}

pub fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={}",
        PERMISSIONS.iter().map(|(permission, _)| permission.bits()).sum::<u64>()
    )
}
