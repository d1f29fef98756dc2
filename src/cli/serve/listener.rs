use std::net::SocketAddr;

use tokio::net::TcpListener;

use crate::cli::Failure;

/// `setting` is the key or the flag that has named the address.
pub async fn listen(address: SocketAddr, setting: &str) -> Result<TcpListener, Failure> {
    TcpListener::bind(address).await.map_err(|cause| {
        Failure::Usage(format!(
            "Cannot listen on {address} ({cause}); set {setting} to another address."
        ))
    })
}
