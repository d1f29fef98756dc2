//! Converts Discord's time stamps to the bot's own clock, with which they need not agree.

use parking_lot::Mutex;

use crate::model::Timestamp;

/// If even the quickest event seems to take longer than this, the rest is a clock being wrong.
const LONGEST_TRAVEL_MILLIS: i64 = 2_000;
/// The two clocks are allowed to drift apart by one millisecond in this many.
const DRIFT: i64 = 1_000;

/// As in NTP, the quickest event shows how far the two clocks differ. This holds by how many
/// milliseconds it arrived after its stamp, and when.
#[derive(Default)]
pub struct ClockOffset(Mutex<Option<(i64, Timestamp)>>);

impl ClockOffset {
    /// When an event was sent that Discord gave this `stamp`, and that arrives `now`.
    pub fn to_local(&self, stamp: Timestamp, now: Timestamp) -> Timestamp {
        let (offset, mut quickest) = (now.0 as i64 - stamp.0 as i64, self.0.lock());
        let earlier = quickest.map(|(least, at)| least + now.since(at).as_millis() as i64 / DRIFT);
        let least = earlier.filter(|&least| least < offset).unwrap_or_else(|| {
            *quickest = Some((offset, now));
            offset
        });
        Timestamp(stamp.0.saturating_add_signed(least - least.clamp(0, LONGEST_TRAVEL_MILLIS)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lag of events that arrive together after these times on their way.
    fn lags(ahead: i64, travels: &[i64]) -> Vec<u128> {
        let (offset, stamp) = (ClockOffset::default(), Timestamp(1_800_000_000_000));
        let lag = |travel: &i64| {
            let stamp = Timestamp(stamp.0.saturating_add_signed(-travel));
            let now = Timestamp(1_800_000_000_000_u64.saturating_add_signed(ahead));
            now.since(offset.to_local(stamp, now)).as_millis()
        };
        travels.iter().map(lag).collect()
    }

    #[test]
    fn a_wrong_clock_gives_or_costs_two_seconds_at_most_and_a_slow_request_is_still_seen() {
        for (ahead, expected) in
            [(0, [100, 5_100]), (3_600_000, [2_000, 7_000]), (-3_600_000, [0, 5_000])]
        {
            assert_eq!(lags(ahead, &[100, 5_100]), expected);
        }
    }

    #[test]
    fn a_long_backlog_does_not_pass_for_a_wrong_clock() {
        let travels = [vec![100], vec![9_000; 1_000]].concat();
        assert_eq!(lags(0, &travels).last(), Some(&9_000));
    }
}
