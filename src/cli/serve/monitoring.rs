//! `/healthz`, and `/metrics` for Prometheus.

use std::sync::Arc;

use axum::{
    Router,
    http::{StatusCode, header::CONTENT_TYPE},
    routing::get,
};
use tokio::net::TcpListener;

use crate::jobs::{Delivery, Metrics};

/// Serves both pages. It starts before the runner does, so that it also answers while the bot waits to connect.
pub async fn serve(listener: TcpListener, deliveries: Vec<Arc<dyn Delivery>>, metrics: Metrics) {
    if let Ok(address) = listener.local_addr() {
        tracing::info!(%address, "Serving /healthz and /metrics");
    }
    let scrape = async move || ([(CONTENT_TYPE, Metrics::CONTENT_TYPE)], metrics.encode());
    let routes = Router::new()
        .route("/healthz", get(async move || health(&deliveries)))
        .route("/metrics", get(scrape));
    if let Err(error) = axum::serve(listener, routes).await {
        tracing::error!(%error, "/healthz and /metrics are no longer served");
    }
}

fn health(deliveries: &[Arc<dyn Delivery>]) -> (StatusCode, String) {
    let down = deliveries.iter().filter(|delivery| delivery.connection().is_none());
    let down: Vec<_> = down.map(|it| format!("not connected to {:?}\n", it.platform())).collect();
    if down.is_empty() {
        (StatusCode::OK, "ok\n".into())
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, down.concat())
    }
}
