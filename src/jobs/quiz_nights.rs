//! The scheduled job that sends a quiz night's questions, solutions and table.

use super::{
    delivery::Address,
    dispatcher::PlatformContext,
    executor::{JobError, TICK},
};
use crate::{
    chat::Message,
    model::{ChannelId, Posted},
    service::quizzes::night::{DueNightPost, NightContent},
};

/// Sends all that is due. The scheduler retries a failure, and until then the night stands still.
pub async fn run(cx: &PlatformContext, channel: ChannelId, number: u64) -> Result<(), JobError> {
    // Nobody could answer a question that is posted during an outage.
    while cx.delivery.connection().is_none() {
        if !cx.tasks.sleep(TICK).await {
            return Ok(());
        }
    }
    // A question closes only once the platform has confirmed that no answer is stuck on its way.
    cx.delivery.probe();
    while let Some((message, due)) =
        cx.executor.call(move |bot| bot.step_night(channel, number)).await?
    {
        let posted = send(cx, channel, message, due).await?;
        cx.executor.call(move |bot| bot.note_night_post(number, posted)).await?;
    }
    Ok(())
}

/// None if the channel will not take the message.
async fn send(
    PlatformContext { delivery, outcomes, .. }: &PlatformContext,
    channel: ChannelId,
    message: Message,
    DueNightPost { content, rewrite, nonce, .. }: DueNightPost,
) -> Result<Option<Posted>, JobError> {
    if let Some(old) = rewrite {
        if outcomes.record(delivery.edit(old, &message).await)?.is_some() {
            return Ok(rewrite);
        }
        // Buttons that stay do no harm, since every press is checked.
        drop(delivery.remove_controls(old).await);
    }
    let posted =
        outcomes.record(delivery.post(Address::Channel(channel), &message, &nonce).await)?;
    if let (None, NightContent::Table { host: Some(host), .. }) = (posted, content) {
        // Its buttons work only in the channel.
        let message = Message { rows: Vec::new(), ..message };
        outcomes.record(delivery.post(Address::Person(host), &message, &(nonce + "h")).await)?;
    }
    Ok(posted)
}
