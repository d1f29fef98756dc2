//! Keeps every shard connected to the gateway, and says each time why one cannot connect.

use std::{collections::HashSet, convert::Infallible, net::IpAddr, sync::Arc, time::Duration};

use backon::{BackoffBuilder, ExponentialBuilder};
use reqwest::{Method, Url};
use serenity::{all::BotGateway, http::Route};
use tokio::{
    sync::Mutex,
    task::JoinSet,
    time::{Instant, sleep, sleep_until},
};
use tokio_util::sync::CancellationToken;

use super::{
    delivery::DiscordDelivery,
    error::ConnectError,
    handler::EventHandler,
    rest::{Call, Rest},
    servers::Servers,
    shard::{Session, ShardStatus, Socket},
};
use crate::{front_end::drawing, jobs::Runner, model::Platform};

const LONGEST_BACKOFF: Duration = Duration::from_mins(1);
const BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(500))
    .with_max_delay(LONGEST_BACKOFF)
    .without_max_times();
/// Discord lets a bot start one session in five seconds.
const IDENTIFY_SPACING: Duration = Duration::from_millis(5_200);

/// Where to connect, with how many shards, and how many more times today.
#[derive(Clone)]
pub struct GatewayInfo(BotGateway);

impl GatewayInfo {
    /// This also proves the token, without spending one of the day's connections.
    pub async fn fetch(rest: &Rest) -> Result<Self, ConnectError> {
        let call = Call::new(Method::GET, Route::GatewayBot).with_retries();
        let gateway: BotGateway = rest.call(&call).await?.parse()?;
        if !may_contact(rest, &gateway.url) {
            return Err(ConnectError::ForeignGateway(gateway.url));
        }
        Ok(Self(gateway))
    }

