//! The store's size over a million moves, with compaction and without.
//!
//! Discord would take hours to accept their notices, so these moves go straight to the store.

use std::time::Instant;

use dama::synthetic::Sandbox;
use tempfile::TempDir;

use crate::{
    builds::{Build, Store},
    process::megabytes,
};

const MOVES: u64 = 1_000_000;
const MOVES_AT_ONCE: u64 = 10;
/// The bot looks at its files every five seconds, which is this many moves at full load.
const BETWEEN_LOOKS: u64 = 2_500;
const BETWEEN_LINES: u64 = 250_000;

pub fn run(games: u64) {
    for compacts in [true, false] {
        println!("{games} open games, {} compaction", if compacts { "with" } else { "without" });
        let folder = TempDir::new().unwrap();
        let data = folder.path().join("data");
        Build::today().copy_store(Store::of_open_games(games), &data);
        play(Sandbox::open(&data).unwrap(), games, compacts);
        let began = Instant::now();
        let _reopened = Sandbox::open(&data).unwrap();
        println!("  opened again in {:.2?}", began.elapsed());
    }
}

fn play(mut sandbox: Sandbox, games: u64, compacts: bool) {
    let (mut chance, mut largest, mut compactions) = (fastrand::Rng::with_seed(1), 0, 0);
    for moves in (0..=MOVES).step_by(MOVES_AT_ONCE as usize) {
        if moves % BETWEEN_LOOKS == 0 {
            largest = largest.max(sandbox.size());
            if compacts && sandbox.wants_compacting() {
                let old = sandbox.size();
                sandbox.compact().unwrap();
                largest = largest.max(old + sandbox.size());
                compactions += 1;
            }
        }
        if moves % BETWEEN_LINES == 0 {
            let [live, files] = [sandbox.live_bytes().unwrap(), sandbox.size()].map(megabytes);
            println!("  after {moves} moves: {live} MB of keys and values in {files} MB of files");
        }
        let played: Vec<_> = (0..MOVES_AT_ONCE).map(|_| chance.u64(1..=games)).collect();
        sandbox.play(&played).unwrap();
    }
    println!("  {compactions} compactions; at most {} MB, a copy included", megabytes(largest));
}
