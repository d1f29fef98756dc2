//! Reads a time as people write it: a wait such as `2h 30m`, or a time of day with or without a day
//! and a zone. Whatever can be read in two ways is kept in both.

use std::time::Duration;

use jiff::{
    ToSpan,
    civil::{Date, Time},
};

use crate::{
    chat::protocol::Fit,
    model::{Language, Timestamp, Zone},
    text::{
        places,
        vocabulary::{Vocabulary, plain_digits},
    },
};

/// In characters.
const LONGEST: usize = 100;
/// Each with its length in seconds.
const UNITS: [(&str, f64); 5] =
    [("second", 1.0), ("minute", 60.0), ("hour", 3_600.0), ("day", 86_400.0), ("week", 604_800.0)];

pub enum TypedTime {
    Wait(Duration),
    /// It was picked in Discord's app.
    Moment(Timestamp),
    Local(LocalTime),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeFault {
    Unreadable,
    NoTimeOfDay,
    /// As `10:00-12:00`, whose second half must not pass for an offset from UTC.
    Span,
}

/// A time of day, and all that was said of its day and its zone.
#[derive(Default)]
pub struct LocalTime {
    /// `at 7` is two.
    times: Vec<Time>,
    /// Month and day. `3/4` is two.
    dates: Vec<(i8, i8)>,
    year: Option<i16>,
    days_ahead: Option<i8>,
    /// Monday is 0.
    weekday: Option<i8>,
    says_next: bool,
    /// As `Saturday night at 1`, which can be on Sunday.
    is_after_midnight: bool,
    /// The zones that its last words can name.
    pub zones: Vec<Zone>,
}

pub fn parse(text: &str) -> Result<TypedTime, TimeFault> {
    let text = tidy(text);
    if text.chars().count() > LONGEST {
        return Err(TimeFault::Unreadable);
    }
    // Discord's app writes `<t:SECONDS:STYLE>`.
    if let Some(stamp) = text.strip_prefix("<t:").filter(|it| it.ends_with('>')) {
        let seconds = stamp.split([':', '>']).next().and_then(|it| it.parse::<u64>().ok());
        let moment = seconds.and_then(|it| it.checked_mul(1000)).map(Timestamp);
        return moment.map(TypedTime::Moment).ok_or(TimeFault::Unreadable);
    }
    // Nothing is set to begin in seconds, and `90s` is more likely a part of a name.
    if let Some(wait) = wait(&tokens(&text), &UNITS[1..]) {
        return Ok(TypedTime::Wait(wait));
    }
    match local_time(&text) {
        Err(TimeFault::Unreadable) => with_zone(&text),
        read => read,
    }
    .map(TypedTime::Local)
}

/// Whether it is a number of seconds or of hours.
pub fn is_seconds_or_hours(text: &str) -> bool {
    matches!(&tokens(&tidy(text))[..], [count, unit]
        if count.parse::<f64>().is_ok() && ["second", "hour"].iter().any(|it| is(unit, it)))
}

/// How long something takes, such as `30s` or `1h 30m`.
pub fn length(text: &str) -> Option<Duration> {
    let tokens = tokens(&tidy(text));
    wait(&tokens, &UNITS).or_else(|| arabic_length(&tokens))
}

/// Arabic says "hour" or "hour one" for one hour, and has an ending for two.
fn arabic_length(tokens: &[String]) -> Option<Duration> {
    let (unit, count) = match tokens {
        [unit, one] if one.starts_with("واحد") => (unit.clone(), 1.0),
        [word] => match ["تان", "تين", "ان", "ين"].iter().find_map(|it| word.strip_suffix(it))
        {
            Some("يوم") => ("يوم".to_owned(), 2.0),
            Some(stem) => (format!("{stem}ة"), 2.0),
            None => (word.clone(), 1.0),
        },
        _ => return None,
    };
    let words =
        || Vocabulary::Times.find(&unit).filter(|it| it.language() == Some(Language::Arabic));
    let (_, seconds) = UNITS.iter().find(|(name, _)| words().any(|word| word.name == *name))?;
    Some(Duration::from_secs_f64(count * seconds))
}

/// How surely some words among a command's options are a time.
pub fn fit(text: &str) -> Fit {
    let tokens = tokens(&tidy(text));
    match parse(text) {
        // `10 min` is more often a clock, and `3 days` the time for a move.
        Ok(TypedTime::Wait(_)) => {
            let is_short =
                matches!(&tokens[..], [_, unit] if unit.len() == 1) && !text.contains(' ');
            let is_sure = is_short || tokens.iter().any(|it| is(it, "in"));
            if is_sure { Fit::Surely } else { Fit::Maybe }
        }
        Ok(_) | Err(TimeFault::Span) => Fit::Surely,
        Err(TimeFault::NoTimeOfDay) => Fit::Maybe,
        // Such as `25:00`, which is then refused as a time and does not end up in a name.
        Err(TimeFault::Unreadable) => {
            let is_like_time = text.starts_with(char::is_numeric) && text.contains(':');
            if is_like_time && !text.contains(' ') && !text.ends_with(':') {
                Fit::Surely
            } else {
                Fit::No
            }
        }
    }
}

fn tidy(text: &str) -> String {
    let text = plain_digits(text).replace('İ', "i").to_lowercase();
    let text =
        text.replace(['‐', '‑', '–', '—', '−'], "-").replace("a.m.", "am").replace("p.m.", "pm");
    let text = text.replace('’', "'").replace("o'clock", "oclock");
    // A Turkish ending, as in `19:00'da`, adds nothing.
    let words = text.split_whitespace().map(|word| word.split('\'').next().unwrap_or_default());
    words.collect::<Vec<_>>().join(" ")
}

/// Words, with numbers parted from the letters that they touch.
fn tokens(text: &str) -> Vec<String> {
    let (letters, mut spaced) = (text.chars().collect::<Vec<_>>(), String::new());
    for (index, &letter) in letters.iter().enumerate() {
        let before = index.checked_sub(1).map_or(' ', |it| letters[it]);
        let is_within_number =
            before.is_ascii_digit() && letters.get(index + 1).is_some_and(char::is_ascii_digit);
        let is_boundary = (before.is_ascii_digit() && letter.is_alphabetic())
            || (before.is_alphabetic() && letter.is_ascii_digit());
        spaced.extend(is_boundary.then_some(' '));
        spaced.push(match letter {
            ',' if is_within_number => '.',
            // The `T` of `2027-02-01T19:00`.
            't' if is_within_number => ' ',
            ',' | '،' => ' ',
            other => other,
        });
    }
    spaced.split_whitespace().map(String::from).collect()
}

fn is(token: &str, name: &str) -> bool {
    Vocabulary::Times.find(token).any(|word| word.name == name)
}

fn wait(tokens: &[String], units: &[(&str, f64)]) -> Option<Duration> {
    let is_turkish =
        |token| Vocabulary::Times.find(token).any(|it| it.language() == Some(Language::Turkish));
    let (is_marked, amounts) = match tokens {
        [mark, rest @ ..] if is(mark, "in") => (true, rest),
        [rest @ .., mark] if is(mark, "in") && is_turkish(mark) => (true, rest),
        all => (false, all),
    };
    let (mut seconds, mut count, mut last_unit) = (0.0, None::<f64>, f64::INFINITY);
    for token in amounts {
        // In `10 min 2 hours`, the first half is a clock.
        if let Some(&(_, length)) = units.iter().find(|it| it.1 < last_unit && is(token, it.0)) {
            // Arabic says "after hour" for "in an hour".
            seconds += count.take().or(is_marked.then_some(1.0))? * length;
            last_unit = length;
        } else if is(token, "one") || is(token, "half") {
            count = Some(count.unwrap_or(1.0) * if is(token, "half") { 0.5 } else { 1.0 });
        } else if count.is_none() && token.starts_with(|it: char| it.is_ascii_digit()) {
            count = Some(token.parse().ok().filter(|&it| it <= f64::from(u16::MAX))?);
        } else {
            return None;
        }
    }
    (count.is_none() && seconds > 0.0).then(|| Duration::from_secs_f64(seconds))
}

/// Tries each place at which a zone could begin.
fn with_zone(text: &str) -> Result<LocalTime, TimeFault> {
    let mut fault = TimeFault::Unreadable;
    for (at, letter) in text.char_indices() {
        let (head, tail) = text.split_at(at);
        let touches = head.ends_with(|it: char| it.is_ascii_digit());
        let may_begin =
            head.ends_with(' ') || "+-(".contains(letter) || (touches && letter.is_alphabetic());
        let Some(local) = may_begin.then(|| local_time(head).ok()).flatten() else { continue };
        if is_span(head, tail, &local) {
            fault = TimeFault::Span;
            continue;
        }
        // In `at 5+3`, the 5 is no hour.
        let is_clock = touches && letter == '+' && !head.contains([':', '.']);
        let name = tail.trim_matches(['(', ')', ' ']);
        let name = ["in ", "time", "zeit", "saati", "saatiyle"].iter().fold(name, |name, word| {
            name.strip_prefix(word).or(name.strip_suffix(word)).unwrap_or(name).trim()
        });
        let zones = places::find(name);
        if !zones.is_empty() && !is_clock {
            return Ok(LocalTime { zones, ..local });
        }
    }
    Err(fault)
}

/// Whether what follows a time is its end. A minus is an offset in `2027-02-01T19:00-05:00`, and in
/// `19:00 -5`, where it is spaced as a sign and names no later hour.
fn is_span(head: &str, tail: &str, start: &LocalTime) -> bool {
    let Some(end) = ["-", "to ", "bis ", "until "].iter().find_map(|it| tail.strip_prefix(it))
    else {
        return false;
    };
    let is_iso = !head.contains(' ') && head.contains('t');
    let hour =
        end.split([':', '.']).next().and_then(|it| it.get(..it.len().min(2))?.parse::<i8>().ok());
    let is_earlier = hour.is_some_and(|hour| start.times.iter().all(|it| hour <= it.hour()));
    let is_sign = tail.starts_with('-') && (is_iso || (head.ends_with(' ') && is_earlier));
    end.trim_start().starts_with(|it: char| it.is_ascii_digit()) && !is_sign
}

/// The parts of a time of day as they are found.
#[derive(Default)]
struct Parts {
    local: LocalTime,
    /// With its minutes, if they were written.
    hour: Option<(i8, Option<i8>)>,
    part_of_day: Option<&'static str>,
    /// As in `07:30`, which is not how the evening is written.
    has_leading_zero: bool,
    /// Something says that a number alone is an hour.
    has_context: bool,
}

fn local_time(text: &str) -> Result<LocalTime, TimeFault> {
    let (mut parts, mut tokens) = (Parts::default(), tokens(text));
    parts.take_named_month(&mut tokens).ok_or(TimeFault::Unreadable)?;
    for index in 0..tokens.len() {
        let (earlier, later) = tokens.split_at(index);
        let read = match later {
            [token, later @ ..] if token.starts_with(|it: char| it.is_ascii_digit()) => {
                parts.number(token, later)
            }
            [token, later @ ..] => parts.word(token, earlier.last(), later.first()),
            [] => None,
        };
        read.ok_or(TimeFault::Unreadable)?;
    }
    parts.finish()
}

/// Fills an empty slot. Nothing may be said twice.
fn set<T>(slot: &mut Option<T>, value: T) -> Option<()> {
    slot.replace(value).is_none().then_some(())
}

impl Parts {
    /// Removes a date such as `20 March`, `20th of March 2027` or `March 20`.
    fn take_named_month(&mut self, tokens: &mut Vec<String>) -> Option<()> {
        let month = |token: &String| Vocabulary::Months.find(token).next()?.name.parse::<i8>().ok();
        let Some((at, month)) =
            tokens.iter().enumerate().find_map(|(at, it)| Some((at, month(it)?)))
        else {
            return Some(());
        };
        let day = |index: usize| {
            Some((index, tokens.get(index)?.trim_end_matches('.').parse::<i8>().ok()?))
        };
        let before = (0..at).rfind(|&index| !is(&tokens[index], "on"));
        let (place, day) = before.and_then(day).or(day(at + 1))?;
        self.local.dates = vec![(month, day)];
        tokens.remove(at.max(place));
        tokens.remove(at.min(place));
        Some(())
    }

