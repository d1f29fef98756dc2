//! The real binary against a stand-in for Telegram. What Discord shares is in `tests/platforms`.

mod faults;
mod groups;
mod inline;
mod private;
mod running;
mod tournaments;
mod typing;
mod visibility;
mod web;

use crate::support::stand_in::{
    Dama,
    telegram::{GROUP, Message, Telegram, User},
};

/// Every piece has a choice there, so a move takes two taps.
const OPEN_POSITION: &str = "position:W:Wa3,e3,h3:Ba6,h6";

fn start() -> (Telegram, Dama) {
    let telegram = Telegram::start();
    let dama = Dama::start_telegram(&telegram, "");
    (telegram, dama)
}

fn members(telegram: &Telegram) -> [User; 2] {
    ["Alice", "Bob"].map(|name| telegram.user(name).in_group(GROUP))
}

/// White challenges Black by a reply, and Black accepts.
fn challenge(white: &User, black: &User, options: &str) {
    let card = white.reply(&black.write("Anyone?"), &format!("/play colour:white {options}"));
    black.accept(card.must_say("challenges you"));
}

/// The same, and waits for the first board in their chat.
fn begin(white: &User, black: &User, options: &str) -> Message {
    challenge(white, black, options);
    white.reads("your move")
}
