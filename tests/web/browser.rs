//! What the page does on its socket, and the bot that it talks to.

use std::{
    net::{SocketAddr, TcpListener, TcpStream},
    time::{SystemTime, UNIX_EPOCH},
};

use data_encoding::HEXLOWER;
use ring::hmac;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket, client::IntoClientRequest};

use crate::support::stand_in::{
    self, Dama, PAGE_CONFIG, PATIENCE, SITE, StandIn,
    telegram::{self, GROUP, Telegram, User},
};

/// The real binary, with both chats and the page.
pub struct Site {
    pub dama: Dama,
    pub discord: StandIn,
    pub telegram: Telegram,
}

pub struct Browser {
    pub socket: WebSocket<TcpStream>,
    pub screen: Value,
    pub welcome: Value,
    pub sign_in: Option<String>,
    acts: u64,
}

impl Site {
    pub fn start() -> Self {
        Self::start_with("")
    }

    pub fn start_with(config: &str) -> Self {
        let (discord, telegram) = (StandIn::start(), Telegram::start());
        let config = format!("{PAGE_CONFIG}\ntelegram.flood_limits = false\n{config}");
        let dama = Dama::prepare_for(Some(&discord), Some(&telegram), &config).started(None);
        Self { dama, discord, telegram }
    }

    pub fn address(&self) -> SocketAddr {
        self.dama.page_address()
    }

    pub fn open(&self, route: &str, sign_in: Option<&str>) -> Browser {
        Browser::open(self.address(), SITE, route.trim_start_matches(SITE), sign_in)
    }

    /// Someone on Telegram opens the Mini App, and there their most urgent game.
    pub fn launch(&self, user: &User) -> Browser {
        let mut browser = self.open(&launch_route(user, telegram::TOKEN, 0), None);
        if let Some(route) = browser.block("list")["items"][0]["route"].as_str().map(str::to_owned)
        {
            browser.go_to(&route);
        }
        browser
    }

    /// Alice has White against Bob, in the group.
    pub fn game(&self, options: &str) -> [User; 2] {
        let [alice, bob] = ["Alice", "Bob"].map(|name| self.telegram.user(name).in_group(GROUP));
        for user in [&alice, &bob] {
            user.in_private().say("/start");
        }
        alice.write_reply(Some(&bob.write("Anyone?")), &format!("/play colour:white {options}"));
        bob.accept(&bob.reads("challenges you"));
        [alice, bob]
    }
}

/// A free address, and the configuration that makes it the page's public one.
pub fn on_loopback() -> (SocketAddr, String) {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    (address, format!("web.listen = '{address}'\nweb.public_url = 'http://{address}'"))
}

/// Where a guest takes up the invitation on this card from Discord.
pub fn invitation_route(card: &stand_in::Message) -> String {
    let is_code = |part: &&str| part.len() > 16 && part.chars().all(char::is_alphanumeric);
    format!("/join#code={}", card.content.split('`').find(is_code).unwrap())
}

/// The address at which Telegram opens the Mini App, signed `age` seconds ago.
pub fn launch_route(user: &User, bot_token: &str, age: u64) -> String {
    let sign = |key: &[u8], text: &str| {
        hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, key), text.as_bytes())
    };
    let date = (SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs() - age).to_string();
    let person = json!({ "id": user.id, "first_name": "Someone" }).to_string();
    let hash =
        sign(sign(b"WebAppData", bot_token).as_ref(), &format!("auth_date={date}\nuser={person}"));
    let query = |pairs: &[(&str, &str)]| {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish()
    };
    let launch = query(&[
        ("user", &person),
        ("auth_date", &date),
        ("hash", &HEXLOWER.encode(hash.as_ref())),
    ]);
    format!("/#{}", query(&[("tgWebAppData", &launch), ("tgWebAppVersion", "9.0")]))
}

/// The status of the refusal, if it is refused.
pub fn connect(address: SocketAddr, host: &str, origin: &str) -> Result<WebSocket<TcpStream>, u16> {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let mut request = format!("ws://{host}/socket").into_client_request().unwrap();
    request.headers_mut().insert("origin", origin.parse().unwrap());
    match tungstenite::client(request, stream) {
        Ok((socket, _)) => Ok(socket),
        Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(answer))) => {
            Err(answer.status().as_u16())
        }
        Err(error) => panic!("{error}"),
    }
}

/// Rich text, as it is read.
pub fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(parts) => parts.iter().map(plain).collect(),
        Value::Object(part) => part.values().map(plain).collect(),
        _ => String::new(),
    }
}

impl Browser {
    pub fn open(address: SocketAddr, origin: &str, route: &str, sign_in: Option<&str>) -> Self {
        let mut browser = Self::greet(address, origin, route, sign_in);
        browser.wait_for(|screen| !screen.is_null());
        browser
    }

