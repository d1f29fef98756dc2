use minicbor::{Decode, Encode};

use super::Uptime;
use crate::{
    model::{AiStrength, ChannelId, Language, UserId},
    rules::RuleSet,
};

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[expect(clippy::struct_excessive_bools, reason = "each is a setting of its own")]
pub struct ServerRecord {
    #[n(0)]
    pub rules: RuleSet,
    #[n(1)]
    pub ai_strength: AiStrength,
    #[n(2)]
    pub threads: bool,
    /// None gives each game the language of whoever starts it.
    #[n(3)]
    pub language: Option<Language>,
    /// Its seeks meet only each other.
    #[cbor(n(9), default)]
    pub keeps_to_members: bool,
    /// The name of the time zone of members who have set none, and of the daily puzzle's post.
    #[n(10)]
    pub zone: Option<String>,
    /// Accounts and not players, so that being forgotten does not lift a bar.
    #[n(4)]
    pub barred: Vec<UserId>,
    /// When its data is to be deleted, because the bot has left it.
    #[n(5)]
    pub purge_at: Option<Uptime>,
    /// Whether games against the AI get threads too.
    #[cbor(n(6), default)]
    pub ai_threads: bool,
    #[cbor(n(8), default)]
    pub only_managers_organise: bool,
    /// The number and the name of the role whose members may create tournaments, and step into any.
    #[n(11)]
    pub organisers_role: Option<(u64, String)>,
    /// The only channels in which the bot takes requests. If there are none, it takes them in all.
    #[cbor(n(12), default)]
    pub channels: Vec<ChannelId>,
}

impl Default for ServerRecord {
    fn default() -> Self {
        let (rules, ai_strength, language, barred, purge_at) = Default::default();
        Self {
            rules,
            ai_strength,
            threads: true,
            ai_threads: false,
            language,
            keeps_to_members: false,
            zone: None,
            barred,
            purge_at,
            only_managers_organise: false,
            organisers_role: None,
            channels: Vec::new(),
        }
    }
}

/// Where a channel really is, if its number is not the platform's own id for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Alias {
    /// The server now has this id.
    #[n(0)]
    MovedTo(#[n(0)] i64),
    /// It is this topic of the server.
    #[n(1)]
    Topic(#[n(0)] i64),
}
