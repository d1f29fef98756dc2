//! How property tests run.

use proptest::test_runner::{Config, RngSeed};

/// Tries the same `cases` inputs on every run, so a failure needs no file to be found again.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
