use minicbor::{Decode, Encode};
use smallvec::SmallVec;

use super::{
    BasicTerms, Clocks, End, Fixture, Said, Seek, Sides, TimeControl, Uptime, VenueId, Venues,
    VoteGame,
};
use crate::{
    model::{AiStrength, ChannelId, GameId, PlayerId, ServerId, Timestamp},
    rules::{Colour, Game, Position, Route, RuleSet, Square},
    store::{Result, StoreError},
};

/// A game, from its challenge to its end.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct GameRecord {
    #[n(0)]
    pub id: GameId,
    /// Rises with every move, takeback and change of stage. Controls name the one they are for.
    #[n(1)]
    pub revision: u32,
    /// Rises with everything that the game's message shows.
    #[n(2)]
    pub view_version: u32,
    /// Whose settings and ratings apply.
    #[n(3)]
    pub server: Option<ServerId>,
    #[n(4)]
    pub venues: Venues,
    #[n(5)]
    pub created: Timestamp,
    /// The terminal started it without being asked, so it is replaced by a game that the player does
    /// ask for.
    #[n(6)]
    pub is_unasked: bool,
    #[n(7)]
    pub terms: Terms,
    #[n(8)]
    pub sides: Sides<Side>,
    #[n(9)]
    pub stage: Stage,
    #[n(10)]
    pub played: Line,
    /// When a challenge expires, or the mover's time is up.
    #[n(11)]
    pub deadline: Option<Uptime>,
    #[n(12)]
    pub alarm: Option<Alarm>,
    #[n(13)]
    pub offer: Option<Offer>,
    #[n(14)]
    pub news: Option<News>,
    /// While a live game runs.
    #[n(15)]
    pub clocks: Option<Clocks>,
    #[n(16)]
    pub fixture: Option<Fixture>,
    /// Channels play it by voting, or will once its invitation is accepted.
    #[n(21)]
    pub vote: Option<Box<VoteGame>>,
    /// While it waits in the pool.
    #[n(19)]
    pub seek: Option<Seek>,
    /// The code that gives its open seat, until that is taken.
    #[n(17)]
    pub invitation: Option<String>,
    /// It is against the AI, and its player has had no hint, takeback or analysis. Format 1 did not
    /// keep track, so none of its games is.
    #[cbor(n(18), default)]
    pub is_unaided: bool,
}

/// What a game is played under. It never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Terms {
    #[n(0)]
    pub rules: RuleSet,
    /// None is the usual start.
    #[n(1)]
    pub set_position: Option<Position>,
    #[n(2)]
    pub quiet_limit: u32,
    #[n(3)]
    pub time_control: TimeControl,
    #[n(4)]
    pub rated: bool,
    #[cbor(n(5), default)]
    pub forbids_time_off: bool,
    /// The bot chose the AI's strength.
    #[cbor(n(6), default)]
    pub is_adaptive: bool,
}

