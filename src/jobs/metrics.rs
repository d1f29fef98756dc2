//! The registry of metrics. Each part registers its own, and keeps a handle to them.

use std::{collections::HashMap, sync::Arc};

use parking_lot::Mutex;
use prometheus_client::{
    encoding::text,
    metrics::{
        counter::Counter,
        family::{Family, MetricConstructor},
        gauge::Gauge,
        histogram::Histogram,
    },
    registry::{Metric, Registry},
};

use crate::model::Platform;

/// The upper bounds of a histogram's buckets, in seconds.
const BUCKETS: [f64; 7] = [0.01, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0];

/// A clone is another handle to the same registry.
///
/// A name is given without `dama_`, and a counter's without `_total`. Its help has no full stop.
#[derive(Clone)]
pub struct Metrics(Arc<Mutex<Families>>);

/// Platforms share a metric's name, so each family is registered by the first one that asks.
struct Families {
    registry: Registry,
    counters: ByName<Counter>,
    gauges: ByName<Gauge>,
    histograms: ByName<Histogram>,
}

type ByName<M> = HashMap<&'static str, Family<[(&'static str, String); 1], M>>;

impl Default for Metrics {
    fn default() -> Self {
        let (counters, gauges, histograms) = Default::default();
        let registry = Registry::with_prefix("dama");
        Self(Arc::new(Mutex::new(Families { registry, counters, gauges, histograms })))
    }
}

impl Metrics {
    /// The media type of [`Self::encode`].
    pub const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

    /// Every metric, as Prometheus scrapes them.
    pub fn encode(&self) -> String {
        let mut page = String::new();
        // Writing to a string cannot fail.
        let _ = text::encode(&mut page, &self.0.lock().registry);
        page
    }

    /// A metric of the whole process, with no label.
    pub(crate) fn unlabelled<M: Metric + Clone + Default>(&self, name: &str, help: &str) -> M {
        let metric = M::default();
        self.0.lock().registry.register(name, help, metric.clone());
        metric
    }

    pub(crate) fn counter(&self, platform: Platform, name: &'static str, help: &str) -> Counter {
        let Families { registry, counters, .. } = &mut *self.0.lock();
        labelled(registry, counters, Counter::default, platform, name, help)
    }

    pub(crate) fn gauge(&self, platform: Platform, name: &'static str, help: &str) -> Gauge {
        let Families { registry, gauges, .. } = &mut *self.0.lock();
        labelled(registry, gauges, Gauge::default, platform, name, help)
    }

    /// A histogram of durations.
    pub(crate) fn seconds(&self, platform: Platform, name: &'static str, help: &str) -> Histogram {
        let Families { registry, histograms, .. } = &mut *self.0.lock();
        labelled(registry, histograms, || Histogram::new(BUCKETS), platform, name, help)
    }
}

fn labelled<M: Clone>(
    registry: &mut Registry,
    families: &mut ByName<M>,
    constructor: fn() -> M,
    platform: Platform,
    name: &'static str,
    help: &str,
) -> M
where
    Family<[(&'static str, String); 1], M>: Metric,
    fn() -> M: MetricConstructor<M>,
{
    let family = families.entry(name).or_insert_with(|| {
        let family = Family::new_with_constructor(constructor);
        registry.register(name, help, family.clone());
        family
    });
    family.get_or_create_owned(&[("platform", format!("{platform:?}").to_lowercase())])
}

/// Adds one to a gauge until it is dropped, so that a panic or a cancelled task leaves no trace.
pub struct Counted<'a>(&'a Gauge);

impl<'a> Counted<'a> {
    pub fn new(gauge: &'a Gauge) -> Self {
        gauge.inc();
        Self(gauge)
    }
}

impl Drop for Counted<'_> {
    fn drop(&mut self) {
        self.0.dec();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn platforms_share_a_name_and_count_apart() {
        let metrics = Metrics::default();
        metrics.counter(Platform::Discord, "requests", "Requests").inc_by(2);
        metrics.counter(Platform::Terminal, "requests", "Requests").inc();
        let page = metrics.encode();
        assert_eq!(page.matches("# HELP").count(), 1, "{page}");
        assert!(page.contains("dama_requests_total{platform=\"discord\"} 2\n"), "{page}");
        assert!(page.contains("dama_requests_total{platform=\"terminal\"} 1\n"), "{page}");
    }
}
