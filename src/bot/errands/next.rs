//! Turns what a game owes into one task after another.

use super::{OutboxTask, Showing};
use crate::{
    bot::{
        Bot, Message,
        game::{Match, View},
    },
    model::GameId,
    rules::Colour,
    store::{
        self, StoreError, Txn,
        records::{Closing, Fate, Notice, Ping, Sides, Thread},
    },
    text::say,
};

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
        showing: Showing::of(record),
        notice,
    }))
}
