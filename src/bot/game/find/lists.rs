//! The caller's games, by where they are.

use crate::{
    bot::{Context, game::Match},
    model::ChannelId,
    store::{self, records::GameRecord},
};

/// The caller's open games and challenges, anywhere.
pub fn all_open(cx: &Context) -> store::Result<Vec<GameRecord>> {
    cx.player_id().map_or(Ok(Vec::new()), |player| cx.txn.open_games_of(player))
}

/// Those in a channel and its threads.
pub fn open_in(cx: &Context, channel: ChannelId) -> store::Result<Vec<GameRecord>> {
    let mut records = all_open(cx)?;
    records.retain(|record| record.is_in(channel));
    Ok(records)
}

pub fn open_here(cx: &Context) -> store::Result<Vec<GameRecord>> {
    open_in(cx, cx.request.place.channel)
}

/// Those that can be reached from here: from a private conversation, all of them.
pub fn within_reach(cx: &Context) -> store::Result<Vec<GameRecord>> {
    if cx.request.place.server.is_some() { open_here(cx) } else { all_open(cx) }
}

/// The games of a list that can be read.
pub fn listed<'a>(cx: &'a Context, records: Vec<GameRecord>) -> impl Iterator<Item = Match> + 'a {
    let txn: &store::Txn = cx.txn;
    records.into_iter().filter_map(move |record| Match::of(txn, record).ok())
}
