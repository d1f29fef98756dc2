//! A page of the archive for a player with 10,000 finished games, beside one with 20.

use std::time::{Duration, Instant};

use dama::synthetic::Sandbox;

use crate::{
    crowd::Waits,
    stand_in::{Dama, Message, StandIn},
};

const GAMES: [u64; 2] = [20, 10_000];
const PAGES: usize = 1_000;

pub fn run() {
    let discord = StandIn::start();
    let mut dama = Dama::prepare(&discord, "backup.every_hours = 0");
    let players = GAMES.map(|games| (games, discord.person(&format!("Player of {games}"))));
    let sandbox = Sandbox::open(&dama.data_folder()).unwrap();
    for (games, player) in &players {
        sandbox.seed_finished(player.id, *games).unwrap();
    }
    drop(sandbox);
    dama.resume();
    for (games, player) in players {
        println!("{games} finished games");
        let (mut page, first) = timed(|| player.command("/games finished:true"));
        println!("  the first page: {first:.1?}");
        // From the newest game to the oldest, and then from the newest again.
        let turn = |_| {
            let label = if page.offers("Older") { "Older" } else { "Newest" };
            let time;
            (page, time) = timed(|| player.press(&page, label));
            page.must_say("40 moves");
            time
        };
        let mut times: Vec<_> = (0..PAGES).map(turn).collect();
        times.sort();
        println!("  {PAGES} pages in turn: {}", Waits(times));
        let (export, time) = timed(|| player.command("/export all:true"));
        println!(
            "  all as one PDN: {time:.2?}, {} kB",
            export.file(".pdn").unwrap().bytes.len() / 1000
        );
    }
}

fn timed(ask: impl FnOnce() -> Message) -> (Message, Duration) {
    let began = Instant::now();
    (ask(), began.elapsed())
}
