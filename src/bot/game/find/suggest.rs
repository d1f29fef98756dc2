//! The games that are offered while a parameter is typed.

use std::collections::HashSet;

use super::{GAME, listed, within_reach};
use crate::{
    bot::{Context, Invocation, Suggestion},
    store::{self, records::GameRecord},
};

pub fn suggest(cx: &Context, invocation: &Invocation) -> store::Result<Vec<Suggestion>> {
    let channel = cx.request.place.channel;
    let mut records = within_reach(cx)?;
    records.extend(cx.txn.open_games_in(channel, Suggestion::MOST)?);
    if let Some(player) = cx.player_id() {
        records.extend(cx.txn.ended_games_in(channel, player, Suggestion::MOST)?);
    }
    Ok(suggestions(cx, records, invocation.text(GAME.name).unwrap_or_default()))
}

/// Each game once, if its title holds what was typed.
pub fn suggestions(cx: &Context, mut records: Vec<GameRecord>, typed: &str) -> Vec<Suggestion> {
    let mut seen = HashSet::new();
    records.retain(|record| seen.insert(record.id));
    let typed = typed.to_lowercase();
    listed(cx, records)
        .map(|game| Suggestion {
            label: game.label(cx.language),
            value: game.record.id.0.to_string(),
        })
        .filter(|suggestion| suggestion.label.to_lowercase().contains(&typed))
        .take(Suggestion::MOST)
        .collect()
}
