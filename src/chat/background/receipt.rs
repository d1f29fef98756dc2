//! What is stored once a platform has taken or refused a game's message.

use super::{
    external,
    shown::{self, Arrival},
    task::{ExternalContent, amend},
    threads,
};
use crate::{
    chat::{
        Bot,
        game_ui::notices,
        protocol::{Capabilities, Showing, ShowingKind},
    },
    model::{ChannelId, GameId, Posted, UserId},
    rules::Colour,
    service::{GameSummary, transport},
    store::{
        self, Txn,
        records::{Closing, DirectNotice, Fate, Notice, Ping, Sides, ThreadTask, VenueId},
    },
};

/// How an [`OutboxTask`](super::OutboxTask) has ended. None means that the platform refused for good.
#[derive(Clone, Copy)]
pub enum Receipt {
    ThreadOpened(Option<ChannelId>),
    Told { notice: Notice, colour: Colour, posted: Option<Posted> },
    Shown { showing: Showing, notice: Notice, posted: Posted, capabilities: Capabilities },
    NotShown(Notice),
    Rewritten,
    ResultTold,
    ThreadUpdated,
    ControlsRemoved(Posted),
    Removed(Posted),
    External(ExternalContent, Option<Posted>),
}

impl Receipt {
    /// Takes the task out of the venue's outbox, and puts in whatever follows from it.
    pub fn record(self, txn: &mut Txn, venue: VenueId) -> store::Result<()> {
        match self {
            Self::ThreadOpened(thread) => threads::note_opened(txn, venue, thread),
            Self::Told { notice, colour, posted } => note_told(txn, venue, notice, colour, posted),
            Self::Shown { showing, notice, posted, capabilities } => {
                note_shown(txn, showing, posted, Some(notice), capabilities)
            }
            Self::NotShown(notice) => shown::note_refused(txn, venue, notice),
            Self::Rewritten => txn.update_outbox(venue, |entry| entry.closing = None),
            Self::ResultTold => {
                txn.update_outbox(venue, |entry| entry.thread = Some(ThreadTask::Archive))
            }
            // A rename that comes in just as the game ends must not cancel the telling of its result.
            Self::ThreadUpdated => txn.update_outbox(venue, |entry| {
                entry.thread.take_if(|task| *task != ThreadTask::TellResult);
            }),
            Self::ControlsRemoved(posted) => {
                txn.update_outbox(venue, |entry| entry.stale.retain(|&it| it != posted))
            }
            Self::Removed(posted) => {
                txn.update_outbox(venue, |entry| entry.outdated.retain(|&it| it != posted))
            }
            Self::External(content, posted) => external::note_sent(txn, venue, content, posted),
        }
    }
}

impl Bot {
    /// A reply has shown the game, in the message `posted`.
    pub fn note_shown(
        &self,
        showing: Showing,
        posted: Posted,
        capabilities: Capabilities,
    ) -> store::Result<Vec<GameId>> {
        self.change(|txn| note_shown(txn, showing, posted, None, capabilities))
    }

    /// The reply has arrived, but is no message that can be found again.
    pub fn note_answered(&self, showing: Showing) -> store::Result<Vec<GameId>> {
        let ShowingKind::LivePicker(tapped_at) = showing.kind else { return Ok(Vec::new()) };
        self.change(|txn| transport::end_wait(txn, showing.venue.game, tapped_at))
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

/// A player who cannot be told directly is pinged in the channel.
fn note_told(
    txn: &mut Txn,
    venue: VenueId,
    sent: Notice,
    colour: Colour,
    posted: Option<Posted>,
) -> store::Result<()> {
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
}

/// Makes `posted` the game's message in place of the one before, and settles the notice `sent`.
fn note_shown(
    txn: &mut Txn,
    showing: Showing,
    posted: Posted,
    sent: Option<Notice>,
    capabilities: Capabilities,
) -> store::Result<()> {
    let Showing { venue, view_version, kind, is_external, .. } = showing;
    if let ShowingKind::LivePicker(tapped_at) = kind {
        return transport::end_wait(txn, venue.game, tapped_at);
    }
    let record = transport::summary(txn, venue.game)?;
    let is_open = record.as_ref().is_some_and(|record| record.challenger().is_some());
    if kind == ShowingKind::Challenge && sent.is_none() && !is_open {
        return close_late(txn, record.as_ref(), showing, posted);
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
}

/// A challenge was answered while its message was on its way, as when both ask for a rematch.
fn close_late(
    txn: &mut Txn,
    game: Option<&GameSummary>,
    Showing { venue, language, is_external, .. }: Showing,
    posted: Posted,
) -> store::Result<()> {
    if is_external {
        // One that is gone may have had its reply written over, because only its caller saw it.
        return game.map_or(Ok(()), |game| external::note_accepted(txn, game, posted));
    }
    if txn.has_early_answer(venue.game, posted.message)? {
        return Ok(());
    }
    let fate = if game.is_some() { Fate::Accepted } else { Fate::Removed };
    txn.update_outbox(venue, |entry| match entry.closing {
        // The outbox had posted a copy, which is to tell the fate.
        Some(_) => entry.stale.push(posted),
        None => entry.closing = Some(Closing { posted, language, fate, is_external }),
    })
}
