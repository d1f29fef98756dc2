//! Wires the store, the bot and the platforms together, and takes them apart again.

use std::{future, path::PathBuf, pin::pin, sync::Arc, time::Duration};

use tokio::{net::TcpListener, runtime::Runtime, time};

use super::{Tokens, listen, monitoring};
use crate::{
    chat::{self, Bot},
    cli::{Failure, config::Config},
    discord::{ConnectError, DiscordDelivery, Gateway, GatewayInfo},
    jobs::{Delivery, Engines, Metrics, NoChat, Runner},
    model::{Clock, Platform},
    service::Addresses,
    store::Store,
    telegram::{ApiError, Me, Poller, TelegramDelivery},
    web::{self, Access, Site},
};

/// How long the start waits for a platform to accept its token, so that it cannot hold up the other.
const TOKEN_CHECK_TIMEOUT: Duration = Duration::from_secs(2);

// The time limits of the steps of a stop. They add up to less than five seconds.
const REQUESTS_TIMEOUT: Duration = Duration::from_secs(1);
const JOBS_TIMEOUT: Duration = Duration::from_millis(3_100);
const THREADS_TIMEOUT: Duration = Duration::from_millis(500);

/// All that `dama serve` runs on. A test can run one in its own process, on a clock that it moves.
pub struct Server {
    pub config: Config,
    pub tokens: Tokens,
    pub data_folder: PathBuf,
    pub clock: Arc<dyn Clock>,
    pub seed: u64,
    pub metrics: Metrics,
}

/// The platforms whose token is set.
struct Platforms {
    discord: Option<Arc<DiscordDelivery>>,
    telegram: Option<Arc<TelegramDelivery>>,
}

impl Server {
    /// Blocks until `stop` is ready and the work in hand is done.
    pub fn run_until(self, stop: impl Future<Output = ()>) -> Result<(), Failure> {
        self.tokens.check_any()?;
        let rest = self.tokens.discord(&self.config, &self.metrics)?;
        let api = self.tokens.telegram(&self.config, &self.metrics)?;
        let bot = Arc::new(self.bot(Store::open(&self.data_folder)?));
        let telegram =
            api.map(|api| TelegramDelivery::new(api, &bot, self.config.telegram.flood_limits));
        let platforms = Platforms {
            discord: rest.map(|rest| Arc::new(DiscordDelivery::new(rest))),
            telegram: telegram.transpose()?.map(Arc::new),
        };
        let runtime = Runtime::new()?;
        let result = runtime.block_on(self.serve(bot, platforms, stop));
        runtime.shutdown_timeout(THREADS_TIMEOUT);
        result
    }

    async fn serve(
        &self,
        bot: Arc<Bot>,
        platforms: Platforms,
        stop: impl Future<Output = ()>,
    ) -> Result<(), Failure> {
        let (mut stop, deliveries) = (pin!(stop), platforms.deliveries());
        if let Some(address) = self.config.http.listen {
            let listener = listen(address, "http.listen").await?;
            tokio::spawn(monitoring::serve(listener, deliveries.clone(), self.metrics.clone()));
        }
        let page = self.open_page(&bot).await?;
        let (info, me) = tokio::select! {
            biased;
            () = &mut stop => return Ok(()),
            proven = async { tokio::try_join!(platforms.check_discord_token(), platforms.check_telegram_token()) } => proven?,
        };
        let (version, data) = (env!("CARGO_PKG_VERSION"), self.data_folder.display());
        tracing::info!(version, %data, "Starting");
        // Guests, and those who begin a game on the page, follow it through no chat.
        let no_chat = NoChat { platform: Platform::Web, witnesses: deliveries.clone() };
        let guests = page.is_some().then(|| Arc::new(no_chat) as Arc<dyn Delivery>);
        let runner =
            self.start_runner(bot, &deliveries.iter().cloned().chain(guests).collect::<Vec<_>>());
        if let Some((listener, addresses)) = page {
            let access = Access::SignIn(self.tokens.launch_key());
            tokio::spawn(web::serve(listener, Site::new(runner.clone(), addresses, access)));
        }
        let Config { discord, telegram, .. } = &self.config;
        let mut gateway = (platforms.discord)
            .map(|it| Gateway::new(it, runner.clone(), discord.allowed_servers.clone()));
        let poller = (platforms.telegram)
            .map(|it| Poller::new(it, runner.clone(), telegram.allowed_groups.clone()));
        let is_alone = deliveries.len() == 1;
        let ended = tokio::select! {
            () = stop => Ok(()),
            error = run_discord(gateway.as_mut(), info, is_alone) => Err(error.into()),
            error = run_telegram(poller.as_ref(), me, is_alone) => Err(error.into()),
        };
        shut_down(gateway.as_mut(), poller.as_ref(), &runner).await;
        ended
    }

