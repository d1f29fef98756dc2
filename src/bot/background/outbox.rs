//! The transactional outbox: the next call that a game needs made to a platform, and how it went.

use crate::{
    bot::{
        Bot,
        game::Match,
        game_ui::View,
        protocol::{Message, Showing},
    },
    model::{ChannelId, GameId, Platform, Posted, UserId},
    rules::Colour,
    store::{
        self, StoreError, Txn,
        records::{Closing, Fate, Notice, Notices, Ping, Shown, Sides, Stage, Thread, VenueId},
    },
    text::say,
};

/// One call to a platform. Any of them can be made again without harm.
pub enum OutboxTask {
    OpenThread {
        on: Posted,
        name: String,
    },
    /// A notice in a player's private conversation.
    Tell {
        user: UserId,
        message: Message,
        nonce: String,
        colour: Colour,
        notice: Notice,
    },
    /// The game's public message: written into `rewrite` if that can be done, or else posted.
    Show {
        channel: ChannelId,
        message: Message,
        nonce: String,
        rewrite: Option<Posted>,
        showing: Showing,
        notice: Notice,
    },
    Rewrite(Posted, Message),
    Remove(Posted),
}

impl Bot {
    /// The most urgent task of a game's venues on one platform.
    pub fn next_task(
        &self,
        game: GameId,
        platform: Platform,
    ) -> store::Result<Option<(VenueId, OutboxTask)>> {
        self.transact(|txn| {
            let mut removal = None;
            for venue in VenueId::all_on(platform, game) {
                match next_task(txn, venue)? {
                    Some(task @ OutboxTask::Remove(_)) => removal = Some((venue, task)),
                    Some(task) => return Ok(Some((venue, task))),
                    None => {}
                }
            }
            Ok(removal)
        })
    }

    /// Without a thread, the game stays in its channel.
    pub fn note_thread(&self, venue: VenueId, thread: Option<ChannelId>) -> store::Result<()> {
        self.transact(|txn| {
            let Some(mut record) = txn.game(venue.game)? else { return Ok(()) };
            record.venues[venue.side].thread = thread.map_or(Thread::None, Thread::Open);
            txn.save_game(&record)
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
            amend(txn, venue, sent, |notice| {
                notice.pings[colour] =
                    (posted.is_none() && !notice.direct_only).then_some(Ping::InChannel);
            })
        })
    }

    /// Makes `posted` the game's message in place of the one before, and settles the notice `sent`.
    pub fn note_shown(
        &self,
        showing: Showing,
        posted: Posted,
        sent: Option<Notice>,
    ) -> store::Result<Vec<GameId>> {
        let Showing { venue, view_version, provisional, is_challenge } = showing;
        self.change(|txn| {
            let stage = txn.game(venue.game)?.map(|record| record.stage);
            // A challenge that was answered this quickly has had its message rewritten, to stay.
            if is_challenge && sent.is_none() && !matches!(stage, Some(Stage::Challenge(_))) {
                return Ok(());
            }
            let before = txn.shown(venue)?;
            // Replies can overtake each other, and a game can be gone before its message is up.
            let is_late = before.is_some_and(|before| before.view_version > view_version);
            let outdated = if is_late || stage.is_none() {
                Some(posted).filter(|&posted| before.is_none_or(|before| before.posted != posted))
            } else {
                txn.set_shown(venue, Shown { posted, view_version, provisional })?;
                before.map(|before| before.posted).filter(|&before| before != posted)
            };
            txn.update_outbox(venue, |entry| {
                entry.outdated.extend(outdated);
                entry.notice.take_if(|notice| Some(*notice) == sent);
            })
        })
    }

    /// The channel would not take the game's message. A game leaves a lost thread for its home
    /// channel; from there, players are told directly.
    pub fn note_not_shown(&self, venue: VenueId, sent: Notice) -> store::Result<()> {
        self.transact(|txn| {
            let Some(Match { mut record, players, .. }) = Match::load(txn, venue.game)? else {
                return Ok(());
            };
            if record.venues[venue.side].open_thread().is_some() {
                record.venues[venue.side].thread = Thread::None;
                return txn.save_game(&record);
            }
            let against_ai = record.ai().is_some() && !record.awaits_ai();
            let pings = Sides::from_fn(|colour| {
                let listens = players[colour]
                    .as_ref()
                    .is_some_and(|player| player.preferences.notices != Notices::Off);
                (sent.pings[colour].is_some() || (against_ai && listens)).then_some(Ping::Direct)
            });
            amend(txn, venue, sent, |notice| *notice = Notice { pings, direct_only: true, ..sent })
        })
    }

