//! The rules that lessons, quizzes and pages go by.

use crate::{bot::ui::Context, learn::InForce, rules::RuleSet, store};

/// The rule set of new games here.
pub fn rules_here(cx: &Context) -> store::Result<RuleSet> {
    Ok(cx.txn.server(cx.request.place.server)?.rules)
}

pub fn in_force(cx: &Context, rules: RuleSet) -> InForce {
    InForce { rules, quiet_limit: cx.bot.options.quiet_plies_to_draw }
}