    fn word(
        &mut self,
        token: &str,
        previous: Option<&String>,
        next: Option<&String>,
    ) -> Option<()> {
        // German `am Mittwoch` is not the morning.
        let is_before_german = next.is_some_and(|next| {
            Vocabulary::Weekdays.find(next).any(|word| word.language() == Some(Language::German))
        });
        let follows_hour = previous.is_some_and(|it| it.ends_with(|it: char| it.is_ascii_digit()));
        if token == "am"
            && (is_before_german || !follows_hour || self.hour.is_none_or(|(hour, _)| hour > 12))
        {
            return Some(());
        }
        let days = ["today", "tomorrow", "overmorrow"].iter().position(|day| is(token, day));
        let mut weekdays = Vocabulary::Weekdays.words().map(|word| word.name).collect::<Vec<_>>();
        weekdays.dedup();
        if let Some(days) = days {
            set(&mut self.local.days_ahead, days as i8)
        } else if let Some(weekday) =
            weekdays.iter().position(|day| Vocabulary::Weekdays.means(token, day))
        {
            set(&mut self.local.weekday, weekday as i8)
        } else if let Some(part) =
            ["am", "pm", "night", "noon"].into_iter().find(|it| is(token, it))
        {
            set(&mut self.part_of_day, part)
        } else if is(token, "tonight") {
            set(&mut self.local.days_ahead, 0).and(set(&mut self.part_of_day, "night"))
        } else {
            self.local.says_next |= is(token, "next");
            // As in `Friday 20h`.
            let is_hour_mark = is(token, "at") || (token == "h" && follows_hour);
            self.has_context |= is_hour_mark;
            (is_hour_mark || ["next", "on", "in"].iter().any(|it| is(token, it))).then_some(())
        }
    }

