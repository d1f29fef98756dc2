use minicbor::{Decode, Encode};

use super::{Sides, Terms};
use crate::{
    model::{
        ChannelId, GameId, Language, PlayerId, Posted, ServerId, Timestamp, TournamentId, UserId,
    },
    rules::Colour,
};

/// A tournament without its pairings, which are records of their own. Its rounds count from 1.
/// Wherever it names a player, None is one who has been forgotten.
#[derive(Clone, Debug, PartialEq, Encode, Decode)]
pub struct TournamentRecord {
    #[n(0)]
    pub id: TournamentId,
    #[n(1)]
    pub server: ServerId,
    #[n(2)]
    pub channel: ChannelId,
    #[n(3)]
    pub language: Language,
    #[n(4)]
    pub name: Option<String>,
    #[n(5)]
    pub season: u32,
    #[n(6)]
    pub terms: TournamentTerms,
    #[n(7)]
    pub organiser: Option<PlayerId>,
    /// When it starts by itself, until it has.
    #[n(8)]
    pub starts_at: Option<Timestamp>,
    /// The name of the time zone in which its organiser gave that start.
    #[n(20)]
    pub zone: Option<String>,
    #[n(9)]
    pub phase: Phase,
    /// The last round that has been paired.
    #[n(10)]
    pub round: usize,
    /// How many there are to be. It is settled at the start.
    #[n(11)]
    pub rounds: usize,
    /// A Swiss had to stop short of its rounds.
    #[n(12)]
    pub is_cut_short: bool,
    /// In the order of joining, and from the start in that of the start numbers.
    #[n(13)]
    pub entrants: Vec<Entrant>,
    /// Those whom the organiser has removed, and who cannot join again. Accounts and not players, so
    /// that being forgotten does not lift it. They are kept only until the end.
    #[n(14)]
    pub removed: Vec<UserId>,
    /// Indexes of entrants.
    #[n(15)]
    pub winners: Vec<usize>,
    /// What the organiser has done, the oldest first.
    #[n(16)]
    pub log: Vec<LogEntry>,
    #[n(17)]
    pub next_season: Option<TournamentId>,
    #[n(18)]
    pub outbox: TournamentOutbox,
    #[n(19)]
    pub created: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct TournamentTerms {
    #[n(0)]
    pub format: Format,
    #[n(1)]
    pub games: Terms,
    #[n(2)]
    pub threads: bool,
    #[cbor(n(3), default)]
    pub points: PointSystem,
}

/// What a win, a draw and a loss score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum PointSystem {
    #[default]
    #[n(0)]
    Standard,
    #[n(1)]
    TwoOneZero,
    #[n(2)]
    ThreeOneZero,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Format {
    #[n(0)]
    RoundRobin {
        #[n(0)]
        is_double: bool,
        #[n(1)]
        is_all_at_once: bool,
    },
    /// Without a number of rounds, that follows from the number of players.
    #[n(1)]
    Swiss {
        #[n(0)]
        rounds: Option<u8>,
    },
    #[n(2)]
    Knockout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Phase {
    #[n(0)]
    Entry,
    #[n(1)]
    Running,
    #[n(2)]
    Finished,
    #[n(3)]
    Cancelled,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Entrant {
    #[n(0)]
    pub player: Option<PlayerId>,
    /// As it was at the start, if they had one.
    #[n(1)]
    pub rating: Option<u16>,
    #[n(2)]
    pub exit: Option<Exit>,
    /// The round in which they had a bye because the number of players was odd.
    #[n(3)]
    pub pairing_bye: Option<usize>,
    /// The round that they sat out for half a point.
    #[n(4)]
    pub half_bye: Option<usize>,
    /// They have asked to sit out the next round.
    #[n(5)]
    pub wants_bye: bool,
    /// Their pairing bye scores nothing, because they missed the games around it.
    #[cbor(n(6), default)]
    pub is_bye_void: bool,
}

/// Why an entrant plays no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum Exit {
    #[n(0)]
    Withdrew,
    #[n(1)]
    NoShow,
    /// By the organiser, or by a bar on the server.
    #[n(2)]
    Expelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Pairing {
    #[n(0)]
    pub round: usize,
    /// From 0. In a knockout, each match has three boards, for its games.
    #[n(1)]
    pub board: usize,
    /// Indexes of entrants.
    #[n(2)]
    pub entrants: Sides<usize>,
    #[n(3)]
    pub game: Option<GameId>,
    #[n(4)]
    pub is_running: bool,
    #[n(5)]
    pub result: Option<PairingResult>,
    /// The result was set, and did not come about on the board.
    #[n(6)]
    pub is_adjudicated: bool,
    /// Why it is a forfeit, unless a person has decided that.
    #[n(7)]
    pub forfeit: Option<ForfeitCause>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum ForfeitCause {
    /// Whoever has lost did not come to the game.
    #[n(0)]
    NoShow,
    /// The opponent of this side left the tournament before this side had to come.
    #[n(1)]
    Walkover(#[n(0)] Colour),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum PairingResult {
    /// The winner, or None for a draw.
    #[n(0)]
    Played(#[n(0)] Option<Colour>),
    /// The winner, or None if both have lost.
    #[n(1)]
    Forfeit(#[n(0)] Option<Colour>),
}

/// The pairing that a game is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Fixture {
    #[n(0)]
    pub tournament: TournamentId,
    #[n(1)]
    pub round: usize,
    #[n(2)]
    pub board: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct LogEntry {
    #[n(0)]
    pub by: Option<PlayerId>,
    #[n(1)]
    pub act: LoggedAct,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum LoggedAct {
    #[n(0)]
    Started,
    #[n(1)]
    Removed(#[n(0)] Option<PlayerId>),
    #[n(2)]
    SetResult {
        #[n(0)]
        round: usize,
        #[n(1)]
        entrants: Sides<usize>,
        #[n(2)]
        result: PairingResult,
    },
    #[n(3)]
    Extended(#[n(0)] usize),
    #[n(4)]
    Forced(#[n(0)] usize),
    #[n(5)]
    Cancelled,
    #[n(6)]
    OpenedNextSeason,
    #[n(7)]
    Moved,
}

/// What is still to be sent to a tournament's channel, and which message is its card.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct TournamentOutbox {
    #[n(0)]
    pub announcements: Vec<Announcement>,
    #[n(1)]
    pub card: Option<Posted>,
    /// A checksum of the card as it was last sent.
    #[n(2)]
    pub card_digest: Option<u32>,
    /// The card is left alone until then: it is on its way as a reply, or the platform asked to wait.
    #[n(3)]
    pub card_waits_until: Timestamp,
    /// How many announcements and cards have been posted, which makes the nonces.
    #[n(4)]
    pub announcements_posted: u32,
    #[n(5)]
    pub cards_posted: u32,
}

/// A pending post in a tournament's channel. Its text is written only when it is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Announcement {
    #[n(0)]
    RoundBegins(#[n(0)] usize),
    #[n(1)]
    StandingsAfter(#[n(0)] usize),
    #[n(2)]
    Finished,
    #[n(3)]
    Cancelled,
    #[n(4)]
    TooFewPlayers,
}

impl Format {
    pub const fn is_swiss(self) -> bool {
        matches!(self, Self::Swiss { .. })
    }

    pub const fn is_all_at_once(self) -> bool {
        matches!(self, Self::RoundRobin { is_all_at_once: true, .. })
    }
}

impl PointSystem {
    pub const ALL: [Self; 3] = [Self::Standard, Self::TwoOneZero, Self::ThreeOneZero];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard => "1-0.5-0",
            Self::TwoOneZero => "2-1-0",
            Self::ThreeOneZero => "3-1-0",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.name() == name.trim())
    }
}

impl TournamentRecord {
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Finished | Phase::Cancelled)
    }

    pub fn entrant_of(&self, player: PlayerId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.player == Some(player))
    }

    /// Everyone whom it names, some of them more than once.
    pub fn people(&self) -> impl Iterator<Item = PlayerId> {
        let in_log = self.log.iter().flat_map(|entry| match entry.act {
            LoggedAct::Removed(player) => [entry.by, player],
            _ => [entry.by, None],
        });
        let entrants = self.entrants.iter().map(|entrant| entrant.player);
        entrants.chain([self.organiser]).chain(in_log).flatten()
    }

    /// Their results stay, for the sake of everyone else's.
    pub fn forget(&mut self, player: PlayerId) {
        let erase = |named: &mut Option<PlayerId>| named.take_if(|it| *it == player).is_some();
        if erase(&mut self.organiser) {
            self.zone = None;
        }
        for entrant in &mut self.entrants {
            if erase(&mut entrant.player) {
                entrant.rating = None;
            }
        }
        for entry in &mut self.log {
            erase(&mut entry.by);
            if let LoggedAct::Removed(removed) = &mut entry.act {
                erase(removed);
            }
        }
    }
}

impl Pairing {
    pub fn new(round: usize, board: usize, entrants: Sides<usize>) -> Self {
        let (game, is_running, result, is_adjudicated, forfeit) = Default::default();
        Self { round, board, entrants, game, is_running, result, is_adjudicated, forfeit }
    }

    pub fn is_settled(&self) -> bool {
        self.result.is_some() && !self.is_running
    }

    /// Its game, if it is running, is ended afterwards.
    pub fn adjudicate(&mut self, result: PairingResult) {
        (self.result, self.is_adjudicated, self.forfeit) = (Some(result), true, None);
    }

    pub fn colour_of(&self, entrant: usize) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.entrants[colour] == entrant)
    }
}

impl PairingResult {
    pub fn winner(self) -> Option<Colour> {
        let (Self::Played(winner) | Self::Forfeit(winner)) = self;
        winner
    }
}
