//! What a game and its players are called.

use crate::{
    bot::{
        game::Match,
        protocol::{Account, Person},
    },
    model::{Language, MessageId},
    render::{Caption, Name},
    rules::{Colour, Game},
    store::{
        self, Txn,
        records::{GameRecord, Seat, VenueId},
    },
    text::{Span, Text, describe, say},
};

/// For onlookers: to the game's thread, or else to its board among the channel's other messages.
pub fn link_to_board(txn: &Txn, record: &GameRecord) -> store::Result<Text> {
    let venue = record.venues[Colour::White];
    let shown = txn.shown(record.venue_id(Colour::White))?.map(|shown| shown.posted);
    let message = shown.filter(|it| it.channel == venue.home).map(|posted| posted.message);
    Ok(Span::Link { server: record.server, channel: venue.channel(), message }.into())
}

impl Match {
    pub fn name(&self, language: Language, colour: Colour) -> Text {
        match (&self.players[colour], self.record.sides[colour].seat) {
            (Some(player), _) => Text::quoted(player.name_on(self.record.server)),
            (None, Seat::Ai(_)) => say!(language, name_ai),
            (None, Seat::Open) => say!(language, name_anyone),
            (None, Seat::Player(_) | Seat::Forgotten) => say!(language, name_forgotten),
        }
    }

    /// The name, and the AI's with its strength.
    pub fn full_name(&self, language: Language, colour: Colour) -> Text {
        match self.record.sides[colour].seat {
            Seat::Ai(of) => {
                say!(language, name_ai_at, strength = describe::ai_strength(language, of))
            }
            _ => self.name(language, colour),
        }
    }

    pub fn mention(&self, colour: Colour) -> Option<Text> {
        let player = self.players[colour].as_ref()?;
        Some(
            Span::Mention { user: player.user, name: player.name_on(self.record.server).into() }
                .into(),
        )
    }

    pub fn person(&self, colour: Colour) -> Option<Person> {
        let player = self.players[colour].as_ref()?;
        Some(Person {
            id: player.user,
            name: player.name_on(self.record.server).into(),
            account: Account::Human,
        })
    }

    /// The players' names for a picture, where the font can draw them, and otherwise their colours.
    pub fn drawn_names(&self, language: Language) -> [Name; 2] {
        let fallbacks = [say!(language, choice_white), say!(language, choice_black)];
        Colour::BOTH.map(|colour| {
            Name::new(
                &self.full_name(language, colour).to_string(),
                &fallbacks[colour as usize].to_string(),
            )
        })
    }

    /// What a picture says around the board, as it stands in `game`: this one, or a line of it.
    pub fn caption(&self, language: Language, game: &Game) -> Caption {
        let [white, black] = self.drawn_names(language);
        Caption::new(white, black, say!(language, caption_move).to_string())
            .at_ply(game, game.routes().len())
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
        // The address of a message needs its server, which a game by invitation does not know.
        let message = message.filter(|_| self.record.server.is_some() || self.is_against_ai());
        Span::Link { server: self.record.server, channel: self.venue(venue).channel(), message }
            .into()
    }
}
