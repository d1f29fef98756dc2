//! `/healthz`, and `/metrics` in Prometheus's text format.

use std::{fmt::Display, net::SocketAddr, sync::Arc};

use axum::{
    Router,
    http::{StatusCode, header::CONTENT_TYPE},
    routing::get,
};
use tokio::net::TcpListener;

use crate::{
    cli::Failure,
    discord::Courier,
    jobs::{Delivery, Service},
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

pub async fn serve(listener: TcpListener, courier: Arc<Courier>, service: Service) {
    if let Ok(address) = listener.local_addr() {
        tracing::info!(%address, "Serving /healthz and /metrics");
    }
    let watched = courier.clone();
    let routes = Router::new().route("/healthz", get(async move || health(&watched))).route(
        "/metrics",
        get(async move || {
            ([(CONTENT_TYPE, "text/plain; version=0.0.4")], metrics(&courier, &service))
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

fn metrics(courier: &Courier, service: &Service) -> String {
    let traffic = courier.traffic();
    let mut page = Page::default();
    page.gauge("connected", "1 while every shard is connected", u8::from(courier.is_connected()));
    for (name, help, counter) in [
        ("interactions", "Commands, presses and requests for suggestions", &traffic.interactions),
        ("messages", "Mentions and private messages", &traffic.messages),
        ("discord_calls", "Calls to Discord's API", &traffic.calls),
        ("discord_failed_calls", "Calls that failed", &traffic.failed_calls),
        ("discord_rate_limits", "Calls that were answered with 429", &traffic.rate_limits),
    ] {
        page.counter(name, help, counter.get());
    }
    let _ = service;

    let (name, times) = ("response_seconds", &traffic.response_times);
    page.describe(name, "histogram", "From an interaction until Discord has its first answer");
    let mut count = 0;
    for (bound, within) in times.cumulative() {
        let bound = if bound.is_finite() { bound.to_string() } else { "+Inf".into() };
        page.sample(&format!("{name}_bucket{{le=\"{bound}\"}}"), within);
        count = within;
    }
    page.sample(&format!("{name}_sum"), times.total().as_secs_f64());
    page.sample(&format!("{name}_count"), count);
    page.lines.concat()
}

#[derive(Default)]
struct Page {
    lines: Vec<String>,
}

impl Page {
    fn gauge(&mut self, name: &str, help: &str, value: impl Display) {
        self.describe(name, "gauge", help);
        self.sample(name, value);
    }

    fn counter(&mut self, name: &str, help: &str, value: u64) {
        let name = format!("{name}_total");
        self.describe(&name, "counter", help);
        self.sample(&name, value);
    }

    fn describe(&mut self, name: &str, kind: &str, help: &str) {
        self.lines.push(format!("# HELP dama_{name} {help}.\n# TYPE dama_{name} {kind}\n"));
    }

    fn sample(&mut self, name: &str, value: impl Display) {
        self.lines.push(format!("dama_{name} {value}\n"));
    }
}
