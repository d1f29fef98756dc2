//! People who play on whatever happens. They keep nothing in mind, and answer what is before them.

use std::{
    io::Write,
    net::SocketAddr,
    sync::atomic::{AtomicBool, Ordering::SeqCst},
    thread,
    time::Duration,
};

use dama::{
    model::{Clock, SystemClock},
    notation::squares_in,
};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::{
    page::Socket,
    stand_in::{self, Handle, ONLOOKER, telegram},
};

/// Little enough that a few taps that go unanswered lose the game.
pub const CLOCK: &str = "1+3";
const BETWEEN_TAPS: Duration = Duration::from_secs(1);
const TAPS_OF_PATIENCE: u32 = 30;
/// A page loses its connection about once in this many taps.
const TAPS_A_CONNECTION: u32 = 100;
const ERRANDS: [&str; 14] = [
    "/play level:2",
    "/hint",
    "/analyse",
    "/review",
    "/export",
    "/export format:gif",
    "/history",
    "/games finished:true",
    "/puzzle",
    "/quiz",
    "/learn",
    "/openings",
    "/endgames",
    "/leaderboard",
];

#[derive(Clone)]
pub enum Regular {
    Discord(Handle, stand_in::Player),
    Telegram(telegram::Handle, telegram::User),
}

/// The newest message that has buttons.
#[derive(Default)]
struct Screen<'a> {
    text: String,
    buttons: Vec<Button<'a>>,
}

struct Button<'a> {
    label: String,
    is_green: bool,
    press: Box<dyn Fn() + 'a>,
}

impl Button<'_> {
    fn is_move(&self) -> bool {
        !squares_in(&self.label).is_empty()
    }
}

impl Regular {
    /// Plays live games against whoever shares the channel. The host offers one if none is on.
    /// The journal tells what they saw and pressed.
    pub fn play(
        &self,
        is_host: bool,
        chance: &mut Rng,
        is_over: &AtomicBool,
        mut journal: impl Write,
    ) {
        let mut idle = TAPS_OF_PATIENCE;
        while !is_over.load(SeqCst) {
            let Screen { text, buttons } = self.screen(false);
            let moves: Vec<_> = buttons.iter().filter(|it| it.is_move()).collect();
            let next_game = || buttons.iter().find(|it| it.is_green || it.label == "Rematch");
            idle += 1;
            let button = chance.choice(moves).or_else(next_game);
            let (now, label) = (SystemClock.now().0, button.map(|it| &it.label));
            journal.write_all(format!("--- {now}: {label:?} on {text}\n").as_bytes()).unwrap();
            match button {
                Some(button) => {
                    (button.press)();
                    idle = 0;
                }
                None if is_host && idle > TAPS_OF_PATIENCE => {
                    self.offer_game();
                    idle = 0;
                }
                None => {}
            }
            thread::sleep(BETWEEN_TAPS);
        }
    }

    /// Tries the commands for one person, and the buttons that they lead to.
    pub fn browse(&self, chance: &mut Rng, is_over: &AtomicBool) {
        while !is_over.load(SeqCst) {
            match chance.choice(self.screen(true).buttons).filter(|_| chance.u8(..8) > 0) {
                Some(button) => (button.press)(),
                None => self.send(chance.choice(ERRANDS).unwrap()),
            }
            thread::sleep(BETWEEN_TAPS);
        }
    }

    fn offer_game(&self) {
        let here = if matches!(self, Self::Discord(..)) { " thread:false" } else { "" };
        self.send(&format!("/play open:true clock:{CLOCK}{here}"));
    }

    fn send(&self, line: &str) {
        match self {
            Self::Discord(_, player) => drop(player.send_command(line)),
            Self::Telegram(_, user) => drop(user.write(line)),
        }
    }

    fn screen(&self, reads_private: bool) -> Screen<'_> {
        match self {
            Self::Discord(discord, player) => {
                let reader = if reads_private { player.id } else { ONLOOKER };
                let world = discord.world();
                let message =
                    world.shown_to(reader, player.channel).rfind(|it| !it.rows.is_empty());
                let Some(message) = message else { return Screen::default() };
                let button = |control: stand_in::Control| {
                    let (message, label) = (message.clone(), control.label.clone());
                    let is_green = control.style == Some(3);
                    let press =
                        move || drop(player.operate(&message, std::slice::from_ref(&control)));
                    Button { label, is_green, press: Box::new(press) }
                };
                let buttons = message.controls().into_iter().filter(|it| it.enabled).map(button);
                Screen { text: format!("{}: {message:?}", message.id), buttons: buttons.collect() }
            }
            Self::Telegram(telegram, user) => {
                let reader = if reads_private { user.id } else { 0 };
                let world = telegram.world();
                let message = world.shown_to(reader, user.chat).rfind(|it| !it.keyboard.is_empty());
                let Some(message) = message else { return Screen::default() };
                let button = |key: &telegram::Key| {
                    let (message, key) = (message.clone(), key.clone());
                    let (label, is_green) = (key.label().into(), key.style() == Some("success"));
                    let press = move || _ = user.send_press(&message, &key);
                    Button { label, is_green, press: Box::new(press) }
                };
                let buttons = message.keys().filter(|it| it.data().is_some()).map(button);
                Screen { text: format!("{}: {message:?}", message.id), buttons: buttons.collect() }
            }
        }
    }
}

/// Plays one side of a game on the page, and then of its rematches.
pub async fn play_on_page(
    address: SocketAddr,
    mut route: String,
    sign_in: &str,
    chance: &mut Rng,
    is_over: &AtomicBool,
) {
    while !is_over.load(SeqCst) {
        let mut socket = Socket::open(address, &route, Some(sign_in)).await;
        let (mut screen, mut taps) = (Value::Null, tokio::time::interval(BETWEEN_TAPS));
        while !is_over.load(SeqCst) {
            tokio::select! {
                received = socket.receive::<Value>() => match received {
                    Some(mut it) if it["type"] == "screen" => screen = it["screen"].take(),
                    Some(_) => {}
                    None => break,
                },
                _ = taps.tick() => {
                    route = screen["route"].as_str().unwrap_or(&route).into();
                    if chance.u32(..TAPS_A_CONNECTION) == 0 {
                        break;
                    }
                    let tap = tap_on(&screen, chance).unwrap_or(json!({ "type": "ping" }));
                    socket.send(tap).await;
                }
            }
        }
    }
}

fn tap_on(screen: &Value, chance: &mut Rng) -> Option<Value> {
    let (id, turn) = (chance.u32(..), &screen["board"]["turn"]);
    if let Some(legal) = turn["legal"].as_array() {
        let squares = &chance.choice(legal)?["squares"];
        return Some(
            json!({ "type": "act", "id": id, "action": turn["action"], "squares": squares }),
        );
    }
    let blocks = screen["panel"].as_array()?.iter();
    let mut buttons = blocks.filter_map(|block| block["buttons"].as_array()).flatten();
    let button = buttons.find(|it| it["style"] == "accept" || it["label"] == "Rematch")?;
    Some(match button.get("route") {
        Some(route) => json!({ "type": "open", "route": route }),
        None => json!({ "type": "act", "id": id, "action": button["action"] }),
    })
}
