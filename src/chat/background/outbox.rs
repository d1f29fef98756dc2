//! The transactional outbox: the next call that a game needs made to a platform, and how it went.

use std::sync::Arc;

use super::{
    OutboxTask, external,
    shown::{self, Arrival},
    task::{amend, nonce},
    threads,
};
use crate::{
    chat::{
        Bot,
        game_ui::{View, in_place, notices, vote},
        protocol::{Capabilities, Message, Showing, ShowingKind},
    },
    model::{Clock, GameId, Platform, Posted, UserId},
    rules::Colour,
    service::{GameSummary, GameView, Options, Service, transport},
    store::{
        self, Store, StoreError, Txn, damage,
        records::{
            Closing, DirectNotice, Fate, Notice, Notices, Ping, Shown, Sides, Thread, ThreadTask,
            VenueId,
        },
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

    /// A player who cannot be told directly is pinged in the channel.
    pub fn note_told(
        &self,
        venue: VenueId,
        sent: Notice,
        colour: Colour,
        posted: Option<Posted>,
    ) -> store::Result<()> {
        self.transact(|txn| {
            let before = txn.direct_notice(venue.game, colour)?.map(|notice| notice.posted);
            let game = transport::summary(txn, venue.game)?;
            let is_ping = sent.pings[colour] == Some(Ping::Direct);
            let has_board = is_ping || game.as_ref().is_some_and(|it| it.venue(venue).is_inline());
            let open = game.as_ref().filter(|game| game.end().is_none());
            // If the game has moved on meanwhile, the next notice finds these buttons stale.
            let revision = open
                .map(|game| if game.version == sent.view_version { game.revision } else { 0 })
                .filter(|_| has_board);
            let notice = (posted.filter(|_| open.is_some())).map(|posted| DirectNotice {
                posted,
                revision,
                view_version: sent.view_version,
            });
            if game.is_some_and(|game| game.venue(venue).external.is_some()) {
                external::note_told(txn, venue, colour, posted.is_some(), revision)?;
            }
            txn.set_direct_notice(venue.game, colour, notice)?;
            txn.update_outbox(venue, |entry| {
                entry.outdated.extend(before.filter(|_| before != posted));
            })?;
            amend(txn, venue, sent, |notice| {
                notice.pings[colour] =
                    (is_ping && posted.is_none() && !notice.direct_only).then_some(Ping::InChannel);
            })
        })
    }

    /// Makes `posted` the game's message in place of the one before, and settles the notice `sent`.
    pub fn note_shown(
        &self,
        showing: Showing,
        posted: Posted,
        sent: Option<Notice>,
        capabilities: Capabilities,
    ) -> store::Result<Vec<GameId>> {
        let Showing { venue, view_version, kind, is_external, .. } = showing;
        self.change(|txn| {
            if let ShowingKind::LivePicker(tapped_at) = kind {
                return transport::end_wait(txn, venue.game, tapped_at);
            }
            let record = transport::summary(txn, venue.game)?;
            // A challenge that was answered this quickly has had its message rewritten, to stay.
            let is_open = record.as_ref().is_some_and(|record| record.challenger().is_some());
            if kind == ShowingKind::Challenge && sent.is_none() && !is_open {
                if is_external {
                    return record
                        .map_or(Ok(()), |game| external::note_accepted(txn, &game, posted));
                }
                let closing = record.and_then(|game| late_closing(&game, posted));
                return txn.update_outbox(venue, |entry| entry.closing = closing.or(entry.closing));
            }
            if is_external {
                let Some(game) = record else {
                    let (language, fate) = (showing.language, Fate::Removed);
                    let closing = Closing { posted, language, fate, is_external };
                    return txn.update_outbox(venue, |entry| entry.closing = Some(closing));
                };
                return external::note_shown(txn, &game, showing, posted);
            }
            // The board went to the group, and its player has moved to their private chat meanwhile.
            let is_left_behind = record.as_ref().is_some_and(|game| {
                let place = game.venue(venue);
                posted.channel == place.home && place.channel() != place.home
            });
            if is_left_behind && sent.is_some() && kind == ShowingKind::LiveBoard {
                if txn.shown(venue)?.is_some_and(|shown| shown.posted == posted) {
                    txn.take_shown(venue)?;
                }
                return txn.update_outbox(venue, |entry| entry.outdated.push(posted));
            }
            txn.update_outbox(venue, |entry| {
                entry.notice.take_if(|notice| {
                    let is_settled_by_reply = kind == ShowingKind::LiveBoard
                        && notice.view_version <= view_version
                        && notice.pings == Sides::default();
                    Some(*notice) == sent || is_settled_by_reply
                });
            })?;
            // A player who was forgotten while their board was on its way has no venue any more.
            let Some(record) =
                record.filter(|it| it.venues.include(posted.channel) || !it.has_forgotten_player)
            else {
                return txn.update_outbox(venue, |entry| entry.outdated.push(posted));
            };
            if view_version == record.version {
                transport::confirm_shown(txn, venue.game)?;
            }
            match (shown::track(txn, showing, posted)?, kind) {
                (Arrival::Misplaced, _) => notices::show_again(txn, venue.game, &[]),
                (Arrival::Late, _) => Ok(()),
                (Arrival::Current, ShowingKind::ThreadStarter) => {
                    threads::ask_for_thread(txn, venue, posted)
                }
                (Arrival::Current, ShowingKind::LiveBoard) => {
                    transport::note_delivered(txn, venue, showing.revision)
                }
                (Arrival::Current, _) => threads::keep_open(txn, &record, venue, capabilities),
            }
        })
    }

    /// The reply has arrived, but is no message that can be found again.
    pub fn note_answered(&self, showing: Showing) -> store::Result<Vec<GameId>> {
        let ShowingKind::LivePicker(tapped_at) = showing.kind else { return Ok(Vec::new()) };
        self.change(|txn| transport::end_wait(txn, showing.venue.game, tapped_at))
    }

    /// The channel would not take the game's message. A game leaves a lost thread for its home
    /// channel; from there, players are told directly.
    pub fn note_not_shown(&self, venue: VenueId, sent: Notice) -> store::Result<()> {
        self.transact(|txn| {
            let Some(current) = transport::view(txn, venue.game)? else { return Ok(()) };
            if current.venue(venue).open_thread().is_some() {
                return threads::leave(txn, &current, venue);
            }

            // These games ping nobody, yet without a board their players have to be told.
            let is_unannounced =
                if current.is_against_ai() { !current.awaits_ai() } else { current.is_live() };
            let pings = Sides::from_fn(|colour| {
                let listens = current.contacts[colour].is_some_and(|it| it.notices != Notices::Off);
                (sent.pings[colour].is_some()
                    || (is_unannounced && listens && current.venue_id(colour) == venue))
                    .then_some(Ping::Direct)
            });
            amend(txn, venue, sent, |notice| *notice = Notice { pings, direct_only: true, ..sent })
        })
    }

    pub fn note_rewritten(&self, venue: VenueId) -> store::Result<()> {
        self.transact(|txn| txn.update_outbox(venue, |entry| entry.closing = None))
    }

    pub fn note_controls_removed(&self, venue: VenueId, posted: Posted) -> store::Result<()> {
        self.transact(|txn| {
            txn.update_outbox(venue, |entry| entry.stale.retain(|&it| it != posted))
        })
    }

    pub fn note_removed(&self, venue: VenueId, posted: Posted) -> store::Result<()> {
        self.transact(|txn| {
            txn.update_outbox(venue, |entry| entry.outdated.retain(|&it| it != posted))
        })
    }

    /// Leaves a game's message to the outbox, because the reply that held it did not arrive.
    pub fn show_later(&self, showing: Showing, pinged: &[UserId]) -> store::Result<Vec<GameId>> {
        self.change(|txn| {
            let Some(current) = transport::view(txn, showing.venue.game)? else { return Ok(()) };

            let is_pinged = |&colour: &Colour| {
                current.contacts[colour].is_some_and(|it| pinged.contains(&it.user))
            };
            let pings: Vec<_> = Colour::BOTH.into_iter().filter(is_pinged).collect();
            notices::show_again(txn, current.id, &pings)
        })
    }
}

/// For a challenge that was accepted before its message was on record, unless a press on that message
/// may have rewritten it.
fn late_closing(game: &GameSummary, posted: Posted) -> Option<Closing> {
    let own = game.venue_ids().map(|id| game.venue(id)).find(|it| it.home == posted.channel)?;
    // A seek or an invitation is mostly accepted from elsewhere.
    let is_untouched = game.is_paired || game.server.is_none();
    let (language, fate) = (own.language, Fate::Accepted);
    is_untouched.then_some(Closing { posted, language, fate, is_external: false })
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
