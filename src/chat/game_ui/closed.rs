//! What is written over a challenge's message once it is closed.

use crate::{
    chat::{
        controls::GameControl,
        protocol::{Button, Message},
    },
    model::{GameId, Language},
    store::records::Fate,
    text::say,
};

impl Message {
    pub fn of_closed_challenge(language: Language, game: GameId, fate: Fate) -> Self {
        let text = match fate {
            Fate::Accepted => say!(language, challenge_was_accepted, game),
            Fate::Declined => say!(language, challenge_was_declined, game),
            Fate::Withdrawn => say!(language, challenge_was_withdrawn, game),
            Fate::Expired => say!(language, challenge_has_expired, game),
            Fate::Removed => say!(language, external_removed, game),
            Fate::Unmet => say!(language, seek_has_run_out, game),
        };
        let run =
            |command: &str, label| Button::new(GameControl::Run { command: command.into() }, label);
        let next =
            [run("seek", say!(language, button_seek)), run("play", say!(language, button_play))];
        Self::new(language, text).with_buttons(next.into_iter().filter(|_| fate == Fate::Unmet))
    }
}
