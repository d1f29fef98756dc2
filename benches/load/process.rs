//! What Linux knows about a process.

use std::{fs, time::Duration};

/// The length of a tick in `/proc`, on every common architecture.
const TICK: Duration = Duration::from_millis(10);

pub fn cpu_time(process: u32) -> Duration {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let user_and_system = stat.rsplit_once(") ").unwrap().1.split(' ').skip(11).take(2);
    TICK * user_and_system.map(|ticks| ticks.parse::<u32>().unwrap()).sum()
}

/// The most resident memory that it has had, in MB.
pub fn peak_memory(process: u32) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with("VmHWM:")).unwrap();
    megabytes(line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap() * 1024)
}

pub fn megabytes(bytes: u64) -> u64 {
    (bytes + 500_000) / 1_000_000
}
