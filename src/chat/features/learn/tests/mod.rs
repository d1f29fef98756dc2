mod endgames;
mod lessons;
mod quiz_nights;
mod quizzes;
mod transcripts;

use crate::{
    chat::{
        Message,
        tests::world::{World, buttons},
    },
    rules::Square,
};

impl World {
    pub(super) fn newest(&self) -> &Message {
        &self.messages.last_key_value().unwrap().1.1
    }

    /// Alice taps a piece or a target in the newest message.
    pub(super) fn tap(&mut self, square: Square) -> String {
        let (&number, (_, message)) = self.messages.last_key_value().unwrap();
        let button = buttons(message).find(|button| button.label.ends_with(&square.to_string()));
        let id = button.unwrap_or_else(|| panic!("no {square} in {:?}", message.rows)).id.clone();
        self.press_id("Alice", (number, id))
    }
}
