//! Perft beside the `kish` crate, and the time to generate the moves of the extreme positions.
//!
//! Run it with `cargo bench --bench perft`.

#[path = "../tests/rules/cases.rs"]
mod cases;
#[path = "../tests/rules/peer.rs"]
mod peer;

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use dama::rules::{RuleSet, perft};

const ROUNDS: usize = 9;

fn main() {
    compare_perft();
    time_extreme_positions();
}

fn compare_perft() {
    println!("Perft under federation, one thread, best of {ROUNDS} alternating rounds");
    println!("case depth   sequences   dama ms   kish ms   dama M/s   speed-up");
    let mut speed_ups = Vec::new();
    for (number, case) in (1..).zip(cases::perft()) {
        let depth = case.federation.len() as u32;
        let (position, board) = (case.position(), peer::board(&case.position()));
        let (mut ours, mut theirs, mut sequences) = (Duration::MAX, Duration::MAX, 0);
        for _ in 0..ROUNDS {
            ours = ours.min(time(|| {
                sequences = perft(black_box(&position), RuleSet::Federation, depth);
            }));
            theirs = theirs.min(time(|| black_box(&board).perft(depth.into())));
        }
        assert_eq!(Some(&sequences), case.federation.last());
        let speed_up = theirs.div_duration_f64(ours);
        let rate = sequences as f64 / ours.as_secs_f64() / 1e6;
        let (ours, theirs) = (milliseconds(ours), milliseconds(theirs));
        println!(
            "{number:4} {depth:5} {sequences:11} {ours:9.2} {theirs:9.2} {rate:10.0} {speed_up:10.2}"
        );
        speed_ups.push(speed_up);
    }
    let mean = speed_ups.iter().product::<f64>().powf(1.0 / speed_ups.len() as f64);
    println!("Geometric mean: {mean:.2} times as fast as kish");
}

fn time_extreme_positions() {
    println!("\nOne generation under plyyard, best of {ROUNDS}");
    for case in cases::extreme() {
        let position = case.position();
        let rounds = (0..ROUNDS).map(|_| time(|| position.legal_moves(RuleSet::Plyyard)));
        let best = milliseconds(rounds.min().unwrap_or_default());
        println!("{:14} {:5} moves {best:8.3} ms", case.tests, case.plyyard);
    }
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    black_box(work());
    began.elapsed()
}

fn milliseconds(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1e3
}
