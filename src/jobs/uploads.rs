//! Fetches the files that come with a command, within limits for each person and for all.

use parking_lot::Mutex;
use tokio::time::timeout;

use super::delivery::Responder;
use crate::{
    chat::{Action, Bot, Content, Request, Upload, Value},
    model::UserId,
};

const MOST_PER_PERSON: usize = 3;
/// A request keeps its place among those admitted while it downloads, so this is far below them.
const MOST_IN_ALL: usize = 64;

/// The sender of each file that is being fetched.
#[derive(Default)]
pub struct Uploads(Mutex<Vec<UserId>>);

/// Counts against the limits until it is dropped.
struct Download<'a>(&'a Uploads, UserId);

impl Uploads {
    /// Replaces each file's address in the request with its bytes, or with why it has none.
    pub async fn fetch(&self, bot: &Bot, request: &mut Request, responder: &mut dyn Responder) {
        let (user, Action::Command(invocation)) = (request.caller.id, &mut request.action) else {
            return;
        };
        for (_, value) in &mut invocation.values {
            let Value::File(Upload { content, .. }) = value else { continue };
            let Content::Remote { source, size } = content else { continue };
            if *size > Upload::MAX_BYTES as u64 {
                *content = Content::TooLarge;
                continue;
            }
            let Some(_download) = self.begin(user).filter(|_| !bot.is_throttled(user)) else {
                *content = Content::TooMany;
                continue;
            };
            match timeout(responder.time_to_fetch(), responder.fetch(source)).await {
                Ok(Ok(bytes)) if bytes.len() > Upload::MAX_BYTES => *content = Content::TooLarge,
                Ok(Ok(bytes)) => *content = Content::Fetched(bytes),
                Ok(Err(error)) => tracing::warn!(%error, "a file could not be fetched"),
                Err(_) => tracing::info!("a file did not arrive in time"),
            }
        }
    }

    fn begin(&self, user: UserId) -> Option<Download<'_>> {
        let mut senders = self.0.lock();
        let own = senders.iter().filter(|&&sender| sender == user).count();
        (own < MOST_PER_PERSON && senders.len() < MOST_IN_ALL).then(|| {
            senders.push(user);
            Download(self, user)
        })
    }
}

impl Drop for Download<'_> {
    fn drop(&mut self) {
        let mut senders = self.0.0.lock();
        if let Some(index) = senders.iter().position(|&sender| sender == self.1) {
            senders.swap_remove(index);
        }
    }
}
