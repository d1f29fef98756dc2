//! `/openings` on a store of many finished games, beside one of 20. The target is 50 ms.

use std::time::Instant;

use dama::synthetic::{self, Sandbox};

use crate::{
    crowd::Waits,
    rig,
    stand_in::{Dama, StandIn},
};

const BASELINE: u64 = 20;
const REQUESTS: usize = 50;
/// Every game counts at the start, and deeper down every game has to be searched for the position.
const LINES: [&str; 2] = ["/openings", "/openings moves:a3-a4 h6-h5 b3-b4 g6-g5"];

/// All games are the caller's own, and a hundredth of them are on the server that they ask from.
pub fn run(games: u64) {
    for games in [BASELINE, games] {
        let discord = StandIn::start();
        rig::make_channels(&discord);
        let mut dama = Dama::prepare(&discord, "backup.every_hours = 0");
        let player = discord.person("Player").at(synthetic::channel_of(1));
        Sandbox::open(&dama.data_folder()).unwrap().seed_finished(player.id, games).unwrap();
        dama.resume();
        println!("{games} finished games");
        for line in LINES {
            let ask = |_| {
                let began = Instant::now();
                player.command(line).must_say("Opening book");
                began.elapsed()
            };
            let mut times: Vec<_> = (0..REQUESTS).map(ask).collect();
            times.sort();
            println!("  {line}: {}", Waits(times));
        }
        player.command(LINES[0]).must_say("drawn 0");
    }
}
