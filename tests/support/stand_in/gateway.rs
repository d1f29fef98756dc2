//! The gateway: sessions that are identified, fed with events, dropped and resumed.

use std::collections::{HashMap, VecDeque};

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message as Frame, WebSocket},
    },
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedSender};

use super::{BOT, Handle, Id, TOKEN, World, wire};

const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;
const SERVERS: u64 = 1;
const SERVER_MESSAGES: u64 = 1 << 9;
const PRIVATE_MESSAGES: u64 = 1 << 12;
/// How many events a session keeps for a resume.
const BACKLOG: usize = 200;

type Socket = UnboundedSender<Frame>;

/// What becomes of a new connection while the gateway is down.
#[derive(Clone, Copy)]
pub enum Outage {
    /// A 502.
    Refusing,
    /// No answer, ever.
    Hanging,
}

pub struct Gateway {
    pub outage: Option<Outage>,
    /// How often the bot has tried to connect.
    pub attempts: usize,
    /// What stands under the bot's name.
    pub presence: Option<String>,
    /// How many the bot is told to start.
    pub shards: u64,
    pub identifies_left: u64,
    pub identifies: usize,
    pub resumes: usize,
    /// Whether every event is delivered twice.
    pub stutters: bool,
    /// By shard.
    sessions: HashMap<u64, Session>,
}

struct Session {
    id: String,
    intents: u64,
    socket: Option<Socket>,
    sequence: u64,
    backlog: VecDeque<(u64, Frame)>,
}

impl Default for Gateway {
    fn default() -> Self {
        let (identifies, resumes, stutters, sessions) = Default::default();
        Self {
            outage: None,
            attempts: 0,
            presence: None,
            shards: 1,
            identifies_left: 1_000,
            identifies,
            resumes,
            stutters,
            sessions,
        }
    }
}

impl Gateway {
    pub fn connected_shards(&self) -> u64 {
        let sockets = self.sessions.values().filter_map(|session| session.socket.as_ref());
        sockets.filter(|socket| !socket.is_closed()).count() as u64
    }

    /// Closes every connection with this code. The sessions can be resumed, and lose no event.
    pub fn close(&mut self, code: u16) {
        for socket in self.sessions.values_mut().filter_map(|session| session.socket.take()) {
            close(&socket, code);
        }
    }

    /// Closes every connection and forgets its session, so that the bot must identify again.
    pub fn end_sessions(&mut self) {
        self.close(4_000);
        self.sessions.clear();
    }

    fn shard_of(&self, server: Option<Id>) -> u64 {
        server.map_or(0, |server| (server >> 22) % self.shards)
    }

    pub fn dispatch(&mut self, server: Option<Id>, kind: &str, data: &Value) {
        let intent = match (kind, server) {
            ("MESSAGE_CREATE", Some(_)) => SERVER_MESSAGES,
            ("MESSAGE_CREATE", None) => PRIVATE_MESSAGES,
            ("GUILD_CREATE" | "GUILD_DELETE", _) => SERVERS,
            _ => 0,
        };
        let session = self.sessions.get_mut(&self.shard_of(server));
        if let Some(session) = session.filter(|session| session.intents & intent == intent) {
            (0..=u8::from(self.stutters)).for_each(|_| session.send(kind, data));
        }
    }
}

