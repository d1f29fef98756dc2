//! One run of serenity's gateway client.
//!
//! Serenity connects with no timeout, and its tasks cannot be cancelled one by one. So each run has
//! a runtime of its own, and dropping that ends whatever hangs.

use std::{
    sync::{
        Arc, Weak,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use parking_lot::Mutex;
use serenity::{
    Client,
    all::{ClientBuilder, ConnectionStage, ShardManager},
};
use tokio::{
    runtime::{self, Runtime},
    task::JoinHandle,
};

use super::error::ConnectError;

pub struct Shards {
    manager: Arc<ShardManager>,
    client: JoinHandle<serenity::Result<()>>,
    _runtime: Detached,
}

/// A runtime that may be dropped from async code, as it does not wait for its threads.
struct Detached(Option<Runtime>);

impl Drop for Detached {
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}

impl Shards {
    pub async fn start(
        builder: ClientBuilder,
        url: String,
        count: u32,
        connection: &Connection,
    ) -> Result<Self, ConnectError> {
        // Serenity hands each event over in a task of its own. On one thread, a shard with a
        // backlog keeps those waiting for seconds, and they then come by the thousand.
        let runtime = runtime::Builder::new_multi_thread()
            .worker_threads(2)
            .thread_name("gateway")
            .enable_all()
            .build()
            .map_err(ConnectError::unreachable)?;
        let (handle, runtime) = (runtime.handle().clone(), Detached(Some(runtime)));
        let built = handle.spawn(client(builder, url)).await;
        let mut client = built.map_err(ConnectError::unreachable)??;
        let manager = client.shard_manager.clone();
        *connection.shards.lock() = (Arc::downgrade(&manager), count);
        let client = handle.spawn(async move { client.start_shards(count).await });
        Ok(Self { manager, client, _runtime: runtime })
    }

    /// Serenity reconnects by itself, so this returns only if Discord forbids that.
    pub async fn failure(&mut self) -> ConnectError {
        match (&mut self.client).await {
            Ok(Err(error)) => error.into(),
            Ok(Ok(())) => ConnectError::unreachable("the client stopped"),
            Err(error) => ConnectError::unreachable(error),
        }
    }

    /// Each shard's last heartbeat round trip, which is new with every heartbeat.
    pub async fn latencies(&self) -> Vec<(u32, Option<Duration>)> {
        let runners = self.manager.runners.lock().await;
        runners.iter().map(|(shard, runner)| (shard.0, runner.latency)).collect()
    }

    /// Shows the bot as offline at once.
    pub async fn disconnect(&self) {
        self.manager.shutdown_all().await;
    }
}

/// Serenity asks for the gateway itself, and takes Discord's own if that call fails. Whatever it
/// found is replaced with the address that has been checked.
async fn client(builder: ClientBuilder, url: String) -> Result<Client, ConnectError> {
    let client = builder.await?;
    *client.ws_url.lock().await = url;
    Ok(client)
}

/// Whether every shard of the current run is connected.
#[derive(Default)]
pub struct Connection {
    shards: Mutex<(Weak<ShardManager>, u32)>,
    was_up: AtomicBool,
}

impl Connection {
    /// Serenity has no event for a shard that it gives up and starts afresh, so its own table is
    /// read. While that is locked, the last reading stands.
    pub fn is_up(&self) -> bool {
        let (manager, shards) = self.shards.lock().clone();
        let is_up = if let Some(manager) = manager.upgrade() {
            let Ok(runners) = manager.runners.try_lock() else { return self.was_up.load(Relaxed) };
            let connected =
                runners.values().filter(|runner| runner.stage == ConnectionStage::Connected);
            connected.count() == shards as usize
        } else {
            false
        };
        if self.was_up.swap(is_up, Relaxed) && !is_up {
            tracing::warn!("The connection to Discord is down, and the games' clocks stand still");
        }
        is_up
    }

    /// For a run that is given up, whose table may still say that it is connected.
    pub fn forget(&self) {
        self.shards.lock().0 = Weak::new();
    }
}

#[cfg(test)]
mod tests {
    use serenity::all::GatewayIntents;
    use tokio::net::TcpListener;

    use super::*;
    use crate::{
        discord::{rest::Rest, token::Token},
        jobs::Metrics,
    };

    /// The client is built and never started, so even a failure here connects to nothing.
    #[tokio::test]
    async fn serenity_does_not_fall_back_to_the_real_gateway() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        tokio::spawn(axum::serve(listener, axum::Router::new()).into_future());
        let base = format!("http://{address}").parse().unwrap();
        let rest = Rest::new(Token::read("a.b.c").unwrap(), Some(base), &Metrics::default());
        let http = rest.unwrap().for_serenity().unwrap();
        assert!(http.ratelimiter.is_none(), "the rate limiter would go around the proxy");

        let url = format!("ws://{address}");
        let builder = ClientBuilder::new_with_http(http, GatewayIntents::empty());
        assert_eq!(*client(builder, url.clone()).await.unwrap().ws_url.lock().await, url);
    }
}
