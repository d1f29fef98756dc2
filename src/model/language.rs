use serde::{Deserialize, Serialize};

/// A language that the bot speaks. The order is stored, so a new language goes last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    German,
    Turkish,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::German, Self::Turkish];

    /// The ISO 639-1 code.
    pub const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::German => "de",
            Self::Turkish => "tr",
        }
    }

    /// The language of a locale such as `de`, `en-GB` or `tr_TR.UTF-8`.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let code = locale.trim().split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}