    fn number(&mut self, token: &str, later: &[String]) -> Option<()> {
        let separator = token.chars().find(|it| !it.is_ascii_digit());
        let fields: Vec<_> = token.trim_end_matches('.').split(separator.unwrap_or(' ')).collect();
        let small = |field: &str| field.parse::<i8>().ok().filter(|_| field.len() <= 2);
        let year = |field: &str| field.parse::<i16>().ok().filter(|_| field.len() == 4);
        // `20.03` is a date if another number is left to be the time.
        let is_date = token.ends_with('.')
            || self.hour.is_some()
            || later.iter().any(|it| {
                it.starts_with(|it: char| it.is_ascii_digit())
                    && !it.contains('/')
                    && it.matches('.').count() < 2
            });
        self.has_leading_zero |= token.starts_with('0') && (separator == Some(':') || !is_date);
        let (dates, year) = match (separator, &fields[..]) {
            (None, &[field]) if field.len() == 4 && !self.local.dates.is_empty() => {
                return set(&mut self.local.year, year(field)?);
            }
            (None, &[hour]) => return set(&mut self.hour, (small(hour)?, None)),
            (Some(':'), &[hour, minute] | &[hour, minute, "00"]) if minute.len() == 2 => {
                return set(&mut self.hour, (small(hour)?, Some(small(minute)?)));
            }
            (Some('.'), &[hour, minute]) if minute.len() == 2 && !is_date => {
                return set(&mut self.hour, (small(hour)?, Some(small(minute)?)));
            }
            (Some('-' | '/' | '.'), &[first, month, day]) if first.len() == 4 => {
                (vec![(small(month)?, small(day)?)], Some(year(first)?))
            }
            (Some(sign @ ('.' | '/' | '-')), &[first, second, ref rest @ ..])
                if rest.len() <= 1 =>
            {
                let (first, second) = (small(first)?, small(second)?);
                // Only with dots is the day first everywhere.
                let swapped = (sign != '.' && first != second).then_some((first, second));
                let dates = [(second, first)].into_iter().chain(swapped);
                let year = match rest.first() {
                    Some(field) => Some(year(field)?),
                    None if sign == '-' => return None,
                    None => None,
                };
                (dates.filter(|(month, _)| (1..=12).contains(month)).collect(), year)
            }
            _ => return None,
        };
        let is_new = self.local.dates.is_empty() && !dates.is_empty();
        (self.local.dates, self.local.year) = (dates, year);
        is_new.then_some(())
    }

