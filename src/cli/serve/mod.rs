//! `dama serve`: the Discord bot.

mod allocator;
mod logging;
mod monitoring;
mod server;
mod signals;

use std::{env, sync::Arc};

pub use server::Server;

use super::{Failure, config::ConfigOption, options::DataOption};
pub use crate::jobs::Metrics;
use crate::{
    discord::{ConnectError, Rest, Token},
    model::SystemClock,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub(super) config: ConfigOption,
    #[command(flatten)]
    pub(super) data: DataOption,
}

impl Args {
    pub(super) fn run(self) -> Result<(), Failure> {
        let config = self.config.load()?;
        allocator::tune();
        logging::start(&config.log);
        let server = Server {
            config,
            token: pasted_token(),
            data_folder: self.data.folder()?,
            clock: Arc::new(SystemClock),
            seed: fastrand::u64(..),
            metrics: Metrics::default(),
        };
        server.run_until(signals::stop_request())
    }
}

/// What `DISCORD_TOKEN` holds, if anything.
pub(super) fn pasted_token() -> String {
    env::var_os("DISCORD_TOKEN").unwrap_or_default().to_string_lossy().into_owned()
}

/// The way to Discord's API. No call is made yet.
pub(super) fn rest(
    pasted_token: &str,
    config: &super::config::Discord,
    metrics: &Metrics,
) -> Result<Rest, Failure> {
    let token = Token::read(pasted_token).map_err(|error| Failure::Usage(error.to_string()))?;
    Ok(Rest::new(token, config.api_base.clone(), metrics)?)
}

impl From<ConnectError> for Failure {
    fn from(error: ConnectError) -> Self {
        let sentence = error.to_string();
        if error.is_misconfiguration() { Self::Usage(sentence) } else { Self::Failed(sentence) }
    }
}
