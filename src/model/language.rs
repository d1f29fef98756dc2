use serde::{Deserialize, Serialize};

/// A language that the bot speaks. The order is stored, so a new language goes last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    German,
    Turkish,
    Arabic,
}

impl Language {
    pub const ALL: [Self; 4] = [Self::English, Self::German, Self::Turkish, Self::Arabic];

    /// The ISO 639-1 code.
    pub const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::German => "de",
            Self::Turkish => "tr",
            Self::Arabic => "ar",
        }
    }

    pub const fn is_right_to_left(self) -> bool {
        matches!(self, Self::Arabic)
    }

    /// The language of a locale such as `de`, `en-GB` or `tr_TR.UTF-8`.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let code = locale.trim().split(['-', '_', '.']).next()?;
        Self::by_code().find(|(known, _)| known.eq_ignore_ascii_case(code)).map(|(_, it)| it)
    }

    /// Each ISO 639-1 code that is served, with its language. Speakers of Azerbaijani read Turkish
    /// more easily than English.
    pub fn by_code() -> impl Iterator<Item = (&'static str, Self)> {
        Self::ALL.into_iter().map(|it| (it.code(), it)).chain([("az", Self::Turkish)])
    }
}
