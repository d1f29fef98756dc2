//! Pairing each round of large Swiss tournaments, beside the second that 256 players may take.
//!
//! Run it with `cargo bench --bench pairing`.

#[path = "../tests/tournament/fields.rs"]
mod fields;

use std::time::{Duration, Instant};

use dama::tournament::{CrossTable, pair_swiss};
use fastrand::Rng;

const ROUNDS: usize = 15;
const TARGET: Duration = Duration::from_secs(1);

fn main() {
    println!("Swiss tournaments of {ROUNDS} rounds, with random results, forfeits and absences");
    println!("players   rounds paired   median ms   slowest ms   slowest of the target");
    for (players, tournaments) in [(64, 10), (256, 10), (1000, 1)] {
        let mut times: Vec<_> =
            (0..tournaments).flat_map(|seed| time_rounds(players, seed)).collect();
        times.sort();
        let [median, slowest] = [times.len() / 2, times.len() - 1].map(|index| times[index]);
        println!(
            "{players:>7}   {:>13}   {:>9.1}   {:>10.1}   {:>19.0} %",
            times.len(),
            median.as_secs_f64() * 1e3,
            slowest.as_secs_f64() * 1e3,
            slowest.div_duration_f64(TARGET) * 100.0,
        );
    }
}

fn time_rounds(players: usize, seed: u64) -> Vec<Duration> {
    let (mut table, mut rng) = (CrossTable::new(players), Rng::with_seed(seed));
    let time = |round| {
        let began = Instant::now();
        let paired = pair_swiss(&table, round == ROUNDS)?;
        let taken = began.elapsed();
        fields::play(&mut table, &paired, &mut rng);
        Some(taken)
    };
    (1..=ROUNDS).map_while(time).collect()
}
