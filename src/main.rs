//! The `dama` command.

/// jemalloc is quicker than glibc's allocator, and needs less memory than mimalloc for sled's pages.
#[cfg(target_os = "linux")]
mod allocator {
    #[global_allocator]
    static ALLOCATOR: tikv_jemallocator::Jemalloc = tikv_jemallocator::Jemalloc;

    /// With one arena, and little kept back by each thread, what one has freed is of use to all.
    #[expect(unsafe_code, reason = "jemalloc reads its options from this symbol, before `main`")]
    // SAFETY: it expects a pointer to a C string under this name.
    #[unsafe(export_name = "_rjem_malloc_conf")]
    static OPTIONS: &u8 =
        &c"narenas:1,dirty_decay_ms:50,tcache_max:4096,tcache_nslots_small_max:40"
            .to_bytes_with_nul()[0];
}

fn main() -> std::process::ExitCode {
    dama::cli::main()
}
