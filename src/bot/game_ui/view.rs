//! A game as a message: its board, what has happened, and whose turn it is.

use super::ratings;
use crate::{
    bot::{
        game::{Match, rating},
        protocol::{Message, Picture},
        ui::{Context, options, picture},
    },
    model::Language,
    render::{Scene, Trace, TraceKind},
    rules::{Colour, Position, Route},
    store::{
        Txn,
        records::{
            BoardStyle, End, EndReason, News, Offer, OfferKind, PlayerRecord, Seat, Sides, Stage,
            VenueId, Venues,
        },
    },
    text::{Text, describe, say},
};

/// A message lists at most this many of the moves since its reader last acted.
const MOST_RECENT: usize = 10;
/// The draw limit is counted down over this many plies.
const COUNTDOWN: u32 = 20;

/// How one reader, or a whole channel, sees a game.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) of: &'a Match,
    venue: VenueId,
    pub(super) language: Language,
    pub(super) reader: Reader,
    /// Whose side it is seen from.
    viewer: Colour,
    /// The viewer's side, unless they have flipped the board.
    pub(super) bottom: Colour,
    style: BoardStyle,
    pinged: Sides<bool>,
    /// It is shown away from the game's channel, and links there.
    pub(super) is_elsewhere: bool,
    /// The menu stands where the pieces' buttons would.
    is_menu: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reader {
    /// Both players, and whoever looks on.
    Channel,
    Player(Colour),
    Spectator,
}

impl<'a> View<'a> {
    /// For a venue's channel. One that both seats share is drawn from the mover's side, or against
    /// the AI from the player's.
    pub fn public(of: &'a Match, venue: VenueId) -> Self {
        match of.record.venues {
            Venues::Shared(_) => {
                let viewer = of.record.ai().map_or(of.turn(), |(ai, _)| !ai);
                Self { reader: Reader::Channel, ..Self::from_side(of, viewer) }
            }
            Venues::Apart(_) => Self::from_side(of, venue.side),
        }
    }

    pub fn private(of: &'a Match, cx: &Context) -> Self {
        let view = match of.colour_of_caller(cx) {
            Some(colour) => Self::from_side(of, colour),
            None => Self { reader: Reader::Spectator, ..Self::public(of, of.venue_of_caller(cx)) },
        };
        Self {
            language: cx.language,
            style: cx.preferences().board,
            is_elsewhere: !of.is_here(cx),
            ..view
        }
    }

    /// An invitation, for someone who has its code. It does not tell where its host is.
    pub fn for_guest(of: &'a Match, cx: &Context) -> Self {
        let seat = of.record.challenger().map_or(Colour::White, |by| !by);
        Self { language: cx.language, style: cx.preferences().board, ..Self::from_side(of, seat) }
    }

    pub fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// For a notice in a player's private conversation.
    pub fn direct(of: &'a Match, colour: Colour) -> Self {
        let language = of.players[colour].as_ref().and_then(PlayerRecord::language);
        Self {
            language: language.unwrap_or(of.record.venues[colour].language),
            is_elsewhere: true,
            ..Self::from_side(of, colour)
        }
    }

    fn from_side(of: &'a Match, viewer: Colour) -> Self {
        let style =
            of.players[viewer].as_ref().map(|player| player.preferences.board).unwrap_or_default();
        Self {
            of,
            venue: of.record.venue_id(viewer),
            language: of.record.venues[viewer].language,
            reader: Reader::Player(viewer),
            viewer,
            bottom: of.bottom_of(viewer),
            style,
            pinged: Sides::default(),
            is_elsewhere: false,
            is_menu: false,
        }
    }

    pub(super) fn for_menu(self) -> Self {
        Self { is_menu: true, ..self }
    }

    pub fn seen_by(self, bottom: Colour) -> Self {
        Self { bottom, ..self }
    }

    /// Whether the player of this side is among those who read it.
    pub(super) fn is_read_by(&self, colour: Colour) -> bool {
        [Reader::Channel, Reader::Player(colour)].contains(&self.reader)
    }

    /// Who is playing, and the latest moves.
    pub fn story(&self) -> Text {
        Text::lines([self.heading()].into_iter().chain(self.recent_lines()))
    }

    pub fn pinging(self, pinged: Sides<bool>) -> Self {
        Self { pinged, ..self }
    }

