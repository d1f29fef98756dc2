//! Whose time zone holds: a player's own, or else their server's. On this machine it is the system's.

use super::{Result, Session, moderation};
use crate::{
    model::{Platform, ServerId, Zone},
    store::{self, Txn, damage, records::ScheduledJob},
};

/// The one that the caller has set.
pub fn own(session: &Session) -> Option<Zone> {
    Zone::named(session.player.as_ref()?.zone.as_ref()?)
}

pub fn of_server(txn: &Txn, server: Option<ServerId>) -> store::Result<Option<Zone>> {
    let stored = damage::or_default(txn.server(server))?.zone.and_then(|name| Zone::named(&name));
    let is_local = server.is_some_and(|server| server.platform == Platform::Terminal);
    Ok(stored.or_else(|| is_local.then(Zone::system)?))
}

/// The zone in which a time that the caller gives is read. If there is none, they must be asked.
pub fn of_caller(session: &Session) -> store::Result<Option<Zone>> {
    own(session)
        .map_or_else(|| of_server(session.txn, session.caller.origin.server), |it| Ok(Some(it)))
}

/// The zone of the caller's dates. Away from any server, that of the last one on which they played
/// stands in, so that their day is the same in a private chat and on the page.
pub fn of_calendar(session: &Session) -> store::Result<Option<Zone>> {
    let mut played_on = session.player.iter().flat_map(|player| &player.nicknames);
    let server = session.caller.origin.server.or_else(|| played_on.find_map(|it| it.0));
    own(session).map_or_else(|| of_server(session.txn, server), |it| Ok(Some(it)))
}

/// The same, or UTC. A day has to turn somewhere, also for a player whom nothing is known of.
pub fn calendar(session: &Session) -> store::Result<Zone> {
    Ok(of_calendar(session)?.unwrap_or(Zone::UTC))
}

/// None follows the server again.
pub fn set_own(session: &mut Session, zone: Option<&Zone>) -> Result<()> {
    let mut player = session.enrol()?;
    player.zone = zone.map(|zone| zone.name(session.txn.now()));
    session.txn.save_player(&player)?;
    session.player = Some(player);
    Ok(())
}

pub fn set_for_server(session: &mut Session, zone: Option<&Zone>) -> Result<()> {
    let (id, txn) = (moderation::managed_server(session)?, &mut *session.txn);
    let mut server = txn.server(Some(id))?;
    server.zone = zone.map(|zone| zone.name(txn.now()));
    txn.save_server(id, &server)?;
    // The job posts nothing that has been posted, and schedules itself for the new midnight.
    if txn.subscription(id)?.channel.is_some() {
        txn.schedule(txn.now(), ScheduledJob::PostPuzzle(id))?;
    }
    Ok(())
}
