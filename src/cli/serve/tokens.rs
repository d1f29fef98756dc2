//! Reads the platforms' tokens, and builds their API clients. No call is made here.

use std::env;

use crate::{
    cli::{Failure, config::Config},
    discord::{ConnectError, DiscordToken, Rest},
    front_end::words,
    jobs::Metrics,
    telegram::{self, Api, ApiError},
    web::LaunchKey,
};

/// The tokens as they were pasted. A platform whose token is blank is not served.
#[derive(Default)]
pub struct Tokens {
    pub discord: String,
    pub telegram: String,
}

impl Tokens {
    pub(in crate::cli) fn from_environment() -> Self {
        let read = |name| env::var_os(name).unwrap_or_default().to_string_lossy().into_owned();
        Self { discord: read("DISCORD_TOKEN"), telegram: read("TELEGRAM_TOKEN") }
    }

    pub(in crate::cli) fn check_any(&self) -> Result<(), Failure> {
        if is_set(&self.discord) || is_set(&self.telegram) {
            return Ok(());
        }
        Err(Failure::Usage(
            "Set DISCORD_TOKEN to the token from the Bot page of your application at \
             https://discord.com/developers/applications, or TELEGRAM_TOKEN to the one from \
             @BotFather, or both."
                .into(),
        ))
    }

    pub(in crate::cli) fn discord(
        &self,
        config: &Config,
        metrics: &Metrics,
    ) -> Result<Option<Rest>, Failure> {
        if !is_set(&self.discord) {
            return Ok(None);
        }
        let token = DiscordToken::read(&self.discord).map_err(usage)?;
        Ok(Some(Rest::new(token, config.discord.api_base.clone(), metrics)?))
    }

    pub(in crate::cli) fn telegram(
        &self,
        config: &Config,
        metrics: &Metrics,
    ) -> Result<Option<Api>, Failure> {
        if !is_set(&self.telegram) {
            return Ok(None);
        }
        let token = telegram::TelegramToken::read(&self.telegram).map_err(usage)?;
        Ok(Some(Api::new(token, config.telegram.api_base.as_ref(), metrics)?))
    }

    /// None where Telegram is not served.
    pub(super) fn launch_key(&self) -> Option<LaunchKey> {
        telegram::TelegramToken::read(&self.telegram)
            .ok()
            .map(|token| LaunchKey::new(token.expose()))
    }
}

fn is_set(token: &str) -> bool {
    !words::pasted(token).is_empty()
}

fn usage(error: impl std::error::Error) -> Failure {
    Failure::Usage(error.to_string())
}

impl From<ConnectError> for Failure {
    fn from(error: ConnectError) -> Self {
        let sentence = error.to_string();
        if error.is_misconfiguration() { Self::Usage(sentence) } else { Self::Failed(sentence) }
    }
}

impl From<ApiError> for Failure {
    fn from(error: ApiError) -> Self {
        match error {
            ApiError::TokenRejected => Self::Usage(format!("{error}.")),
            _ => Self::Failed(format!("Check the network, and api_base if it is set: {error}.")),
        }
    }
}
