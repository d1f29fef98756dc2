//! A player's own account.

use super::{Session, access, game::Match};
use crate::{
    model::PlayerId,
    store::{
        self, Txn,
        records::{EndReason, GameRecord, Seat, Side},
    },
};

/// Deletes what is stored about the caller, and says whether there was anything.
pub fn forget(session: &mut Session) -> store::Result<bool> {
    let open = access::open_games(session)?;
    let Some(player) = session.player.take() else { return Ok(false) };
    for record in open {
        leave(session.txn, record, player.id)?;
    }
    // The subscribers get to see these games while they still have their player.
    session.service.record_changes(session.txn)?;
    for record in session.txn.ended_games_of(player.id)? {
        anonymise(session.txn, record, player.id)?;
    }
    session.txn.delete_player(&player).map(|()| true)
}

/// A running game between people is resigned, so that being forgotten dodges no defeat.
fn leave(txn: &mut Txn, record: GameRecord, player: PlayerId) -> store::Result<()> {
    let Some(colour) = record.colour_of(player) else { return Ok(()) };
    let Ok(game) = record.replay() else { return anonymise(txn, record, player) };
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

/// A game stays only for the sake of an opponent.
fn anonymise(txn: &mut Txn, mut record: GameRecord, player: PlayerId) -> store::Result<()> {
    if let Some(colour) = record.colour_of(player) {
        record.sides[colour] = Side::new(Seat::Forgotten);
    }
    if record.players().next().is_some() {
        txn.save_game(&record)
    } else {
        txn.delete_game(record.id)
    }
}
