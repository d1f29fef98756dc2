//! What Linux knows about a process and its files.

use std::{fs, path::Path, process::Command, time::Duration};

use nix::{time::clock_getcpuclockid, unistd::Pid};

pub fn cpu_time(process: u32) -> Duration {
    clock_getcpuclockid(Pid::from_raw(process as i32)).unwrap().now().unwrap().into()
}

/// Its resident memory, in MB.
pub fn memory(process: u32) -> u64 {
    status(process, "VmRSS:")
}

/// The most that it has had.
pub fn peak_memory(process: u32) -> u64 {
    status(process, "VmHWM:")
}

fn status(process: u32, field: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with(field)).unwrap();
    megabytes(line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap() * 1024)
}

/// What a folder takes, in MB.
pub fn disk(folder: &Path) -> u64 {
    let output = Command::new("du").arg("-sb").arg(folder).output().unwrap().stdout;
    megabytes(String::from_utf8(output).unwrap().split('\t').next().unwrap().parse().unwrap())
}

pub fn megabytes(bytes: u64) -> u64 {
    (bytes + 500_000) / 1_000_000
}
