//! The lesson or puzzle that a player has used last in a channel.

use std::time::Duration;

use super::Exercise;
use crate::{
    bot::{Context, game::find},
    model::GameId,
    store::{self, learning::Focus, records::GameRecord},
};

/// An exercise that has been left alone for this long takes only replies to its own messages.
const ATTENTION_SPAN: Duration = Duration::from_hours(24);

/// Notes that the exercise is the last thing that the caller has used in this channel.
pub fn note_use(cx: &mut Context, exercise: Exercise) -> store::Result<()> {
    let player = cx.enrol()?.id;
    let (channel, since) = (cx.request.place.channel, cx.txn.now());
    let games = last_acts(cx)?;
    cx.txn.save_focus(player, Focus { channel, exercise, since, games })
}

/// Notes that the caller has turned to a game in this channel.
pub fn note_leaving(cx: &mut Context) -> store::Result<()> {
    let Some(player) = cx.player_id() else { return Ok(()) };
    cx.txn.drop_focus(player, cx.request.place.channel)
}

/// The exercise that the caller has used, unless they have begun a game or acted in one since.
pub fn in_focus(cx: &Context) -> store::Result<Option<Exercise>> {
    let Some(player) = cx.player_id() else { return Ok(None) };
    let focus = cx.txn.focus(player, cx.request.place.channel)?;
    let Some(focus) = focus.filter(|it| cx.txn.now().since(it.since) < ATTENTION_SPAN) else {
        return Ok(None);
    };
    Ok(last_acts(cx)?.iter().all(|act| focus.games.contains(act)).then_some(focus.exercise))
}

/// The games that a move typed here could go to.
pub(super) fn running_games(cx: &Context) -> store::Result<Vec<GameRecord>> {
    Ok(find::within_reach(cx)?.into_iter().filter(GameRecord::is_playing).collect())
}

/// When the caller last moved in each of those games.
fn last_acts(cx: &Context) -> store::Result<Vec<(GameId, u32)>> {
    let last_act =
        |game: &GameRecord| Some((game.id, game.sides[game.colour_of(cx.player_id()?)?].acted_at));
    Ok(running_games(cx)?.iter().filter_map(last_act).collect())
}
