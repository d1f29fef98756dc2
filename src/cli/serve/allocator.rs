//! Keeps the C library's allocator from hoarding memory.

/// glibc gives the threads up to eight heaps a core, and what is freed in one is of no use to
/// another. With one a core, the load benchmark needs a quarter less memory and is no slower.
/// This must come before the threads start.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "only a call into glibc can set this from within the process")]
pub fn tune() {
    let cores = std::thread::available_parallelism().map_or(1, std::num::NonZero::get);
    // SAFETY: `mallopt` takes no pointer, and changes its setting under the allocator's lock.
    unsafe { libc::mallopt(libc::M_ARENA_MAX, cores.max(2) as libc::c_int) };
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn tune() {}
