//! Live games on the page, from the moment that a move is due until the opponent's socket has it.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{
    sync::watch,
    task::JoinSet,
    time::{Instant, sleep_until},
};

use crate::{
    builds::Build,
    crowd::Waits,
    page::{self, Socket, Table},
    process::{cpu_time, peak_memory},
    rig::make_channels,
    stand_in::{Dama, PAGE_CONFIG, StandIn},
};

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

/// When the moves of one game are due.
#[derive(Clone)]
struct Pace {
    start: watch::Receiver<Option<Instant>>,
    offset: Duration,
    between: Duration,
    plies: usize,
}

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
    let runtime = page::runtime();
    println!("the page");
    for case in CASES {
        let discord = StandIn::start();
        make_channels(&discord);
        let config = format!("log.level = 'info'\nbackup.every_hours = 0\n{PAGE_CONFIG}");
        let mut dama = Dama::prepare(&discord, &config);
        dama.program = Build::today().program;
        let tables = page::begin_games(&dama.data_folder(), case.games, "30+5");
        dama.resume();
        runtime.block_on(case.measure(&dama, tables));
    }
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
                let mut socket = Socket::open(address, &table.route, Some(sign_in)).await;
                let board = socket.next_board().await;
                players.spawn(socket.follow(board, pace(game)));
            }
        }
        for _ in 0..self.watchers {
            let mut socket = Socket::open(address, &tables[0].route, None).await;
            let board = socket.next_board().await;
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
    async fn next_board(&mut self) -> Board {
        loop {
            let Received { screen, refusal } = self.receive().await.unwrap();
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