    pub fn note_rewritten(&self, venue: VenueId) -> store::Result<()> {
        self.transact(|txn| txn.update_outbox(venue, |entry| entry.closing = None))
    }

    pub fn note_removed(&self, venue: VenueId, posted: Posted) -> store::Result<()> {
        self.transact(|txn| {
            txn.update_outbox(venue, |entry| entry.outdated.retain(|&it| it != posted))
        })
    }

    /// Leaves a game's message to the outbox, because the reply that held it did not arrive.
    pub fn show_later(&self, showing: Showing, pinged: &[UserId]) -> store::Result<Vec<GameId>> {
        self.change(|txn| {
            let Some(mut current) = Match::load(txn, showing.venue.game)? else { return Ok(()) };
            let is_pinged = |&colour: &Colour| {
                current.players[colour].as_ref().is_some_and(|player| pinged.contains(&player.user))
            };
            let pings: Vec<_> = Colour::BOTH.into_iter().filter(is_pinged).collect();
            current.show_again(txn, &pings)
        })
    }
}

fn next_task(txn: &mut Txn, venue: VenueId) -> store::Result<Option<OutboxTask>> {
    let entry = txn.outbox_entry(venue)?;
    if let Some(notice) = entry.notice {
        let task = match Match::load(txn, venue.game) {
            Ok(Some(current)) => task_for_notice(txn, &current, venue, notice)?,
            Ok(None) | Err(StoreError::Unreadable(_)) => None,
            Err(error) => return Err(error),
        };
        if task.is_some() {
            return Ok(task);
        }
        txn.update_outbox(venue, |entry| entry.notice = None)?;
    }
    let rewrite = entry.closing.map(|closing| rewrite(venue.game, closing));
    Ok(rewrite.or(entry.outdated.first().copied().map(OutboxTask::Remove)))
}

fn task_for_notice(
    txn: &Txn,
    current: &Match,
    id: VenueId,
    notice: Notice,
) -> store::Result<Option<OutboxTask>> {
    let venue = current.venue(id);
    if let Thread::Due(on) = venue.thread {
        return Ok(Some(OutboxTask::OpenThread { on, name: current.label(venue.language) }));
    }
    for colour in Colour::BOTH {
        if let (Some(Ping::Direct), Some(player)) = (notice.pings[colour], &current.players[colour])
        {
            let message = View::direct(current, colour).message(txn);
            let nonce = nonce(current, notice.view_version, ["w", "k"][colour as usize]);
            return Ok(Some(OutboxTask::Tell {
                user: player.user,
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
    let pinged = Sides::from_fn(|colour| notice.pings[colour].is_some());
    Ok(Some(OutboxTask::Show {
        channel: venue.channel(),
        message: View::public(current, id).pinging(pinged).message(txn),
        nonce: nonce(current, notice.view_version, ["", "v"][id.side as usize]),
        rewrite: txn.shown(id)?.filter(|shown| shown.provisional).map(|shown| shown.posted),
        showing: current.showing(id),
        notice,
    }))
}

/// `which` tells apart the messages of one view version. The game's age keeps nonces apart when a
/// new store counts games from 1 again.
fn nonce(Match { record, .. }: &Match, view_version: u32, which: &str) -> String {
    format!("{:x}.{:x}.{view_version:x}{which}", record.id.0, record.created.0 % 0x1000)
}

fn rewrite(game: GameId, Closing { posted, language, fate }: Closing) -> OutboxTask {
    let text = match fate {
        Fate::Accepted => say!(language, challenge_was_accepted, game),
        Fate::Declined => say!(language, challenge_was_declined, game),
        Fate::Withdrawn => say!(language, challenge_was_withdrawn, game),
        Fate::Expired => say!(language, challenge_has_expired, game),
    };
    OutboxTask::Rewrite(posted, Message::new(language, text))
}

/// Changes the notice, unless a newer one has replaced it.
fn amend(
    txn: &mut Txn,
    venue: VenueId,
    sent: Notice,
    change: impl FnOnce(&mut Notice),
) -> store::Result<()> {
    txn.update_outbox(venue, |entry| {
        entry.notice.as_mut().filter(|notice| **notice == sent).map(change);
    })
}
