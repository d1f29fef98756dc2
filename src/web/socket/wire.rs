//! Typed messages over a WebSocket, and noticing when its other end is gone.

use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use tokio::time::{Instant, timeout, timeout_at};

use crate::web::protocol::{ClientMessage, ServerMessage};

/// A socket that has been silent for this long is pinged, and after the second time it is dead.
const QUIET: Duration = Duration::from_secs(5);
const DEAD: Duration = Duration::from_secs(9);

/// The connection is over, or is to be ended with this code.
pub struct Closed(pub Option<u16>);

pub struct Wire {
    socket: WebSocket,
    last_heard: Instant,
    is_pinged: bool,
}

pub fn encode(message: &ServerMessage) -> Utf8Bytes {
    // These types have nothing that JSON cannot hold.
    serde_json::to_string(message).unwrap_or_default().into()
}

impl Wire {
    pub fn new(socket: WebSocket) -> Self {
        Self { socket, last_heard: Instant::now(), is_pinged: false }
    }

    /// It can be cancelled without losing a message.
    pub async fn receive(&mut self) -> Result<ClientMessage, Closed> {
        loop {
            let deadline = self.last_heard + if self.is_pinged { DEAD } else { QUIET };
            let received = match timeout_at(deadline, self.socket.recv()).await {
                Ok(received) => received,
                Err(_) if std::mem::replace(&mut self.is_pinged, true) => return Err(Closed(None)),
                // A browser answers this by itself, even where it lets no script run.
                Err(_) => {
                    self.send_raw(Message::Ping(Vec::new().into())).await?;
                    continue;
                }
            };
            (self.last_heard, self.is_pinged) = (Instant::now(), false);
            match received {
                Some(Ok(Message::Text(text))) => {
                    return ClientMessage::read(&text).ok_or(Closed(Some(close_code::INVALID)));
                }
                // Each one queues an answer, so it has to count against the limit on messages.
                Some(Ok(Message::Ping(_))) => return Ok(ClientMessage::Ping),
                Some(Ok(Message::Pong(_))) => {}
                Some(Ok(Message::Binary(_))) => return Err(Closed(Some(close_code::UNSUPPORTED))),
                // Short of a broken connection, the error is a message past the limit.
                Some(Err(_)) => return Err(Closed(Some(close_code::SIZE))),
                Some(Ok(Message::Close(_))) | None => return Err(Closed(None)),
            }
        }
    }

    pub async fn send(&mut self, frame: Utf8Bytes) -> Result<(), Closed> {
        self.send_raw(Message::Text(frame)).await
    }

    pub async fn close(mut self, Closed(code): Closed) {
        if let Some(code) = code {
            let _ =
                self.send_raw(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await;
        }
    }

    /// Nothing is queued, so a client that stops reading holds one message until it is dropped.
    async fn send_raw(&mut self, message: Message) -> Result<(), Closed> {
        timeout(DEAD, self.socket.send(message)).await.ok().and_then(Result::ok).ok_or(Closed(None))
    }
}
