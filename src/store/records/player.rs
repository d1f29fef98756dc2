use minicbor::{Decode, Encode};

use crate::model::{Language, PlayerId, UserId};

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct PlayerRecord {
    #[n(0)]
    pub id: PlayerId,
    #[n(1)]
    pub user: UserId,
    /// As it was last seen.
    #[n(2)]
    pub name: String,
    /// The language of their app, as it was last seen.
    #[n(3)]
    pub app_language: Option<Language>,
    #[n(4)]
    pub preferences: Preferences,
    /// Accounts and not players, so that being forgotten does not lift a block.
    #[n(5)]
    pub blocked: Vec<UserId>,
    #[n(6)]
    pub has_played: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Preferences {
    /// None follows the app.
    #[n(0)]
    pub language: Option<Language>,
    #[n(1)]
    pub notices: Notices,
    #[n(2)]
    pub board: BoardStyle,
    #[n(3)]
    pub confirms_taps: bool,
    #[n(4)]
    pub takes_challenges: bool,
    #[n(5)]
    pub autoplays_lone_moves: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Notices {
    #[n(0)]
    InChannel,
    #[n(1)]
    Direct,
    #[n(2)]
    Off,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum BoardStyle {
    #[default]
    #[n(0)]
    Wood,
    #[n(1)]
    HighContrast,
    #[n(2)]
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
