use std::{
    ops,
    sync::LazyLock,
    time::{Duration, Instant, SystemTime},
};

use serde::{Deserialize, Serialize};

/// A moment, in milliseconds since 1970.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Timestamp(pub u64);

impl Timestamp {
    pub const DAY: Duration = Duration::from_hours(24);

    pub const fn seconds(self) -> u64 {
        self.0 / 1000
    }

    /// Whole days since 1970, in UTC.
    pub const fn days(self) -> u64 {
        self.seconds() / Self::DAY.as_secs()
    }

    /// The same moment, for showing as a date.
    pub fn to_utc(self) -> jiff::Timestamp {
        jiff::Timestamp::from_millisecond(self.0 as i64).unwrap_or(jiff::Timestamp::MAX)
    }

    /// The time from `earlier` until this moment; none if it was not earlier.
    pub const fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }
}

/// A moment before 1970 counts as its start.
impl From<jiff::Timestamp> for Timestamp {
    fn from(moment: jiff::Timestamp) -> Self {
        Self(moment.as_millisecond().max(0) as u64)
    }
}

impl ops::Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(duration.as_millis() as u64))
    }
}

impl ops::Sub<Duration> for Timestamp {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(duration.as_millis() as u64))
    }
}

/// One reading of a [`Clock`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// The time of day, which can be set.
    pub wall: Timestamp,
    pub monotonic: Timestamp,
}

/// The reading of a clock that is never set.
impl From<Timestamp> for Now {
    fn from(wall: Timestamp) -> Self {
        Self { wall, monotonic: wall }
    }
}

/// Tells the time. It is passed in, so that tests can move it.
pub trait Clock: Send + Sync {
    /// The time of day.
    fn now(&self) -> Timestamp;

    /// For measuring durations within this process: setting the time of day does not move it.
    fn monotonic(&self) -> Timestamp {
        self.now()
    }

    fn read(&self) -> Now {
        Now { wall: self.now(), monotonic: self.monotonic() }
    }

    /// Whether a jump can only mean that the machine was asleep, and not that a test moved it.
    fn runs_by_itself(&self) -> bool {
        false
    }
}

/// The machine's own clock.
pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Timestamp {
        Timestamp(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn monotonic(&self) -> Timestamp {
        static START: LazyLock<(Timestamp, Instant)> =
            LazyLock::new(|| (SystemClock.now(), Instant::now()));
        START.0 + START.1.elapsed()
    }

    fn runs_by_itself(&self) -> bool {
        true
    }
}
