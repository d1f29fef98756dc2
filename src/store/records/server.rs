use serde::{Deserialize, Serialize};

use crate::{
    model::{Language, Level, Timestamp, UserId},
    rules::RuleSet,
    store::stored,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ServerRecord {
    #[serde(with = "stored")]
    pub rules: RuleSet,
    #[serde(with = "stored")]
    pub level: Level,
    pub threads: bool,
    /// None gives each game the language of whoever starts it.
    pub language: Option<Language>,
    /// Accounts and not players, so that being forgotten does not lift a bar.
    pub barred: Vec<UserId>,
    pub left_at: Option<Timestamp>,
}

impl Default for ServerRecord {
    fn default() -> Self {
        let (rules, level, language, barred, left_at) = Default::default();
        Self { rules, level, threads: true, language, barred, left_at }
    }
}
