//! A game's thread: opening it, keeping it from being archived too soon, and closing it.

use super::{OutboxTask, task::nonce};
use crate::{
    chat::{
        Bot,
        game_ui::{View, notices, publish},
        protocol::{Capabilities, Showing, ShowingKind},
    },
    model::{ChannelId, GameId, Posted},
    rules::Colour,
    service::{GameSummary, GameView, transport},
    store::{
        self, Txn, damage,
        records::{Notice, ScheduledJob, Thread, ThreadTask, Venue, VenueId, Venues},
    },
    wording::Names,
};

impl Bot {
    /// Posts a board again if it is still that of `view_version`. A new message keeps its thread open.
    pub fn keep_thread(&self, venue: VenueId, view_version: u32) -> store::Result<Vec<GameId>> {
        self.change(|txn| {
            let game = damage::or_default(transport::summary(txn, venue.game))?;
            let idle = game.filter(|it| it.end().is_none() && it.version == view_version);
            idle.map_or(Ok(()), |idle| notices::show_again(txn, idle.id, &[]))
        })
    }
}

/// Without a thread, the game stays in its channel.
pub fn note_opened(txn: &mut Txn, venue: VenueId, thread: Option<ChannelId>) -> store::Result<()> {
    let Some(game) = transport::summary(txn, venue.game)? else { return Ok(()) };
    // The message that a thread was opened on stays, and is no longer the game's board.
    // Without a thread, a tournament's first board must be a new message to notify anyone.
    if thread.is_some() || game.fixture.is_some() {
        txn.take_shown(venue)?;
    }
    let thread = thread.map_or(Thread::None, Thread::Open);
    transport::change_venues(txn, game.id, |venues| venues[venue.side].thread = thread)
}

pub fn task_for_thread(
    txn: &Txn,
    id: VenueId,
    task: ThreadTask,
) -> store::Result<Option<OutboxTask>> {
    let Some(current) = damage::or_default(transport::view(txn, id.game))? else { return Ok(None) };
    let venue = current.venue(id);
    let Some(thread) = venue.open_thread() else { return Ok(None) };
    let language = txn.server_language(current.server)?.unwrap_or(venue.language);
    Ok(match task {
        ThreadTask::Rename => Some(OutboxTask::UpdateThread {
            thread,
            name: Some(current.label(venue.language)),
            archived: false,
        }),
        ThreadTask::TellResult if !tells_result(&current, id) => None,
        ThreadTask::TellResult => current.end().map(|end| OutboxTask::TellResult {
            channel: venue.home,
            message: View::public(&current, id).in_language(language).result_line(&end),
            nonce: nonce(&current, 0, ["r", "s"][id.side as usize]),
        }),
        // A rematch may be on its way, or people may have started games of their own there.
        ThreadTask::Archive => (!transport::is_in_use(txn, thread)?)
            .then_some(OutboxTask::UpdateThread { thread, name: None, archived: true }),
    })
}

/// A tournament's game has no challenge and no reply for its thread to be opened on.
pub fn needs_starter(current: &GameView) -> bool {
    current.fixture.is_some() && current.is_playing()
}

/// Posts a line for the thread to be opened on. The notice is made anew once that is up.
pub fn starter(current: &GameView, id: VenueId, notice: Notice) -> OutboxTask {
    OutboxTask::Show {
        channel: current.venue(id).home,
        message: publish::thread_starter(current, id),
        nonce: nonce(current, 0, "t"),
        rewrite: None,
        showing: Showing { kind: ShowingKind::ThreadStarter, ..Showing::of(current, id) },
        notice,
    }
}

/// Has a thread opened on the line that announced a game, and the player called into it.
pub fn ask_for_thread(txn: &mut Txn, venue: VenueId, on: Posted) -> store::Result<()> {
    transport::change_venues(txn, venue.game, |venues| {
        venues[venue.side].thread = Thread::Due(on);
    })?;
    notices::show_again(txn, venue.game, &Colour::BOTH)
}

/// Where a thread would be archived before the game's next alarm, has its board posted again in time.
pub fn keep_open(
    txn: &mut Txn,
    game: &GameSummary,
    venue: VenueId,
    capabilities: Capabilities,
) -> store::Result<()> {
    let limit =
        capabilities.thread_idle_limit.filter(|_| game.venue(venue).open_thread().is_some());
    let (Some(limit), Some(next_post)) = (limit, game.next_alarm) else { return Ok(()) };
    let due = txn.now() + limit * 6 / 7;
    if next_post <= due {
        return Ok(());
    }
    txn.schedule(due, ScheduledJob::KeepThread(venue, game.version))
}

/// Whether this venue tells the result at home. It is told once, and not beside a last board.
fn tells_result(game: &GameSummary, id: VenueId) -> bool {
    id.side == Colour::White
        && Colour::BOTH.iter().all(|&it| game.venues[it].open_thread().is_some())
}

/// Brings a venue back from a lost thread or a closed private chat to its home channel. Two that
/// meet there become one, with one board.
pub fn leave(txn: &mut Txn, game: &GameSummary, id: VenueId) -> store::Result<()> {
    let Venues::Apart(mut apart) = game.venues else {
        return transport::change_venues(txn, game.id, |it| it[id.side].thread = Thread::None);
    };
    let language = txn.server_language(game.server)?.unwrap_or(apart[id.side].language);
    apart[id.side] = Venue { thread: Thread::None, language, ..apart[id.side] };
    if apart.white.channel() != apart.black.channel() {
        // The board that it had cannot be written into from here.
        txn.take_shown(id)?;
        return transport::change_venues(txn, game.id, |venues| *venues = Venues::Apart(apart));
    }
    let mut pinged = Vec::new();
    for colour in Colour::BOTH {
        let notice = txn.outbox_entry(game.venue_id(colour))?.notice;
        pinged.extend(notice.and_then(|notice| notice.pings[colour]).map(|_| colour));
    }
    notices::withdraw_message(txn, game)?;
    transport::change_venues(txn, game.id, |venues| *venues = Venues::Shared(apart[id.side]))?;
    notices::show_again(txn, game.id, &pinged)
}
