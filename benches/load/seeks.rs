//! A seek among many that wait, beside one among 100. The target is 10 ms.

use std::time::Duration;

use dama::synthetic::Sandbox;

use crate::{
    crowd::{Sent, Waits, stranger},
    rig,
    stand_in::{Dama, Player, StandIn},
};

const BASELINE: u64 = 100;
/// Of each kind. As many more wait at the start, since each seek that is met takes one away.
const SEEKS: u64 = 200;
/// The terms of all who wait.
const SAME: &str = "/seek days:3 rated:true";

pub fn run(waiting: u64) {
    for waiting in [BASELINE, waiting] {
        let discord = StandIn::start();
        rig::make_channels(&discord);
        let mut dama = Dama::prepare(&discord, "backup.every_hours = 0");
        let shunned = discord.person("Shunned");
        Sandbox::open(&dama.data_folder())
            .unwrap()
            .seed_seeks(waiting + SEEKS, shunned.id)
            .unwrap();
        dama.resume();
        println!("at least {waiting} waiting");

        let measure = |name: &str, answer: &str, ask: &dyn Fn(u64) -> (Player, String)| {
            let one_at_a_time = (0..SEEKS).map(|number| {
                let (player, line) = ask(number);
                let sent = Sent(vec![(player.send_command(&line).id, Duration::ZERO)]);
                sent.waits(&discord, |reply| reply.says(answer)).0[0]
            });
            let mut waits: Vec<_> = one_at_a_time.collect();
            waits.sort();
            println!("  {name}: {}", Waits(waits));
        };
        measure("the list", "Waiting for a game", &|_| (stranger(&discord), "/seek".into()));
        measure("none has these terms", "is looking for", &|number| {
            (stranger(&discord), format!("/seek clock:{}+{}", 1 + number / 50, number % 50))
        });
        measure("one fits", "has begun", &|_| (stranger(&discord), SAME.into()));
        measure(
            "the worst case, all have these terms and block the seeker",
            "is looking for",
            &|_| (shunned.at(stranger(&discord).channel), SAME.into()),
        );
    }
}
