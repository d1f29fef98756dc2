//! `dama serve`: the bot, on each platform whose token is set.

mod listener;
mod logging;
mod monitoring;
mod server;
mod signals;
mod tokens;

use std::sync::Arc;

pub(super) use listener::listen;
pub use server::Server;
pub(super) use signals::stop_request;
pub use tokens::Tokens;

use super::{Failure, config::ConfigOption, options::DataOption};
pub use crate::jobs::Metrics;
use crate::model::SystemClock;

#[derive(clap::Args)]
pub struct ServeArgs {
    #[command(flatten)]
    pub(super) config: ConfigOption,
    #[command(flatten)]
    pub(super) data: DataOption,
}

impl ServeArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let config = self.config.load()?;
        logging::start(&config.log);
        let server = Server {
            config,
            tokens: Tokens::from_environment(),
            data_folder: self.data.folder()?,
            clock: Arc::new(SystemClock),
            seed: fastrand::u64(..),
            metrics: Metrics::default(),
        };
        server.run_until(stop_request())
    }
}
