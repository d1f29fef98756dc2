//! Tells whether the bot was slow by its own fault, and not for want of a core or of the disk.

use std::{
    fs,
    time::{Duration, Instant},
};

#[derive(Clone, Copy)]
pub struct Stopwatch {
    started: Instant,
    stalled: Option<Duration>,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { started: Instant::now(), stalled: time_stalled() }
    }

    /// Whether more than `limit` has passed on a machine that had time to spare. Where the system
    /// does not say how busy it was, that is never known.
    pub fn has_overrun(&self, limit: Duration) -> bool {
        let elapsed = self.started.elapsed();
        let stalled = || Some(time_stalled()?.saturating_sub(self.stalled?));
        elapsed > limit && stalled().is_some_and(|stalled| stalled < elapsed / 10)
    }
}

/// How long any task has had to wait for a core, for memory or for the disk, as Linux counts it.
fn time_stalled() -> Option<Duration> {
    let stalled = |resource| {
        let pressure = fs::read_to_string(format!("/proc/pressure/{resource}")).ok()?;
        let micros = pressure.lines().next()?.rsplit_once("total=")?.1.parse().ok()?;
        Some(Duration::from_micros(micros))
    };
    ["cpu", "memory", "io"].into_iter().map(stalled).sum()
}
