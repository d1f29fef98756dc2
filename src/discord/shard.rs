//! One connection to the gateway, on which the events of a share of the servers arrive.
//!
//! Serenity's own client is not used, since it cannot resume at `resume_gateway_url`, connects with
//! no timeout, and cannot be asked whether its connection still works. The events are its types.

use std::{collections::VecDeque, convert::Infallible, time::Duration};

use futures_util::{SinkExt, StreamExt};
use parking_lot::Mutex;
use serde_json::{Value, json};
use serenity::{
    all::{Event, GatewayEvent, GatewayIntents},
    constants::{GATEWAY_VERSION, Opcode, close_codes},
};
use tokio::{
    net::TcpStream,
    sync::Notify,
    time::{Instant, sleep_until, timeout},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{
        Message,
        protocol::{CloseFrame, WebSocketConfig, frame::coding::CloseCode},
    },
};

use super::{error::ConnectError, token::DiscordToken};
use crate::jobs::Connection;

/// None is privileged: mentions and private messages carry their text without one.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS
    .union(GatewayIntents::GUILD_MESSAGES)
    .union(GatewayIntents::DIRECT_MESSAGES);
/// Shown under the bot's name, in every language.
const PRESENCE: &str = "/play";

/// A connection counts as dead if it owes an answer, and nothing comes on it for this long.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(5);
/// How long Discord may take to start or resume a session.
const SESSION_TIMEOUT: Duration = Duration::from_secs(30);
/// The least time between two heartbeats, since a connection may send only 120 frames a minute.
const PROBE_SPACING: Duration = Duration::from_millis(600);
/// The whole buffer is zeroed before each read, and an event seldom fills this much.
const READ_BUFFER_BYTES: usize = 8 << 10;

/// What the rest of the bot knows of a shard.
#[derive(Default)]
pub struct ShardStatus {
    /// None until a session has started or resumed.
    pub connection: Mutex<Option<Connection>>,
    /// Asks for an early heartbeat. Its answer comes after all earlier events, and so confirms them.
    pub probe: Notify,
}

/// What Discord needs in order to send again the events that a lost connection missed.
pub struct Session {
    id: String,
    sequence: u64,
    pub resume_url: String,
}

/// An open WebSocket on which Discord has said hello.
pub struct Socket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    heartbeat_interval: Duration,
}

impl Socket {
    pub async fn open(url: &str) -> Result<Self, ConnectError> {
        let url = format!("{}/?v={GATEWAY_VERSION}&encoding=json", url.trim_end_matches('/'));
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
        let opening = async {
            let connected = connect_async_with_config(url, Some(config), true).await;
            let (stream, _) = connected.map_err(ConnectError::unreachable)?;
            let mut socket = Self { stream, heartbeat_interval: Duration::ZERO };
            let Some(GatewayEvent::Hello(millis)) = socket.receive().await? else {
                return Err(ConnectError::unreachable("the gateway did not say hello"));
            };
            socket.heartbeat_interval = Duration::from_millis(millis).max(PROBE_SPACING);
            Ok(socket)
        };
        timeout(ANSWER_TIMEOUT, Box::pin(opening)).await.unwrap_or_else(|_| Err(no_answer()))
    }

    /// Starts a new session for one of `count` shards.
    pub async fn identify(
        &mut self,
        token: &DiscordToken,
        shard: u32,
        count: u32,
    ) -> Result<(), ConnectError> {
        let custom_status = json!({ "type": 4, "name": "Custom Status", "state": PRESENCE });
        let data = json!({
            "token": token.expose(),
            "intents": INTENTS.bits(),
            "shard": [shard, count],
            "properties": { "os": std::env::consts::OS, "browser": "dama", "device": "dama" },
            "presence": { "activities": [custom_status], "status": "online", "since": null, "afk": false },
        });
        self.send(Opcode::Identify, data).await
    }

    pub async fn resume(
        &mut self,
        token: &DiscordToken,
        session: &Session,
    ) -> Result<(), ConnectError> {
        let data =
            json!({ "token": token.expose(), "session_id": session.id, "seq": session.sequence });
        self.send(Opcode::Resume, data).await
    }