    /// Takes the page's address, and has the chat link to it.
    async fn open_page(&self, bot: &Bot) -> Result<Option<(TcpListener, Addresses)>, Failure> {
        let Some((address, url)) = self.config.web.page()? else { return Ok(None) };
        let listener = listen(address, "web.listen").await?;
        let addresses = Addresses::open(bot, &url)?;
        bot.set_page(addresses.clone());
        tracing::info!(address = %listener.local_addr()?, url, "Serving the page");
        Ok(Some((listener, addresses)))
    }

    fn bot(&self, store: Store) -> Bot {
        let Config { games, limits, telegram, .. } = &self.config;
        let options = chat::Options {
            quiet_plies_to_draw: games.quiet_plies_to_draw,
            seeks_across_servers: games.seeks_across_servers,
            requests_per_second: limits.requests_per_second,
            open_games_per_player: limits.open_games_per_player,
            open_challenges_per_player: limits.open_challenges_per_player,
            engine_seconds_per_hour: limits.engine_seconds_per_hour,
        };
        let bot = Bot::new(store, options, self.clock.clone(), self.seed);
        if let Some(url) = &telegram.privacy_policy {
            bot.set_privacy_policy(Platform::Telegram, url.to_string());
        }
        bot
    }

    fn start_runner(&self, bot: Arc<Bot>, deliveries: &[Arc<dyn Delivery>]) -> Runner {
        let Config { engine, backup, .. } = &self.config;
        let engines = Engines { threads: engine.threads, data_folder: self.data_folder.clone() };
        let runner = Runner::start(bot, deliveries, engines, &self.metrics);
        runner.keep_backups(backup.every_hours, backup.keep);
        runner
    }
}

impl Platforms {
    fn deliveries(&self) -> Vec<Arc<dyn Delivery>> {
        let discord = self.discord.clone().map(|it| it as Arc<dyn Delivery>);
        discord.into_iter().chain(self.telegram.clone().map(|it| it as _)).collect()
    }

    /// A wrong token ends the run before anything is sent with it. An outage does not.
    async fn check_discord_token(
        &self,
    ) -> Result<Option<Result<GatewayInfo, ConnectError>>, Failure> {
        let Some(discord) = &self.discord else { return Ok(None) };
        let patience = if self.telegram.is_some() { TOKEN_CHECK_TIMEOUT } else { Duration::MAX };
        match time::timeout(patience, GatewayInfo::fetch(discord.rest())).await.ok() {
            Some(Err(error)) if !error.is_transient() => Err(error.into()),
            info => Ok(info),
        }
    }

    async fn check_telegram_token(&self) -> Result<Option<Me>, Failure> {
        let Some(telegram) = &self.telegram else { return Ok(None) };
        match time::timeout(TOKEN_CHECK_TIMEOUT, telegram.api().me()).await.ok() {
            Some(Err(error @ ApiError::TokenRejected)) => Err(error.into()),
            me => Ok(me.and_then(Result::ok)),
        }
    }
}

/// Returns only when Discord has failed for good, and no other platform is served.
async fn run_discord(
    gateway: Option<&mut Gateway>,
    info: Option<Result<GatewayInfo, ConnectError>>,
    is_alone: bool,
) -> ConnectError {
    if let Some(gateway) = gateway {
        let error = gateway.run(info).await;
        if is_alone {
            return error;
        }
        tracing::error!(cause = %error, "Discord is no longer served, until the next start");
    }
    future::pending().await
}

async fn run_telegram(poller: Option<&Poller>, me: Option<Me>, is_alone: bool) -> ApiError {
    match poller {
        Some(poller) => poller.run(me, is_alone).await,
        None => future::pending().await,
    }
}

/// Whatever is cut short here is in the store, and is taken up again on the next start.
async fn shut_down(gateway: Option<&mut Gateway>, poller: Option<&Poller>, runner: &Runner) {
    tracing::info!("Stopping");
    let finished = async {
        tokio::join!(
            if_some(gateway.as_deref().map(Gateway::finish_requests)),
            if_some(poller.map(Poller::finish_requests))
        )
    };
    let _ = time::timeout(REQUESTS_TIMEOUT, finished).await;
    let stopped = async { tokio::join!(runner.stop(), if_some(gateway.map(Gateway::disconnect))) };
    let _ = time::timeout(JOBS_TIMEOUT, stopped).await;
}

async fn if_some(step: Option<impl Future<Output = ()>>) {
    if let Some(step) = step {
        step.await;
    }
}
