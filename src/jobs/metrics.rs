//! Numbers for whoever watches the bot.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Service;

/// Named as Prometheus likes: a name that ends in `_total` only ever rises.
pub struct Metric {
    pub name: &'static str,
    pub help: &'static str,
    pub value: u64,
}

#[derive(Default)]
pub(super) struct Counter(AtomicU64);

impl Counter {
    pub fn add(&self) {
        self.0.fetch_add(1, Relaxed);
    }

    fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

#[derive(Default)]
pub(super) struct Counters {
    pub requests: Counter,
    pub turned_away: Counter,
    pub panics: Counter,
    pub lost_replies: Counter,
    pub searches: Counter,
    pub delivered: Counter,
    pub retried: Counter,
    pub undeliverable: Counter,
}

impl Service {
    pub fn metrics(&self) -> Vec<Metric> {
        let counters = &self.0.counters;
        [
            (
                "dama_requests_total",
                "Commands, presses and messages received.",
                counters.requests.get(),
            ),
            (
                "dama_turned_away_total",
                "Requests that were refused because the bot was too busy.",
                counters.turned_away.get(),
            ),
            ("dama_request_panics_total", "Requests that ended in a panic.", counters.panics.get()),
            (
                "dama_lost_replies_total",
                "Replies that the platform did not take.",
                counters.lost_replies.get(),
            ),
            (
                "dama_ai_decisions_total",
                "Moves and offers that the AI has thought about.",
                counters.searches.get(),
            ),
            (
                "dama_deliveries_total",
                "Later posts, edits and removals that worked.",
                counters.delivered.get(),
            ),
            (
                "dama_delivery_retries_total",
                "Deliveries that failed for now.",
                counters.retried.get(),
            ),
            (
                "dama_undeliverable_total",
                "Deliveries that failed for good.",
                counters.undeliverable.get(),
            ),
            (
                "dama_outbox_games",
                "Games that the outbox is working on.",
                self.0.posting.busy() as u64,
            ),
            (
                "dama_waiting_searches",
                "Searches that wait for a thread.",
                self.0.pool.waiting() as u64,
            ),
        ]
        .map(|(name, help, value)| Metric { name, help, value })
        .into()
    }
}
