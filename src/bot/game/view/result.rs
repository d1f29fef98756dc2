//! What a finished game's message says.

use super::View;
use crate::{
    bot::game::rating,
    rules::Colour,
    store::records::{End, EndReason},
    text::{Text, say},
};

impl View<'_> {
    pub(super) fn result(&self, end: &End) -> Vec<Text> {
        let changes = end.ratings.into_iter().flat_map(|ratings| {
            Colour::BOTH.map(|colour| {
                let (before, after) = (ratings[colour].before, ratings[colour].after);
                let change = rating::show_change(before, after);
                say!(
                    self.language,
                    rating_change,
                    player = self.name(colour),
                    rating = rating::show(after),
                    change
                )
            })
        });
        vec![self.verdict(end), Text::join(changes, " · ")]
    }

    pub fn verdict(&self, end: &End) -> Text {
        let language = self.language;
        let colour = end.winner.unwrap_or(Colour::White);
        let (winner, loser) = (self.name(colour), self.name(!colour));
        match end.reason {
            EndReason::NoPieces => say!(language, end_no_pieces, winner, loser),
            EndReason::NoMoves => say!(language, end_no_moves, winner, loser),
            EndReason::Resigned => say!(language, end_resigned, winner, loser),
            EndReason::Claimed => say!(language, end_claimed, winner, loser),
            EndReason::Agreed => say!(language, end_agreed),
            EndReason::NoProgress => {
                say!(language, end_no_progress, plies = self.of.game.quiet_limit())
            }
            EndReason::OneAgainstOne => say!(language, end_one_against_one),
            EndReason::Repetition => say!(language, end_repetition),
            EndReason::Aborted => say!(language, end_aborted),
            EndReason::Abandoned => say!(language, end_abandoned),
            EndReason::Stopped => say!(language, end_stopped),
            EndReason::Voided => say!(language, end_voided),
        }
    }
}
