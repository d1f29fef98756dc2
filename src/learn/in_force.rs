use crate::rules::{Game, RuleSet};

/// The rules that are being taught: all that a server or its operator can choose about them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RulesInForce {
    pub rules: RuleSet,
    /// How many plies without a capture or a promotion draw a game.
    pub quiet_limit: u32,
}

impl From<RuleSet> for RulesInForce {
    fn from(rules: RuleSet) -> Self {
        Self { rules, quiet_limit: Game::DEFAULT_QUIET_LIMIT }
    }
}