    /// Says hello, and waits for nothing.
    pub fn greet(address: SocketAddr, origin: &str, route: &str, sign_in: Option<&str>) -> Self {
        let socket = connect(address, &address.to_string(), origin).unwrap();
        let (screen, welcome) = Default::default();
        let mut browser =
            Self { socket, screen, welcome, sign_in: sign_in.map(Into::into), acts: 0 };
        browser.send(
            &json!({ "type": "hello", "route": route, "signIn": sign_in, "languages": ["en-GB"] }),
        );
        browser
    }

    pub fn send(&mut self, message: &Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    /// The next message, or the code with which the socket was closed.
    pub fn receive(&mut self) -> Result<Value, u16> {
        let message: Value = match self.socket.read() {
            Ok(Message::Text(text)) => serde_json::from_str(&text).unwrap(),
            Ok(Message::Close(frame)) => return Err(frame.map_or(0, |it| it.code.into())),
            Ok(_) => return Ok(Value::Null),
            Err(error) => panic!("{error}, at {:#}", self.screen),
        };
        match message["type"].as_str().unwrap() {
            "screen" => self.screen = message["screen"].clone(),
            "welcome" => self.welcome = message.clone(),
            "signIn" => self.sign_in = message["token"].as_str().map(Into::into),
            _ => {}
        }
        Ok(message)
    }

    pub fn close_code(&mut self) -> u16 {
        std::iter::repeat_with(|| self.receive().err()).flatten().next().unwrap()
    }

    #[track_caller]
    pub fn wait_for(&mut self, fits: impl Fn(&Value) -> bool) -> &mut Self {
        let start = std::time::Instant::now();
        while !fits(&self.screen) {
            assert!(start.elapsed() < PATIENCE, "waited in vain at {:#}", self.screen);
            self.receive().unwrap();
        }
        self
    }

    #[track_caller]
    pub fn reads(&mut self, words: &str) -> &mut Self {
        self.wait_for(|screen| plain(&screen["panel"]).contains(words))
    }

    /// Returns once the bot has dealt with all that was sent.
    pub fn sync(&mut self) {
        self.send(&json!({ "type": "ping" }));
        while self.receive().unwrap()["type"] != "pong" {}
    }

    pub fn go_to(&mut self, route: &str) -> &mut Self {
        self.send(&json!({ "type": "open", "route": route }));
        self.sync();
        self
    }

    pub fn route(&self) -> String {
        plain(&self.screen["route"])
    }

    /// The first block of this type, or null.
    pub fn block(&self, kind: &str) -> &Value {
        self.screen["panel"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["type"] == kind)
            .unwrap_or(&Value::Null)
    }

    /// Sends an act with the fields of `rest`, and returns the refusal if there is one.
    pub fn act(&mut self, action: &Value, mut rest: Value) -> Option<String> {
        self.acts += 1;
        (rest["type"], rest["id"], rest["action"]) =
            ("act".into(), self.acts.into(), action.clone());
        self.send(&rest);
        let done = std::iter::repeat_with(|| self.receive().unwrap())
            .find(|it| it["type"] == "done")
            .unwrap();
        assert_eq!(done["id"], self.acts);
        (!done["refusal"].is_null()).then(|| plain(&done["refusal"]))
    }

    /// Waits for its turn, and tries a move such as `e3-e4`.
    #[track_caller]
    pub fn try_move(&mut self, route: &str) -> Option<String> {
        let action =
            self.wait_for(|it| it["board"]["turn"].is_object()).screen["board"]["turn"]["action"]
                .clone();
        self.act(
            &action,
            json!({ "squares": route.split(['-', 'x']).collect::<Vec<_>>(), "thought": 0 }),
        )
    }

    #[track_caller]
    pub fn play(&mut self, route: &str) {
        assert_eq!(self.try_move(route), None);
    }

    /// Waits for a button whose label ends in this way, and presses it. Returns the refusal, if any.
    #[track_caller]
    pub fn submit(&mut self, label: &str, fields: &Value) -> Option<String> {
        let find = |screen: &Value| {
            let blocks = screen["panel"].as_array()?.iter();
            let mut buttons = blocks.flat_map(|it| {
                it["buttons"].as_array().into_iter().flatten().chain([&it["submit"]])
            });
            buttons.find(|it| plain(&it["label"]).ends_with(label)).cloned()
        };
        let button = find(&self.wait_for(|screen| find(screen).is_some()).screen).unwrap();
        if let Some(route) = button["route"].as_str() {
            self.go_to(route);
            return None;
        }
        self.act(&button["action"], json!({ "fields": fields }))
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) -> &mut Self {
        assert_eq!(self.submit(label, &json!({})), None);
        self
    }
}
