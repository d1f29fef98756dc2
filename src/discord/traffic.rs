//! Counts of the calls to Discord.

use prometheus_client::metrics::counter::Counter;

use crate::{jobs::Metrics, model::Platform};

pub struct Traffic {
    pub calls: Counter,
    pub failed_calls: Counter,
    pub rate_limits: Counter,
}

impl Traffic {
    pub fn new(metrics: &Metrics) -> Self {
        let counter = |name, help| metrics.counter(Platform::Discord, name, help);
        Self {
            calls: counter("discord_calls", "Calls to Discord's API"),
            failed_calls: counter("discord_failed_calls", "Calls that failed"),
            rate_limits: counter("discord_rate_limits", "Calls that met a 429"),
        }
    }
}
