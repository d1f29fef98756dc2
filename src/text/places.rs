//! Finds time zones by the names that people have for them.

use std::sync::LazyLock;

use super::vocabulary::{Vocabulary, is_typo, key};
use crate::model::{Language, Zone};

/// The database's other names are old ones, or abbreviations such as `EST` that do not mean what
/// people do. Europe is first, since Istanbul is listed under Asia too.
const REGIONS: [&str; 8] =
    ["Europe/", "Asia/", "Africa/", "America/", "Australia/", "Pacific/", "Atlantic/", "Indian/"];

/// Each city's key, with its zone's name.
static CITIES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let region = |name: &str| REGIONS.iter().position(|region| name.starts_with(region));
    let names = jiff::tz::db().available().map(|name| name.to_string());
    let mut cities: Vec<_> = names
        .filter_map(|name| Some((key(name.rsplit('/').next()?), region(&name)?, name)))
        .collect();
    cities.sort();
    cities.dedup_by(|later, earlier| later.0 == earlier.0);
    cities.into_iter().map(|(city, _, name)| (city, name)).collect()
});

/// The name of each city's zone, in the order of the cities.
pub fn all() -> impl Iterator<Item = &'static str> {
    CITIES.iter().map(|(_, name)| name.as_str())
}

/// The zones that an IANA name, a place or an offset stands for. Tripoli is in two.
pub fn find(typed: &str) -> Vec<Zone> {
    let typed = typed.trim();
    let is_exact = typed.contains(['/', '+']) || typed.contains(|it: char| it.is_ascii_digit());
    if is_exact {
        let name = if typed.contains('/') {
            typed.replace(['İ', 'ı'], "i").replace(' ', "_")
        } else {
            typed.into()
        };
        return Vec::from_iter(Zone::named(&name));
    }
    let typed = key(typed);
    matching(|place| place == typed).into_iter().filter_map(Zone::named).collect()
}

/// The zones that `typed` may be the beginning, a part or a misspelling of, the likeliest first.
pub fn similar(typed: &str) -> Vec<Zone> {
    let city = key(typed.rsplit('/').next().unwrap_or_default());
    let whole = key(typed);
    let names = (matching(|place| !city.is_empty() && place.starts_with(&city)).into_iter())
        .chain(all().filter(|name| key(name).contains(&whole)))
        .chain(matching(|place| is_typo(&city, place)));
    let mut zones = find(typed);
    for zone in names.take(100).filter_map(Zone::named) {
        if zones.iter().all(|known| known.0.iana_name() != zone.0.iana_name()) {
            zones.push(zone);
        }
    }
    zones
}

/// A zone's city, as it is called in a language.
pub fn city(name: &str, language: Language) -> String {
    let local =
        (language != Language::English).then(|| Vocabulary::Places.local_name(name, language));
    local.as_deref().unwrap_or(name).rsplit('/').next().unwrap_or_default().replace('_', " ")
}

fn matching(fits: impl Fn(&str) -> bool) -> Vec<&'static str> {
    let listed = Vocabulary::Places.words().filter(|word| fits(&word.key)).map(|word| word.name);
    let cities = CITIES.iter().filter(|(city, _)| fits(city)).map(|(_, name)| name.as_str());
    let mut names = Vec::new();
    for name in listed.chain(cities) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Timestamp;

    fn names(zones: &[Zone]) -> String {
        zones.iter().map(|zone| zone.name(Timestamp(0))).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_zone_is_found_by_its_name_a_city_or_an_offset() {
        for (typed, expected) in [
            ("europe/istanbul", "Europe/Istanbul"),
            ("Europe/İstanbul", "Europe/Istanbul"),
            ("İSTANBUL", "Europe/Istanbul"),
            ("Ankara", "Europe/Istanbul"),
            ("الكويت", "Asia/Kuwait"),
            ("Muenchen", "Europe/Berlin"),
            ("new york", "America/New_York"),
            ("America/New York", "America/New_York"),
            ("São Paulo", "America/Sao_Paulo"),
            ("Nicosia", "Europe/Nicosia"),
            ("Tripoli", "Asia/Beirut Africa/Tripoli"),
            ("GMT+3", "UTC+3"),
            ("-0530", "UTC-5:30"),
            ("utc", "UTC"),
            ("EST", ""),
            ("+25", ""),
            ("Etc/Unknown", ""),
            ("", ""),
        ] {
            assert_eq!(names(&find(typed)), expected, "{typed}");
        }
        assert!(names(&similar("ista")).starts_with("Europe/Istanbul"));
        assert_eq!(names(&similar("Kuwiat")), "Asia/Kuwait");
    }

    #[test]
    fn every_listed_place_has_a_zone() {
        for word in Vocabulary::Places.words() {
            assert!(Zone::named(word.name).is_some(), "{}", word.name);
        }
    }
}
