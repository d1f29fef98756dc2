use serde::{Deserialize, Serialize};

use super::{End, Sides};
use crate::{
    model::{ChannelId, GameId, Language, Level, PlayerId, Posted, ServerId, Timestamp},
    rules::{Colour, Game, Position, RuleSet, Square},
    store::{Result, StoreError, Uptime, stored},
};

/// A game, from its challenge to its end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameRecord {
    pub id: GameId,
    /// Rises with every move, takeback and change of stage. Controls name the one they are for.
    pub revision: u32,
    /// Rises with everything that the game's message shows.
    pub edition: u32,
    pub server: Option<ServerId>,
    /// The channel that it was started in.
    pub home: ChannelId,
    pub thread: Thread,
    pub language: Language,
    pub created: Timestamp,
    /// It was started for someone who sat down to play, and gives way to a game that they ask for.
    pub is_unasked: bool,
    pub terms: Terms,
    pub sides: Sides<Side>,
    pub stage: Stage,
    pub played: Line,
    /// When a challenge expires, or the mover's time is up. A game against the AI has no deadline.
    pub deadline: Option<Uptime>,
    pub alarm: Option<Alarm>,
    pub offer: Option<Offer>,
    pub news: Option<News>,
}

/// What a game is played under. It never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    #[serde(with = "stored")]
    pub rules: RuleSet,
    /// None is the usual start.
    #[serde(with = "stored")]
    pub set_position: Option<Position>,
    pub quiet_limit: u32,
    pub days_per_move: u8,
    pub rated: bool,
}

/// Routes, each as its start and landing squares.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line(#[serde(with = "stored")] pub Vec<Vec<Square>>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    pub seat: Seat,
    pub is_first_game: bool,
    /// It has asked for a hint, and the other side has not moved since.
    pub has_hinted: bool,
    /// It last acted from its private conversation with the bot, so the AI answers there too.
    pub is_away: bool,
    /// The game's length after the last move that this side made in person.
    pub acted_at: u32,
    /// The revisions at which this side last offered a draw and asked for a takeback.
    pub offered_at: [Option<u32>; 2],
    /// Conditional moves. Each line begins with a move of the other side.
    pub plans: Vec<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    Player(PlayerId),
    Ai(#[serde(with = "stored")] Level),
    /// Of a challenge that anyone may accept.
    Open,
    Forgotten,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    /// By the player of this colour.
    Challenge(#[serde(with = "stored")] Colour),
    Playing,
    Over(End),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Thread {
    None,
    /// Once the challenge is accepted.
    Wanted,
    /// The outbox is to open one on this message.
    Due(Posted),
    Open(ChannelId),
}

/// The next thing that time will do to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alarm {
    pub at: Uptime,
    pub kind: AlarmKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AlarmKind {
    /// The game's message went out as a reply, which a crash may have lost.
    CheckShown,
    Expire,
    Remind,
    Overdue,
    Warn,
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub kind: OfferKind,
    #[serde(with = "stored")]
    pub by: Colour,
    /// The edition that first showed it, which its buttons name.
    pub edition: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OfferKind {
    Draw,
    Takeback,
}

/// What happened last, other than a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum News {
    /// By the side of this colour.
    Declined(OfferKind, #[serde(with = "stored")] Colour),
    /// A move of this colour.
    TakenBack(#[serde(with = "stored")] Colour),
}

impl Terms {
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
            plans: Vec::new(),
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

    /// Where it is played: its thread, or else its home.
    pub fn channel(&self) -> ChannelId {
        if let Thread::Open(thread) = self.thread { thread } else { self.home }
    }

    /// Whether `channel` is its home or its thread.
    pub fn is_in(&self, channel: ChannelId) -> bool {
        [self.home, self.channel()].contains(&channel)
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

    pub fn colour_of(&self, player: PlayerId) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.player(colour) == Some(player))
    }

    /// The AI's colour and level, if it plays.
    pub fn ai(&self) -> Option<(Colour, Level)> {
        Colour::BOTH.into_iter().find_map(|colour| match self.sides[colour].seat {
            Seat::Ai(level) => Some((colour, level)),
            _ => None,
        })
    }

    /// Who issued it, while it is a challenge.
    pub fn challenger(&self) -> Option<Colour> {
        if let Stage::Challenge(by) = self.stage { Some(by) } else { None }
    }

    pub fn is_playing(&self) -> bool {
        self.stage == Stage::Playing
    }

    pub fn end(&self) -> Option<End> {
        if let Stage::Over(end) = self.stage { Some(end) } else { None }
    }

    /// Whether the AI has to move, or to answer an offer.
    pub fn awaits_ai(&self) -> bool {
        self.is_playing()
            && self.ai().is_some_and(|(colour, _)| colour == self.turn() || self.offer.is_some())
    }
}
