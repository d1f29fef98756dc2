//! Keeps the bot connected to the gateway, on which Discord's events arrive.
//!
//! Serenity resumes a dropped session by itself, but silently and with no timeout. When it does not
//! get through, this gives up on it, and tries again until it can, saying each time why it cannot.

use std::{
    collections::{HashMap, HashSet},
    net::IpAddr,
    sync::Arc,
    time::{Duration, Instant},
};

use reqwest::{Method, Url};
use serenity::{
    all::{ActivityData, BotGateway, ClientBuilder, GatewayIntents, Shard, ShardInfo},
    http::Route,
};
use tokio::time::{sleep, timeout};

use super::{
    delivery::DiscordDelivery,
    error::ConnectError,
    handler::Handler,
    rest::{Call, Rest},
    servers::Servers,
    shards::Shards,
};
use crate::{front_end::drawing, jobs::Service};

/// None is privileged: mentions and private messages carry their text without one.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS
    .union(GatewayIntents::GUILD_MESSAGES)
    .union(GatewayIntents::DIRECT_MESSAGES);
/// Shown under the bot's name, in every language.
const PRESENCE: &str = "/play";

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const FIRST_BACKOFF: Duration = Duration::from_millis(500);
const LONGEST_BACKOFF: Duration = Duration::from_mins(1);
/// How long serenity gets to reconnect by itself. It adds the time that it waits between shards.
const RECONNECT_TIMEOUT: Duration = Duration::from_secs(20);
const TIME_PER_SHARD: Duration = Duration::from_secs(6);
/// Discord asks for a heartbeat about every 41 seconds.
const HEARTBEAT_TIMEOUT: Duration = Duration::from_secs(100);

/// Where to connect, with how many shards, and how many more times today.
pub struct GatewayInfo(BotGateway);

impl GatewayInfo {
    /// This also proves the token, without spending one of the day's connections.
    pub async fn fetch(rest: &Rest) -> Result<Self, ConnectError> {
        let call = Call::new(Method::GET, Route::GatewayBot).with_retries();
        let gateway: BotGateway = rest.call(&call).await?.parse()?;
        if rest.api_base().is_some_and(|base| !is_on_host(&gateway.url, base)) {
            return Err(ConnectError::ForeignGateway(gateway.url));
        }
        Ok(Self(gateway))
    }

    /// Opens the gateway and closes it again. It does not identify, so it costs no connection.
    pub async fn probe(&self) -> Result<(), ConnectError> {
        let url = Arc::new(self.0.url.clone().into());
        let shard: ShardInfo =
            serde_json::from_value([0, 1].into()).map_err(ConnectError::unreachable)?;
        match timeout(CONNECT_TIMEOUT, Box::pin(Shard::new(url, "", shard, INTENTS, None))).await {
            Ok(opened) => opened.map(drop).map_err(ConnectError::unreachable),
            Err(_) => Err(ConnectError::unreachable(format!("no answer in {CONNECT_TIMEOUT:?}"))),
        }
    }

    pub fn shards(&self) -> u32 {
        self.0.shards.max(1)
    }

    pub fn connections_left(&self) -> u64 {
        self.0.session_start_limit.remaining
    }

    /// How long to wait before connecting. Discord resets the token of a bot that uses up a day's
    /// connections, so once half are gone, the rest are spread over what is left of the day.
    fn delay(&self) -> Duration {
        let limit = &self.0.session_start_limit;
        if limit.remaining > limit.total / 2 {
            return Duration::ZERO;
        }
        let starts_left = limit.remaining / u64::from(self.shards());
        Duration::from_millis(limit.reset_after / starts_left.max(1))
    }
}

fn is_on_host(url: &str, base: &Url) -> bool {
    let host = |url: &Url| {
        let name = url.host_str()?.trim_matches(['[', ']']);
        let is_loopback = name.parse().is_ok_and(|address: IpAddr| address.is_loopback());
        Some(if is_loopback { "localhost" } else { name }.to_owned())
    };
    Url::parse(url).is_ok_and(|url| host(&url) == host(base))
}

pub struct Gateway {
    delivery: Arc<DiscordDelivery>,
    handler: Handler,
    shards: Option<Shards>,
    backoff: Duration,
}

impl Gateway {
    /// With no `allowed_servers`, every server is allowed. It needs a tokio runtime.
    pub fn new(
        delivery: Arc<DiscordDelivery>,
        service: Service,
        allowed_servers: HashSet<u64>,
    ) -> Self {
        let handler = Handler::new(service, delivery.clone(), Servers::new(allowed_servers));
        Self { delivery, handler, shards: None, backoff: FIRST_BACKOFF }
    }

    /// Serves events, beginning with the outcome of a first [`GatewayInfo::fetch`], if there was
    /// one. It returns only with an error that trying again cannot mend.
    pub async fn run(&mut self, first: Option<Result<GatewayInfo, ConnectError>>) -> ConnectError {
        drawing::warm_up().await;
        let mut info = match first {
            Some(info) => info,
            None => GatewayInfo::fetch(self.delivery.rest()).await,
        };
        loop {
            let error = match info {
                Ok(info) => self.connect(&info).await,
                Err(error) => error,
            };
            self.delivery.connection.forget();
            self.shards = None;
            if !error.is_transient() {
                return error;
            }
            let seconds = self.backoff.as_secs_f32();
            tracing::error!(cause = %error, seconds, "Cannot connect to Discord; will try again");
            sleep(self.backoff).await;
            self.backoff = (self.backoff * 2).min(LONGEST_BACKOFF);
            info = GatewayInfo::fetch(self.delivery.rest()).await;
        }
    }

