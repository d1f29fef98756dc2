//! The transactional outbox: the next call that a game owes a platform, and how each one went.

use crate::{
    bot::{
        Bot,
        game::Match,
        game_ui::View,
        protocol::{Message, Showing},
    },
    model::{ChannelId, GameId, Posted, UserId},
    rules::Colour,
    store::{
        self, StoreError, Txn,
        records::{Closing, Fate, Notice, Notices, Ping, Shown, Sides, Stage, Thread},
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
    pub fn next_task(&self, game: GameId) -> store::Result<Option<OutboxTask>> {
        self.transact(|txn| {
            let owed = txn.owed(game)?;
            if let Some(notice) = owed.notice {
                let task = match Match::load(txn, game) {
                    Ok(Some(current)) => task_for(txn, &current, notice)?,
                    Ok(None) | Err(StoreError::Unreadable(_)) => None,
                    Err(error) => return Err(error),
                };
                if task.is_some() {
                    return Ok(task);
                }
                txn.change_owed(game, |owed| owed.notice = None)?;
            }
            let rewrite = owed.closing.map(|closing| rewrite(game, closing));
            Ok(rewrite.or(owed.outdated.first().copied().map(OutboxTask::Remove)))
        })
    }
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

fn task_for(txn: &Txn, current: &Match, notice: Notice) -> store::Result<Option<OutboxTask>> {
    let record = &current.record;
    if let Thread::Due(on) = record.thread {
        return Ok(Some(OutboxTask::OpenThread { on, name: current.label(record.language) }));
    }
    // The game's age keeps nonces apart when a new store counts games from 1 again.
    let nonce = |to: &str| {
        format!("{:x}.{:x}.{:x}{to}", record.id.0, record.created.0 % 0x1000, notice.edition)
    };
    for colour in Colour::BOTH {
        if let (Some(Ping::Direct), Some(player)) = (notice.pings[colour], &current.players[colour])
        {
            let message = View::direct(current, colour).message(txn);
            let nonce = nonce(if colour == Colour::White { "w" } else { "k" });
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
        channel: record.channel(),
        message: View::public(current).pinging(pinged).message(txn),
        nonce: nonce(""),
        rewrite: txn.shown(record.id)?.filter(|shown| shown.provisional).map(|shown| shown.posted),
        showing: current.showing(),
        notice,
    }))
}

impl Bot {
    /// Without a thread, the game stays in its channel.
    pub fn note_thread(&self, game: GameId, thread: Option<ChannelId>) -> store::Result<()> {
        self.transact(|txn| {
            let Some(mut record) = txn.game(game)? else { return Ok(()) };
            record.thread = thread.map_or(Thread::None, Thread::Open);
            txn.save_game(&record)
        })
    }

    /// A player who cannot be told directly is pinged in the channel.
    pub fn note_told(
        &self,
        game: GameId,
        sent: Notice,
        colour: Colour,
        arrived: bool,
    ) -> store::Result<()> {
        self.transact(|txn| {
            amend(txn, game, sent, |notice| {
                notice.pings[colour] = (!arrived && !notice.direct_only).then_some(Ping::InChannel);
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
        let Showing { game, edition, provisional, is_challenge } = showing;
        self.change(|txn| {
            let stage = txn.game(game)?.map(|record| record.stage);
            // A challenge that was answered this quickly has had its message rewritten, to stay.
            if is_challenge && sent.is_none() && !matches!(stage, Some(Stage::Challenge(_))) {
                return Ok(());
            }
            let before = txn.shown(game)?;
            // Replies can overtake each other, and a game can be gone before its message is up.
            let is_late = before.is_some_and(|before| before.edition > edition);
            let outdated = if is_late || stage.is_none() {
                Some(posted).filter(|&posted| before.is_none_or(|before| before.posted != posted))
            } else {
                txn.set_shown(game, Shown { posted, edition, provisional })?;
                before.map(|before| before.posted).filter(|&before| before != posted)
            };
            txn.change_owed(game, |owed| {
                owed.outdated.extend(outdated);
                owed.notice.take_if(|notice| Some(*notice) == sent);
            })
        })
    }

    /// The channel would not take the game's message. A game leaves a lost thread for its home
    /// channel; from there, players are told directly.
    pub fn note_not_shown(&self, game: GameId, sent: Notice) -> store::Result<()> {
        self.transact(|txn| {
            let Some(Match { mut record, players, .. }) = Match::load(txn, game)? else {
                return Ok(());
            };
            if record.channel() != record.home {
                record.thread = Thread::None;
                return txn.save_game(&record);
            }
            let against_ai = record.ai().is_some() && !record.awaits_ai();
            let pings = Sides::from_fn(|colour| {
                let listens = players[colour]
                    .as_ref()
                    .is_some_and(|player| player.preferences.notices != Notices::Off);
                (sent.pings[colour].is_some() || (against_ai && listens)).then_some(Ping::Direct)
            });
            amend(txn, game, sent, |notice| *notice = Notice { pings, direct_only: true, ..sent })
        })
    }

    pub fn note_rewritten(&self, game: GameId) -> store::Result<()> {
        self.transact(|txn| txn.change_owed(game, |owed| owed.closing = None))
    }

    pub fn note_removed(&self, game: GameId, posted: Posted) -> store::Result<()> {
        self.transact(|txn| {
            txn.change_owed(game, |owed| owed.outdated.retain(|&outdated| outdated != posted))
        })
    }

    /// Leaves a game's message to the outbox, because the reply that held it did not arrive.
    pub fn show_later(&self, game: GameId, pinged: &[UserId]) -> store::Result<Vec<GameId>> {
        self.change(|txn| {
            let Some(mut current) = Match::load(txn, game)? else { return Ok(()) };
            let is_pinged = |&colour: &Colour| {
                current.players[colour].as_ref().is_some_and(|player| pinged.contains(&player.user))
            };
            let pings: Vec<_> = Colour::BOTH.into_iter().filter(is_pinged).collect();
            current.show_again(txn, &pings)
        })
    }
}

/// Changes the notice, unless a newer one has replaced it.
fn amend(
    txn: &mut Txn,
    game: GameId,
    sent: Notice,
    change: impl FnOnce(&mut Notice),
) -> store::Result<()> {
    txn.change_owed(game, |owed| {
        owed.notice.as_mut().filter(|notice| **notice == sent).map(change);
    })
}
