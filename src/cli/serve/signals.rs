use tokio::signal;

/// Waits for Ctrl-C, or for the SIGTERM of a service manager.
pub async fn stop_request() {
    tokio::select! {
        Ok(()) = signal::ctrl_c() => {}
        Some(()) = terminate() => {}
        else => std::future::pending().await,
    }
}

#[cfg(unix)]
async fn terminate() -> Option<()> {
    signal::unix::signal(signal::unix::SignalKind::terminate()).ok()?.recv().await
}

#[cfg(not(unix))]
async fn terminate() -> Option<()> {
    std::future::pending().await
}
