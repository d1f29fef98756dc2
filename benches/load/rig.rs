//! The bot, the stand-in, and a copy of a seeded store.

use std::{
    fs,
    io::{Read, Write},
    net::TcpStream,
    path::{Path, PathBuf},
    process::Command,
    time::Instant,
};

use dama::synthetic::{self, Sandbox};

use crate::{
    crowd::Crowd,
    process,
    stand_in::{Dama, Handle, StandIn},
};

/// The defaults, but for the backups, which have a part of their own.
const CONFIG: &str = "log.level = 'info'\nlimits.requests_per_second = 5\n\
                      http.listen = '127.0.0.1:0'\nbackup.every_hours = 0";

pub struct Rig {
    pub dama: Dama,
    pub crowd: Crowd,
    pub discord: StandIn,
}

impl Rig {
    pub fn start(games: u64) -> Self {
        let discord = StandIn::start();
        make_channels(&discord);
        let dama = Dama::prepare(&discord, CONFIG);
        copy_seeded_store(games, &dama.data_folder());
        let mut rig = Self { dama, crowd: Crowd::new(&discord, games), discord };
        println!("start, with {games} open games");
        rig.resume();
        rig
    }

    /// Starts the bot, and times it until it has answered a move.
    pub fn resume(&mut self) {
        let began = Instant::now();
        self.dama.resume();
        self.crowd.next_move().answer();
        println!("  {:.2?} until the first move is answered", began.elapsed());
        self.print_memory();
    }

    pub fn print_memory(&self) {
        println!("  {} MB of memory at most", process::peak_memory(self.dama.process_id()));
    }

    /// A way to read one of the bot's metrics.
    pub fn gauge(&self, name: &'static str) -> impl Fn() -> u64 + use<> {
        let line = self.dama.logs("Serving /healthz");
        let address = line.rsplit_once("address=").unwrap().1.to_owned();
        move || {
            let (mut stream, mut page) = (TcpStream::connect(&address).unwrap(), String::new());
            stream.write_all(b"GET /metrics HTTP/1.0\r\n\r\n").unwrap();
            stream.read_to_string(&mut page).unwrap();
            page.lines()
                .find_map(|line| line.strip_prefix(name)?.rsplit(' ').next()?.parse().ok())
                .unwrap()
        }
    }
}

pub fn make_channels(discord: &Handle) {
    let mut world = discord.world();
    world.keeps_history = false;
    world.excuses_a_busy_machine = false;
    for game in 0..synthetic::CHANNELS {
        let server = synthetic::server_of(game);
        world.servers.insert(server);
        let made = world.add_channel(server, "dama");
        let channel = world.channels.remove(&made).unwrap();
        world.channels.insert(synthetic::channel_of(game), channel);
    }
}

/// Seeding takes long, so its result is kept under `target` for the next run.
pub fn copy_seeded_store(games: u64, to: &Path) {
    let seeded = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("load-{games}"));
    if !seeded.exists() {
        eprintln!("Seeding {}", seeded.display());
        let unfinished = seeded.with_extension("unfinished");
        let _ = fs::remove_dir_all(&unfinished);
        Sandbox::open(&unfinished).unwrap().seed(games).unwrap();
        fs::rename(unfinished, &seeded).unwrap();
    }
    assert!(Command::new("cp").arg("-r").args([&seeded, to]).status().unwrap().success());
    // Or the bot's first flush would pay for the copy.
    assert!(Command::new("sync").arg("--file-system").arg(to).status().unwrap().success());
}
