//! Tells what a subcommand has cost, and when the bot has nothing left to do.

use std::{
    fs, thread,
    time::{Duration, Instant},
};

use nix::sys::{
    resource::{UsageWho, getrusage},
    time::TimeValLike,
};

use crate::{process::cpu_time, script::End};

const GLANCE: Duration = Duration::from_micros(500);
/// Longer than the page waits before it searches.
const BEFORE_SEARCH: Duration = Duration::from_millis(170);
/// An idle bot still runs its timers.
const IDLE_COST: Duration = Duration::from_micros(500);
const LONGEST_WORK: Duration = Duration::from_mins(1);

/// Of the subcommands that have ended.
pub fn cpu_time_of_children() -> Duration {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
    Duration::from_micros((usage.user_time() + usage.system_time()).num_microseconds() as u64)
}

/// Waits until the bot has done all that a step has caused, and returns when it was last at work.
pub fn await_rest(process: u32, end: End) -> Instant {
    let (began, mut last_busy) = (Instant::now(), Instant::now());
    let (pause, idle_cost, quiet) = match end {
        End::Search => (10 * GLANCE, IDLE_COST, BEFORE_SEARCH),
        End::Answer | End::Background => (GLANCE, Duration::ZERO, Duration::ZERO),
    };
    loop {
        assert!(began.elapsed() < LONGEST_WORK, "the bot does not come to rest");
        let before = cpu_time(process);
        // Looking takes time too, which a long piece of work should not lose.
        thread::sleep(pause.max(began.elapsed() / 20).min(10 * GLANCE));
        // On a busy machine, a thread can have work and get no time. The stand-ins may owe an answer.
        let is_runnable = runnable_threads(process) > 0 || runnable_threads(std::process::id()) > 1;
        if is_runnable || cpu_time(process) > before + idle_cost {
            last_busy = Instant::now();
        } else if last_busy.elapsed() >= quiet {
            return last_busy;
        }
    }
}

/// With those that wait for the disk.
fn runnable_threads(process: u32) -> usize {
    let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap().flatten();
    let states = threads.filter_map(|it| fs::read_to_string(it.path().join("stat")).ok());
    states.filter(|stat| stat.contains(") R ") || stat.contains(") D ")).count()
}
