//! Fetches the files that come with a command.

use std::time::Duration;

use tokio::time::timeout;

use super::delivery::Responder;
use crate::bot::{Action, Content, Request, Upload, Value};

/// With the wait for admission, this leaves time to answer within Discord's three seconds.
const TIMEOUT: Duration = Duration::from_millis(1_500);

pub async fn fetch(request: &mut Request, responder: &mut dyn Responder) {
    let Action::Command(invocation) = &mut request.action else { return };
    for (_, value) in &mut invocation.values {
        let Value::File(Upload { content, .. }) = value else { continue };
        let Content::Remote { source, size } = content else { continue };
        if *size > Upload::MAX_BYTES as u64 {
            *content = Content::TooLarge;
            continue;
        }
        let fetched = timeout(TIMEOUT, responder.fetch(source)).await;
        match fetched {
            Ok(Ok(bytes)) if bytes.len() > Upload::MAX_BYTES => *content = Content::TooLarge,
            Ok(Ok(bytes)) => *content = Content::Fetched(bytes),
            Ok(Err(error)) => tracing::info!(%error, "a file could not be fetched"),
            Err(_) => tracing::info!("a file did not arrive in time"),
        }
    }
}
