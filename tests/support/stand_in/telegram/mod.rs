//! A stand-in for Telegram's Bot API on loopback.
//!
//! It keeps chats and messages as Telegram does, with privacy mode on and the bot no admin. A test in
//! which the bot breaks one of Telegram's rules fails when the stand-in is dropped.
//!
//! ```ignore
//! let telegram = Telegram::start();
//! let dama = Dama::start_telegram(&telegram, "");
//! let alice = telegram.user("Alice");
//! let board = alice.say("/play level:1");
//! alice.in_group(GROUP).write("/help@DamaTestBot");
//! ```

mod inline;
mod message;
mod methods;
mod rules;
mod server;
mod user;
mod world;

use std::thread;

use axum::Router;
use tokio::runtime::Runtime;

pub use self::{
    inline::{Article, InlineAnswer},
    message::{Key, Message},
    user::User,
    world::{BOT, Fault, GROUP, Query, USERNAME, World},
};
use super::{Shared, listen};

/// The only token that the stand-in accepts.
pub const TOKEN: &str = "4242:secret-token_of-the-bot";

pub type Handle = Shared<World>;

pub struct Telegram {
    handle: Handle,
    runtime: Option<Runtime>,
}

impl Telegram {
    /// Starts with one supergroup, [`GROUP`], which the bot is in.
    pub fn start() -> Self {
        let (handle, runtime) = listen(World::new, Router::new().fallback(server::serve));
        Self { handle, runtime: Some(runtime) }
    }
}

impl std::ops::Deref for Telegram {
    type Target = Handle;

    fn deref(&self) -> &Handle {
        &self.handle
    }
}

impl Drop for Telegram {
    fn drop(&mut self) {
        self.runtime.take().unwrap().shutdown_background();
        let world = self.world();
        if thread::panicking() || std::env::var_os("SHOW_TRANSCRIPT").is_some() {
            world.messages.iter().for_each(|message| eprintln!("{message:?}\n"));
        }
        let broken = &world.violations;
        assert!(
            thread::panicking() || broken.is_empty(),
            "Telegram's rules were broken: {broken:#?}"
        );
    }
}

impl Handle {
    pub fn api_base(&self) -> String {
        format!("http://{}", self.world().address)
    }

    /// Someone new, who is looking at their private chat with the bot but has not yet written in it.
    pub fn user(&self, name: &str) -> User {
        let id = self.world().add_user(name);
        User::new(self.clone(), id)
    }

    /// Waits until the bot has confirmed every update so far.
    #[track_caller]
    pub fn await_confirmation(&self) {
        self.wait_until("the updates to be confirmed", |world| world.updates.is_empty());
    }
}