    fn finish(self) -> Result<LocalTime, TimeFault> {
        let Self { mut local, hour, part_of_day, has_leading_zero, has_context } = self;
        let has_day =
            !local.dates.is_empty() || local.days_ahead.is_some() || local.weekday.is_some();
        let Some((hour, minute)) = hour.or((part_of_day == Some("noon")).then_some((12, None)))
        else {
            return Err(if has_day { TimeFault::NoTimeOfDay } else { TimeFault::Unreadable });
        };
        let hours = match (part_of_day, hour) {
            (None, _) if minute.is_none() && !has_day && !has_context => vec![],
            (None, 1..=11) if minute.is_none() => vec![hour, hour + 12],
            // Few games begin that early, so `7:30` may well be in the evening.
            (None, 1..=7) if !has_leading_zero => vec![hour, hour + 12],
            (Some("am"), 12) => vec![0],
            (Some("pm"), 1..=11) | (Some("night"), 6..=11) | (Some("noon"), 1..=3) => {
                vec![hour + 12]
            }
            (None, _)
            | (Some("am"), 0..=11)
            | (Some("pm" | "noon"), 12..)
            | (Some("night"), 0..=5 | 18..) => vec![hour],
            _ => vec![],
        };
        let times = hours.into_iter().map(|hour| Time::new(hour, minute.unwrap_or(0), 0, 0));
        local.times = times.flatten().collect();
        local.is_after_midnight = has_day && part_of_day == Some("night") && hour <= 5;
        let is_whole = !local.times.is_empty() && (local.weekday.is_some() || !local.says_next);
        if is_whole { Ok(local) } else { Err(TimeFault::Unreadable) }
    }
}

impl LocalTime {
    /// Every moment that it can mean in a zone, the earliest first. Where summer time begins or
    /// ends, a time of day has one on either side of the change.
    pub fn moments(&self, zone: &Zone, now: Timestamp) -> Vec<Timestamp> {
        let (now, mut moments) = (zone.local(now), Vec::new());
        for &time in &self.times {
            let mut days = self.days(now.date(), time > now.time() || self.is_after_midnight);
            if self.is_after_midnight {
                days = days.into_iter().flat_map(|day| day.series(1.day()).take(2)).collect();
                days.retain(|day| day.to_datetime(time) > now);
            }
            for date in days {
                let moment = zone.0.to_ambiguous_timestamp(date.to_datetime(time));
                moments.extend(
                    [moment.earlier(), moment.later()].into_iter().flatten().map(Timestamp::from),
                );
            }
        }
        moments.sort();
        moments.dedup();
        moments
    }

