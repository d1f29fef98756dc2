//! The page's subscription to the service. It only marks who has to look again, so a socket that
//! falls behind gets one fresh screen, and never makes another wait.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering::Relaxed},
};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use tokio::sync::watch;

use crate::{
    model::{GameId, PlayerId, StudyId},
    service::{Subscriber, Update},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topic {
    Game(GameId),
    /// Any game of theirs.
    Player(PlayerId),
    Study(StudyId),
}

#[derive(Clone, Default)]
pub struct Hub {
    /// For each topic that someone follows, the latest version of its game or study.
    topics: Arc<Mutex<FxHashMap<Topic, watch::Sender<u32>>>>,
    /// A study stores no version, so this count of the changes to all of them stands in.
    study_changes: Arc<AtomicU32>,
}

pub struct Subscription {
    hub: Hub,
    pub topic: Topic,
    version: watch::Receiver<u32>,
}

impl Hub {
    pub fn subscribe(&self, topic: Topic) -> Subscription {
        let version = self.topics.lock().entry(topic).or_default().subscribe();
        Subscription { hub: self.clone(), topic, version }
    }

    fn wake(&self, topic: Topic, latest: u32) {
        // Waking thousands of watchers takes a while, so the lock is not held for it.
        let followed = self.topics.lock().get(&topic).cloned();
        followed.inspect(|it| it.send_modify(|version| *version = latest.max(*version)));
    }
}

impl Subscriber for Hub {
    fn notify(&self, update: &Update) {
        let players = [update.players.white, update.players.black].into_iter().flatten();
        for topic in players.map(Topic::Player).chain([Topic::Game(update.game)]) {
            self.wake(topic, update.version);
        }
    }

    fn notify_of_study(&self, study: StudyId) {
        self.wake(Topic::Study(study), self.study_changes.fetch_add(1, Relaxed));
    }
}

impl Subscription {
    /// Waits for a change, and returns the latest version.
    pub async fn changed(&mut self) -> u32 {
        // The sender stays in the hub for as long as this lives.
        let _ = self.version.changed().await;
        *self.version.borrow()
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut topics = self.hub.topics.lock();
        // Let go under the lock, or two that leave at once would each count the other.
        self.version = watch::channel(0).1;
        if topics.get(&self.topic).is_some_and(watch::Sender::is_closed) {
            topics.remove(&self.topic);
        }
    }
}
