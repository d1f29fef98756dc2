//! Live games on the page, from the moment that a move is due until the opponent's socket has it.

use std::{net::SocketAddr, path::Path, time::Duration};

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
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{
    net::TcpStream,
    sync::watch,
    task::JoinSet,
    time::{Instant, sleep_until},
};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig},
};

use crate::{
    crowd::Waits,
    process::{cpu_time, peak_memory},
    rig::make_channels,
    stand_in::{Dama, StandIn},
};

const SITE: &str = "https://dama.test";

struct Case {
    games: usize,
    /// Of the first game.
    watchers: usize,
    moves_a_second: f64,
    plies: usize,
}

const CASES: [Case; 4] = [
    Case { games: 1, watchers: 0, moves_a_second: 3.0, plies: 30 },
    Case { games: 1, watchers: 2_000, moves_a_second: 3.0, plies: 30 },
    Case { games: 5_000, watchers: 0, moves_a_second: 1_000.0, plies: 4 },
    Case { games: 5_000, watchers: 0, moves_a_second: 2_000.0, plies: 8 },
];

/// A game's address, and the sign-ins of White and Black.
struct Table {
    route: String,
    sign_ins: [String; 2],
}

/// When the moves of one game are due.
#[derive(Clone)]
struct Pace {
    start: watch::Receiver<Option<Instant>>,
    offset: Duration,
    between: Duration,
    plies: usize,
}

struct Socket(WebSocketStream<TcpStream>);

#[derive(Deserialize)]
struct Received {
    screen: Option<Screen>,
    refusal: Option<Value>,
}

#[derive(Deserialize)]
struct Screen {
    board: Board,
}

#[derive(Deserialize)]
struct Board {
    ply: usize,
    turn: Option<Turn>,
}

#[derive(Deserialize)]
struct Turn {
    legal: Vec<Legal>,
    action: Value,
}

#[derive(Deserialize)]
struct Legal {
    squares: Vec<String>,
}

pub fn run() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    println!("the page");
    for case in CASES {
        let discord = StandIn::start();
        make_channels(&discord);
        let config = format!(
            "log.level = 'info'\nbackup.every_hours = 0\nweb.listen = '127.0.0.1:0'\nweb.public_url = '{SITE}'"
        );
        let mut dama = Dama::prepare(&discord, &config);
        let tables = begin_games(&dama.data_folder(), case.games);
        dama.resume();
        runtime.block_on(case.measure(&dama, tables));
    }
}

/// Live games between members of Discord servers.
fn begin_games(folder: &Path, count: usize) -> Vec<Table> {
    let service = Service::open(folder, Options::default()).unwrap();
    let addresses = Addresses::open(&service, SITE).unwrap();
    let proposal = Proposal {
        colour: Some(Colour::White),
        rules: RuleSet::default(),
        position: None,
        time_control: TimeControl::Clock("30+5".parse().unwrap()),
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

impl Case {
    async fn measure(&self, dama: &Dama, tables: Vec<Table>) {
        let (address, (begin, start)) = (dama.page_address(), watch::channel(None));
        let between = Duration::from_secs_f64(self.games as f64 / self.moves_a_second);
        let pace = |game: usize| Pace {
            start: start.clone(),
            offset: between * game as u32 / self.games as u32,
            between,
            plies: self.plies,
        };
        let [mut players, mut watchers] = [(); 2].map(|()| JoinSet::new());
        for (game, table) in tables.iter().enumerate() {
            for sign_in in &table.sign_ins {
                let (socket, board) = Socket::open(address, &table.route, Some(sign_in)).await;
                players.spawn(socket.follow(board, pace(game)));
            }
        }
        for _ in 0..self.watchers {
            let (socket, board) = Socket::open(address, &tables[0].route, None).await;
            watchers.spawn(socket.follow(board, pace(0)));
        }

        let before = cpu_time(dama.process_id());
        begin.send_replace(Some(Instant::now() + Duration::from_secs(1)));
        // The sockets stay open until all are done, or the chat would begin to catch up on their games.
        let (players, watchers) = (players.join_all().await, watchers.join_all().await);
        let each =
            cpu_time(dama.process_id()).saturating_sub(before) / (self.games * self.plies) as u32;

        println!(
            "  {} sockets, {} moves a second",
            2 * self.games + self.watchers,
            self.moves_a_second
        );
        for (who, sockets) in [("opponents", &players), ("watchers", &watchers)] {
            let mut waits: Vec<_> = sockets.iter().flat_map(|(_, waits)| waits).copied().collect();
            waits.sort();
            if !waits.is_empty() {
                println!("    {who}: {}", Waits(waits));
            }
        }
        let memory = peak_memory(dama.process_id());
        println!("    {each:.2?} of processor time a move, {memory} MB of memory at most");
    }
}

impl Pace {
    /// When the move after `ply` others is due.
    async fn due(&self, ply: usize) -> Instant {
        let start = self.start.clone().wait_for(Option::is_some).await.unwrap().unwrap();
        start + self.offset + self.between * ply as u32
    }
}

impl Socket {
    /// Returns once the page has its first board.
    async fn open(address: SocketAddr, route: &str, sign_in: Option<&str>) -> (Self, Board) {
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
        let board = socket.next_board().await;
        (socket, board)
    }

    async fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).await.unwrap();
    }

    async fn next_board(&mut self) -> Board {
        loop {
            let text = match self.0.next().await.unwrap().unwrap() {
                Message::Text(text) => text,
                Message::Close(reason) => panic!("closed: {reason:?}"),
                _ => continue,
            };
            let Received { screen, refusal } = serde_json::from_str(&text).unwrap();
            assert_eq!(refusal, None);
            if let Some(screen) = screen {
                return screen.board;
            }
        }
    }

    /// Plays when it is its turn, and returns how long each of the others' moves took to arrive.
    async fn follow(mut self, mut board: Board, pace: Pace) -> (Self, Vec<Duration>) {
        let (mut waits, mut is_own_move) = (Vec::new(), false);
        while board.ply < pace.plies {
            let ply = board.ply;
            let until_due = async { sleep_until(pace.due(ply).await).await };
            tokio::select! {
                next = self.next_board() => board = next,
                () = until_due, if board.turn.is_some() && !is_own_move => {
                    let Turn { legal, action } = board.turn.take().unwrap();
                    let squares = &legal[ply * 7 % legal.len()].squares;
                    self.send(json!({ "type": "act", "id": ply, "action": action, "squares": squares })).await;
                    is_own_move = true;
                }
            }
            if board.ply > ply && !std::mem::take(&mut is_own_move) {
                waits.push(pace.due(board.ply - 1).await.elapsed());
            }
        }
        (self, waits)
    }
}
