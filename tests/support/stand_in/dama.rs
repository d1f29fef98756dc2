//! The bot under test. It is given a token only for a platform whose `api_base` is a stand-in.

use std::{
    fs::{self, File},
    path::PathBuf,
    process::{Child, Command, ExitStatus, Stdio},
    sync::Arc,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use dama::cli::serve::{Server, Tokens};
use tempfile::TempDir;
use tokio::sync::oneshot;

use super::{Call, Handle, PATIENCE, TOKEN, TestClock, telegram};

/// Tests play faster than people, so the limit on requests is off unless a test sets it.
const USUAL_CONFIG: &str =
    "limits.requests_per_second = 0\nengine.threads = 1\nlog.level = 'debug'";

/// The page's public address, which nothing is ever sent to, and the lines that turn the page on.
pub const SITE: &str = "https://dama.test";
pub const PAGE_CONFIG: &str = "web.listen = '127.0.0.1:0'\nweb.public_url = 'https://dama.test'";

pub struct Dama {
    /// The binary, which is the one that cargo built unless a benchmark sets another.
    pub program: PathBuf,
    discord: Option<Handle>,
    telegram: Option<telegram::Handle>,
    folder: TempDir,
    /// With a clock, it runs in the test's process; without, it is the real binary.
    clock: Option<Arc<TestClock>>,
    running: Option<Running>,
}

enum Running {
    Process(Child),
    Thread(oneshot::Sender<()>, JoinHandle<()>),
}

impl Dama {
    /// Runs the real binary on a new store, and waits until it is online.
    pub fn start(discord: &Handle) -> Self {
        Self::start_with(discord, "")
    }

    /// `config` has lines with dotted keys, such as `games.quiet_plies_to_draw = 4`.
    pub fn start_with(discord: &Handle, config: &str) -> Self {
        Self::prepare(discord, config).started(None)
    }

    /// Runs the same server in this process, on a clock that the test moves.
    pub fn start_on(discord: &Handle, clock: &Arc<TestClock>) -> Self {
        Self::prepare(discord, "").started(Some(clock))
    }

    /// Makes the folder and the configuration, and starts nothing.
    pub fn prepare(discord: &Handle, config: &str) -> Self {
        Self::prepare_for(Some(discord), None, config)
    }

    /// Runs the real binary with Telegram alone.
    pub fn start_telegram(telegram: &telegram::Handle, config: &str) -> Self {
        Self::prepare_for(None, Some(telegram), config).started(None)
    }

    /// Starts what has been prepared: on a clock in this process, or else as the real binary.
    pub fn started(mut self, clock: Option<&Arc<TestClock>>) -> Self {
        self.clock = clock.cloned();
        if let (Some(discord), Some(clock)) = (&self.discord, clock) {
            discord.world().clock = clock.clone();
        }
        self.resume();
        self
    }

    pub fn prepare_for(
        discord: Option<&Handle>,
        telegram: Option<&telegram::Handle>,
        config: &str,
    ) -> Self {
        let dama = Self {
            program: env!("CARGO_BIN_EXE_dama").into(),
            discord: discord.cloned(),
            telegram: telegram.cloned(),
            folder: TempDir::new().unwrap(),
            clock: None,
            running: None,
        };
        dama.configure(config);
        dama
    }

    /// Sets the configuration of the next start.
    pub fn configure(&self, config: &str) {
        let is_unset = |line: &&str| !config.contains(line.split(' ').next().unwrap());
        let usual: Vec<_> = USUAL_CONFIG.lines().filter(is_unset).collect();
        let discord =
            self.discord.iter().map(|it| format!("discord.api_base = '{}'\n", it.api_base()));
        let telegram =
            self.telegram.iter().map(|it| format!("telegram.api_base = '{}'\n", it.api_base()));
        let bases: String = discord.chain(telegram).collect();
        let text = format!("{bases}{}\n{config}", usual.join("\n"));
        fs::write(self.path("config.toml"), text).unwrap();
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn data_folder(&self) -> PathBuf {
        self.path("data")
    }

    /// `dama serve` or `dama doctor`, with this configuration, this store and the right token.
    pub fn command(&self, subcommand: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.arg(subcommand).arg("--config").arg(self.path("config.toml"));
        command.arg("--data").arg(self.data_folder()).envs(self.tokens()).stdin(Stdio::null());
        command
    }

    fn tokens(&self) -> [(&'static str, &'static str); 2] {
        [
            ("DISCORD_TOKEN", self.discord.as_ref().map_or("", |_| TOKEN)),
            ("TELEGRAM_TOKEN", self.telegram.as_ref().map_or("", |_| telegram::TOKEN)),
        ]
    }

    /// Starts it on the store that it has, and waits until it is online.
    #[track_caller]
    pub fn resume(&mut self) {
        let registered =
            |world: &super::World| world.traffic.served.get(&Call::RegisterCommands).copied();
        let before = self.discord.as_ref().and_then(|discord| registered(&discord.world()));
        self.telegram.iter().for_each(|telegram| telegram.world().commands.clear());
        self.launch();
        if let Some(discord) = &self.discord {
            discord.wait_until("the bot to come online", |world| {
                registered(world) > before.max(Some(0))
                    && world.gateway.connected_shards() == world.gateway.shards
            });
        }
        if let Some(telegram) = &self.telegram {
            // Three scopes, each for five language codes and for none.
            telegram.wait_until("the lists of commands", |world| world.commands.len() == 18);
        }
        if let Some(clock) = &self.clock {
            // Time that passes before the timers have seen the connection would count as downtime.
            clock.await_connection();
        }
    }

    /// Starts it, and waits for nothing.
    pub fn launch(&mut self) {
        assert!(self.running.is_none(), "it is running already");
        let Some(clock) = self.clock.clone() else {
            let log = File::options().create(true).append(true).open(self.path("log")).unwrap();
            // The shell becomes the bot, for which a write past `fill_the_disk` then only fails.
            let serve = self.command("serve");
            let mut shell = Command::new("sh");
            shell
                .args(["-c", "trap '' XFSZ; exec \"$@\"", "sh"])
                .arg(serve.get_program())
                .args(serve.get_args());
            shell.envs(self.tokens()).stdin(Stdio::null()).stderr(log);
            self.running = Some(Running::Process(shell.spawn().unwrap()));
            return;
        };
        let config = fs::read_to_string(self.path("config.toml")).unwrap();
        let (tokens, data_folder, metrics) = (self.tokens(), self.data_folder(), clock.watch());
        let (stop, mut stopped) = oneshot::channel();
        let run = move || {
            // The threads of the last run may still be letting go of the store.
            let ended = poll("the store to be free", || {
                let [discord, telegram] = tokens.map(|(_, token)| token.to_owned());
                let server = Server {
                    config: config.parse().unwrap(),
                    tokens: Tokens { discord, telegram },
                    data_folder: data_folder.clone(),
                    clock: clock.clone(),
                    seed: 1,
                    metrics: metrics.clone(),
                };
                let ended = server.run_until(async { (&mut stopped).await.unwrap_or_default() });
                let is_locked =
                    ended.as_ref().is_err_and(|it| it.to_string().contains("Another dama"));
                (!is_locked).then_some(ended)
            });
            ended.unwrap();
        };
        self.running = Some(Running::Thread(stop, thread::spawn(run)));
    }

    pub fn process_id(&self) -> u32 {
        let Some(Running::Process(child)) = &self.running else { panic!("there is no process") };
        child.id()
    }

    /// Sends a signal such as `TERM`.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process_id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// From now on, the process can write to no file. It takes Linux's `prlimit`.
    pub fn fill_the_disk(&self) {
        let process = self.process_id().to_string();
        assert!(
            Command::new("prlimit")
                .args(["--fsize=0", "--pid", &process])
                .status()
                .unwrap()
                .success()
        );
    }

    /// Waits for the process to end.
    #[track_caller]
    pub fn exit_status(&mut self) -> ExitStatus {
        let Some(Running::Process(child)) = &mut self.running else {
            panic!("there is no process")
        };
        let status = poll("the bot to exit", || child.try_wait().unwrap());
        self.running = None;
        status
    }

    /// Asks it to stop, and waits until it has.
    #[track_caller]
    pub fn stop(&mut self) {
        if self.clock.is_some() {
            return self.kill();
        }
        self.signal("TERM");
        assert!(self.exit_status().success());
    }

    /// `kill -9`. In the test's own process, it can only be asked to stop.
    pub fn kill(&mut self) {
        match self.running.take() {
            Some(Running::Process(mut child)) => drop((child.kill(), child.wait())),
            Some(Running::Thread(stop, thread)) => {
                drop(stop);
                assert!(thread.join().is_ok() || thread::panicking(), "the server failed");
            }
            None => {}
        }
    }

    #[track_caller]
    pub fn kill_and_restart(&mut self) {
        self.kill();
        self.resume();
    }

    /// What the real binary has logged, in all its runs.
    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap_or_default()
    }

    /// Where it serves the page.
    pub fn page_address(&self) -> std::net::SocketAddr {
        let line = self.logs("Serving the page");
        line.split("address=").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap()
    }

    /// Waits for a line of the log that has these words.
    #[track_caller]
    pub fn logs(&self, words: &str) -> String {
        poll(words, || self.log().lines().rfind(|line| line.contains(words)).map(str::to_owned))
    }
}

impl Drop for Dama {
    fn drop(&mut self) {
        self.kill();
        let log = self.log();
        if thread::panicking() {
            return eprintln!("{log}");
        }
        assert!(!log.contains("secret-token"), "a token is in the log:\n{log}");
        assert!(!log.contains("#link="), "a link that signs in is in the log:\n{log}");
        assert!(!log.contains("panicked"), "the bot has panicked:\n{log}");
    }
}

/// Waits for something outside the stand-in, of which it is not told.
#[track_caller]
pub fn poll<T>(what: &str, mut find: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = find() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "waited in vain for {what}");
        thread::sleep(Duration::from_millis(10));
    }
}
