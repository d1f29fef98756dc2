//! The connection on which Discord's events arrive.

use std::{
    collections::HashSet,
    net::IpAddr,
    sync::{
        Arc, OnceLock, Weak,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use reqwest::{Method, Url};
use serenity::{
    Client,
    all::{BotGateway, ClientBuilder, ConnectionStage, GatewayIntents, ShardManager},
    http::Route,
};
use tokio_util::task::TaskTracker;

use super::{ConnectError, Courier, Rest, handler::Handler, payload, rest::Call, servers::Servers};
use crate::jobs::Service;

/// None is privileged: mentions and private messages carry their text without one.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS
    .union(GatewayIntents::GUILD_MESSAGES)
    .union(GatewayIntents::DIRECT_MESSAGES);

/// Discord's leave to connect: where, with how many shards, and how many more times today.
pub struct Admission(BotGateway);

impl Admission {
    /// This also proves the token, without spending one of the day's connections.
    pub async fn ask(rest: &Rest) -> Result<Self, ConnectError> {
        let call = Call::new(Method::GET, Route::GatewayBot).insistent();
        let gateway: BotGateway = rest.call(&call).await?.read()?;
        if rest.api_base().is_some_and(|base| !is_on_host(&gateway.url, base)) {
            return Err(ConnectError::ForeignGateway(gateway.url));
        }
        Ok(Self(gateway))
    }

    pub fn shards(&self) -> u32 {
        self.0.shards.max(1)
    }

    pub fn connections_left(&self) -> u64 {
        self.0.session_start_limit.remaining
    }

    /// How long to wait before connecting. Discord resets the token of a bot that uses up a day's
    /// connections, so once half are gone, the rest are spread over what is left of the day.
    pub fn delay(&self) -> Duration {
        let limit = &self.0.session_start_limit;
        if limit.remaining > limit.total / 2 {
            return Duration::ZERO;
        }
        let starts_left = limit.remaining / u64::from(self.shards());
        Duration::from_millis(limit.reset_after / starts_left.max(1))
    }

    /// Serenity asks for the gateway itself, and takes Discord's own if that call fails. Whatever it
    /// found is replaced with the address that has been checked.
    async fn client(&self, builder: ClientBuilder) -> Result<Client, ConnectError> {
        let client = builder.await?;
        client.ws_url.lock().await.clone_from(&self.0.url);
        Ok(client)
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
    client: Client,
    shards: u32,
    in_hand: TaskTracker,
}

impl Gateway {
    /// With no `allowed_servers`, every server is allowed.
    pub async fn new(
        admission: &Admission,
        courier: Arc<Courier>,
        service: Service,
        allowed_servers: HashSet<u64>,
    ) -> Result<Self, ConnectError> {
        payload::warm_up().await;
        let (shards, in_hand) = (admission.shards(), TaskTracker::new());
        let handler =
            Handler::new(service, courier.clone(), Servers::new(allowed_servers), in_hand.clone());
        let builder = ClientBuilder::new_with_http(courier.rest.for_serenity(), INTENTS);
        let client = admission.client(builder.raw_event_handler(handler)).await?;
        courier.connection.shards.get_or_init(|| (Arc::downgrade(&client.shard_manager), shards));
        Ok(Self { client, shards, in_hand })
    }

    /// Serves events, and connects again whenever it can. It returns only if Discord forbids that.
    pub async fn run(&mut self) -> Result<(), ConnectError> {
        Ok(self.client.start_shards(self.shards).await?)
    }

    /// Takes no more requests, and waits for those in hand.
    pub async fn finish_requests(&self) {
        self.in_hand.close();
        self.in_hand.wait().await;
    }

    /// Shows the bot as offline at once.
    pub async fn disconnect(&self) {
        self.client.shard_manager.shutdown_all().await;
    }
}

/// Whether every shard is connected.
#[derive(Default)]
pub struct Connection {
    shards: OnceLock<(Weak<ShardManager>, u32)>,
    was_up: AtomicBool,
}

impl Connection {
    /// Serenity has no event for a shard that it gives up and starts afresh, so its own table is
    /// read. While that is locked, the last reading stands.
    pub fn is_up(&self) -> bool {
        let Some((manager, shards)) = self.shards.get() else { return false };
        let Some(manager) = manager.upgrade() else { return false };
        let Ok(runners) = manager.runners.try_lock() else { return self.was_up.load(Relaxed) };
        let connected =
            runners.values().filter(|runner| runner.stage == ConnectionStage::Connected);
        let is_up = connected.count() == *shards as usize;
        if self.was_up.swap(is_up, Relaxed) && !is_up {
            tracing::warn!("The connection to Discord is down, and the games' clocks stand still");
        }
        is_up
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use tokio::net::TcpListener;

    use super::*;
    use crate::{discord::Token, jobs::Metrics};

    fn admission(url: &str, remaining: u64) -> Admission {
        let limit = json!({
            "total": 1000, "remaining": remaining, "reset_after": 3_600_000, "max_concurrency": 1
        });
        let gateway = json!({ "url": url, "shards": 1, "session_start_limit": limit });
        Admission(serde_json::from_value(gateway).unwrap())
    }

    #[test]
    fn a_crash_loop_cannot_use_up_the_days_connections() {
        let delay = |remaining| admission("", remaining).delay().as_secs();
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

    /// The client is built and never started, so even a failure here connects to nothing.
    #[tokio::test]
    async fn serenity_does_not_fall_back_to_the_real_gateway() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        tokio::spawn(axum::serve(listener, axum::Router::new()).into_future());
        let base = format!("http://{address}").parse().unwrap();
        let http = Rest::new(Token::read("a.b.c").unwrap(), Some(base), &Metrics::default())
            .unwrap()
            .for_serenity();
        assert!(http.ratelimiter.is_none(), "the rate limiter would go around the proxy");

        let url = format!("ws://{address}");
        let client =
            admission(&url, 1000).client(ClientBuilder::new_with_http(http, INTENTS)).await;
        assert_eq!(*client.unwrap().ws_url.lock().await, url);
    }
}
