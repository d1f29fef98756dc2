//! A player's own account.

use super::{Service, Session, game::Match};
use crate::{
    model::PlayerId,
    store::{
        self, Txn,
        records::{EndReason, GameRecord, PlayerRecord},
    },
};

/// Deletes what is stored about the caller, and says whether there was anything.
pub fn forget(session: &mut Session) -> store::Result<bool> {
    let Some(player) = session.player.take() else { return Ok(false) };
    leave_open_games(session.txn, player.id)?;
    // The subscribers get to see these games while they still have their player.
    session.service.record_changes(session.txn)?;
    session.txn.forget_player(&player).map(|()| true)
}

/// The same in a restored backup. Nobody is told, since they all were the first time.
pub fn erase(txn: &mut Txn, player: &PlayerRecord) -> store::Result<()> {
    for game in txn.open_games_of(player.id)? {
        txn.set_inline_message(game.id, None)?;
    }
    leave_open_games(txn, player.id)?;
    txn.forget_player(player)
}

fn leave_open_games(txn: &mut Txn, player: PlayerId) -> store::Result<()> {
    txn.open_games_of(player)?.into_iter().try_for_each(|record| leave(txn, record, player))
}

/// A running game between people is resigned, so that being forgotten dodges no defeat.
fn leave(txn: &mut Txn, record: GameRecord, player: PlayerId) -> store::Result<()> {
    let Some(colour) = record.colour_of(player) else { return Ok(()) };
    let Ok(game) = record.replay() else { return Ok(()) };
    let mut game = Match::with_game(txn, record, game)?;
    if game.record.ai().is_some() || !game.record.is_playing() {
        game.delete(None);
    } else if game.may_be_aborted() {
        game.finish(txn, None, EndReason::Aborted)?;
    } else if game.record.fixture.is_some() {
        game.finish(txn, Some(!colour), EndReason::Withdrew)?;
    } else {
        game.finish(txn, Some(!colour), EndReason::Resigned)?;
    }
    game.publish(txn, Some(colour))
}

impl Service {
    /// Deletes some of a forgotten player's long history. Says whether more remains.
    pub fn erase_history(&self, player: PlayerId) -> store::Result<bool> {
        self.transact(|txn| txn.erase_history(player))
    }
}
