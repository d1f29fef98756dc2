//! What a game and its players are called.

use crate::{
    bot::{
        game::Match,
        protocol::{Account, Person},
    },
    model::{Language, MessageId},
    rules::Colour,
    store::records::{Seat, VenueId},
    text::{Span, Text, say},
};

impl Match {
    pub fn name(&self, language: Language, colour: Colour) -> Text {
        match (&self.players[colour], self.record.sides[colour].seat) {
            (Some(player), _) => Text::quoted(&player.name),
            (None, Seat::Ai(_)) => say!(language, name_ai),
            (None, Seat::Open) => say!(language, name_anyone),
            (None, Seat::Player(_) | Seat::Forgotten) => say!(language, name_forgotten),
        }
    }

    /// The name, and the AI's with its level.
    pub fn full_name(&self, language: Language, colour: Colour) -> Text {
        match self.record.sides[colour].seat {
            Seat::Ai(level) => say!(language, name_ai_at_level, level),
            _ => self.name(language, colour),
        }
    }

    pub fn mention(&self, colour: Colour) -> Option<Text> {
        let player = self.players[colour].as_ref()?;
        Some(Span::Mention { user: player.user, name: player.name.clone() }.into())
    }

    pub fn person(&self, colour: Colour) -> Option<Person> {
        let player = self.players[colour].as_ref()?;
        Some(Person { id: player.user, name: player.name.clone(), account: Account::Human })
    }

    /// Its number and players.
    pub fn title(&self, language: Language) -> Text {
        let [white, black] = Colour::BOTH.map(|colour| self.full_name(language, colour));
        say!(language, game_title, game = self.record.id, white, black)
    }

    /// The title, for a button, a suggestion or a thread.
    pub fn label(&self, language: Language) -> String {
        self.title(language).to_string()
    }

    /// To its channel, or to one `message` there.
    pub fn link(&self, venue: VenueId, message: Option<MessageId>) -> Text {
        Span::Link { server: self.record.server, channel: self.venue(venue).channel(), message }
            .into()
    }
}