    /// Opens the gateway and closes it again. It does not identify, so it costs no connection.
    pub async fn probe(&self) -> Result<(), ConnectError> {
        Socket::open(&self.0.url).await.map(drop)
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

/// With `api_base` set, the bot contacts no other host.
fn may_contact(rest: &Rest, url: &str) -> bool {
    rest.api_base().is_none_or(|base| is_on_host(url, base))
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
    shared: Arc<Shared>,
    /// A shard ends with None when the bot stops, and otherwise with an error that it cannot mend.
    shards: JoinSet<Option<ConnectError>>,
}

/// What the shards have in common.
struct Shared {
    delivery: Arc<DiscordDelivery>,
    runner: Runner,
    handler: Arc<EventHandler>,
    /// When the next session may be started. Whoever holds the lock is about to start one.
    next_identify: Mutex<Instant>,
    stopping: CancellationToken,
}

impl Gateway {
    /// With no `allowed_servers`, every server is allowed.
    pub fn new(
        delivery: Arc<DiscordDelivery>,
        runner: Runner,
        allowed_servers: HashSet<u64>,
    ) -> Self {
        let handler =
            EventHandler::new(runner.clone(), delivery.clone(), Servers::new(allowed_servers));
        let (next_identify, stopping) = (Instant::now().into(), CancellationToken::new());
        let shared = Arc::new(Shared { delivery, runner, handler, next_identify, stopping });
        Self { shared, shards: JoinSet::new() }
    }

    /// Serves events. `first` is the outcome of a [`GatewayInfo::fetch`] that has been made already.
    /// It returns only with an error that trying again cannot mend.
    pub async fn run(
        &mut self,
        mut first: Option<Result<GatewayInfo, ConnectError>>,
    ) -> ConnectError {
        drawing::warm_up();
        let mut backoff = BACKOFF.build();
        loop {
            let info = match first.take() {
                Some(info) => info,
                None => GatewayInfo::fetch(self.shared.delivery.rest()).await,
            };
            let error = match info {
                Ok(info) => self.run_shards(&info).await,
                Err(error) => error,
            };
            if !error.is_transient() {
                return error;
            }
            wait_after(&error, backoff.next()).await;
        }
    }

    /// Starts as many shards as Discord asks for, and stops all of them when one gives up.
    async fn run_shards(&mut self, info: &GatewayInfo) -> ConnectError {
        let count = info.shards();
        let statuses: Vec<Arc<ShardStatus>> = (0..count).map(|_| Arc::default()).collect();
        self.shared.delivery.shards.write().clone_from(&statuses);
        for (id, status) in (0..).zip(statuses) {
            let (shared, url) = (self.shared.clone(), info.0.url.clone());
            let task =
                Shard { shared, id, count, url, status, info: Some(info.clone()), session: None };
            self.shards.spawn(task.run());
        }
        let ended = self.shards.join_next().await;
        self.shards.shutdown().await;
        self.shared.delivery.shards.write().clear();
        ended
            .and_then(|ended| ended.ok()?)
            .unwrap_or_else(|| ConnectError::unreachable("a shard failed"))
    }

    /// Takes no more requests, and waits for those in flight.
    pub async fn finish_requests(&self) {
        self.shared.handler.finish_requests().await;
    }

    /// Shows the bot as offline at once.
    pub async fn disconnect(&mut self) {
        self.shared.stopping.cancel();
        while self.shards.join_next().await.is_some() {}
    }
}

struct Shard {
    shared: Arc<Shared>,
    id: u32,
    count: u32,
    url: String,
    status: Arc<ShardStatus>,
    /// Serves the first try. Each later one asks anew how many connections are left.
    info: Option<GatewayInfo>,
    session: Option<Session>,
}

impl Shard {
    async fn run(mut self) -> Option<ConnectError> {
        let (stopping, mut socket) = (self.shared.stopping.clone(), None);
        let error = stopping.run_until_cancelled(self.stay_connected(&mut socket)).await;
        if let (None, Some(socket)) = (&error, &mut socket) {
            socket.end_session().await;
        }
        error
    }

    async fn stay_connected(&mut self, socket: &mut Option<Socket>) -> ConnectError {
        let mut backoff = BACKOFF.build();
        loop {
            let Err(error) = self.connect_and_serve(socket).await;
            *socket = None;
            let was_up = self.status.connection.lock().take().is_some();
            self.shared.runner.connection_lost(Platform::Discord);
            match error {
                ConnectError::SessionEnded => self.session = None,
                ConnectError::TooFewShards => return error,
                _ if !error.is_transient() => return error,
                _ => {}
            }
            if was_up {
                tracing::warn!(
                    shard = self.id,
                    cause = %error,
                    "The connection to Discord is down, and the games' clocks stand still"
                );
                backoff = BACKOFF.build();
                sleep(backoff.next().unwrap_or_default()).await;
            } else {
                wait_after(&error, backoff.next()).await;
            }
        }
    }

    async fn connect_and_serve(
        &mut self,
        socket: &mut Option<Socket>,
    ) -> Result<Infallible, ConnectError> {
        let socket = socket.insert(match &self.session {
            Some(session) => self.resume(session).await?,
            None => self.identify().await?,
        });
        socket
            .serve(&mut self.session, &self.status, |event| self.shared.handler.handle(event))
            .await
    }

    /// Resumes at the session's own address, or at the usual one if that cannot be reached.
    async fn resume(&self, session: &Session) -> Result<Socket, ConnectError> {
        let rest = self.shared.delivery.rest();
        let mut socket = if may_contact(rest, &session.resume_url)
            && let Ok(socket) = Socket::open(&session.resume_url).await
        {
            socket
        } else {
            Socket::open(&self.url).await?
        };
        socket.resume(rest.token(), session).await.map(|()| socket)
    }

    async fn identify(&mut self) -> Result<Socket, ConnectError> {
        let rest = self.shared.delivery.rest();
        let info = match self.info.take() {
            Some(info) => info,
            None => GatewayInfo::fetch(rest).await?,
        };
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
        let mut next_identify = self.shared.next_identify.lock().await;
        sleep_until(*next_identify).await;
        let mut socket = Socket::open(&info.0.url).await?;
        let identified = socket.identify(rest.token(), self.id, self.count).await;
        *next_identify = Instant::now() + IDENTIFY_SPACING;
        identified.map(|()| socket)
    }
}

async fn wait_after(error: &ConnectError, wait: Option<Duration>) {
    let wait = wait.unwrap_or(LONGEST_BACKOFF);
    let seconds = wait.as_secs_f32();
    tracing::error!(cause = %error, seconds, "Cannot connect to Discord; will try again");
    sleep(wait).await;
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
}
