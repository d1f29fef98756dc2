//! The transactional outbox: the next call that a game needs made to a platform.

use std::sync::Arc;

use super::{OutboxTask, external, task::nonce, threads};
use crate::{
    chat::{
        Bot,
        game_ui::{View, in_place, notices, vote},
        protocol::{Message, Showing},
    },
    model::{Clock, GameId, Platform},
    rules::Colour,
    service::{GameView, Options, Service, transport},
    store::{
        self, Store, StoreError, Txn, damage,
        records::{Closing, Notice, Ping, Shown, Sides, Thread, ThreadTask, VenueId},
    },
    wording::Names,
};

impl Bot {
    /// All chance comes from `seed`, and all time from `clock`.
    pub fn new(store: Store, options: Options, clock: Arc<dyn Clock>, seed: u64) -> Self {
        let service = Service::new(store, options, clock, seed);
        service.subscribe(Arc::new(notices::Outbox(service.presence.clone())));
        Self::of(service)
    }

    /// The most urgent task of a game's venues on one platform.
    pub fn next_task(
        &self,
        game: GameId,
        platform: Platform,
    ) -> store::Result<Option<(VenueId, OutboxTask)>> {
        self.transact(|txn| {
            let mut removal = None;
            let mut venues = VenueId::all_on(platform, game);
            // If White has fallen back to the server, Black may be about to join it there.
            if txn.outbox_entry(venues[1])?.notice.is_some()
                && damage::or_default(transport::summary(txn, game))?.is_some_and(|record| {
                    record.server.is_some() && record.venues[Colour::White].open_thread().is_none()
                })
            {
                venues.reverse();
            }
            for venue in venues {
                match next_task(self, txn, venue)? {
                    Some(task @ OutboxTask::Remove(_)) => removal = Some((venue, task)),
                    Some(task) => return Ok(Some((venue, task))),
                    None => {}
                }
            }
            Ok(removal)
        })
    }
}

fn next_task(bot: &Bot, txn: &mut Txn, venue: VenueId) -> store::Result<Option<OutboxTask>> {
    let entry = txn.outbox_entry(venue)?;
    if let Some(notice) = entry.notice {
        let task = match transport::view(txn, venue.game) {
            Ok(Some(_)) if bot.replying.contains(venue.game) => return Ok(None),
            Ok(Some(current)) if current.venue(venue).external.is_some() => {
                let task = external::task_for_notice(bot, txn, &current, venue, notice)?;
                if task.is_none() && current.end().is_some() {
                    txn.set_inline_message(venue.game, None)?;
                }
                task
            }
            Ok(Some(current)) => {
                let task = task_for_notice(bot, txn, &current, venue, notice)?;
                if task.is_none() {
                    // The mover has been told directly, or cannot be told. The game has to go on.
                    transport::note_delivered(txn, venue, current.revision)?;
                }
                task
            }
            Ok(None) => txn.set_inline_message(venue.game, None).map(|()| None)?,
            Err(StoreError::Unreadable(_)) => None,
            Err(error) => return Err(error),
        };
        if task.is_some() {
            return Ok(task);
        }
        txn.update_outbox(venue, |entry| entry.notice = None)?;
    }
    if let Some(closing) = entry.closing {
        return rewrite(txn, venue.game, closing).map(Some);
    }
    // Tidying an archived thread would open it again, so it is archived last.
    let is_tidy = entry.stale.is_empty() && entry.outdated.is_empty();
    if let Some(task) = entry.thread.filter(|&task| task != ThreadTask::Archive || is_tidy) {
        if let Some(task) = threads::task_for_thread(txn, venue, task)? {
            return Ok(Some(task));
        }
        txn.update_outbox(venue, |entry| entry.thread = None)?;
    }
    let strip = entry.stale.first().copied().map(OutboxTask::RemoveControls);
    Ok(strip.or(entry.outdated.first().copied().map(OutboxTask::Remove)))
}

fn task_for_notice(
    bot: &Bot,
    txn: &Txn,
    current: &GameView,
    id: VenueId,
    notice: Notice,
) -> store::Result<Option<OutboxTask>> {
    let venue = current.venue(id);
    if venue.thread == Thread::Wanted && !notice.direct_only && threads::needs_starter(current) {
        return Ok(Some(threads::starter(current, id, notice)));
    }
    if let Thread::Due(on) = venue.thread {
        return Ok(Some(OutboxTask::OpenThread { on, name: current.label(venue.language) }));
    }
    for colour in Colour::BOTH {
        if let (Some(Ping::Direct), Some(player)) = (notice.pings[colour], current.contacts[colour])
        {
            let message = View::direct(current, colour).message(bot, txn);
            let nonce = nonce(current, notice.view_version, ["w", "k"][colour as usize]);
            return Ok(Some(OutboxTask::Tell {
                user: player.user,
                rewrite: None,
                message,
                nonce,
                colour,
                notice,
            }));
        }
    }
    if notice.direct_only {
        return Ok(None);
    }
    let shown = txn.shown(id)?;
    let called = vote::side_to_call(current, id, shown);
    let pinged = Sides::from_fn(|colour| notice.pings[colour].is_some() || called == Some(colour));
    let is_edited =
        |it: &Shown| if current.vote.is_some() { called.is_none() } else { it.provisional };
    let board = shown.filter(is_edited).map(|shown| shown.posted);
    Ok(Some(OutboxTask::Show {
        channel: venue.channel(),
        message: View::public(current, id).pinging(pinged).message(bot, txn),
        nonce: nonce(current, notice.view_version, ["", "v"][id.side as usize]),
        rewrite: board.filter(|&board| !in_place::is_buried(bot, current, board)),
        showing: Showing::of(current, id),
        notice,
    }))
}

fn rewrite(txn: &Txn, game: GameId, closing: Closing) -> store::Result<OutboxTask> {
    let Closing { posted, language, fate, is_external } = closing;
    let message = Message::of_closed_challenge(language, game, fate);
    Ok(if is_external {
        external::closing(posted, txn.inline_message(game)?, message)
    } else {
        OutboxTask::Rewrite(posted, message)
    })
}
