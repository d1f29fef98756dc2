//! The bot, the stand-in, and a copy of a seeded store.

use std::{
    io::{Read, Write},
    net::TcpStream,
    time::Instant,
};

use dama::synthetic;

use crate::{
    builds::{Build, Store},
    crowd::Crowd,
    process,
    stand_in::{Dama, Handle, StandIn, telegram},
};

/// The defaults, but for the backups, which have a part of their own.
pub const CONFIG: &str = "log.level = 'info'\nlimits.requests_per_second = 5\n\
                      http.listen = '127.0.0.1:0'\nbackup.every_hours = 0";

pub struct Rig {
    pub dama: Dama,
    pub crowd: Crowd,
    pub discord: StandIn,
}

impl Rig {
    pub fn start(build: &Build, games: u64) -> Self {
        let mut rig = Self::prepare(build, games, None, CONFIG);
        println!("{}: start, with {games} open games", build.name);
        rig.resume();
        rig
    }

    /// The bot is not started yet.
    pub fn prepare(
        build: &Build,
        games: u64,
        telegram: Option<&telegram::Handle>,
        config: &str,
    ) -> Self {
        let discord = StandIn::start();
        make_channels(&discord);
        let mut dama = Dama::prepare_for(Some(&discord), telegram, config);
        dama.program.clone_from(&build.program);
        build.copy_store(Store::of_open_games(games), &dama.data_folder());
        Self { dama, crowd: Crowd::new(&discord, games), discord }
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
