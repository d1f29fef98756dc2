//! Every command, kind of press and subcommand, timed through the real binary. It needs Linux.
//!
//! `cargo bench --bench features -- [ROUNDS] [WORDS]...` runs the scenarios of `features/scenarios.txt`
//! that have any of these words, or else all. `docs/performance.md` explains the method.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run has nothing to report")]

#[path = "../tests/web/browser.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod browser;
#[path = "features/builds.rs"]
mod builds;
#[path = "features/chats.rs"]
mod chats;
#[path = "features/coverage.rs"]
mod coverage;
#[path = "../tests/tournament/fields.rs"]
mod fields;
#[path = "features/inputs.rs"]
mod inputs;
#[path = "features/meter.rs"]
mod meter;
#[path = "features/page.rs"]
mod page;
#[path = "load/process.rs"]
#[allow(dead_code, reason = "the load benchmark uses the rest")]
mod process;
#[path = "features/report.rs"]
mod report;
#[path = "features/script.rs"]
mod script;
#[path = "features/stage.rs"]
mod stage;
#[path = "../tests/support/stand_in/mod.rs"]
mod stand_in;

/// Where the tests' browser looks for the stand-ins.
mod support {
    pub(crate) use crate::stand_in;
}

use std::process::ExitCode;

use builds::{Build, Store};
use report::Report;
use script::{Scenario, Script};
use stage::Stage;

const ROUNDS: usize = 5;
const SMALL: Store = Store { open_games: 100, veterans: &[500], has_rivals: true };
const LARGE: Store = Store { open_games: 100_000, veterans: &[500, 5_000], has_rivals: true };
/// For the peak of memory.
const HISTORIES: [Store; 2] = [
    Store { veterans: &[5], ..Store::of_open_games(0) },
    Store { veterans: &[5_000], ..Store::of_open_games(0) },
];

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, without the flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    let rounds = arguments.iter().find_map(|argument| argument.parse().ok()).unwrap_or(ROUNDS);
    let is_filter = |it: &&String| !it.starts_with("--") && it.parse::<usize>().is_err();
    let filters: Vec<_> = arguments.iter().filter(is_filter).collect();
    let script = Script::read();
    let is_chosen = |it: &&Scenario| filters.is_empty() || filters.iter().any(|word| it.has(word));
    let chosen: Vec<_> = script.scenarios.iter().filter(is_chosen).collect();

    let (today, baseline) = (Build::today(), Build::baseline());
    let mut runs = vec![(&today, LARGE), (&today, SMALL)];
    runs.extend(baseline.iter().map(|build| (build, LARGE)));
    // For trying a new scenario.
    let is_quick = arguments.iter().any(|argument| argument == "--small");
    runs.retain(|(_, store)| !chosen.is_empty() && (!is_quick || *store == SMALL));

    let mut report = Report::default();
    for (number, (build, store)) in runs.into_iter().enumerate() {
        let mut stage = Stage::start(build, store, rounds, &mut report);
        if number == 0 {
            stage.report.faults.extend(coverage::gaps(&script, build, &stage.commands()));
        }
        for scenario in chosen.iter().filter(|it| number == 0 || !it.is_alone) {
            let column = format!("{}, {} games", build.name, store.open_games);
            stage.play(scenario, scenario.size, &column);
            if store == LARGE && scenario.is_scaled {
                stage.play(scenario, 10 * scenario.size, &format!("{}, input ×10", build.name));
            }
        }
    }
    report.print();

    let history = script.scenarios.iter().find(|it| it.name == "a long history").unwrap();
    let wants_memory = filters.is_empty() || filters.iter().any(|&word| word == "memory");
    for build in [&today].into_iter().chain(&baseline).filter(|_| wants_memory && !is_quick) {
        for store in HISTORIES {
            let (mut unlisted, games) = (Report::default(), store.veterans[0]);
            let mut stage = Stage::start(build, store, rounds, &mut unlisted);
            stage.play(history, games, build.name);
            let peak = process::peak_memory(stage.process_id());
            println!("{}, a player with {games} finished games: {peak} MB at most", build.name);
            report.faults.append(&mut stage.report.faults);
        }
    }
    for fault in &report.faults {
        eprintln!("{fault}");
    }
    ExitCode::from(u8::from(!report.faults.is_empty()))
}
