//! What a challenge's message says.

use super::View;
use crate::{
    rules::Colour,
    store::{Txn, records::Seat},
    text::{Text, describe, say},
};

impl View<'_> {
    pub(super) fn challenge(&self, txn: &Txn, by: Colour) -> Vec<Text> {
        let (language, record) = (self.language, &self.of.record);
        let (game, challenger, terms) = (record.id, self.name(by), record.terms);
        let call = match record.sides[!by].seat {
            Seat::Open => say!(language, challenge_open, game, challenger),
            _ => say!(language, challenge_to, game, challenger, invited = self.address(!by)),
        };
        let [white, black] = Colour::BOTH.map(|colour| self.name(colour));
        vec![
            call,
            say!(language, challenge_colours, white, black),
            say!(language, challenge_rules, rules = describe::rule_set(terms.rules).say(language)),
            say!(language, challenge_pace, days = terms.days_per_move, rated = terms.rated),
            terms.set_position.map(|_| say!(language, challenge_set_position)).unwrap_or_default(),
            record
                .deadline
                .map(|deadline| {
                    say!(language, challenge_expires, when = txn.timestamp_of(deadline))
                })
                .unwrap_or_default(),
        ]
    }
}
