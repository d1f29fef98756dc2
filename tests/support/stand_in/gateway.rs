//! The gateway: sessions that are identified, fed with events, dropped and resumed.

use std::{
    collections::{HashMap, VecDeque},
    time::{Duration, Instant},
};

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message as Frame, WebSocket},
    },
    http::{StatusCode, Uri},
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

/// How many frames a connection may send in a minute.
const FRAMES_PER_MINUTE: usize = 120;
/// The path of `resume_gateway_url`, which on Discord is a host of its own.
pub const RESUME_PATH: &str = "/resume/";

type Socket = UnboundedSender<Frame>;

/// One of the bot's connections.
struct Connection {
    socket: Socket,
    is_at_resume_url: bool,
    /// When the bot sent each frame of the last minute.
    sent: VecDeque<Instant>,
}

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
    /// Whether `resume_gateway_url` answers 502.
    pub refuses_resume_url: bool,
    /// Whether the last try at `resume_gateway_url` failed. Only then may the bot resume elsewhere.
    resume_url_failed: bool,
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
    /// The connections on which nothing passes in either direction.
    silent: Vec<Socket>,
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
            refuses_resume_url: false,
            resume_url_failed: false,
            silent: Vec::new(),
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

    /// The connection that serves this server dies without a sign. Its session can be resumed.
    pub fn fall_silent(&mut self, server: Id) {
        let session = self.sessions.get_mut(&self.shard_of(Some(server))).unwrap();
        self.silent.extend(session.socket.take());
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

pub async fn connect(
    State(discord): State<Handle>,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Response {
    let is_at_resume_url = uri.path() == RESUME_PATH;
    let outage = discord.change(|world| {
        if !uri.query().is_some_and(|query| query.split('&').any(|pair| pair == "v=10")) {
            world.violations.push(format!("{uri} does not name the gateway's version"));
        }
        world.gateway.attempts += 1;
        let is_refused = is_at_resume_url && world.gateway.refuses_resume_url;
        let outage = world.gateway.outage.or(is_refused.then_some(Outage::Refusing));
        if is_at_resume_url {
            world.gateway.resume_url_failed = outage.is_some();
        }
        outage
    });
    match outage {
        Some(Outage::Refusing) => return StatusCode::BAD_GATEWAY.into_response(),
        Some(Outage::Hanging) => std::future::pending().await,
        None => {}
    }
    upgrade.on_upgrade(async move |stream| {
        converse(&discord, stream, is_at_resume_url).await;
        discord.change(|_| ());
    })
}

async fn converse(discord: &Handle, mut stream: WebSocket, is_at_resume_url: bool) {
    let (socket, mut outgoing) = mpsc::unbounded_channel();
    signal(&socket, 10, &json!({ "heartbeat_interval": 41_250 }));
    let mut connection = Connection { socket, is_at_resume_url, sent: VecDeque::new() };
    loop {
        tokio::select! {
            Some(frame) = outgoing.recv() => drop(stream.send(frame).await),
            frame = stream.recv() => match frame {
                Some(Ok(frame)) => discord.change(|world| world.hear(&mut connection, &frame)),
                _ => return,
            },
        }
    }
}

impl World {
    fn hear(&mut self, connection: &mut Connection, frame: &Frame) {
        let Connection { socket, is_at_resume_url, sent } = connection;
        if self.gateway.silent.iter().any(|silent| silent.same_channel(socket)) {
            return;
        }
        let json: Value = match frame {
            Frame::Text(text) => serde_json::from_str(text).unwrap(),
            // These two codes end the session, and the bot shows as offline.
            Frame::Close(Some(CloseFrame { code: 1_000 | 1_001, .. })) => {
                let is_its = |it: &Session| it.socket.iter().any(|its| its.same_channel(socket));
                return self.gateway.sessions.retain(|_, session| !is_its(session));
            }
            _ => return,
        };
        sent.retain(|at| at.elapsed() < Duration::from_mins(1));
        sent.push_back(Instant::now());
        if sent.len() > FRAMES_PER_MINUTE {
            self.violations.push("the gateway got too many frames in a minute".into());
            return close(socket, 4_008);
        }
        let data = &json["d"];
        let token = data["token"].as_str().map(|token| token.trim_start_matches("Bot "));
        match json["op"].as_u64() {
            Some(1) => signal(socket, 11, &Value::Null),
            Some(2 | 6) if token != Some(TOKEN) => close(socket, 4_004),
            Some(2) => {
                if *is_at_resume_url {
                    self.violations.push("a new session began at resume_gateway_url".into());
                }
                self.identify(socket, data);
            }
            Some(6) => {
                if !*is_at_resume_url && !self.gateway.resume_url_failed {
                    self.violations.push("a resume did not go to resume_gateway_url".into());
                }
                self.resume(socket, data);
            }
            _ => {}
        }
    }

    fn identify(&mut self, socket: &Socket, data: &Value) {
        let intents = data["intents"].as_u64().unwrap();
        let (shard, shards) =
            (data["shard"][0].as_u64().unwrap_or(0), data["shard"][1].as_u64().unwrap_or(1));
        if shards != self.gateway.shards {
            return close(socket, 4_011);
        }
        for (is_broken, limit, code) in [
            (intents & PRIVILEGED_INTENTS != 0, "a privileged intent was asked for", 4_014),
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
            "resume_gateway_url": format!("ws://{}{RESUME_PATH}", self.address), "application": self.portal,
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
