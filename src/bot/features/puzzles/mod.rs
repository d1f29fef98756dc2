//! Puzzles, and the daily one.

use crate::{
    bot::{Command, Context, Handled, Message, RepliedTo},
    model::{ChannelId, ServerId},
    store::{self, Txn},
};

pub static COMMANDS: &[Command] = &[];

/// None if the control is not a puzzle's.
pub fn press(_cx: &mut Context, _id: &str) -> Option<Handled> {
    None
}

/// None if the typed move is not meant for a puzzle.
pub fn typed(_cx: &mut Context, _text: &str, _replied_to: Option<&RepliedTo>) -> Option<Handled> {
    None
}

/// Where a server has the daily puzzle posted.
pub fn daily_channel(_txn: &Txn, _server: ServerId) -> store::Result<Option<ChannelId>> {
    Ok(None)
}

pub fn set_daily_channel(
    _cx: &mut Context,
    _server: ServerId,
    _channel: Option<ChannelId>,
) -> store::Result<()> {
    Ok(())
}

/// The day's post with its channel and nonce, if the server is still owed it.
pub fn daily_post(
    _txn: &mut Txn,
    _server: ServerId,
) -> store::Result<Option<(ChannelId, Message, String)>> {
    Ok(None)
}

/// Notes that the day's post is settled, and schedules the next.
pub fn note_daily_post(_txn: &mut Txn, _server: ServerId) -> store::Result<()> {
    Ok(())
}
