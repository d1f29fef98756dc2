//! Counts of what has passed between the bot and Discord since the start.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use super::Courier;
use crate::jobs::{Delivery, Metric};

#[derive(Default)]
pub struct Traffic {
    pub calls: Counter,
    pub failed_calls: Counter,
    pub rate_limits: Counter,
    /// From an interaction's arrival until Discord has taken its first answer.
    pub response_times: Histogram,
}

impl Courier {
    pub fn metrics(&self) -> Vec<Metric> {
        let Traffic { calls, failed_calls, rate_limits, .. } = &self.rest.traffic;
        [
            ("dama_connected", "1 while every shard is connected.", self.is_connected().into()),
            ("dama_discord_calls_total", "Calls to Discord's API.", calls.get()),
            ("dama_discord_failed_calls_total", "Calls that failed.", failed_calls.get()),
            ("dama_discord_rate_limits_total", "Calls that met a 429.", rate_limits.get()),
        ]
        .map(|(name, help, value)| Metric { name, help, value })
        .into()
    }

    pub fn response_times(&self) -> &Histogram {
        &self.rest.traffic.response_times
    }
}

#[derive(Default)]
pub struct Counter(AtomicU64);

impl Counter {
    pub(super) fn add_one(&self) {
        self.0.fetch_add(1, Relaxed);
    }

    fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

#[derive(Default)]
pub struct Histogram {
    /// One for each bound, and one for the rest.
    buckets: [Counter; Self::BOUNDS.len() + 1],
    microseconds: AtomicU64,
}

impl Histogram {
    /// In seconds. The last is Discord's limit.
    const BOUNDS: [f64; 7] = [0.01, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0];

    pub(super) fn record(&self, time: Duration) {
        self.buckets[Self::BOUNDS.partition_point(|bound| *bound < time.as_secs_f64())].add_one();
        self.microseconds.fetch_add(time.as_micros() as u64, Relaxed);
    }

    /// Each bound in seconds, up to infinity, with the number of times that were within it.
    pub fn cumulative(&self) -> impl Iterator<Item = (f64, u64)> {
        let counts = self.buckets.iter().scan(0, |sum, bucket| {
            *sum += bucket.get();
            Some(*sum)
        });
        Self::BOUNDS.into_iter().chain([f64::INFINITY]).zip(counts)
    }

    pub fn total(&self) -> Duration {
        Duration::from_micros(self.microseconds.load(Relaxed))
    }
}
