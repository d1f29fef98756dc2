use jiff::{
    Span,
    civil::{Date, DateTime},
    tz::{Offset, TimeZone},
};

use super::Timestamp;

const FIRST_DAY: Date = jiff::civil::date(1970, 1, 1);

/// A time zone of the IANA database, which is part of the binary, or a fixed offset from UTC.
#[derive(Clone, Debug)]
pub struct Zone(pub TimeZone);

impl Zone {
    pub const UTC: Self = Self(TimeZone::UTC);

    /// An IANA name in any case, or an offset such as `+3`, `UTC+03:00` or `GMT-0530`.
    pub fn named(name: &str) -> Option<Self> {
        let known = || TimeZone::get(name).ok().filter(|zone| !zone.is_unknown());
        // The database has `GMT+0`, so offsets are tried first.
        offset(name).map(TimeZone::fixed).or_else(known).map(Self)
    }

    /// That of this machine, if it has one.
    pub fn system() -> Option<Self> {
        TimeZone::try_system().ok().filter(|zone| !zone.is_unknown()).map(Self)
    }

    /// What [`Self::named`] takes. A zone without a name goes by its offset at that moment.
    pub fn name(&self, at: Timestamp) -> String {
        self.0.iana_name().map_or_else(|| self.offset(at), String::from)
    }

    /// As `UTC+3`, `UTC-5:30` or `UTC`.
    pub fn offset(&self, at: Timestamp) -> String {
        let minutes = self.0.to_offset(at.to_utc()).seconds() / 60;
        let sign = if minutes < 0 { '-' } else { '+' };
        match (minutes.abs() / 60, minutes.abs() % 60) {
            (0, 0) => "UTC".into(),
            (hours, 0) => format!("UTC{sign}{hours}"),
            (hours, minutes) => format!("UTC{sign}{hours}:{minutes:02}"),
        }
    }

    /// As `Europe/Istanbul (UTC+3)`.
    pub fn describe(&self, at: Timestamp) -> String {
        let (name, offset) = (self.name(at), self.offset(at));
        if name == offset { name } else { format!("{name} ({offset})") }
    }

    /// What the clocks there show at a moment.
    pub fn local(&self, at: Timestamp) -> DateTime {
        self.0.to_datetime(at.to_utc())
    }

    /// The date there, in days since 1970.
    pub fn day(&self, at: Timestamp) -> u64 {
        (self.local(at).date().duration_since(FIRST_DAY).as_hours() / 24).max(0) as u64
    }

    /// The first moment of such a day, which is not midnight where summer time skips that.
    pub fn start_of(&self, day: u64) -> Timestamp {
        let date = Span::new().try_days(day as i64).and_then(|days| FIRST_DAY.checked_add(days));
        let start = date.and_then(|date| date.to_zoned_datetime(self.0.clone()));
        start.map_or(Timestamp(u64::MAX), |start| start.timestamp().into())
    }
}

fn offset(text: &str) -> Option<Offset> {
    let text = text.to_lowercase().replace(' ', "");
    let text = ["utc", "gmt"].iter().find_map(|name| text.strip_prefix(name)).unwrap_or(&text);
    let (sign, amount) = text.split_at_checked(1)?;
    let sign = [("+", 60), ("-", -60)].into_iter().find(|(known, _)| *known == sign)?.1;
    let run_together = || amount.split_at_checked(2).filter(|_| amount.len() == 4);
    let (hours, minutes) =
        amount.split_once([':', '.']).or_else(run_together).unwrap_or((amount, "00"));
    let is_plain = minutes.len() == 2 && !amount.contains('+');
    let (hours, minutes) = (hours.parse::<u8>().ok()?, minutes.parse::<u8>().ok()?);
    let seconds = sign * (i32::from(hours) * 60 + i32::from(minutes));
    Offset::from_seconds(seconds).ok().filter(|_| is_plain && hours <= 14 && minutes < 60)
}
