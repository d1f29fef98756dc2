//! The rules, against the worked cases and against two other generators.

mod allocation;
mod cases;
mod command;
mod games;
mod peer;
mod properties;
mod routes;
mod worked;

use dama::rules::Square;

use crate::support::slow;

/// The squares of `e3-e4` or `f3xf5xd5`.
fn squares(route: &str) -> Vec<Square> {
    route.split(['-', 'x']).map(|name| name.parse().unwrap()).collect()
}
