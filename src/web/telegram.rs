//! Checks the launch data with which Telegram opens a Mini App.

use std::time::Duration;

use data_encoding::HEXLOWER_PERMISSIVE;
use ring::hmac;
use serde::Deserialize;

use crate::{
    model::{Language, Platform, Timestamp, UserId},
    service::{Account, Person},
};

const FRESH_FOR: Duration = Timestamp::DAY;

/// What launch data is signed with. It follows from the bot's token.
pub struct LaunchKey(hmac::Key);

pub(super) struct Launch {
    pub person: Person,
    pub language: Option<Language>,
    /// Anyone can have any value signed, so it only selects what is shown.
    pub start_param: Option<String>,
}

#[derive(Deserialize)]
struct User {
    id: u64,
    first_name: String,
    #[serde(default)]
    last_name: String,
    language_code: Option<String>,
}

impl LaunchKey {
    pub fn new(bot_token: &str) -> Self {
        let secret =
            hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, b"WebAppData"), bot_token.as_bytes());
        Self(hmac::Key::new(hmac::HMAC_SHA256, secret.as_ref()))
    }

    /// None if the data is forged or stale.
    pub(super) fn check(&self, data: &str, now: Timestamp) -> Option<Launch> {
        let mut fields: Vec<_> = form_urlencoded::parse(data.as_bytes()).collect();
        let (_, hash) = fields.remove(fields.iter().position(|(key, _)| key == "hash")?);
        fields.sort();
        let lines: Vec<_> = fields.iter().map(|(key, value)| format!("{key}={value}")).collect();
        let hash = HEXLOWER_PERMISSIVE.decode(hash.as_bytes()).ok()?;
        hmac::verify(&self.0, lines.join("\n").as_bytes(), &hash).ok()?;

        let field = |name| fields.iter().find(|(key, _)| key == name).map(|(_, value)| &**value);
        let signed_at = Timestamp(field("auth_date")?.parse::<u64>().ok()?.checked_mul(1000)?);
        let user: User = serde_json::from_str(field("user")?).ok()?;
        (now.since(signed_at) <= FRESH_FOR).then(|| Launch {
            person: Person {
                id: UserId::new(Platform::Telegram, user.id),
                name: format!("{} {}", user.first_name, user.last_name).trim().to_owned(),
                account: Account::Human,
            },
            language: user.language_code.as_deref().and_then(Language::from_locale),
            start_param: field("start_param").map(str::to_owned),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DATA: &str = "auth_date=1800000000&chat_instance=-42&chat_type=group&signature=abc&start_param=g7\
        &user=%7B%22id%22%3A7%2C%22first_name%22%3A%22Ay%C5%9Fe%20%2B%20%5C%2F%22%7D\
        &hash=82df3ade9121f90172612e677512beb2f709c162a83eb32fe223ddf127ab4c84";
    const SIGNED_AT: Timestamp = Timestamp(1_800_000_000_000);

    #[test]
    fn signed_data_names_its_person_for_a_day() {
        let key = LaunchKey::new("123456:TEST");
        let launch = key.check(DATA, SIGNED_AT + Timestamp::DAY).unwrap();
        assert_eq!((launch.person.id.number, &*launch.person.name), (7, "Ayşe + /"));
        assert_eq!(launch.start_param.as_deref(), Some("g7"));
        assert!(key.check(DATA, SIGNED_AT + Timestamp::DAY + Duration::from_secs(1)).is_none());
    }

    #[test]
    fn a_person_has_their_whole_name_as_in_the_chat() {
        let (key, user) =
            (LaunchKey::new("1:A"), r#"{"id":7,"first_name":"Ali","last_name":"Kaya"}"#);
        let hash = hmac::sign(&key.0, format!("auth_date=1\nuser={user}").as_bytes());
        let data =
            format!("auth_date=1&user={user}&hash={}", HEXLOWER_PERMISSIVE.encode(hash.as_ref()));
        assert_eq!(key.check(&data, Timestamp(1_000)).unwrap().person.name, "Ali Kaya");
    }

    #[test]
    fn data_that_is_changed_or_for_another_bot_is_refused() {
        let key = LaunchKey::new("123456:TEST");
        let unsigned = DATA.split("&hash").next().unwrap();
        let doubled = format!("user=%7B%22id%22%3A8%7D&{DATA}");
        for forged in [
            &DATA.replace("%3A7", "%3A8"),
            &DATA.replace("&signature=abc", ""),
            unsigned,
            &doubled,
            "",
        ] {
            assert!(key.check(forged, SIGNED_AT).is_none(), "{forged}");
        }
        assert!(LaunchKey::new("123456:OTHER").check(DATA, SIGNED_AT).is_none());
    }
}
