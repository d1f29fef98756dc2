//! `/healthz`, and `/metrics` in Prometheus's text format.

use std::{
    net::SocketAddr,
    sync::{Arc, OnceLock},
};

use axum::{
    Router,
    http::{StatusCode, header::CONTENT_TYPE},
    routing::get,
};
use tokio::net::TcpListener;

use crate::{
    cli::Failure,
    discord::{Courier, Histogram},
    jobs::{Delivery, Metric, Service},
};

pub async fn listen(address: Option<SocketAddr>) -> Result<Option<TcpListener>, Failure> {
    let Some(address) = address else { return Ok(None) };
    let listener = TcpListener::bind(address).await.map_err(|cause| {
        Failure::Usage(format!(
            "Cannot listen on {address} ({cause}); set http.listen to another address."
        ))
    })?;
    Ok(Some(listener))
}

/// It begins before the service does, which waits for Discord's leave to connect.
pub async fn serve(listener: TcpListener, courier: Arc<Courier>, service: Arc<OnceLock<Service>>) {
    if let Ok(address) = listener.local_addr() {
        tracing::info!(%address, "Serving /healthz and /metrics");
    }
    let watched = courier.clone();
    let routes = Router::new().route("/healthz", get(async move || health(&watched))).route(
        "/metrics",
        get(async move || {
            ([(CONTENT_TYPE, "text/plain; version=0.0.4")], metrics(&courier, service.get()))
        }),
    );
    if let Err(error) = axum::serve(listener, routes).await {
        tracing::error!(%error, "/healthz and /metrics are no longer served");
    }
}

fn health(courier: &Courier) -> (StatusCode, &'static str) {
    if courier.is_connected() {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "not connected to Discord\n")
    }
}

fn metrics(courier: &Courier, service: Option<&Service>) -> String {
    let all = courier.metrics().into_iter().chain(service.into_iter().flat_map(Service::metrics));
    let numbers = all.map(|Metric { name, help, value }| {
        let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
        format!("{}{name} {value}\n", heading(name, help, kind))
    });
    numbers.chain([response_times(courier.response_times())]).collect()
}

fn response_times(times: &Histogram) -> String {
    const NAME: &str = "dama_response_seconds";
    let help = "From an interaction's arrival until Discord has its first answer.";
    let (mut lines, mut count) = (vec![heading(NAME, help, "histogram")], 0);
    for (bound, within) in times.cumulative() {
        let bound = if bound.is_finite() { bound.to_string() } else { "+Inf".into() };
        lines.push(format!("{NAME}_bucket{{le=\"{bound}\"}} {within}\n"));
        count = within;
    }
    lines.push(format!("{NAME}_sum {}\n{NAME}_count {count}\n", times.total().as_secs_f64()));
    lines.concat()
}

fn heading(name: &str, help: &str, kind: &str) -> String {
    format!("# HELP {name} {help}\n# TYPE {name} {kind}\n")
}
