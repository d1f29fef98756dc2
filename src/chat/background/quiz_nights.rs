//! What `jobs` calls to keep a quiz night going.

use crate::{
    chat::{Bot, features::learn::quiz::night_view, protocol::Message},
    model::ChannelId,
    service::quizzes::night::DueNightPost,
    store,
};

impl Bot {
    /// The message that a quiz night owes its channel now, with its words.
    pub fn step_night(
        &self,
        channel: ChannelId,
        number: u64,
    ) -> store::Result<Option<(Message, DueNightPost)>> {
        Ok(self.advance_night(channel, number)?.map(|due| (night_view::post(number, &due), due)))
    }
}
