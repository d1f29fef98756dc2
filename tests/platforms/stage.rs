//! A person on either platform, reduced to what both have: typing, pressing and reading.

use std::{rc::Rc, sync::Arc};

use crate::support::stand_in::{
    self, Dama, StandIn, TestClock, poll,
    telegram::{self, GROUP, Telegram},
};

#[derive(Clone, Copy)]
pub enum Platform {
    Discord,
    Telegram,
}

/// The real binary, serving both platforms.
pub struct Stage {
    pub dama: Dama,
    pub discord: StandIn,
    pub telegram: Telegram,
}

#[derive(Clone)]
pub enum Person {
    Discord(stand_in::Player),
    Telegram(telegram::User),
}

/// A message of the bot's, without markup.
#[derive(Clone)]
pub struct Seen {
    pub text: String,
    /// Each label, and whether its button is green.
    pub buttons: Vec<(String, bool)>,
    pub picture: Option<Vec<u8>>,
    pub is_private: bool,
    pub notifies: bool,
    press: Rc<dyn Fn(usize)>,
}

impl Stage {
    pub fn start() -> Self {
        Self::start_on(None)
    }

    /// With a clock, the bot runs in the test's own process.
    pub fn start_on(clock: Option<&Arc<TestClock>>) -> Self {
        let (discord, telegram) = (StandIn::start(), Telegram::start());
        let config = "http.listen = '127.0.0.1:0'";
        let dama = Dama::prepare_for(Some(&discord), Some(&telegram), config).started(clock);
        Self { dama, discord, telegram }
    }

    /// Someone in the channel that all share.
    pub fn member(&self, platform: Platform, name: &str) -> Person {
        match platform {
            Platform::Discord => Person::Discord(self.discord.person(name)),
            Platform::Telegram => Person::Telegram(self.telegram.user(name).in_group(GROUP)),
        }
    }

    /// Someone in their private conversation with the bot, whose app is in this language.
    pub fn loner(&self, platform: Platform, name: &str, language: &str) -> Person {
        match platform {
            Platform::Discord => {
                Person::Discord(self.discord.person(name).speaking(language).in_private())
            }
            Platform::Telegram => {
                Person::Telegram(self.telegram.user(name).speaking(Some(language)))
            }
        }
    }
}

impl Person {
    /// Sends a command, and waits for nothing.
    pub fn send(&self, line: &str) {
        match self {
            Self::Discord(player) => drop(player.send_command(line)),
            Self::Telegram(user) => drop(user.write(line)),
        }
    }

    /// In the way of the platform, and for a game in this very channel.
    pub fn challenge(&self, other: &Self, options: &str) {
        match (self, other) {
            (Self::Discord(_), Self::Discord(other)) => {
                self.send(format!("/play opponent:{other} thread:false {options}").trim());
            }
            (Self::Telegram(user), Self::Telegram(other)) => {
                user.write_reply(Some(&other.write("Anyone?")), &format!("/play {options}"));
            }
            _ => panic!("they are on different platforms"),
        }
    }

    /// Oldest first.
    pub fn screen(&self) -> Vec<Seen> {
        match self {
            Self::Discord(player) => {
                player.screen().into_iter().map(|it| on_discord(player.clone(), it)).collect()
            }
            Self::Telegram(user) => {
                user.screen().into_iter().map(|it| on_telegram(user.clone(), it)).collect()
            }
        }
    }

    /// Waits for such a message, and returns the newest.
    #[track_caller]
    pub fn sees(&self, what: &str, fits: impl Fn(&Seen) -> bool) -> Seen {
        poll(what, || self.screen().into_iter().rfind(&fits))
    }

    #[track_caller]
    pub fn reads(&self, words: &str) -> Seen {
        self.sees(words, |seen| seen.text.contains(words))
    }

    /// Waits for a button whose label ends in this way, and presses the newest.
    #[track_caller]
    pub fn tap(&self, label: &str) {
        self.sees(label, |seen| seen.find(label).is_some()).press(label);
    }

    /// Waits for a message with these words and a green button, and presses that.
    #[track_caller]
    pub fn accept(&self, words: &str) {
        let green = |seen: &Seen| seen.buttons.iter().position(|&(_, is_green)| is_green);
        let seen = self.sees(words, |seen| seen.text.contains(words) && green(seen).is_some());
        (seen.press)(green(&seen).unwrap());
    }

    /// Waits for a question whose two buttons end with this way out, and presses the other.
    #[track_caller]
    pub fn confirm(&self, way_out: &str) {
        let question = self.sees(way_out, |seen| seen.find(way_out) == Some(1));
        (question.press)(0);
    }

    /// Moves by command, and waits until the `watcher` sees it.
    #[track_caller]
    pub fn play(&self, route: &str, watcher: &Self) -> Seen {
        self.send(&format!("/move move:{route}"));
        watcher.sees(route, |seen| {
            !seen.is_private
                && seen
                    .text
                    .lines()
                    .skip(1)
                    .take(2)
                    .any(|line| line.contains(route) && !line.contains("/move"))
        })
    }
}

impl Seen {
    fn find(&self, label: &str) -> Option<usize> {
        self.buttons.iter().position(|(own, _)| own.ends_with(label))
    }

    #[track_caller]
    pub fn press(&self, label: &str) {
        (self.press)(self.find(label).expect(label));
    }
}

fn on_discord(player: stand_in::Player, message: stand_in::Message) -> Seen {
    let controls = message.controls();
    Seen {
        text: message.content.replace(['*', '`', '\\'], ""),
        buttons: controls.iter().map(|it| (it.label.clone(), it.style == Some(3))).collect(),
        picture: message.file(".png").map(|file| file.bytes.to_vec()),
        is_private: message.is_private(),
        notifies: message.notifies(&player),
        press: Rc::new(move |index| drop(player.operate(&message, &controls[index..=index]))),
    }
}

fn on_telegram(user: telegram::User, message: telegram::Message) -> Seen {
    let keys: Vec<_> = message.keys().cloned().collect();
    Seen {
        text: message.text.clone(),
        buttons: keys.iter().map(|it| (it.label().into(), it.style() == Some("success"))).collect(),
        picture: message
            .media
            .as_ref()
            .filter(|_| message.has("photo"))
            .map(|it| it.bytes.to_vec()),
        is_private: message.only_for.is_some(),
        notifies: message.notifies(user.id),
        press: Rc::new(move |index| _ = user.send_press(&message, &keys[index])),
    }
}
