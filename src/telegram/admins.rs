//! Who a group's admins are. Telegram's messages carry no rights, so it has to be asked.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use serde_json::json;
use tokio::sync::Mutex;

use super::{api::Api, wire::Member};
use crate::front_end::{Cache, cache};

/// Leaves time to answer a press within Telegram's 15 seconds.
const TIMEOUT: Duration = Duration::from_secs(4);
/// A list is used for this long, so someone who is no longer an admin keeps their rights until then.
const LIST_LIFETIME: Duration = Duration::from_secs(5);
/// After a failure Telegram is not asked for this long, so that not every request waits in vain.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(15);
const REMEMBERED: Duration = Duration::from_hours(1);

pub struct Admins {
    /// Each group's last list. A group has none if Telegram did not give it.
    lists: Cache<i64, Arc<[i64]>>,
    /// When to ask about each group again. It is locked while Telegram is being asked.
    next_lookups: Cache<i64, Arc<Mutex<Instant>>>,
}

impl Admins {
    pub fn new() -> Self {
        Self { lists: cache::expiring(REMEMBERED), next_lookups: cache::while_in_use(REMEMBERED) }
    }

    /// Whether the user is an admin. None if Telegram does not say.
    pub async fn include(&self, api: &Api, group: i64, user: i64) -> Option<bool> {
        let next = self.next_lookups.get_with(group, || Arc::new(Mutex::new(Instant::now())));
        let mut next = next.lock().await;
        if *next <= Instant::now() {
            let lifetime = self.look_up(api, group).await;
            *next = Instant::now() + lifetime;
        }
        self.last_included(group, user)
    }

    /// Whether the user was an admin when Telegram was last asked.
    pub fn last_included(&self, group: i64, user: i64) -> Option<bool> {
        Some(self.lists.get(&group)?.contains(&user))
    }

    /// Returns how long the outcome holds.
    async fn look_up(&self, api: &Api, group: i64) -> Duration {
        let parameters = json!({ "chat_id": group });
        match api.call_within::<Vec<Member>>(TIMEOUT, "getChatAdministrators", &parameters).await {
            Ok(admins) => {
                self.lists.insert(group, admins.iter().map(|admin| admin.user.id).collect());
                LIST_LIFETIME
            }
            Err(error) => {
                tracing::warn!(group, %error, "A group's admins are not known");
                self.lists.invalidate(&group);
                error.retry_after().unwrap_or_default().max(PAUSE_AFTER_FAILURE)
            }
        }
    }
}
