//! A puzzle's rating, estimated from its line. No player's results went into the formula.

use super::puzzle::{outlay, quiet_moves, turns};
use crate::rules::Game;

const BASE: f64 = 600.0;
/// Times the logarithm of the length: the tenth move adds less than the second.
const LENGTH: f64 = 500.0;
const PER_MAN_GIVEN: f64 = 40.0;
const PER_QUIET_MOVE: f64 = 120.0;
const PER_FIRST_CHOICE: f64 = 10.0;
const MOST_FIRST_CHOICES: usize = 20;
const PER_VICTIM: f64 = 15.0;

pub(super) fn estimate(line: &Game) -> u16 {
    let choices = line.start().legal_moves(line.rules()).len().min(MOST_FIRST_CHOICES);
    let longest_capture = turns(line).map(|(_, route)| route.victims().len()).max().unwrap_or(0);
    let rating = BASE
        + LENGTH * (turns(line).count() as f64).ln()
        + PER_MAN_GIVEN * f64::from(outlay(line))
        + PER_QUIET_MOVE * quiet_moves(line) as f64
        + PER_FIRST_CHOICE * choices as f64
        + PER_VICTIM * longest_capture as f64;
    (rating / 10.0).round() as u16 * 10
}
