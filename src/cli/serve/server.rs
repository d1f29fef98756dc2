//! Wires the store, the bot and Discord together, and takes them apart again.

use std::{path::PathBuf, pin::pin, sync::Arc, time::Duration};

use tokio::{runtime::Runtime, time};

use super::monitoring;
use crate::{
    bot::{self, Bot},
    cli::{Failure, config::Config},
    discord::{Admission, Courier, Gateway},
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
        let courier = Arc::new(Courier::new(rest));
        let store = Store::open(&self.data_folder)?;
        let runtime = Runtime::new()?;
        let result = runtime.block_on(self.serve(store, courier, stop));
        runtime.shutdown_timeout(TO_END_THREADS);
        result
    }

    async fn serve(
        &self,
        store: Store,
        courier: Arc<Courier>,
        stop: impl Future<Output = ()>,
    ) -> Result<(), Failure> {
        let mut stop = pin!(stop);
        let deliveries: Vec<Arc<dyn Delivery>> = vec![courier.clone()];
        if let Some(listener) = monitoring::listen(self.config.http.listen).await? {
            tokio::spawn(monitoring::serve(listener, deliveries.clone(), self.metrics.clone()));
        }
        let admission = tokio::select! {
            biased;
            () = &mut stop => return Ok(()),
            admission = admission(&courier) => admission?,
        };
        let (version, data) = (env!("CARGO_PKG_VERSION"), self.data_folder.display());
        tracing::info!(version, %data, shards = admission.shards(), "Starting");
        let service = self.start_service(store, &deliveries);
        let allowed_servers = self.config.discord.allowed_servers.clone();
        let mut gateway = None;
        let online = async {
            let built = Gateway::new(&admission, courier, service.clone(), allowed_servers).await?;
            gateway.insert(built).run().await
        };
        let ended = tokio::select! {
            () = stop => Ok(()),
            ended = online => ended,
        };
        shut_down(gateway.as_ref(), &service).await;
        Ok(ended?)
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

/// Asks Discord for leave to connect, and waits as long as a bot that keeps restarting has to.
async fn admission(courier: &Courier) -> Result<Admission, Failure> {
    let admission = Admission::ask(courier.rest()).await?;
    let delay = admission.delay();
    if !delay.is_zero() {
        let (left, seconds) = (admission.connections_left(), delay.as_secs());
        tracing::warn!(left, seconds, "Few of today's connections to Discord are left; waiting");
        time::sleep(delay).await;
    }
    Ok(admission)
}

/// Whatever is cut short here is in the store, and is taken up again on the next start.
async fn shut_down(gateway: Option<&Gateway>, service: &Service) {
    tracing::info!("Stopping");
    if let Some(gateway) = gateway {
        let _ = time::timeout(TO_FINISH_REQUESTS, gateway.finish_requests()).await;
    }
    let disconnect = async {
        if let Some(gateway) = gateway {
            gateway.disconnect().await;
        }
    };
    let _ = time::timeout(TO_STOP_JOBS, async { tokio::join!(service.stop(), disconnect) }).await;
}
