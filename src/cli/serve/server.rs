//! Wires the store, the bot and Discord together, and takes them apart again.

use std::{path::PathBuf, pin::pin, sync::Arc, time::Duration};

use tokio::{runtime::Runtime, time};

use super::monitoring;
use crate::{
    bot::{self, Bot},
    cli::{Failure, config::Config},
    discord::{DiscordDelivery, Gateway, GatewayInfo},
    jobs::{Delivery, Engines, Metrics, Service},
    model::Clock,
    store::Store,
};

// The steps of a stop, which add up to less than five seconds.
const TO_FINISH_REQUESTS: Duration = Duration::from_secs(1);
const TO_STOP_JOBS: Duration = Duration::from_millis(3_100);
const TO_END_THREADS: Duration = Duration::from_millis(500);

/// All that `dama serve` runs on. A test can run one in its own process, on a clock that it moves.
pub struct Server {
    pub config: Config,
    pub token: String,
    pub data_folder: PathBuf,
    pub clock: Arc<dyn Clock>,
    pub seed: u64,
    pub metrics: Metrics,
}

impl Server {
    /// Blocks until `stop` is ready and the work in hand is done.
    pub fn run_until(self, stop: impl Future<Output = ()>) -> Result<(), Failure> {
        let rest = super::rest(&self.token, &self.config.discord, &self.metrics)?;
        let discord = Arc::new(DiscordDelivery::new(rest));
        let store = Store::open(&self.data_folder)?;
        let runtime = Runtime::new()?;
        let result = runtime.block_on(self.serve(store, discord, stop));
        runtime.shutdown_timeout(TO_END_THREADS);
        result
    }

    async fn serve(
        &self,
        store: Store,
        discord: Arc<DiscordDelivery>,
        stop: impl Future<Output = ()>,
    ) -> Result<(), Failure> {
        let mut stop = pin!(stop);
        let deliveries: Vec<Arc<dyn Delivery>> = vec![discord.clone()];
        if let Some(listener) = monitoring::listen(self.config.http.listen).await? {
            tokio::spawn(monitoring::serve(listener, deliveries.clone(), self.metrics.clone()));
        }
        let info = tokio::select! {
            biased;
            () = &mut stop => return Ok(()),
            info = GatewayInfo::fetch(discord.rest()) => info,
        };
        // A wrong token ends the run before anything is sent with it. An outage does not.
        let info = match info {
            Err(error) if !error.is_transient() => return Err(error.into()),
            info => info,
        };
        let (version, data) = (env!("CARGO_PKG_VERSION"), self.data_folder.display());
        tracing::info!(version, %data, "Starting");
        let service = self.start_service(store, &deliveries);
        let allowed_servers = self.config.discord.allowed_servers.clone();
        let mut gateway = Gateway::new(discord, service.clone(), allowed_servers);
        let ended = tokio::select! {
            () = stop => Ok(()),
            error = gateway.run(info) => Err(error.into()),
        };
        shut_down(&gateway, &service).await;
        ended
    }

    fn start_service(&self, store: Store, deliveries: &[Arc<dyn Delivery>]) -> Service {
        let Config { games, limits, engine, backup, .. } = &self.config;
        let options = bot::Options {
            quiet_plies_to_draw: games.quiet_plies_to_draw,
            requests_per_second: limits.requests_per_second,
            open_games_per_player: limits.open_games_per_player,
            open_challenges_per_player: limits.open_challenges_per_player,
            engine_seconds_per_hour: limits.engine_seconds_per_hour,
        };
        let bot = Bot::new(store, options, self.clock.clone(), self.seed);
        let engines = Engines { threads: engine.threads, data_folder: self.data_folder.clone() };
        let service = Service::start(bot, deliveries, engines, &self.metrics);
        service.keep_backups(backup.every_hours, backup.keep);
        service
    }
}

/// Whatever is cut short here is in the store, and is taken up again on the next start.
async fn shut_down(gateway: &Gateway, service: &Service) {
    tracing::info!("Stopping");
    let _ = time::timeout(TO_FINISH_REQUESTS, gateway.finish_requests()).await;
    let stopped = async { tokio::join!(service.stop(), gateway.disconnect()) };
    let _ = time::timeout(TO_STOP_JOBS, stopped).await;
}
