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
        // Speakers of Azerbaijani read Turkish more easily than English.
        let code = if code.eq_ignore_ascii_case("az") { Self::Turkish.code() } else { code };
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}
