//! Writes over the replies that hold an invitation's code, once that invitation is closed.
//!
//! The outbox cannot: a reply for one person has no address that could be stored. So they are kept
//! in memory, and one from before a restart changes only when its button is pressed.

use std::{
    sync::{Arc, Weak},
    time::Duration,
};

use moka::sync::Cache;
use tokio::runtime::Handle;

use super::{delivery::ReplyEditor, executor::Executor};
use crate::{
    chat::Message,
    model::{GameId, Language},
    service::{Event, Subscriber, Update, transport},
    store::records::Fate,
};

const MOST_INVITATIONS: u64 = 10_000;
/// Of each invitation, the newest.
const MOST_REPLIES: usize = 5;
/// A little longer than an invitation stays open.
const LIFETIME: Duration = Duration::from_hours(8 * 24);

type KeptReply = (Language, Arc<dyn ReplyEditor>);

pub struct CodeReplies {
    replies: Cache<GameId, Vec<KeptReply>>,
    executor: Executor,
    runtime: Handle,
}

/// The service keeps its subscribers, and must not keep itself alive through one.
struct Listener(Weak<CodeReplies>);

impl CodeReplies {
    pub fn start(executor: Executor) -> Arc<Self> {
        let replies =
            Cache::builder().max_capacity(MOST_INVITATIONS).time_to_live(LIFETIME).build();
        let own = Arc::new(Self { replies, executor, runtime: Handle::current() });
        own.executor.bot().subscribe(Arc::new(Listener(Arc::downgrade(&own))));
        own
    }

    pub async fn keep(&self, game: GameId, language: Language, editor: Box<dyn ReplyEditor>) {
        self.replies.entry(game).and_upsert_with(|known| {
            let older = known.into_iter().flat_map(moka::Entry::into_value);
            [(language, editor.into())].into_iter().chain(older).take(MOST_REPLIES).collect()
        });
        // It may have been closed while the reply was on its way.
        match self.executor.call(move |bot| bot.read(|txn| transport::summary(txn, game))).await {
            Ok(None) => self.close(game, Fate::Withdrawn),
            Ok(Some(now)) if now.challenger().is_none() => self.close(game, Fate::Accepted),
            _ => {}
        }
    }

    fn close(&self, game: GameId, fate: Fate) {
        for (language, editor) in self.replies.remove(&game).into_iter().flatten() {
            self.runtime.spawn(async move {
                let closed = Message::of_closed_challenge(language, game, fate);
                if let Err(error) = editor.edit(&closed).await {
                    tracing::debug!(%error, "a reply keeps the code of a closed invitation");
                }
            });
        }
    }
}

impl Subscriber for Listener {
    fn notify(&self, update: &Update) {
        let fate = match update.events.last() {
            Some(Event::Began { challenger: Some(_) }) => Fate::Accepted,
            Some(Event::Deleted(fate)) => fate.unwrap_or(Fate::Withdrawn),
            _ => return,
        };
        self.0.upgrade().inspect(|replies| replies.close(update.game, fate));
    }
}
