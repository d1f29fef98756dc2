//! How many games and challenges a player may have open.

use super::find;
use crate::{
    bot::ui::{Context, Halt},
    model::PlayerId,
    store::{
        self,
        records::{GameRecord, Stage},
    },
    text::say,
};

/// A player's own challenges count, as others can turn them into games. Those received do not.
pub fn check_game(cx: &Context) -> Result<(), Halt> {
    let most = cx.bot.options.open_games_per_player;
    if count_open(cx, |record, player| record.is_playing() || is_challenge_by(record, player))?
        >= most as usize
    {
        return Err(cx.refuse(say!(cx.language, limit_games, most)));
    }
    Ok(())
}

pub fn check_challenge(cx: &Context) -> Result<(), Halt> {
    let most = cx.bot.options.open_challenges_per_player;
    if count_open(cx, is_challenge_by)? >= most as usize {
        return Err(cx.refuse(say!(cx.language, limit_challenges, most)));
    }
    Ok(())
}

/// How many of the caller's open games and challenges are `counted`. A tournament's never are.
fn count_open(
    cx: &Context,
    counted: impl Fn(&GameRecord, PlayerId) -> bool,
) -> store::Result<usize> {
    let Some(player) = cx.player_id() else { return Ok(0) };
    Ok(find::all_open(cx)?.iter().filter(|it| it.fixture.is_none() && counted(it, player)).count())
}

fn is_challenge_by(record: &GameRecord, player: PlayerId) -> bool {
    matches!(record.stage, Stage::Challenge(by) if record.player(by) == Some(player))
}
