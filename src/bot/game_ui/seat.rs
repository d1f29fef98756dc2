//! Whether the caller may act in a game.

use crate::{
    bot::{
        game::Match,
        ui::{Context, Halt},
    },
    rules::Colour,
    store::records::{BoardStyle, Stage, Venue, VenueId, Venues},
    text::{Text, say},
};

impl Match {
    pub fn colour_of_caller(&self, cx: &Context) -> Option<Colour> {
        self.record.colour_of(cx.player_id()?)
    }

    /// The caller's own venue, or for a spectator the one in their channel or else on their server.
    pub fn venue_of_caller(&self, cx: &Context) -> VenueId {
        let (viewer, venues) = (cx.viewer(), &self.record.venues);
        let is_here = |&side: &Colour| venues[side].is_in(viewer.channel);
        let is_near = |&side: &Colour| viewer.server_of(venues[side].home) == viewer.server;
        let side = self
            .colour_of_caller(cx)
            .or_else(|| Colour::BOTH.into_iter().find(is_here))
            .or_else(|| Colour::BOTH.into_iter().find(is_near));
        self.record.venue_id(side.unwrap_or(Colour::White))
    }

    /// The side that the caller has at the bottom of the board.
    pub fn bottom_for(&self, cx: &Context) -> Colour {
        self.colour_of_caller(cx).map_or(Colour::White, |colour| self.bottom_of(colour))
    }

    pub(super) fn bottom_of(&self, colour: Colour) -> Colour {
        // Keys that turned round with every move would be tapped wrongly.
        let taps = |side: &Colour| {
            self.players[*side]
                .as_ref()
                .is_some_and(|it| it.preferences.board == BoardStyle::Keyboard)
        };
        let is_shared = matches!(self.record.venues, Venues::Shared(_));
        let colour =
            if is_shared && Colour::BOTH.iter().all(taps) { Colour::White } else { colour };
        if self.record.sides[colour].is_flipped { !colour } else { colour }
    }

    pub fn venue(&self, id: VenueId) -> Venue {
        self.record.venues[id.side]
    }

    /// Whether the caller is in the channel that shows them the game.
    pub fn is_here(&self, cx: &Context) -> bool {
        self.venue(self.venue_of_caller(cx)).channel() == cx.request.place.channel
    }

    /// The caller's colour, if they play in this game and it is running.
    pub fn seat(&self, cx: &Context) -> Result<Colour, Halt> {
        let refuse = |reason: Text| Err(cx.refuse(reason));
        match (self.colour_of_caller(cx), self.record.stage) {
            (None, _) => refuse(say!(cx.language, not_your_game)),
            (_, Stage::Challenge(_)) => refuse(say!(cx.language, game_not_begun)),
            (_, Stage::Over(_)) => refuse(say!(cx.language, game_is_over)),
            (Some(colour), Stage::Playing) => Ok(colour),
        }
    }

    /// The caller's colour, if they may move now.
    pub fn seat_to_move(&self, cx: &Context) -> Result<Colour, Halt> {
        let colour = self.seat(cx)?;
        cx.check_not_barred_from(&self.record)?;
        if colour != self.turn() {
            return Err(cx.refuse(say!(
                cx.language,
                not_your_turn,
                player = self.name(cx.language, !colour)
            )));
        }
        Ok(colour)
    }
}
