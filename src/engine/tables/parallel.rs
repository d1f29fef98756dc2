//! Shares a loop among all cores.

use std::{
    iter,
    num::NonZero,
    ops::Range,
    panic,
    sync::{
        LazyLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));

/// Atomics for threads to share, which `vec!` cannot make.
pub(super) fn zeroed<T: Default>(count: usize) -> Vec<T> {
    iter::repeat_with(T::default).take(count).collect()
}

/// Cuts `0..count` into chunks of `size`, and gives what `work` makes of each, in their order.
pub(super) fn map_chunks<T: Send>(
    count: usize,
    size: usize,
    work: &(dyn Fn(Range<usize>) -> T + Sync),
) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let take_chunks = || {
        let mut done = Vec::new();
        loop {
            let start = next.fetch_add(size, Relaxed);
            if start >= count {
                return done;
            }
            done.push((start, work(start..count.min(start + size))));
        }
    };
    let mut done = thread::scope(|scope| {
        // A thread that the system refuses leaves its share to the others.
        let helpers: Vec<_> = (1..count.div_ceil(size).min(*CORES))
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, take_chunks).ok())
            .collect();
        let mut done = take_chunks();
        for helper in helpers {
            done.extend(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        done
    });
    done.sort_unstable_by_key(|&(start, _)| start);
    done.into_iter().map(|(_, result)| result).collect()
}
