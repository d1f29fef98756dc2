use serde::{Deserialize, Serialize};

use crate::model::{Language, PlayerId, UserId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerRecord {
    pub id: PlayerId,
    pub user: UserId,
    /// As it was last seen.
    pub name: String,
    /// The language of their app, as it was last seen.
    pub app_language: Option<Language>,
    pub preferences: Preferences,
    /// Accounts and not players, so that being forgotten does not lift a block.
    pub blocked: Vec<UserId>,
    pub has_played: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    /// None follows the app.
    pub language: Option<Language>,
    pub notices: Notices,
    pub board: BoardStyle,
    pub confirms_taps: bool,
    pub takes_challenges: bool,
    pub autoplays_lone_moves: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notices {
    InChannel,
    Direct,
    Off,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum BoardStyle {
    #[default]
    Wood,
    HighContrast,
    Text,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: None,
            notices: Notices::InChannel,
            board: BoardStyle::Wood,
            confirms_taps: true,
            takes_challenges: true,
            autoplays_lone_moves: false,
        }
    }
}

impl PlayerRecord {
    pub fn new(id: PlayerId, user: UserId, name: &str) -> Self {
        let (app_language, preferences, blocked, has_played) = Default::default();
        Self { id, user, name: name.to_owned(), app_language, preferences, blocked, has_played }
    }

    pub fn language(&self) -> Option<Language> {
        self.preferences.language.or(self.app_language)
    }
}
