//! A game's thread: opening it, keeping it from being archived too soon, and closing it.

use super::{OutboxTask, task::nonce};
use crate::{
    bot::{
        Bot,
        game::Match,
        game_ui::View,
        protocol::{Capabilities, Showing, ShowingKind},
    },
    model::{ChannelId, GameId, Posted},
    rules::Colour,
    store::{
        self, Txn, damage,
        records::{AlarmKind, GameRecord, Notice, ScheduledJob, Thread, ThreadTask, VenueId},
    },
};

impl Bot {
    /// Without a thread, the game stays in its channel.
    pub fn note_thread(&self, venue: VenueId, thread: Option<ChannelId>) -> store::Result<()> {
        self.transact(|txn| {
            let Some(mut record) = txn.game(venue.game)? else { return Ok(()) };
            record.venues[venue.side].thread = thread.map_or(Thread::None, Thread::Open);
            // Written into that message, a tournament's first board would notify nobody.
            if thread.is_some() || record.fixture.is_some() {
                // The message that it was opened on stays, and is no longer the game's board.
                txn.take_shown(venue)?;
            }
            txn.save_game(&record)
        })
    }

    pub fn note_result_told(&self, venue: VenueId) -> store::Result<()> {
        self.transact(|txn| {
            txn.update_outbox(venue, |entry| entry.thread = Some(ThreadTask::Archive))
        })
    }

    /// A rename that comes in just as the game ends must not cancel the telling of its result.
    pub fn note_thread_updated(&self, venue: VenueId) -> store::Result<()> {
        self.transact(|txn| {
            txn.update_outbox(venue, |entry| {
                entry.thread.take_if(|task| *task != ThreadTask::TellResult);
            })
        })
    }

    /// Posts a board again if it is still that of `view_version`. A new message keeps its thread open.
    pub fn keep_thread(&self, venue: VenueId, view_version: u32) -> store::Result<Vec<GameId>> {
        self.change(|txn| {
            let current = damage::or_default(Match::load(txn, venue.game))?;
            let idle = current
                .filter(|it| it.record.end().is_none() && it.record.view_version == view_version);
            idle.map_or(Ok(()), |mut idle| idle.show_again(txn, &[]))
        })
    }
}

pub fn task_for_thread(
    txn: &Txn,
    id: VenueId,
    task: ThreadTask,
) -> store::Result<Option<OutboxTask>> {
    let Some(current) = damage::or_default(Match::load(txn, id.game))? else { return Ok(None) };
    let venue = current.venue(id);
    let Some(thread) = venue.open_thread() else { return Ok(None) };
    let language = txn.server_language(current.record.server)?.unwrap_or(venue.language);
    Ok(match task {
        ThreadTask::Rename => Some(OutboxTask::UpdateThread {
            thread,
            name: Some(current.label(venue.language)),
            archived: false,
        }),
        ThreadTask::TellResult if !current.tells_result(id) => None,
        ThreadTask::TellResult => current.record.end().map(|end| OutboxTask::TellResult {
            channel: venue.home,
            message: View::public(&current, id).in_language(language).result_line(&end),
            nonce: nonce(&current, 0, ["r", "s"][id.side as usize]),
        }),
        // A rematch may be on its way, or people may have started games of their own there.
        ThreadTask::Archive => txn
            .open_games_in(thread, 1)?
            .is_empty()
            .then_some(OutboxTask::UpdateThread { thread, name: None, archived: true }),
    })
}

/// A tournament's game has no challenge and no reply for its thread to be opened on.
pub fn needs_starter(current: &Match) -> bool {
    current.record.fixture.is_some() && current.record.is_playing()
}

/// Posts a line for the thread to be opened on. The notice is made anew once that is up.
pub fn starter(current: &Match, id: VenueId, notice: Notice) -> OutboxTask {
    OutboxTask::Show {
        channel: current.venue(id).home,
        message: current.thread_starter(id),
        nonce: nonce(current, 0, "t"),
        rewrite: None,
        showing: Showing { kind: ShowingKind::ThreadStarter, ..current.showing(id) },
        notice,
    }
}

/// Has a thread opened on the line that announced a game, and the player called into it.
pub fn ask_for_thread(
    txn: &mut Txn,
    mut record: GameRecord,
    venue: VenueId,
    on: Posted,
) -> store::Result<()> {
    record.venues[venue.side].thread = Thread::Due(on);
    Match::of(txn, record)?.show_again(txn, &Colour::BOTH)
}

/// Where a thread would be archived before the game's next alarm, has its board posted again in time.
pub fn keep_open(
    txn: &mut Txn,
    record: &GameRecord,
    venue: VenueId,
    capabilities: Capabilities,
) -> store::Result<()> {
    let limit = capabilities
        .thread_idle_limit
        .filter(|_| record.venues[venue.side].open_thread().is_some());
    let (Some(limit), Some(deadline), Some(alarm)) = (limit, record.deadline, record.alarm) else {
        return Ok(());
    };
    let due = txn.now() + limit * 6 / 7;
    let next_post = if alarm.kind == AlarmKind::CheckShown { deadline } else { alarm.at };
    if txn.timestamp_of(next_post) <= due {
        return Ok(());
    }
    txn.schedule(due, ScheduledJob::KeepThread(venue, record.view_version))
}
