//! Moves on Telegram with the flood limits lifted, from the update until the opponent has the board.

use std::{
    thread,
    time::{Duration, Instant},
};

use dama::synthetic::Script;

use crate::{
    builds::{Build, Store},
    crowd::Waits,
    process::{cpu_time, peak_memory},
    stand_in::{
        Dama,
        telegram::{Telegram, User, World},
    },
};

const CONFIG: &str = "log.level = 'info'\nbackup.every_hours = 0\ntelegram.flood_limits = false";
const AT_ONCE: usize = 64;
const PLIES: usize = 10;

/// Each is a group with one game.
struct Table([User; 2]);

pub fn run(games: u64) {
    let build = Build::today();
    let telegram = Telegram::start();
    telegram.world().has_flood_limits = false;
    let mut dama = Dama::prepare_for(None, Some(&telegram), CONFIG);
    dama.program.clone_from(&build.program);
    build.copy_store(Store::of_open_games(games), &dama.data_folder());
    dama.resume();
    let groups = (games / 100).clamp(1, 1_000);
    let tables: Vec<_> =
        (1..=groups as i64).map(|number| Table::open(&telegram, -number)).collect();
    println!("Telegram, in {groups} groups, beside {games} open games");

    let measure = |what: &str, act: &dyn Fn(&Table, usize) -> String| {
        let (began, before) = (Instant::now(), cpu_time(dama.process_id()));
        let waits = flat_out(&telegram, &tables, act);
        let rate = waits.0.len() as f64 / began.elapsed().as_secs_f64();
        let cost = cpu_time(dama.process_id()).saturating_sub(before) / waits.0.len() as u32;
        println!("  {what}: {rate:.0} a second, {waits}; {cost:.2?} of CPU time for each");
    };
    let script = Script::default();
    measure("moves", &|Table(players), ply| {
        let route = script.turn(0, ply).route;
        players[ply % 2].write(&format!("/move {route}"));
        format!("played {route}")
    });
    measure("baseline, with no picture", &|Table(players), _| {
        players[0].write("/leaderboard");
        "rating".into()
    });
    println!("  {} MB of memory at most", peak_memory(dama.process_id()));
}

impl Table {
    fn open(telegram: &Telegram, group: i64) -> Self {
        telegram.world().add_group(group);
        let mut players = ["White", "Black"].map(|name| telegram.user(name).in_group(group));
        for player in &mut players {
            player.has_old_commands = true;
        }
        players[1].accept(&players[0].say("/play open:true colour:white"));
        players[0].reads("your move");
        Self(players)
    }
}

/// Keeps a number of requests under way. `act` makes a table's next, and returns words of its answer.
fn flat_out(telegram: &Telegram, tables: &[Table], act: &dyn Fn(&Table, usize) -> String) -> Waits {
    let (mut open, mut waits, mut sent) =
        (Vec::<(i64, u64, String, Instant)>::new(), Vec::new(), 0);
    let total = tables.len() * PLIES;
    while waits.len() < total {
        while open.len() < AT_ONCE && sent < total {
            let (table, changes) = (&tables[sent % tables.len()], telegram.world().changes);
            let chat = table.0[0].chat;
            if open.iter().any(|(busy, ..)| *busy == chat) {
                break;
            }
            open.push((chat, changes, act(table, sent / tables.len()), Instant::now()));
            sent += 1;
        }
        thread::sleep(Duration::from_millis(2));
        let world: &World = &telegram.world();
        open.retain(|(chat, changes, words, since)| {
            assert!(since.elapsed() < Duration::from_secs(30), "no answer says {words:?}");
            let answer =
                world.latest_in(*chat).filter(|it| it.changed > *changes && it.says(words));
            waits.extend(answer.map(|_| since.elapsed()));
            answer.is_none()
        });
    }
    waits.sort();
    Waits(waits)
}
