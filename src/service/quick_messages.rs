//! Set phrases between two players who share no channel, and blocking such an opponent.

use super::{Change, Event, Refusal, Result, Session, access, refusal::ensure, settings};
use crate::{
    model::{GameId, UserId},
    store::records::{QuickMessage, Said},
};

/// A player gets one for each move, and one more in answer to each of their opponent's.
pub fn send(session: &mut Session, id: GameId, message: QuickMessage) -> Result<Change> {
    let mut game = access::load(session, id)?;
    let view = access::view_of(session, game.clone())?;
    let colour = view.seat_to_talk()?;
    ensure(!view.viewer_is_barred, Refusal::Barred)?;
    let record = &mut game.record;
    let (revision, view_version) = (record.revision, record.view_version);
    let answered_at = record.sides[!colour].said.map_or(0, |said| said.view_version);
    let is_repeated = |last: Said| last.revision == revision && last.view_version > answered_at;
    ensure(!record.sides[colour].said.is_some_and(is_repeated), Refusal::OneMessageAMove)?;
    record.sides[colour].said = Some(Said { message, revision, view_version });
    game.events.push(Event::Said(colour));
    Ok(access::publish(session, game)?)
}

/// Whether the caller has blocked their opponent in this game by [`block_opponent`].
pub fn blocks_opponent(session: &Session, id: GameId) -> Result<bool> {
    let opponent = opponent(session, id)?;
    Ok(session.player.as_ref().is_some_and(|own| own.blocked_opponents.contains(&opponent)))
}

/// The caller cannot name an opponent from elsewhere in any other way than by their game.
pub fn block_opponent(session: &mut Session, id: GameId, is_blocked: bool) -> Result<()> {
    let (opponent, mut player) = (opponent(session, id)?, session.enrol()?);
    let list = &mut player.blocked_opponents;
    list.retain(|&user| user != opponent);
    if is_blocked {
        // Nothing lists these for the player to choose among, so the oldest makes room.
        list.insert(0, opponent);
        list.truncate(settings::MOST_BLOCKED);
    }
    session.txn.save_player(&player)?;
    session.player = Some(player);
    Ok(())
}

fn opponent(session: &Session, id: GameId) -> Result<UserId> {
    let view = access::view_of(session, access::load(session, id)?)?;
    Ok(view.contacts[!view.seat_to_talk()?].ok_or(Refusal::OpponentForgotten)?.user)
}
