//! Who a group's admins are. Polling waits while Telegram is asked, so it is asked seldom.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use serde_json::json;

use super::{api::Api, wire::Member};
use crate::front_end::Cache;

const TIMEOUT: Duration = Duration::from_millis(1_500);
/// Someone who has lost their rights can use them for so long. A failure counts as an answer.
const ANSWER_HOLDS: Duration = Duration::from_secs(5);
const REMEMBERED: Duration = Duration::from_hours(1);

/// By group. A group's updates are served in turn, so no two lookups for it overlap.
pub struct Admins(Cache<i64, Answer>);

#[derive(Clone)]
struct Answer {
    /// None if Telegram did not say.
    admins: Option<Arc<[i64]>>,
    holds_until: Instant,
}

impl Admins {
    pub fn new() -> Self {
        Self(Cache::new(REMEMBERED))
    }

    /// None if Telegram does not say.
    pub async fn include(&self, api: &Api, group: i64, user: i64) -> Option<bool> {
        if self.0.get(&group).is_none_or(|answer| answer.holds_until <= Instant::now()) {
            self.0.insert(group, ask(api, group).await);
        }
        self.last_included(group, user)
    }

    /// The same by the last answer, without asking.
    pub fn last_included(&self, group: i64, user: i64) -> Option<bool> {
        Some(self.0.get(&group)?.admins?.contains(&user))
    }
}

async fn ask(api: &Api, group: i64) -> Answer {
    let parameters = json!({ "chat_id": group });
    let listed = api.call_within::<Vec<Member>>(TIMEOUT, "getChatAdministrators", &parameters);
    let (admins, wait) = match listed.await {
        Ok(admins) => (Some(admins.iter().map(|admin| admin.user.id).collect()), None),
        Err(error) => {
            tracing::warn!(group, %error, "A group's admins are not known");
            (None, error.retry_after())
        }
    };
    Answer { admins, holds_until: Instant::now() + wait.unwrap_or_default().max(ANSWER_HOLDS) }
}
