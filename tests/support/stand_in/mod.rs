//! A stand-in for Discord on loopback, with its REST API and its gateway.
//!
//! It keeps channels and messages as Discord does, and a test in which the bot breaks one of
//! Discord's limits fails when the stand-in is dropped. Another target takes it in with
//! `#[path = "../support/stand_in/mod.rs"] mod stand_in;`.
//!
//! ```ignore
//! let discord = StandIn::start();
//! let mut dama = Dama::start(&discord);
//! let (alice, bob) = (discord.person("Alice"), discord.person("Bob"));
//! let challenge = alice.command("/play opponent:@Bob colour:white thread:false");
//! dama.kill_and_restart();
//! bob.accept(&challenge);
//! alice.say("e3-e4");
//! bob.sees("his turn", |message| message.notifies(&bob));
//! ```

// Each target uses its own part of this, and a failed step is meant to panic.
#![allow(dead_code, unused_imports, clippy::unwrap_used, clippy::expect_used)]

mod channels;
mod clock;
mod command_line;
mod dama;
mod faults;
mod gateway;
mod interactions;
mod limits;
mod message;
mod player;
mod rate_limits;
mod rest;
mod stopwatch;
pub mod telegram;
mod uploads;
mod user_installs;
mod visibility;
mod wire;
mod world;

use std::{
    net::SocketAddr,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use axum::{Router, extract::DefaultBodyLimit, routing::get, serve::ListenerExt};
use parking_lot::{Condvar, Mutex, MutexGuard};
use tokio::{net::TcpListener, runtime};

pub use self::{
    clock::TestClock,
    dama::{Dama, PAGE_CONFIG, SITE, poll},
    faults::{Call, Fault, Record},
    gateway::Outage,
    message::{Control, File, Message},
    player::{Pending, Player},
    stopwatch::Stopwatch,
    visibility::Overwrite,
    world::{BOT, ChannelKind, GENERAL, Id, ONLOOKER, SERVER, World, bot_role, permission},
};

/// The only token that the stand-in accepts. Interactions' tokens start in the same way.
pub const TOKEN: &str = "secret-token.of.the-bot";
/// How long a test waits for anything. Only a failing test waits so long.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub struct StandIn {
    handle: Handle,
    runtime: Option<runtime::Runtime>,
}

/// A way to the stand-in's world, for the server's tasks and the test's threads alike.
pub struct Shared<W>(Arc<(Mutex<W>, Condvar)>);

pub type Handle = Shared<World>;

impl<W> Clone for Shared<W> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// Serves a new world on a free port of loopback.
fn listen<W: Send + 'static>(
    world: fn(SocketAddr) -> W,
    routes: Router<Shared<W>>,
) -> (Shared<W>, runtime::Runtime) {
    let runtime =
        runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
    let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
    let world = world(listener.local_addr().unwrap());
    let handle = Shared(Arc::new((Mutex::new(world), Condvar::new())));
    let routes = routes.layer(DefaultBodyLimit::disable()).with_state(handle.clone());
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    runtime.spawn(axum::serve(listener, routes).into_future());
    (handle, runtime)
}

impl StandIn {
    /// Starts with one server, [`SERVER`], which has one channel, [`GENERAL`].
    pub fn start() -> Self {
        let routes = Router::new()
            .route("/", get(gateway::connect))
            .route(gateway::RESUME_PATH, get(gateway::connect))
            .route(uploads::ROUTE, get(uploads::serve))
            .fallback(rest::serve);
        let (handle, runtime) = listen(World::new, routes);
        Self { handle, runtime: Some(runtime) }
    }
}

impl std::ops::Deref for StandIn {
    type Target = Handle;

    fn deref(&self) -> &Handle {
        &self.handle
    }
}

impl Drop for StandIn {
    fn drop(&mut self) {
        self.runtime.take().unwrap().shutdown_background();
        let world = self.world();
        // The variable shows what a passing test's players have read.
        if thread::panicking() || std::env::var_os("SHOW_TRANSCRIPT").is_some() {
            eprintln!("{}", world.transcript());
        }
        let broken = &world.violations;
        assert!(
            thread::panicking() || broken.is_empty(),
            "Discord's limits were broken: {broken:#?}"
        );
    }
}

impl Handle {
    pub fn api_base(&self) -> String {
        format!("http://{}", self.world().address)
    }

    /// A new member of the server, who is looking at [`GENERAL`].
    pub fn person(&self, name: &str) -> Player {
        let id = self.world().add_user(name);
        Player::new(self.clone(), id)
    }
}

impl<W> Shared<W> {
    /// Everything that the stand-in knows, to read or to change. It stands still meanwhile.
    pub fn world(&self) -> MutexGuard<'_, W> {
        self.0.0.lock()
    }

    /// Changes the world, and wakes those who wait for a change.
    fn change<T>(&self, change: impl FnOnce(&mut W) -> T) -> T {
        let result = change(&mut self.world());
        self.0.1.notify_all();
        result
    }

    /// Waits until `find` finds something, and fails the test if it never does.
    #[track_caller]
    pub fn wait_for<T>(&self, what: &str, find: impl FnMut(&W) -> Option<T>) -> T {
        let Some(found) = self.wait_at_most(PATIENCE, find) else {
            panic!("waited in vain for {what}");
        };
        found
    }

    #[track_caller]
    pub fn wait_until(&self, what: &str, mut holds: impl FnMut(&W) -> bool) {
        self.wait_for(what, |world| holds(world).then_some(()));
    }

    pub fn wait_at_most<T>(
        &self,
        time: Duration,
        mut find: impl FnMut(&W) -> Option<T>,
    ) -> Option<T> {
        let (deadline, mut world) = (Instant::now() + time, self.world());
        loop {
            let found = find(&world);
            if found.is_some() || self.0.1.wait_until(&mut world, deadline).timed_out() {
                return found;
            }
        }
    }
}
