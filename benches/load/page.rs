//! Games for the page, and its socket.

use std::{net::SocketAddr, path::Path};

use dama::{
    model::{ChannelId, Platform, ServerId, UserId},
    rules::{Colour, RuleSet},
    service::{
        Addresses, Audience, Caller, Options, Service, Target, TimeControl,
        challenges::{self, Proposal},
        sign_ins,
    },
    synthetic,
};
use futures_util::{SinkExt, StreamExt};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::{
    net::TcpStream,
    runtime::{self, Runtime},
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig},
};

use crate::stand_in::SITE;

/// A game's address, and the sign-ins of White and Black.
pub struct Table {
    pub route: String,
    pub sign_ins: [String; 2],
}

pub struct Socket(WebSocketStream<TcpStream>);

pub fn runtime() -> Runtime {
    runtime::Builder::new_current_thread().enable_all().build().unwrap()
}

/// Live games between members of Discord servers.
pub fn begin_games(folder: &Path, count: usize, clock: &str) -> Vec<Table> {
    let service = Service::open(folder, Options::default()).unwrap();
    let addresses = Addresses::open(&service, SITE).unwrap();
    let proposal = Proposal {
        colour: Some(Colour::White),
        rules: RuleSet::default(),
        position: None,
        time_control: TimeControl::Clock(clock.parse().unwrap()),
        rated: true,
    };
    let begin = |number: u64| {
        let [white, black] = [1, 2].map(|seat| {
            let user = UserId::new(Platform::Discord, 2 * number + seat);
            let mut caller = Caller::in_private(user, &format!("Player {}", 2 * number + seat));
            caller.origin.channel =
                ChannelId::new(Platform::Discord, synthetic::channel_of(number));
            caller.origin.server =
                Some(ServerId::new(Platform::Discord, synthetic::server_of(number)));
            caller.origin.members = Audience::Everyone;
            caller
        });
        let issued =
            service.act(&white, |it| challenges::issue(it, Some(&black.person), proposal, false));
        let id = issued.unwrap().game.id;
        service.act(&black, |session| challenges::accept(session, id)).unwrap();
        let sign_in =
            |who: Caller| service.act(&who, |it| sign_ins::admit(it.txn, &who.person)).unwrap().1;
        Table { route: addresses.path(Target::Game(id)), sign_ins: [white, black].map(sign_in) }
    };
    (0..count as u64).map(begin).collect()
}

impl Socket {
    pub async fn open(address: SocketAddr, route: &str, sign_in: Option<&str>) -> Self {
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let mut request = format!("ws://{address}/socket").into_client_request().unwrap();
        request.headers_mut().insert("origin", SITE.parse().unwrap());
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let mut socket =
            Self(client_async_with_config(request, stream, Some(config)).await.unwrap().0);
        socket
            .send(json!({ "type": "hello", "route": route, "signIn": sign_in, "languages": [] }))
            .await;
        socket
    }

    pub async fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).await.unwrap();
    }

    /// None once it is closed.
    pub async fn receive<T: DeserializeOwned>(&mut self) -> Option<T> {
        loop {
            if let Message::Text(text) = self.0.next().await?.ok()? {
                return Some(serde_json::from_str(&text).unwrap());
            }
        }
    }
}