    pub fn message(&self, txn: &Txn) -> Message {
        let (lines, awaited) = match self.of.record.stage {
            Stage::Challenge(by) => (self.challenge(txn, by), Some(!by)),
            Stage::Playing => {
                let awaited = self.of.record.offer.map_or(self.of.turn(), |offer| !offer.by);
                ([vec![self.story()], self.status(txn)].concat(), Some(awaited))
            }
            Stage::Over(end) => ([vec![self.story()], self.result(&end)].concat(), None),
        };
        let link = if self.is_elsewhere { self.of.link(self.venue, None) } else { Text::default() };
        let fixture = self.of.fixture_line(txn, self.language);
        let is_challenge = matches!(self.of.record.stage, Stage::Challenge(_));
        let pinged = Colour::BOTH.into_iter().filter(|&colour| self.pinged[colour]);
        let message = Message {
            picture: (!is_challenge || self.of.record.terms.set_position.is_some())
                .then(|| self.picture()),
            pings: pinged
                .filter_map(|colour| Some(self.of.players[colour].as_ref()?.user))
                .collect(),
            awaits: awaited.and_then(|colour| self.of.person(colour)),
            ..Message::new(
                self.language,
                Text::lines(fixture.into_iter().chain(lines).chain([link])),
            )
        };
        self.with_controls(txn, message)
    }

    pub fn picture(&self) -> Picture {
        picture::of(self.scene(), self.language, self.style)
    }

    /// The position without a move drawn on it.
    pub fn bare_scene(&self) -> Scene {
        Scene::new(*self.of.game.position())
            .seen_by(self.bottom)
            .with_caption(self.of.caption(self.language, &self.of.game))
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
        let heading = say!(
            self.language,
            game_heading,
            game = self.of.record.id,
            white,
            black,
            rules = terms.rules,
            rated = terms.rated
        );
        let adaptive = terms.is_adaptive.then(|| say!(self.language, adaptive_mark));
        let clock = terms.time_control.clock().map(Text::words);
        Text::join([heading].into_iter().chain(adaptive).chain(clock), " · ")
    }

    fn name(&self, colour: Colour) -> Text {
        self.of.name(self.language, colour)
    }

    /// A mention where the message pings that side, and otherwise the name.
    fn address(&self, colour: Colour) -> Text {
        let mention = self.of.mention(colour).filter(|_| self.pinged[colour]);
        mention.unwrap_or_else(|| self.of.full_name(self.language, colour))
    }

    fn challenge(&self, txn: &Txn, by: Colour) -> Vec<Text> {
        let (language, record) = (self.language, &self.of.record);
        let (game, challenger, terms) = (record.id, self.name(by), record.terms);
        let call = match record.sides[!by].seat {
            Seat::Open if record.invitation.is_some() => {
                say!(
                    language,
                    invitation,
                    game,
                    challenger,
                    is_guest = self.reader == Reader::Player(!by)
                )
            }
            Seat::Open => say!(language, challenge_open, game, challenger),
            _ if !self.is_read_by(!by) && matches!(record.venues, Venues::Apart(_)) => {
                say!(language, challenge_waits, game, invited = self.name(!by))
            }
            _ => say!(language, challenge_to, game, challenger, invited = self.address(!by)),
        };
        let [white, black] = Colour::BOTH.map(|colour| match record.invitation {
            Some(_) if colour != by => say!(language, invitation_guest),
            _ => self.name(colour),
        });
        vec![
            call,
            say!(language, challenge_colours, white, black),
            say!(language, challenge_rules, rules = describe::rule_set(terms.rules).say(language)),
            say!(
                language,
                challenge_time,
                time = options::describe_time(language, terms.time_control),
                rated = terms.rated
            ),
            terms.set_position.map(|_| say!(language, challenge_set_position)).unwrap_or_default(),
            record
                .deadline
                .map(|deadline| {
                    say!(language, challenge_expires, when = txn.timestamp_of(deadline))
                })
                .unwrap_or_default(),
        ]
    }

    fn status(&self, txn: &Txn) -> Vec<Text> {
        let record = &self.of.record;
        let hinted = Colour::BOTH.into_iter().filter(|&colour| record.sides[colour].has_hinted);
        let hints = hinted.map(|by| say!(self.language, news_hinted, player = self.name(by)));
        let lines = [
            record.news.map(|news| self.news(news)),
            Some(Text::lines(hints)),
            self.choice_of_strength(),
            self.introduction().filter(|_| record.offer.is_none() && record.news.is_none()),
            Some(Text::join([self.turn(), self.deadline(txn).unwrap_or_default()], " ")),
            self.clocks(txn),
            (self.of.awaited_check_in().filter(|&colour| self.is_read_by(colour)))
                .map(|colour| say!(self.language, check_in_wanted, player = self.name(colour))),
            Some(self.time_off(txn)),
            self.countdown(),
            record.offer.and_then(|offer| self.offer(offer)),
        ];
        lines.into_iter().flatten().collect()
    }

    fn news(&self, news: News) -> Text {
        let language = self.language;
        match news {
            News::Declined(OfferKind::Draw, by) => {
                say!(language, news_draw_declined, player = self.name(by))
            }
            News::Declined(OfferKind::Takeback, by) => {
                say!(language, news_takeback_declined, player = self.name(by))
            }
            News::TakenBack(by) => say!(language, news_taken_back, player = self.name(by)),
        }
    }

