//! Reads when a tournament is to start.

use std::time::Duration;

use jiff::{
    civil::{Date, Time},
    tz::Offset,
};

use crate::model::Timestamp;

/// Each unit's names in English, German and Turkish, and its length in minutes.
const UNITS: [(&[&str], u64); 4] = [
    (&["m", "min", "mins", "minute", "minutes", "minuten", "dk", "dakika"], 1),
    (&["h", "hr", "hrs", "hour", "hours", "std", "stunde", "stunden", "sa", "saat"], 60),
    (&["d", "day", "days", "tag", "tage", "tagen", "g", "gün", "gun"], 24 * 60),
    (&["w", "week", "weeks", "woche", "wochen", "hafta"], 7 * 24 * 60),
];

/// A wait such as `2h 30m`, or a time of day with or without a date, in UTC unless an offset follows.
pub fn parse(text: &str, now: Timestamp) -> Option<Timestamp> {
    let text = text.replace('İ', "i").to_lowercase().replace(['‐', '‑', '–', '—', '−'], "-");
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    // Discord's app writes a time that is picked in it as `<t:SECONDS:STYLE>`.
    if let Some(stamp) = text.strip_prefix("<t:") {
        return stamp
            .split([':', '>'])
            .next()?
            .parse::<u64>()
            .ok()?
            .checked_mul(1000)
            .map(Timestamp);
    }
    wait(&text).map(|wait| now + wait).or_else(|| moment(&text, now))
}

fn wait(text: &str) -> Option<Duration> {
    let text = text.trim_start_matches("in ").trim_end_matches(" sonra").replace(' ', "");
    let (mut rest, mut minutes) = (text.as_str(), 0);
    while !rest.is_empty() {
        let (count, after) = rest.split_at(rest.find(|it: char| !it.is_ascii_digit())?);
        let unit;
        (unit, rest) =
            after.split_at(after.find(|it: char| it.is_ascii_digit()).unwrap_or(after.len()));
        let (_, length) = UNITS.iter().find(|(names, _)| names.contains(&unit))?;
        minutes += u64::from(count.parse::<u16>().ok()?) * length;
    }
    (!text.is_empty()).then(|| Duration::from_mins(minutes))
}

fn moment(text: &str, now: Timestamp) -> Option<Timestamp> {
    let (before, after) = text.split_once(':')?;
    let (date, hour) = before.rsplit_once([' ', 't']).unwrap_or(("", before));
    let (minute, zone) = after.split_at_checked(2)?;
    let time = Time::new(hour.parse().ok()?, minute.parse().ok()?, 0, 0).ok()?;
    let offset = offset(zone.strip_prefix(":00").unwrap_or(zone))?;
    let on = |date: Date| {
        let moment = offset.to_timestamp(date.to_datetime(time)).ok()?;
        Some(Timestamp(moment.as_millisecond().max(0) as u64))
    };
    if date.is_empty() {
        let today = on(offset.to_datetime(now.to_utc()).date())?;
        return Some(if today > now { today } else { today + Timestamp::DAY });
    }
    // A date with slashes is not read, since its day could come first or second.
    let date = date.trim_end_matches(',');
    let date = date.parse().or_else(|_| Date::strptime("%d.%m.%Y", date)).ok()?;
    on(date).filter(|_| date.year() > 99)
}

/// As `+3`, `UTC+03:00` or nothing at all.
fn offset(text: &str) -> Option<Offset> {
    let text = text.replace(' ', "");
    let text = ["utc", "gmt", "z"].iter().find_map(|name| text.strip_prefix(name)).unwrap_or(&text);
    let Some((sign, amount)) = text.split_at_checked(1) else {
        return text.is_empty().then_some(Offset::UTC);
    };
    let sign = [("+", 60), ("-", -60)].into_iter().find(|(known, _)| *known == sign)?.1;
    let (hours, minutes) = amount.split_once(':').unwrap_or((amount, "0"));
    let (hours, minutes) = (hours.parse::<u8>().ok()?, minutes.parse::<u8>().ok()?);
    let seconds = sign * (i32::from(hours) * 60 + i32::from(minutes));
    Offset::from_seconds(seconds).ok().filter(|_| hours <= 14 && minutes < 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_start_is_read_as_people_write_it_or_not_at_all() {
        // 2027-01-15, 08:00 UTC.
        let now = Timestamp(1_800_000_000_000);
        let read = |text| parse(text, now).map(|it| it.to_utc().strftime("%F %R").to_string());
        for (text, expected) in [
            ("90m", "2027-01-15 09:30"),
            ("in 2 Stunden", "2027-01-15 10:00"),
            ("1d\u{a0}2H", "2027-01-16 10:00"),
            ("3 GÜN sonra", "2027-01-18 08:00"),
            ("19:00", "2027-01-15 19:00"),
            ("9:30 +3", "2027-01-16 06:30"),
            ("2027–02–01 19:00 UTC+01:00", "2027-02-01 18:00"),
            ("2027-02-01T19:00:00Z", "2027-02-01 19:00"),
            ("1.2.2027, 19:00 -5:30", "2027-02-02 00:30"),
            ("<t:1800003600:f>", "2027-01-15 09:00"),
        ] {
            assert_eq!(read(text).as_deref(), Some(expected), "{text}");
        }
        for text in [
            "",
            "5",
            "soon",
            "1/2/2027 19:00",
            "1.2.27 19:00",
            "25:00",
            "7:00 pm",
            "19:00 CET",
            "9:ş",
        ] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