    /// Passes events on and sends heartbeats, until the connection fails.
    pub async fn serve(
        &mut self,
        session: &mut Option<Session>,
        status: &ShardStatus,
        handle: impl Fn(Event),
    ) -> Result<Infallible, ConnectError> {
        let opened = Instant::now();
        let (mut last_sent, mut last_heard) = (opened, opened);
        // Discord asks for a random first wait, so that bots which reconnect together spread out.
        let mut next_heartbeat = opened + self.heartbeat_interval.mul_f64(fastrand::f64());
        let mut unanswered = VecDeque::<Instant>::new();
        loop {
            let is_up = status.connection.lock().is_some();
            let answer_due = unanswered.front().map(|&sent| sent.max(last_heard) + ANSWER_TIMEOUT);
            let deadline = if is_up { answer_due } else { Some(opened + SESSION_TIMEOUT) };
            let received = tokio::select! {
                // Reading comes before the deadline, in case it was this process that stalled.
                biased;
                () = sleep_until(next_heartbeat) => {
                    last_sent = Instant::now();
                    next_heartbeat = last_sent + self.heartbeat_interval;
                    unanswered.push_back(last_sent);
                    self.send(Opcode::Heartbeat, json!(session.as_ref().map(|it| it.sequence))).await?;
                    continue;
                }
                () = status.probe.notified(), if unanswered.is_empty() => {
                    next_heartbeat = next_heartbeat.min(last_sent + PROBE_SPACING);
                    continue;
                }
                received = self.receive() => received?,
                () = sleep_until(deadline.unwrap_or(opened)), if deadline.is_some() => {
                    return Err(if is_up { no_answer() } else { ConnectError::unreachable("no session began") });
                }
            };
            last_heard = Instant::now();
            match received {
                Some(GatewayEvent::Dispatch(sequence, event)) => {
                    if let Event::Ready(event) = &event {
                        let (id, resume_url) = (
                            event.ready.session_id.clone(),
                            event.ready.resume_gateway_url.clone(),
                        );
                        *session = Some(Session { id, sequence, resume_url });
                    }
                    if let Some(session) = session {
                        session.sequence = sequence;
                    }
                    if matches!(event, Event::Ready(_) | Event::Resumed(_)) {
                        *status.connection.lock() = Some(Connection::new());
                    }
                    handle(event);
                    // Events that are already buffered never wait, and would starve other tasks.
                    tokio::task::coop::consume_budget().await;
                }
                Some(GatewayEvent::HeartbeatAck) => {
                    if let (Some(sent), Some(connection)) =
                        (unanswered.pop_front(), &mut *status.connection.lock())
                    {
                        connection.confirmed = connection.confirmed.max(sent.into_std());
                    }
                }
                Some(GatewayEvent::Heartbeat(..)) => next_heartbeat = last_heard,
                Some(GatewayEvent::InvalidateSession(false)) => {
                    return Err(ConnectError::SessionEnded);
                }
                Some(GatewayEvent::Reconnect | GatewayEvent::InvalidateSession(true)) => {
                    return Err(ConnectError::Closed("it asked for a new one".into()));
                }
                _ => {}
            }
        }
    }

    /// Ends the session, so that the bot shows as offline at once. A socket that is merely dropped
    /// leaves its session open to be resumed.
    pub async fn end_session(&mut self) {
        let frame = CloseFrame { code: CloseCode::Normal, reason: "".into() };
        drop(self.stream.close(Some(frame)).await);
    }

    async fn send(&mut self, opcode: Opcode, data: Value) -> Result<(), ConnectError> {
        let frame = Message::text(json!({ "op": opcode, "d": data }).to_string());
        let sent = timeout(ANSWER_TIMEOUT, self.stream.send(frame)).await;
        sent.map_err(|_| no_answer())?.map_err(ConnectError::unreachable)
    }

    /// None is a frame that means nothing to the bot.
    async fn receive(&mut self) -> Result<Option<GatewayEvent>, ConnectError> {
        match self.stream.next().await {
            Some(Ok(Message::Text(text))) => Ok(serde_json::from_str(&text)
                .inspect_err(
                    |error| tracing::warn!(%error, "A frame from Discord could not be read"),
                )
                .ok()),
            Some(Ok(Message::Close(Some(frame)))) => Err(closed_with(frame.code.into())),
            Some(Ok(Message::Close(None))) | None => {
                Err(ConnectError::Closed("no reason given".into()))
            }
            Some(Ok(_)) => Ok(None),
            Some(Err(error)) => Err(ConnectError::unreachable(error)),
        }
    }
}

fn no_answer() -> ConnectError {
    ConnectError::unreachable(format!("no answer in {ANSWER_TIMEOUT:?}"))
}

fn closed_with(code: u16) -> ConnectError {
    match code {
        close_codes::AUTHENTICATION_FAILED => ConnectError::TokenRejected,
        close_codes::NOT_AUTHENTICATED
        | close_codes::INVALID_SEQUENCE
        | close_codes::SESSION_TIMEOUT => ConnectError::SessionEnded,
        close_codes::SHARDING_REQUIRED => ConnectError::TooFewShards,
        // The shard, the API's version or the intents are refused.
        4_010 | 4_012..=4_014 => ConnectError::Refused(code),
        _ => ConnectError::Closed(format!("code {code}")),
    }
}

#[cfg(test)]
mod tests {
    use tokio::{io::AsyncReadExt, net::TcpListener};

    use super::*;

    /// The stand-in speaks no TLS, and rustls panics if the build gives it no single crypto provider.
    #[tokio::test]
    async fn a_secure_address_is_greeted_with_a_tls_handshake() {
        const HANDSHAKE: u8 = 22;
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("wss://{}", listener.local_addr().unwrap());
        let first_byte = async { listener.accept().await.unwrap().0.read_u8().await.unwrap() };
        let (opened, first_byte) = tokio::join!(Socket::open(&url), first_byte);
        assert!(matches!(opened, Err(ConnectError::GatewayUnreachable(_))));
        assert_eq!(first_byte, HANDSHAKE);
    }
}
