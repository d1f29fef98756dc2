//! Times and zones as people read them.

use crate::{
    model::{Language, Timestamp, Zone},
    text::{Text, say},
};

/// As `Wednesday 2027-01-20 20:00`.
pub fn local(language: Language, at: Timestamp, zone: &Zone) -> Text {
    let local = zone.local(at);
    let [date, time] = ["%F", "%R"].map(|format| Text::words(local.strftime(format)));
    say!(
        language,
        zone_local_time,
        weekday = i32::from(local.weekday().to_monday_one_offset()),
        date,
        time
    )
}

/// Repeats a time that someone gave, with the zone in which it was read.
pub fn understood(language: Language, at: Timestamp, zone: &Zone) -> Text {
    say!(
        language,
        zone_understood,
        when = local(language, at, zone),
        zone = Text::words(zone.describe(at))
    )
}

/// A zone with its present time, by which anyone can tell whether it is theirs.
pub fn zone(language: Language, zone: &Zone, now: Timestamp) -> Text {
    let time = Text::words(zone.local(now).strftime("%R"));
    say!(language, zone_with_time, zone = Text::words(zone.describe(now)), time)
}