impl Session {
    fn send(&mut self, kind: &str, data: &Value) {
        self.sequence += 1;
        let event =
            Frame::text(format!(r#"{{"op":0,"s":{},"t":"{kind}","d":{data}}}"#, self.sequence));
        if let Some(socket) = &self.socket {
            let _ = socket.send(event.clone());
        }
        if self.backlog.len() == BACKLOG {
            self.backlog.pop_front();
        }
        self.backlog.push_back((self.sequence, event));
    }
}

fn close(socket: &Socket, code: u16) {
    let _ = socket.send(Frame::Close(Some(CloseFrame { code, reason: "".into() })));
}

fn signal(socket: &Socket, opcode: u8, data: &Value) {
    let _ = socket.send(Frame::text(json!({ "op": opcode, "d": data }).to_string()));
}

pub async fn connect(State(discord): State<Handle>, upgrade: WebSocketUpgrade) -> Response {
    let outage = discord.change(|world| {
        world.gateway.attempts += 1;
        world.gateway.outage
    });
    match outage {
        Some(Outage::Refusing) => return StatusCode::BAD_GATEWAY.into_response(),
        Some(Outage::Hanging) => std::future::pending().await,
        None => {}
    }
    upgrade.on_upgrade(async move |stream| {
        converse(&discord, stream).await;
        discord.change(|_| ());
    })
}

async fn converse(discord: &Handle, mut stream: WebSocket) {
    let (socket, mut outgoing) = mpsc::unbounded_channel();
    signal(&socket, 10, &json!({ "heartbeat_interval": 41_250 }));
    loop {
        tokio::select! {
            Some(frame) = outgoing.recv() => drop(stream.send(frame).await),
            frame = stream.recv() => match frame {
                Some(Ok(Frame::Text(text))) => {
                    let json: Value = serde_json::from_str(&text).unwrap();
                    discord.change(|world| world.hear(&socket, &json));
                }
                Some(Ok(_)) => {}
                _ => return,
            },
        }
    }
}

impl World {
    fn hear(&mut self, socket: &Socket, json: &Value) {
        let data = &json["d"];
        let token = data["token"].as_str().map(|token| token.trim_start_matches("Bot "));
        match json["op"].as_u64() {
            Some(1) => signal(socket, 11, &Value::Null),
            Some(2 | 6) if token != Some(TOKEN) => close(socket, 4_004),
            Some(2) => self.identify(socket, data),
            Some(6) => self.resume(socket, data),
            _ => {}
        }
    }

    fn identify(&mut self, socket: &Socket, data: &Value) {
        let intents = data["intents"].as_u64().unwrap();
        let (shard, shards) =
            (data["shard"][0].as_u64().unwrap_or(0), data["shard"][1].as_u64().unwrap_or(1));
        for (is_broken, limit, code) in [
            (intents & PRIVILEGED_INTENTS != 0, "a privileged intent was asked for", 4_014),
            (shards != self.gateway.shards, "the number of shards is wrong", 4_011),
            (self.gateway.identifies_left == 0, "the day's identifies are used up", 4_004),
        ] {
            if is_broken {
                self.violations.push(limit.into());
                return close(socket, code);
            }
        }
        let activity = &data["presence"]["activities"][0];
        let shown = if activity["type"] == 4 { &activity["state"] } else { &activity["name"] };
        self.gateway.presence = shown.as_str().map(str::to_owned);
        self.gateway.identifies += 1;
        self.gateway.identifies_left -= 1;
        let id = self.new_id().to_string();
        let servers =
            self.servers.iter().filter(|server| self.gateway.shard_of(Some(**server)) == shard);
        let servers: Vec<_> = servers.copied().collect();
        let ready = json!({
            "v": 10, "user": wire::user(self, BOT), "session_id": id, "shard": [shard, shards],
            "guilds": servers.iter().map(|id| json!({ "id": id.to_string(), "unavailable": true })).collect::<Value>(),
            "resume_gateway_url": format!("ws://{}", self.address), "application": self.portal,
        });
        let mut session = Session {
            id,
            intents,
            socket: Some(socket.clone()),
            sequence: 0,
            backlog: VecDeque::new(),
        };
        session.send("READY", &ready);
        self.gateway.sessions.insert(shard, session);
        for server in servers {
            self.invite_to(server);
        }
    }

    fn resume(&mut self, socket: &Socket, data: &Value) {
        let mut sessions = self.gateway.sessions.values_mut();
        let Some(session) = sessions.find(|session| data["session_id"] == session.id) else {
            return signal(socket, 9, &false.into());
        };
        let seen = data["seq"].as_u64().unwrap();
        for (_, missed) in session.backlog.iter().filter(|(sequence, _)| *sequence > seen) {
            let _ = socket.send(missed.clone());
        }
        session.socket = Some(socket.clone());
        session.send("RESUMED", &json!({}));
        self.gateway.resumes += 1;
    }
}
