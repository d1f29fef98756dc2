//! How fast a backup or a compaction may go.

use std::{
    mem, thread,
    time::{Duration, Instant},
};

const WORK_BETWEEN_RESTS: Duration = Duration::from_millis(2);

/// Asked between the steps of a long job whether to go on. It may rest first.
pub type Throttle<'a> = &'a mut dyn FnMut() -> bool;

/// A throttle that rests about as long as the job has worked, which leaves the players most of the
/// machine, and sled the time to reuse a copy's space.
pub fn throttled(goes_on: impl Fn() -> bool) -> impl FnMut() -> bool {
    let (mut worked, mut resumed) = (Duration::ZERO, Instant::now());
    move || {
        worked += resumed.elapsed();
        if worked >= WORK_BETWEEN_RESTS {
            thread::sleep(mem::take(&mut worked).min(2 * WORK_BETWEEN_RESTS));
        }
        let goes_on = goes_on();
        resumed = Instant::now();
        goes_on
    }
}
