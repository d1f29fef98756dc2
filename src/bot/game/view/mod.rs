//! A game as a message: its board, what has happened, and the controls for what comes next.

mod challenge;
mod controls;
mod result;
mod status;

use super::Match;
use crate::{
    bot::{Context, Message, Picture, picture},
    model::Language,
    render::{Scene, Trace, TraceKind},
    rules::{Colour, Position, Route},
    store::{
        Txn,
        records::{BoardStyle, PlayerRecord, Sides, Stage},
    },
    text::{Text, say},
};

/// More moves than this since a player last acted would not fit a message.
const MOST_RECENT: usize = 10;

/// How one reader, or a whole channel, sees a game.
pub struct View<'a> {
    of: &'a Match,
    language: Language,
    /// Whose side is at the bottom.
    viewer: Colour,
    style: BoardStyle,
    pinged: Sides<bool>,
    /// It is shown away from the game's channel, and links there.
    is_elsewhere: bool,
}

impl<'a> View<'a> {
    /// For the channel: from the human's side against the AI, and the mover's between people.
    pub fn public(of: &'a Match) -> Self {
        Self::from_side(of, of.record.ai().map_or(of.turn(), |(ai, _)| !ai))
    }

    pub fn private(of: &'a Match, cx: &Context) -> Self {
        let is_elsewhere = cx.request.place.channel != of.record.channel();
        Self {
            language: cx.language,
            style: cx.preferences().board,
            is_elsewhere,
            ..Self::public(of)
        }
    }

    /// For a notice in a player's private conversation.
    pub fn direct(of: &'a Match, colour: Colour) -> Self {
        let language = of.players[colour].as_ref().and_then(PlayerRecord::language);
        Self {
            language: language.unwrap_or(of.record.language),
            is_elsewhere: true,
            ..Self::from_side(of, colour)
        }
    }

    fn from_side(of: &'a Match, viewer: Colour) -> Self {
        let style =
            of.players[viewer].as_ref().map(|player| player.preferences.board).unwrap_or_default();
        Self {
            of,
            language: of.record.language,
            viewer,
            style,
            pinged: Sides::default(),
            is_elsewhere: false,
        }
    }

    pub fn seen_by(self, viewer: Colour) -> Self {
        Self { viewer, ..self }
    }

    pub fn pinging(self, pinged: Sides<bool>) -> Self {
        Self { pinged, ..self }
    }

    pub fn message(&self, txn: &Txn) -> Message {
        let (lines, awaited) = match self.of.record.stage {
            Stage::Challenge(by) => (self.challenge(txn, by), Some(!by)),
            Stage::Playing => {
                let awaited = self.of.record.offer.map_or(self.of.turn(), |offer| !offer.by);
                (
                    [vec![self.heading()], self.recent_lines(), self.status(txn)].concat(),
                    Some(awaited),
                )
            }
            Stage::Over(end) => {
                ([vec![self.heading()], self.recent_lines(), self.result(&end)].concat(), None)
            }
        };
        let link = if self.is_elsewhere { self.of.link(None) } else { Text::default() };
        let is_challenge = matches!(self.of.record.stage, Stage::Challenge(_));
        let pinged = Colour::BOTH.into_iter().filter(|&colour| self.pinged[colour]);
        let message = Message {
            picture: (!is_challenge || self.of.record.terms.set_position.is_some())
                .then(|| self.picture()),
            pings: pinged
                .filter_map(|colour| Some(self.of.players[colour].as_ref()?.user))
                .collect(),
            awaits: awaited.and_then(|colour| self.of.person(colour)),
            ..Message::new(self.language, Text::lines(lines.into_iter().chain([link])))
        };
        self.with_controls(txn, message)
    }

    pub fn picture(&self) -> Picture {
        picture::of(self.scene(), self.language, self.style)
    }

    /// The position without a move drawn on it.
    pub fn bare_scene(&self) -> Scene {
        Scene::new(*self.of.game.position()).seen_by(self.viewer)
    }

    pub fn scene(&self) -> Scene {
        let traces =
            self.recent().map(|(before, route)| Trace::new(TraceKind::Played, before, route));
        traces.fold(self.bare_scene(), Scene::with_trace)
    }

    /// The moves since the viewer last acted. Against the AI no other message shows the viewer's
    /// own move, so it is among them.
    fn recent(&self) -> impl Iterator<Item = (&'a Position, &'a Route)> {
        let plies = self.of.plies();
        let acted_at = self.of.record.sides[self.viewer].acted_at as usize;
        let first =
            acted_at.saturating_sub(self.of.is_against_ai().into()).min(plies.saturating_sub(1));
        self.of.game.history().skip(first.max(plies.saturating_sub(MOST_RECENT)))
    }

    fn recent_lines(&self) -> Vec<Text> {
        let line = |(before, route): (&Position, &Route)| {
            let (player, taken, crowns) =
                (self.name(before.turn()), route.victims().len(), route.as_move().crowns());
            say!(self.language, player_played, player, route, taken, crowns)
        };
        self.recent().map(line).collect()
    }

    fn heading(&self) -> Text {
        let [white, black] = Colour::BOTH.map(|colour| {
            // The mover is addressed further down.
            if self.of.record.is_playing() && colour == self.of.turn() {
                self.of.full_name(self.language, colour)
            } else {
                self.address(colour)
            }
        });
        let terms = self.of.record.terms;
        say!(
            self.language,
            game_heading,
            game = self.of.record.id,
            white,
            black,
            rules = terms.rules,
            rated = terms.rated
        )
    }

    fn name(&self, colour: Colour) -> Text {
        self.of.name(self.language, colour)
    }

    /// A mention where the message pings that side, and otherwise the name.
    fn address(&self, colour: Colour) -> Text {
        let mention = self.of.mention(colour).filter(|_| self.pinged[colour]);
        mention.unwrap_or_else(|| self.of.full_name(self.language, colour))
    }
}