    /// A day that is left open is the next that fits. `is_ahead` says if today's time is yet to come.
    fn days(&self, today: Date, is_ahead: bool) -> Vec<Date> {
        let after = |days: i8| today.checked_add(days.days()).ok();
        let weekday = |date: Date| date.weekday().to_monday_zero_offset();
        let dated = |&(month, day): &(i8, i8)| {
            let is_next = |date: &Date| *date > today || (*date == today && is_ahead);
            let years = today.year()..=today.year() + 1;
            match self.year {
                Some(year) => Date::new(year, month, day).ok(),
                None => years.filter_map(|year| Date::new(year, month, day).ok()).find(is_next),
            }
        };
        let ahead = match (self.days_ahead, self.weekday.map(|it| it - weekday(today))) {
            _ if !self.dates.is_empty() => vec![],
            (None, None) => vec![i8::from(!is_ahead)],
            // On a Wednesday, "Wednesday" may be today or in a week.
            (None, Some(0)) if is_ahead && !self.says_next => vec![0, 7],
            (None, Some(days @ ..=0)) => vec![days + 7],
            (None, Some(days)) if self.says_next => vec![days, days + 7],
            (Some(days), _) | (None, Some(days)) => vec![days],
        };
        let days = self.dates.iter().filter_map(dated).chain(ahead.into_iter().filter_map(after));
        let agrees = |&date: &Date| {
            self.weekday.is_none_or(|it| it == weekday(date))
                && self.days_ahead.is_none_or(|days| after(days) == Some(date))
        };
        days.filter(agrees).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::{
        prelude::*,
        test_runner::{Config, RngSeed},
    };

    use super::*;

    /// Friday 2027-01-15, 08:00 UTC, which is 11:00 in Istanbul.
    const NOW: Timestamp = Timestamp(1_800_000_000_000);

    /// The moments that a text can mean to someone in Istanbul, in UTC.
    fn read(text: &str) -> Result<String, TimeFault> {
        let moments = match parse(text)? {
            TypedTime::Wait(wait) => vec![NOW + wait],
            TypedTime::Moment(moment) => vec![moment],
            TypedTime::Local(local) => {
                let home = Zone::named("Europe/Istanbul").unwrap();
                local.moments(local.zones.first().unwrap_or(&home), NOW)
            }
        };
        let moments: Vec<_> =
            moments.iter().map(|it| it.to_utc().strftime("%m-%d %R").to_string()).collect();
        if moments.is_empty() { Err(TimeFault::Unreadable) } else { Ok(moments.join(" or ")) }
    }

    /// The cases in this file are model-labelled.
    #[track_caller]
    fn assert_all(cases: &[(&str, Result<&str, TimeFault>)]) {
        let texts = cases
            .iter()
            .flat_map(|(texts, expected)| texts.split(" | ").map(move |it| (it, expected)));
        let wrong: Vec<_> = texts
            .filter(|(text, expected)| read(text) != expected.map(String::from))
            .map(|(text, _)| (text, read(text)))
            .collect();
        assert!(wrong.is_empty(), "{wrong:#?}");
    }

    #[test]
    fn a_time_is_read_as_people_write_it() {
        assert_all(&[
            ("90m | 1h 30m | 1.5h | 1,5 saat | in 90 minutes | ٩٠ دقيقة", Ok("01-15 09:30")),
            (
                "1 saat | in an hour | in einer Stunde | bir saat sonra | بعد ساعة | <t:1800003600:f>",
                Ok("01-15 09:00"),
            ),
            ("half an hour | yarım saat sonra | in einer halben Stunde", Ok("01-15 08:30")),
            ("1d\u{a0}2H", Ok("01-16 10:00")),
            ("3 GÜN sonra", Ok("01-18 08:00")),
            (
                "19:00 | 19.00 | 7pm | 7 PM | 7:00 p.m. | at 19 | 19 Uhr | 19.00 Uhr | saat 19:00'da | akşam 7 | ١٩:٠٠ | 7 مساءً",
                Ok("01-15 16:00"),
            ),
            (
                "today 19:00 | tonight at 7 | heute Abend um 7 | bu akşam 7 | 19:00 TSİ | 19:00+3 | 19:00 Ankara",
                Ok("01-15 16:00"),
            ),
            (
                "19:00 (UTC+2) | 19:00 GMT+02:00 | 7pm Cairo time | 18:00 CET | 18:00 Europe/Berlin | 17:00Z | 12:00 UTC-5",
                Ok("01-15 17:00"),
            ),
            (
                "9:30 | 9:30 +3 | 9:30am | yarın 09.30 | morgen 9:30 | 9:30 tomorrow | غدا 9:30 | Saturday 9:30",
                Ok("01-16 06:30"),
            ),
            ("tonight at 1 | bu gece 1 | 01:00", Ok("01-15 22:00")),
            ("Saturday 20h | yarın 20h", Ok("01-16 17:00")),
            ("12am", Ok("01-15 21:00")),
            ("12pm | noon", Ok("01-15 09:00")),
            (
                "Wednesday 20:00 | wed 8pm | Çarşamba 20.00 | am Mittwoch um 20 Uhr | 20:00 am Mittwoch | next Wednesday 20:00",
                Ok("01-20 17:00"),
            ),
            (
                "20/02/2027 19:00 | 2/20/2027 7pm | 20.2.2027, 19:00 | 20.02. 19:00 | 20.02 19.00 | 2027–02–20 19:00",
                Ok("02-20 16:00"),
            ),
            (
                "20 Şubat 19:00 | Feb 20, 7pm | 20th of February 2027 at 19:00 | 20. Februar 19 Uhr | Saturday 20/2 19:00",
                Ok("02-20 16:00"),
            ),
            (
                "2027-02-01T19:00:00Z | 2027-02-01T14:00:00-05:00 | 2027-02-01 20:00 UTC+01:00",
                Ok("02-01 19:00"),
            ),
            ("1.2.2027, 19:00 -5:30", Ok("02-02 00:30")),
            ("1 July 19:00 Berlin | 1 July 19:00 CEST", Ok("07-01 17:00")),
        ]);
    }

    #[test]
    fn what_can_mean_two_moments_is_kept_as_both() {
        assert_all(&[
            ("3/4/2027 19:00", Ok("03-04 16:00 or 04-03 16:00")),
            ("tomorrow at 7", Ok("01-16 04:00 or 01-16 16:00")),
            ("7:30", Ok("01-15 16:30 or 01-16 04:30")),
            ("Saturday night at 1 | yarın gece 1", Ok("01-15 22:00 or 01-16 22:00")),
            ("Friday 20:00", Ok("01-15 17:00 or 01-22 17:00")),
            ("next Sunday 20:00", Ok("01-17 17:00 or 01-24 17:00")),
            // Summer time skips the first of these, and has the second twice.
            ("2027-03-28 02:30 Berlin", Ok("03-28 00:30 or 03-28 01:30")),
            ("2027-10-31 02:30 Berlin", Ok("10-31 00:30 or 10-31 01:30")),
        ]);
    }

    #[test]
    fn what_is_no_single_time_is_refused_with_the_cause() {
        assert_all(&[
            (
                "10:00-12:00 | 10:00 - 12:00 | 10:00 -12:00 | 10.00–12.00 | 19:00-21 | 22:00-02:00 | tomorrow 10:00 to 12:00 | 7pm-9pm",
                Err(TimeFault::Span),
            ),
            ("tomorrow | 20 March | Wednesday | 2027-03-20", Err(TimeFault::NoTimeOfDay)),
            (
                " | 5 | soon | 1.2.27 19:00 | 25:00 | 19:60 | 13am | 19:00 XYZ | 19:00 EST | 9:ş | 19:00 20:00",
                Err(TimeFault::Unreadable),
            ),
            (
                "30.2.2027 19:00 | Monday 20.2.2027 19:00 | 13/13/2027 19:00 | at 5+3 | 0m | 10 min 2 hours | 3 days in 2 hours | 1e9h | infh",
                Err(TimeFault::Unreadable),
            ),
        ]);
    }

    proptest! {
        #![proptest_config(Config { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn no_text_makes_it_panic(text in "(19|7|00|9999|127|pm|am|mart|next|wed|h|utc|ş|[ :./+t'-]){0,10}") {
            prop_assert_eq!(read(&text).is_ok() && fit(&text) == Fit::No, false);
        }
    }
}