    /// Connects, and returns why the connection could not be made or kept.
    async fn connect(&mut self, info: &GatewayInfo) -> ConnectError {
        let shards = match self.start_shards(info).await {
            Ok(shards) => self.shards.insert(shards),
            Err(error) => return error,
        };
        let mut watchdog = Watchdog::new(info.shards(), Instant::now());
        loop {
            if let Ok(error) = timeout(Duration::from_secs(1), shards.failure()).await {
                return error;
            }
            let is_up = self.delivery.connection.is_up();
            if is_up {
                self.backoff = FIRST_BACKOFF;
            }
            if let Err(cause) = watchdog.check(Instant::now(), is_up, &shards.latencies().await) {
                return ConnectError::unreachable(cause);
            }
        }
    }

    async fn start_shards(&self, info: &GatewayInfo) -> Result<Shards, ConnectError> {
        info.probe().await?;
        let delay = info.delay();
        if !delay.is_zero() {
            let (left, seconds) = (info.connections_left(), delay.as_secs());
            tracing::warn!(
                left,
                seconds,
                "Few of today's connections to Discord are left; waiting"
            );
            sleep(delay).await;
        }
        let builder = ClientBuilder::new_with_http(self.delivery.rest().for_serenity()?, INTENTS)
            .activity(ActivityData::custom(PRESENCE))
            .raw_event_handler(self.handler.downgrade());
        Shards::start(builder, info.0.url.clone(), info.shards(), &self.delivery.connection).await
    }

    /// Takes no more requests, and waits for those in flight.
    pub async fn finish_requests(&self) {
        self.handler.finish_requests().await;
    }

    /// Shows the bot as offline at once.
    pub async fn disconnect(&self) {
        if let Some(shards) = &self.shards {
            shards.disconnect().await;
        }
    }
}

/// Decides when to give up on a run of serenity's client.
struct Watchdog {
    reconnect_timeout: Duration,
    last_up: Instant,
    /// Each shard's latency, and since when it has been that. A shard whose resume hangs still
    /// passes for connected, and only shows itself by its heartbeats having stopped.
    heartbeats: HashMap<u32, (Option<Duration>, Instant)>,
}

impl Watchdog {
    fn new(shards: u32, now: Instant) -> Self {
        let reconnect_timeout = RECONNECT_TIMEOUT + TIME_PER_SHARD * (shards - 1);
        Self { reconnect_timeout, last_up: now, heartbeats: HashMap::new() }
    }

    fn check(
        &mut self,
        now: Instant,
        is_up: bool,
        latencies: &[(u32, Option<Duration>)],
    ) -> Result<(), String> {
        if !is_up {
            self.heartbeats.clear();
            if now - self.last_up > self.reconnect_timeout {
                return Err(format!("no session in {:?}", self.reconnect_timeout));
            }
            return Ok(());
        }
        self.last_up = now;
        for &(shard, latency) in latencies {
            let last = self.heartbeats.entry(shard).or_insert((latency, now));
            if last.0 != latency {
                *last = (latency, now);
            } else if now - last.1 > HEARTBEAT_TIMEOUT {
                return Err(format!("no heartbeat in {HEARTBEAT_TIMEOUT:?}"));
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_crash_loop_cannot_use_up_the_days_connections() {
        let delay = |remaining: u64| {
            let limit = json!({
                "total": 1000, "remaining": remaining, "reset_after": 3_600_000, "max_concurrency": 1
            });
            let gateway = json!({ "url": "", "shards": 1, "session_start_limit": limit });
            GatewayInfo(serde_json::from_value(gateway).unwrap()).delay().as_secs()
        };
        assert_eq!([1000, 501, 500, 10, 0].map(delay), [0, 0, 7, 360, 3600]);
    }

    #[test]
    fn only_a_gateway_on_the_host_of_api_base_is_accepted() {
        let base = Url::parse("http://localhost:8080").unwrap();
        assert!(is_on_host("ws://127.0.0.1:9000/gateway", &base));
        assert!(!is_on_host("wss://gateway.example", &base));
        assert!(!is_on_host("ws://localhost@gateway.example", &base));
        assert!(!is_on_host("nonsense", &base));
    }

    /// The first second at which the watchdog gives up, given each second's state and latency.
    fn gives_up_at(state: impl Fn(u64) -> (bool, u64)) -> Option<u64> {
        let start = Instant::now();
        let mut watchdog = Watchdog::new(1, start);
        (0..600).find(|&second| {
            let (is_up, latency) = state(second);
            let latencies = [(0, Some(Duration::from_nanos(latency)))];
            watchdog.check(start + Duration::from_secs(second), is_up, &latencies).is_err()
        })
    }

    #[test]
    fn a_client_is_given_up_when_it_stays_down_or_silent_and_not_for_a_blip() {
        assert_eq!(gives_up_at(|second| (second % 100 > 10, second / 41)), None);
        assert_eq!(gives_up_at(|second| (second <= 50, second / 41)), Some(71));
        assert_eq!(gives_up_at(|second| (true, second.min(41) / 41)), Some(142));
    }
}