/// Routes, each as its start and landing squares.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line(pub Vec<SmallVec<[Square; 16]>>);

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[expect(clippy::struct_excessive_bools, reason = "each holds or not whatever the others do")]
pub struct Side {
    #[n(0)]
    pub seat: Seat,
    #[n(1)]
    pub is_first_game: bool,
    /// It has asked for a hint, and the other side has not moved since.
    #[n(2)]
    pub has_hinted: bool,
    /// It last acted from its private conversation with the bot, so the AI answers there too.
    #[n(3)]
    pub is_away: bool,
    /// The game's length after the last move that this side made in person.
    #[n(4)]
    pub acted_at: u32,
    /// The revisions at which this side last offered a draw and asked for a takeback.
    #[n(5)]
    pub offered_at: [Option<u32>; 2],
    #[n(10)]
    pub said: Option<Said>,
    /// Conditional moves. Each line begins with a move of the other side.
    #[n(6)]
    pub plans: Vec<Line>,
    /// Its player wants the other side at the bottom of the board.
    #[cbor(n(7), default)]
    pub is_flipped: bool,
    /// It is a tournament's game, and its player has given no sign yet of being there.
    #[cbor(n(8), default)]
    pub is_absent: bool,
    /// It is played in an external place, and the last direct notice to its player was refused.
    #[cbor(n(9), default)]
    pub is_unreachable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Seat {
    #[n(0)]
    Player(#[n(0)] PlayerId),
    #[n(1)]
    Ai(#[n(0)] AiStrength),
    /// Of a challenge that anyone may accept.
    #[n(2)]
    Open,
    #[n(3)]
    Forgotten,
    /// Whoever votes in the channel that is this side's venue.
    #[n(4)]
    Channel,
}

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
#[cbor(flat)]
pub enum Stage {
    /// By the player of this colour.
    #[n(0)]
    Challenge(#[n(0)] Colour),
    #[n(1)]
    Playing,
    #[n(2)]
    Over(#[n(0)] End),
}

/// A game's next timed event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Alarm {
    #[n(0)]
    pub at: Uptime,
    #[n(1)]
    pub kind: AlarmKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum AlarmKind {
    /// The game's message went out as a reply, which a crash may have lost.
    #[n(0)]
    CheckShown,
    #[n(1)]
    Expire,
    #[n(2)]
    Remind,
    #[n(3)]
    Overdue,
    #[n(4)]
    Warn,
    #[n(5)]
    Close,
    /// The mover's clock runs out.
    #[n(6)]
    Flag,
    /// A channel's window for voting closes.
    #[n(7)]
    CountVotes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Offer {
    #[n(0)]
    pub kind: OfferKind,
    #[n(1)]
    pub by: Colour,
    /// The view version that first showed it, which its buttons name.
    #[n(2)]
    pub view_version: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum OfferKind {
    #[n(0)]
    Draw,
    #[n(1)]
    Takeback,
}

/// What happened last, other than a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum News {
    /// By the side of this colour.
    #[n(0)]
    Declined(#[n(0)] OfferKind, #[n(1)] Colour),
    /// A move of this colour.
    #[n(1)]
    TakenBack(#[n(0)] Colour),
}

impl Line {
    pub fn of(routes: &[Route]) -> Self {
        Self(routes.iter().map(|route| route.squares().into()).collect())
    }
}

impl Stage {
    pub fn challenger(self) -> Option<Colour> {
        if let Self::Challenge(by) = self { Some(by) } else { None }
    }

    pub fn end(self) -> Option<End> {
        if let Self::Over(end) = self { Some(end) } else { None }
    }
}

impl Terms {
    /// Whether the result moves the adaptive opponent. A set position can be won or lost from the
    /// start, and says nothing about its player.
    pub fn adapts_ai(&self) -> bool {
        self.is_adaptive && self.set_position.is_none()
    }

    pub fn basic(&self) -> BasicTerms {
        BasicTerms { time_control: self.time_control, rules: self.rules, rated: self.rated }
    }

    pub fn start(&self) -> Position {
        self.set_position.unwrap_or(Position::START)
    }

    pub fn new_game(&self) -> Game {
        Game::new(self.start(), self.rules).with_quiet_limit(self.quiet_limit)
    }
}

impl Side {
    pub fn new(seat: Seat) -> Self {
        Self {
            seat,
            is_first_game: false,
            has_hinted: false,
            is_away: false,
            acted_at: 0,
            offered_at: [None; 2],
            said: None,
            plans: Vec::new(),
            is_flipped: false,
            is_absent: false,
            is_unreachable: false,
        }
    }
}

impl GameRecord {
    /// Plays the routes from the start, checking each.
    pub fn replay(&self) -> Result<Game> {
        let mut game = self.terms.new_game();
        for squares in &self.played.0 {
            game.play(squares).map_err(|_| StoreError::Unreadable("GAMES"))?;
        }
        Ok(game)
    }

    pub fn venue_id(&self, colour: Colour) -> VenueId {
        self.venues.id(self.id, colour)
    }

    pub fn venue_ids(&self) -> impl Iterator<Item = VenueId> + use<> {
        self.venues.ids(self.id)
    }

    pub fn is_in(&self, channel: ChannelId) -> bool {
        self.venues.include(channel)
    }

    /// Gives up waiting for a reply to show the game. A challenge's alarm is its expiry again, and a
    /// vote game's its end for want of votes.
    pub fn stop_expecting_shown(&mut self) {
        if self.alarm.is_some_and(|alarm| alarm.kind == AlarmKind::CheckShown) {
            let expiry = self.deadline.map(|at| Alarm { at, kind: AlarmKind::Expire });
            let idle_at = self.vote.as_ref().and_then(|vote| vote.idle_at);
            self.alarm = expiry.or(idle_at.map(|at| Alarm { at, kind: AlarmKind::Close }));
        }
    }

    pub fn turn(&self) -> Colour {
        let first = self.terms.start().turn();
        if self.played.0.len().is_multiple_of(2) { first } else { !first }
    }

    pub fn player(&self, colour: Colour) -> Option<PlayerId> {
        if let Seat::Player(player) = self.sides[colour].seat { Some(player) } else { None }
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> + use<> {
        Colour::BOTH.map(|colour| self.player(colour)).into_iter().flatten()
    }

    pub fn has_forgotten_player(&self) -> bool {
        Colour::BOTH.iter().any(|&colour| self.sides[colour].seat == Seat::Forgotten)
    }

    pub fn colour_of(&self, player: PlayerId) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.player(colour) == Some(player))
    }

    /// The AI's colour and strength, if it plays.
    pub fn ai(&self) -> Option<(Colour, AiStrength)> {
        Colour::BOTH.into_iter().find_map(|colour| match self.sides[colour].seat {
            Seat::Ai(strength) => Some((colour, strength)),
            _ => None,
        })
    }

    /// Who issued it, while it is a challenge.
    pub fn challenger(&self) -> Option<Colour> {
        self.stage.challenger()
    }

    /// Whether it is a challenge to anyone in its channel, and neither a seek nor an invitation.
    pub fn is_open_challenge(&self) -> bool {
        self.challenger().is_some_and(|by| self.sides[!by].seat == Seat::Open)
            && self.invitation.is_none()
            && self.seek.is_none()
    }

    /// Whether it counts for the rating of the whole bot, and not for a server's.
    pub fn is_rated_bot_wide(&self) -> bool {
        self.terms.rated && self.server.is_none()
    }

    /// Whether more than the game itself is at stake, so that the engine must stay out of it.
    pub fn forbids_help(&self) -> bool {
        self.terms.rated || self.fixture.is_some()
    }

    pub fn is_playing(&self) -> bool {
        self.stage == Stage::Playing
    }

    pub fn end(&self) -> Option<End> {
        self.stage.end()
    }

    /// Whether the mover plays in an external place, and their time has yet to start because they
    /// have not been shown the board.
    pub fn awaits_showing(&self) -> bool {
        let is_timed = self.terms.time_control != TimeControl::None;
        self.venues[self.turn()].external.is_some()
            && is_timed
            && self.is_playing()
            && self.deadline.is_none()
            && self.player(self.turn()).is_some()
    }

    /// What it has as a vote game, unless it is still an invitation.
    pub fn begun_vote(&self) -> Option<&VoteGame> {
        self.vote.as_deref().filter(|_| self.challenger().is_none())
    }

    /// Whether a channel is voting, and the engine has yet to say which moves are best.
    pub fn awaits_best_moves(&self) -> bool {
        self.vote.as_ref().is_some_and(|vote| vote.closes_at.is_some() && vote.best.is_none())
    }

    pub fn awaits_engine(&self) -> bool {
        self.awaits_ai() || self.awaits_best_moves()
    }

    /// Whether the AI has to move, or to answer an offer.
    pub fn awaits_ai(&self) -> bool {
        self.is_playing()
            && self.ai().is_some_and(|(colour, _)| colour == self.turn() || self.offer.is_some())
    }
}
