//! A game as a message: its board, what has happened, and whose turn it is.

use super::{invitation, links, tournaments};
use crate::{
    chat::{
        Bot,
        protocol::{Message, Person, Picture},
        ui::{Context, picture},
    },
    model::{External, Language, Timestamp, UserId},
    render::{Scene, Trace, TraceKind},
    rules::{Colour, Position, Route},
    service::{Action, GameView, Occupant},
    store::{
        Txn,
        records::{BoardStyle, End, Sides, Stage, VenueId, Venues},
    },
    text::{Span, Text, say},
    wording::{self, Names, Status},
};

/// A message lists at most this many of the moves since its reader last acted.
const MOST_RECENT: usize = 10;

/// How one reader, or a whole channel, sees a game.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) of: &'a GameView,
    venue: VenueId,
    pub(super) language: Language,
    pub(super) reader: Reader,
    /// Whose side it is seen from.
    pub(super) viewer: Colour,
    /// The viewer's side, unless they have flipped the board.
    pub(super) bottom: Colour,
    style: BoardStyle,
    pub(super) pinged: Sides<bool>,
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
    /// the AI from the player's. A live one would spin, so it keeps White at the bottom.
    pub fn public(of: &'a GameView, venue: VenueId) -> Self {
        match of.venues {
            // It can only be keys, which must not turn round under the players' fingers.
            Venues::Shared(venue) if venue.is_inline() => Self {
                reader: Reader::Channel,
                style: BoardStyle::Keyboard,
                bottom: Colour::White,
                ..Self::from_side(of, of.turn())
            },
            Venues::Shared(_) => {
                let viewer = of.ai().map_or(of.turn(), |(ai, _)| !ai);
                let view = Self { reader: Reader::Channel, ..Self::from_side(of, viewer) };
                if of.is_live() && !of.is_against_ai() { view.seen_by(Colour::White) } else { view }
            }
            Venues::Apart(_) => Self::from_side(of, venue.side),
        }
    }

    pub fn private(of: &'a GameView, cx: &Context) -> Self {
        let view = match of.own_side {
            Some(colour) => Self::from_side(of, colour),
            None => Self { reader: Reader::Spectator, ..Self::public(of, of.viewer_venue) },
        };
        Self {
            language: cx.language,
            style: cx.preferences().board,
            is_elsewhere: !cx.is_here(of),
            ..view
        }
    }

    /// An invitation, for someone who has its code. It does not tell where its host is.
    pub fn for_guest(of: &'a GameView, cx: &Context) -> Self {
        let seat = of.challenger().map_or(Colour::White, |by| !by);
        Self { language: cx.language, style: cx.preferences().board, ..Self::from_side(of, seat) }
    }

    pub fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// For a notice in a player's private conversation.
    pub fn direct(of: &'a GameView, colour: Colour) -> Self {
        let language = of.contacts[colour].and_then(|contact| contact.language);
        Self {
            language: language.unwrap_or(of.venues[colour].language),
            is_elsewhere: true,
            ..Self::from_side(of, colour)
        }
    }

    fn from_side(of: &'a GameView, viewer: Colour) -> Self {
        let style = of.contacts[viewer].map(|contact| contact.board).unwrap_or_default();
        Self {
            of,
            venue: of.venue_id(viewer),
            language: of.venues[viewer].language,
            reader: Reader::Player(viewer),
            viewer,
            bottom: bottom_of(of, viewer),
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

    /// The side among the readers that the game allows this action.
    pub(super) fn reader_may(&self, action: Action) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&it| self.is_read_by(it) && self.of.allows(it, action))
    }

    /// Who is playing, and the latest moves.
    pub fn story(&self) -> Text {
        let played = self.recent().map(|(before, route)| self.status().played(before, route));
        Text::lines([self.heading()].into_iter().chain(played))
    }

    pub fn pinging(self, pinged: Sides<bool>) -> Self {
        Self { pinged, ..self }
    }

    pub fn message(&self, bot: &Bot, txn: &Txn) -> Message {
        if let Some(vote) = &self.of.vote {
            return self.vote_message(txn, vote);
        }
        let (lines, awaited) = match self.of.stage {
            Stage::Challenge(by) => {
                (Text::lines([self.challenge(by), self.ways_in(bot)]), Some(!by))
            }
            Stage::Playing => {
                let awaited = self.of.offer.map_or(self.of.turn(), |offer| !offer.by);
                (self.state_of_play(txn.now()), Some(awaited))
            }
            Stage::Over(end) => (Text::lines([self.story(), self.status().result(&end)]), None),
        };
        let link = if self.is_elsewhere {
            links::to_venue(self.of, self.venue, None)
        } else {
            Text::default()
        };
        let lines = Text::lines([lines, self.unreachable_players(bot)]);
        let fixture = tournaments::fixture_line(txn, self.language, self.of);
        let is_challenge = matches!(self.of.stage, Stage::Challenge(_));
        let message = Message {
            picture: (!is_challenge || self.of.terms.set_position.is_some())
                .then(|| self.picture()),
            pings: self.pinged_users(),
            invitation: self.invitation_code().map(|_| self.of.id),
            awaits: awaited.and_then(|colour| self.of.person(colour)),
            ..Message::new(self.language, Text::lines(fixture.into_iter().chain([lines, link])))
        };
        self.with_controls(bot, message)
    }

    /// What a ping says in an external place, where the board is a message of its own.
    pub fn ping(&self) -> Message {
        let status = self.status();
        let state = match self.of.stage {
            Stage::Challenge(by) => self.challenge(by),
            Stage::Playing => {
                let turn = Text::join([self.for_menu().turn(), status.deadline()], " ");
                Text::lines([self.story(), turn, status.offer()])
            }
            Stage::Over(end) => {
                Text::lines([self.heading(), wording::verdict(self.language, self.of, &end)])
            }
        };
        Message { pings: self.pinged_users(), ..Message::new(self.language, state) }
    }

    fn pinged_users(&self) -> Vec<UserId> {
        let pinged = Colour::BOTH.into_iter().filter(|&colour| self.pinged[colour]);
        pinged.filter_map(|colour| Some(self.of.contacts[colour]?.user)).collect()
    }

    /// The kind of external place that it is shown in.
    pub(super) fn external(&self) -> Option<External> {
        self.of.venue(self.venue).external.filter(|_| !self.is_elsewhere)
    }

    /// Tells the readers who cannot be sent a turn notice what to do about that.
    fn unreachable_players(&self, bot: &Bot) -> Text {
        let (language, of) = (self.language, self.of);
        let sides = Colour::BOTH.into_iter().filter(|&it| self.is_read_by(it));
        let names = sides.filter(|&it| of.sides[it].is_unreachable).map(|it| self.name(it));
        let players = Text::join(names, ", ");
        if players.is_empty() || !of.is_playing() || of.is_live() || of.is_against_ai() {
            return Text::default();
        }
        if of.venue(self.venue).is_inline() {
            return say!(language, inline_unreachable, players, link = bot.private_chat_link());
        }
        let link = bot.install_link().map(|url| Text::from(Span::Url(url.clone())));
        say!(language, external_unreachable, players, link = link.unwrap_or_default())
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
        self.with_votes(traces.fold(self.bare_scene(), Scene::with_trace))
    }

    /// The moves since the viewer last acted. Against the AI and in a vote game no other message shows
    /// the viewer's own move, so it is among them.
    fn recent(&self) -> impl Iterator<Item = (&'a Position, &'a Route)> {
        let plies = self.of.plies();
        let acted_at = self.of.acted_at[self.viewer] as usize;
        let has_own = self.of.is_against_ai() || self.of.is_vote();
        let first = acted_at.saturating_sub(has_own.into()).min(plies.saturating_sub(1));
        self.of.game.history().skip(first.max(plies.saturating_sub(MOST_RECENT)))
    }

    fn heading(&self) -> Text {
        let [white, black] = Colour::BOTH.map(|colour| {
            // The mover is addressed further down.
            if self.of.is_playing() && colour == self.of.turn() {
                self.of.full_name(self.language, colour)
            } else {
                self.address(colour)
            }
        });
        let terms = self.of.terms;
        let heading = say!(
            self.language,
            game_heading,
            game = self.of.id,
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
        match self.of.person(colour).filter(|_| self.pinged[colour]) {
            Some(Person { id, name, .. }) => Span::Mention { user: id, name }.into(),
            None => self.of.full_name(self.language, colour),
        }
    }

    /// Only the host's own copy of an invitation has it.
    pub(super) fn invitation_code(&self) -> Option<&'a str> {
        self.of.invitation_code.as_deref().filter(|_| self.reader != Reader::Channel)
    }

    fn ways_in(&self, bot: &Bot) -> Text {
        let Some(code) = self.invitation_code() else { return Text::default() };
        let how = if self.of.is_vote() {
            say!(self.language, vote_invitation_code, code = Text::code(code))
        } else {
            say!(self.language, invitation_code, code = Text::code(code))
        };
        Text::lines([how, invitation::ways_in(bot, self.language, self.of, code)])
    }

    fn challenge(&self, by: Colour) -> Text {
        let (language, of) = (self.language, self.of);
        let (game, challenger) = (of.id, self.name(by));
        let call = match of.sides[!by].occupant {
            Occupant::Open if of.is_vote() => say!(language, vote_invitation, game, challenger),
            Occupant::Open if of.is_invitation => {
                say!(
                    language,
                    invitation,
                    game,
                    challenger,
                    is_guest = self.reader == Reader::Player(!by)
                )
            }
            Occupant::Open if of.seek.is_some() => self.status().seek(by),
            Occupant::Open => say!(language, challenge_open, game, challenger),
            _ if !self.is_read_by(!by) && matches!(of.venues, Venues::Apart(_)) => {
                say!(language, challenge_waits, game, invited = self.name(!by))
            }
            _ => say!(language, challenge_to, game, challenger, invited = self.address(!by)),
        };
        Text::lines([call, self.status().terms()])
    }

    pub(super) fn status(&self) -> Status<'a> {
        Status {
            game: self.of,
            language: self.language,
            readers: Sides::from_fn(|it| self.is_read_by(it)),
        }
    }

    fn state_of_play(&self, now: Timestamp) -> Text {
        let status = self.status();
        Text::lines([
            self.story(),
            status.news(),
            status.introduction(),
            Text::join([self.turn(), status.deadline()], " "),
            self.clocks(now).unwrap_or_default(),
            status.remarks(),
            status.offer(),
        ])
    }

    fn turn(&self) -> Text {
        let (language, game, colour) = (self.language, &self.of.game, self.of.turn());
        if self.of.contacts[colour].is_none() {
            return say!(language, turn_ai);
        }
        if !self.is_read_by(colour) {
            return say!(language, moves_for, player = self.name(colour), colour);
        }
        let call = say!(language, turn_player, player = self.address(colour), colour);
        let moves = game.position().legal_moves(game.rules());
        let advice = match moves.first() {
            Some(first) if first.is_capture() => self.status().must_capture(),
            _ if self.of.acted_at[colour] > 0 || self.is_menu => Text::default(),
            // A player who has installed nothing has no commands.
            _ if self.external().is_some() => say!(language, external_how_to),
            Some(&first) => {
                let example = game
                    .position()
                    .route_of(game.rules(), moves.get(moves.len() / 2).copied().unwrap_or(first));
                example.map(|route| say!(language, turn_how_to, route = &route)).unwrap_or_default()
            }
            None => Text::default(),
        };
        Text::join([call, advice], " ")
    }

    /// The result in one line, for the channel that the game's thread belongs to.
    pub fn result_line(&self, end: &End) -> Message {
        let title = Text::join(
            [self.of.title(self.language), wording::verdict(self.language, self.of, end)],
            " · ",
        );
        let text = Text::join([title, links::to_venue(self.of, self.venue, None)], " ");
        Message::new(self.language, text).with_buttons(self.result_buttons())
    }
}

/// The side that the viewer has at the bottom of the board.
pub fn bottom_for(game: &GameView) -> Colour {
    game.own_side.map_or(Colour::White, |colour| bottom_of(game, colour))
}

fn bottom_of(game: &GameView, colour: Colour) -> Colour {
    // If both tap on one keyboard board, keys that turned round with every move would be tapped wrongly.
    let taps =
        |side: &Colour| game.contacts[*side].is_some_and(|it| it.board == BoardStyle::Keyboard);
    let is_shared = matches!(game.venues, Venues::Shared(_));
    let colour = if is_shared && Colour::BOTH.iter().all(taps) { Colour::White } else { colour };
    if game.sides[colour].is_flipped { !colour } else { colour }
}
