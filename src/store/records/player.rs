use minicbor::{Decode, Encode};

use super::{BasicTerms, TimeOff};
use crate::model::{AdaptiveStrength, Language, PlayerId, ServerId, Timestamp, UserId};

const MOST_NICKNAMES: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct PlayerRecord {
    #[n(0)]
    pub id: PlayerId,
    #[n(1)]
    pub user: UserId,
    /// As it was last seen, anywhere.
    #[n(2)]
    pub name: String,
    /// The language of their app, as it was last seen.
    #[n(3)]
    pub app_language: Option<Language>,
    #[n(4)]
    pub preferences: Preferences,
    /// The name of their time zone, if they have set one.
    #[n(12)]
    pub zone: Option<String>,
    /// Accounts and not players, so that being forgotten does not lift a block.
    #[n(5)]
    pub blocked: Vec<UserId>,
    /// Opponents from elsewhere whom they block. These are in no list that is shown, since that
    /// would tell their accounts.
    #[cbor(n(10), default)]
    pub blocked_opponents: Vec<UserId>,
    /// Of their last challenge, invitation or seek.
    #[n(11)]
    pub last_terms: Option<BasicTerms>,
    #[n(6)]
    pub has_played: bool,
    /// What they are called where they play, the newest first. None is the private conversation.
    #[cbor(n(7), default)]
    pub nicknames: Vec<(Option<ServerId>, String)>,
    #[cbor(n(8), default)]
    pub time_off: TimeOff,
    /// The strength of their adaptive opponent. None until their first result against it.
    #[n(9)]
    pub adaptive_strength: Option<AdaptiveStrength>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[expect(clippy::struct_excessive_bools, reason = "each is a setting of its own")]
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
    /// Strangers may see their name beside their bot-wide rating.
    #[cbor(n(7), default)]
    pub is_on_leaderboard: bool,
    #[n(4)]
    pub takes_challenges: bool,
    #[n(5)]
    pub autoplays_lone_moves: bool,
    /// The AI adapts to them unless they name a strength.
    #[cbor(n(6), default)]
    pub wants_adaptive_ai: bool,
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
    /// A button for each square.
    #[n(3)]
    Keyboard,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: None,
            notices: Notices::InChannel,
            board: BoardStyle::Wood,
            confirms_taps: true,
            is_on_leaderboard: false,
            takes_challenges: true,
            autoplays_lone_moves: false,
            wants_adaptive_ai: false,
        }
    }
}

impl PlayerRecord {
    pub fn new(id: PlayerId, user: UserId, name: &str) -> Self {
        let (app_language, preferences, blocked, has_played, nicknames) = Default::default();
        Self {
            id,
            user,
            name: name.to_owned(),
            app_language,
            preferences,
            zone: None,
            blocked,
            blocked_opponents: Vec::new(),
            last_terms: None,
            has_played,
            nicknames,
            time_off: TimeOff::default(),
            adaptive_strength: None,
        }
    }

    pub fn blocks(&self, user: UserId) -> bool {
        self.blocked.contains(&user) || self.blocked_opponents.contains(&user)
    }

    pub fn nickname_on(&self, server: Option<ServerId>) -> Option<&str> {
        self.nicknames.iter().find(|(place, _)| *place == server).map(|(_, name)| name.as_str())
    }

    pub fn name_on(&self, server: Option<ServerId>) -> &str {
        self.nickname_on(server).unwrap_or(&self.name)
    }

    pub fn set_nickname(&mut self, server: Option<ServerId>, name: &str) {
        if self.nickname_on(server) != Some(name) {
            self.drop_nickname(server);
            self.nicknames.insert(0, (server, name.to_owned()));
            self.nicknames.truncate(MOST_NICKNAMES);
        }
    }

    pub fn drop_nickname(&mut self, server: Option<ServerId>) {
        self.nicknames.retain(|(place, _)| *place != server);
    }

    pub fn language(&self) -> Option<Language> {
        self.preferences.language.or(self.app_language)
    }
}

/// What lets a browser act for a player. Its secret is not stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct SignInRecord {
    /// The secret's SHA-256.
    #[cbor(n(0), with = "minicbor::bytes")]
    pub hash: [u8; 32],
    /// It is a link, which can only be traded for a sign-in, and only once.
    #[n(1)]
    pub is_link: bool,
    #[n(2)]
    pub expires: Timestamp,
}