    /// Shown until a newcomer has made their first move.
    fn introduction(&self) -> Option<Text> {
        let is_new = |colour: Colour| {
            let side = &self.of.record.sides[colour];
            side.is_first_game && side.acted_at == 0 && self.is_read_by(colour)
        };
        Colour::BOTH.into_iter().any(is_new).then(|| say!(self.language, introduction))
    }

    fn turn(&self) -> Text {
        let (language, game, colour) = (self.language, &self.of.game, self.of.turn());
        if self.of.players[colour].is_none() {
            return say!(language, turn_ai);
        }
        if !self.is_read_by(colour) {
            return say!(language, moves_for, player = self.name(colour), colour);
        }
        let call = say!(language, turn_player, player = self.address(colour), colour);
        let moves = game.position().legal_moves(game.rules());
        let advice = match moves.first() {
            Some(first) if first.is_capture() => {
                say!(language, turn_must_capture, taken = first.victims().len())
            }
            Some(&first) if self.of.record.sides[colour].acted_at == 0 && !self.is_menu => {
                let example = game
                    .position()
                    .route_of(game.rules(), moves.get(moves.len() / 2).copied().unwrap_or(first));
                example.map(|route| say!(language, turn_how_to, route = &route)).unwrap_or_default()
            }
            _ => Text::default(),
        };
        Text::join([call, advice], " ")
    }

    fn countdown(&self) -> Option<Text> {
        let plies = self.of.game.quiet_limit().saturating_sub(self.of.game.quiet_plies());
        (plies <= COUNTDOWN).then(|| say!(self.language, draw_countdown, plies))
    }

    fn offer(&self, offer: Offer) -> Option<Text> {
        let (player, other) = (self.name(offer.by), self.name(!offer.by));
        Some(match offer.kind {
            OfferKind::Draw => say!(self.language, offer_draw, player, other),
            OfferKind::Takeback => {
                say!(
                    self.language,
                    offer_takeback,
                    player,
                    other,
                    route = self.of.last_move_of(offer.by)?.1
                )
            }
        })
    }

    fn result(&self, end: &End) -> Vec<Text> {
        let changes = end.ratings.into_iter().flat_map(|ratings| {
            Colour::BOTH.map(|colour| {
                let (before, after) = (ratings[colour].before, ratings[colour].after);
                let change = ratings::show_change(before, after);
                say!(
                    self.language,
                    rating_change,
                    player = self.name(colour),
                    rating = ratings::show(after),
                    change
                )
            })
        });
        let unrated = end.is_too_short_to_rate.then(|| {
            say!(self.language, end_too_short_to_rate, moves = rating::SHORT_GAME_PLIES / 2)
        });
        let notes = Text::lines(unrated.into_iter().chain(self.adaptation(end)));
        vec![self.verdict(end), Text::join(changes, " · "), notes]
    }

    /// The result in one line, for the channel that the game's thread belongs to.
    pub fn result_line(&self, end: &End) -> Message {
        let title = Text::join([self.of.title(self.language), self.verdict(end)], " · ");
        let text = Text::join([title, self.of.link(self.venue, None)], " ");
        Message::new(self.language, text).with_buttons(self.result_buttons())
    }

    pub fn verdict(&self, end: &End) -> Text {
        let language = self.language;
        let colour = end.winner.unwrap_or(Colour::White);
        let (winner, loser) = (self.name(colour), self.name(!colour));
        match end.reason {
            EndReason::NoPieces => say!(language, end_no_pieces, winner, loser),
            EndReason::NoMoves => say!(language, end_no_moves, winner, loser),
            EndReason::Resigned => say!(language, end_resigned, winner, loser),
            EndReason::Claimed | EndReason::OutOfTime => say!(language, end_claimed, winner, loser),
            EndReason::Forfeited if end.winner.is_none() => say!(language, end_both_forfeited),
            EndReason::Forfeited => say!(language, end_forfeited, winner, loser),
            EndReason::Withdrew => say!(language, end_withdrew, winner, loser),
            EndReason::Adjudicated if end.winner.is_some() => say!(language, end_awarded, winner),
            EndReason::Adjudicated => say!(language, end_adjudicated),
            EndReason::Agreed => say!(language, end_agreed),
            EndReason::NoProgress => {
                say!(language, end_no_progress, plies = self.of.game.quiet_limit())
            }
            EndReason::OneAgainstOne => say!(language, end_one_against_one),
            EndReason::Repetition => say!(language, end_repetition),
            EndReason::Aborted => say!(language, end_aborted),
            EndReason::Abandoned => say!(language, end_abandoned),
            EndReason::Stopped => say!(language, end_stopped),
            EndReason::Voided => say!(language, end_voided),
        }
    }
}
