use minicbor::{Decode, Encode};

use crate::{
    model::{Language, Level, Timestamp, UserId},
    rules::RuleSet,
};

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct ServerRecord {
    #[n(0)]
    pub rules: RuleSet,
    #[n(1)]
    pub level: Level,
    #[n(2)]
    pub threads: bool,
    /// None gives each game the language of whoever starts it.
    #[n(3)]
    pub language: Option<Language>,
    /// Accounts and not players, so that being forgotten does not lift a bar.
    #[n(4)]
    pub barred: Vec<UserId>,
    #[n(5)]
    pub left_at: Option<Timestamp>,
}

impl Default for ServerRecord {
    fn default() -> Self {
        let (rules, level, language, barred, left_at) = Default::default();
        Self { rules, level, threads: true, language, barred, left_at }
    }
}
