use std::time::Duration;

use minicbor::{Decode, Encode};

use super::{Sides, Terms, Uptime};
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
    /// When it starts by itself, and from then on when its next round is due.
    #[n(8)]
    pub starts_at: Option<Timestamp>,
    /// The name of the time zone in which its organiser gave that start.
    #[n(20)]
    pub zone: Option<String>,
    /// Who gave that zone in changing the terms, so that it goes when they are forgotten.
    #[n(24)]
    pub zone_giver: Option<PlayerId>,
    #[cbor(n(21), default)]
    pub schedule: Schedule,
    /// If it repeats every week: the evenings of its season so far, the oldest first.
    #[cbor(n(22), default)]
    pub earlier_evenings: Vec<TournamentId>,
    #[cbor(n(23), default)]
    pub invitations: Vec<EntryInvitation>,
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
    #[cbor(n(4), default)]
    pub pace: Pace,
    /// When it is over, the next one opens for the same time of the week.
    #[cbor(n(5), default)]
    pub is_weekly: bool,
}

/// When a round begins. Lengths are in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Pace {
    /// As soon as the one before has ended.
    #[default]
    #[n(0)]
    Continuous,
    /// After a break of this length.
    #[n(1)]
    Break(#[n(0)] u32),
    /// When the organiser starts it.
    #[n(2)]
    Manual,
    /// On fixed dates, this far apart.
    #[n(3)]
    Every(#[n(0)] u32),
}

/// What a tournament is waiting for, beside its `starts_at`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Schedule {
    /// The moment from which fixed dates and weeks are counted.
    #[n(0)]
    pub first_date: Option<Timestamp>,
    /// When the players are to be warned of `starts_at`.
    #[n(1)]
    pub warn_at: Option<Timestamp>,
    /// `starts_at` on the clock that stands still in an outage. It is set once the players have been
    /// told to do something by then.
    #[n(2)]
    pub deadline: Option<Uptime>,
    /// The last round has been paired, and its games wait.
    #[n(3)]
    pub is_break: bool,
    #[n(4)]
    pub paused_at: Option<Timestamp>,
}

/// An organiser has asked this player to take part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct EntryInvitation {
    #[n(0)]
    pub player: PlayerId,
    /// The entrant whose place they would take.
    #[n(1)]
    pub replaces: Option<PlayerId>,
    /// It is kept, so that they are not asked the same again.
    #[n(2)]
    pub is_declined: bool,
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
    /// The last round that they sat out at their own request.
    #[n(7)]
    pub sat_out: Option<usize>,
    /// When they joined or checked in. It is kept only until the start.
    #[n(8)]
    pub checked_in: Option<Timestamp>,
    /// How many of this place's forfeits were those of players whom they have replaced, or came before
    /// they were asked back.
    #[cbor(n(9), default)]
    pub inherited_forfeits: usize,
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
    /// In a league, what each player has done to get the game played.
    #[n(8)]
    pub readiness: Option<Sides<Readiness>>,
    /// Both were ready at the same time, so its game is to be made.
    #[cbor(n(9), default)]
    pub is_agreed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Readiness {
    /// The end of their latest wait for the opponent.
    #[n(0)]
    pub until: Option<Timestamp>,
    /// They have broken that wait off.
    #[n(1)]
    pub is_withdrawn: bool,
    /// They have waited in vain before it.
    #[n(2)]
    pub has_waited: bool,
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
    #[n(8)]
    OpenedCheckIn,
    #[n(9)]
    BeganRound(#[n(0)] usize),
    #[n(10)]
    Paused,
    #[n(11)]
    Resumed,
    #[n(12)]
    PairedAgain(#[n(0)] usize),
    #[n(13)]
    ChangedTerms,
    /// The entry's `by` has taken this player's place.
    #[n(14)]
    Replaced(#[n(0)] Option<PlayerId>),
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
    /// A round has been paired, and a break follows.
    #[n(5)]
    Paired,
    /// Notifies the players who have something to do, a page of them at a time.
    #[n(6)]
    Call(#[n(0)] CallTopic, #[n(1)] usize),
    /// So many had not checked in.
    #[n(7)]
    LeftOut(#[n(0)] usize),
    /// The first of these entrants is waiting for the second to begin their game.
    #[n(8)]
    Ready(#[n(0)] usize, #[n(1)] usize),
    /// A league's round has ended with games that were not played.
    #[n(9)]
    Unplayed(#[n(0)] usize),
    #[n(10)]
    ResultSet {
        #[n(0)]
        round: usize,
        #[n(1)]
        entrants: Sides<usize>,
        #[n(2)]
        result: PairingResult,
    },
    #[n(11)]
    Invited(#[n(0)] Option<PlayerId>),
    /// This entrant has taken that player's place.
    #[n(12)]
    Replaced(#[n(0)] usize, #[n(1)] Option<PlayerId>),
    #[n(13)]
    SeasonTable {
        #[n(0)]
        is_final: bool,
    },
    /// It has been paused or resumed, or its round's end has moved.
    #[n(14)]
    Rescheduled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum CallTopic {
    /// The tournament or its next round begins soon.
    #[n(0)]
    Start,
    #[n(1)]
    NewTerms,
    /// A league's game is still to be played.
    #[n(2)]
    Play,
}

impl TournamentTerms {
    pub fn is_live(&self) -> bool {
        self.games.time_control.is_live()
    }

    /// The time between two rounds, if they are on fixed dates.
    pub fn interval(&self) -> Option<Duration> {
        if let Pace::Every(seconds) = self.pace {
            Some(Duration::from_secs(seconds.into()))
        } else {
            None
        }
    }

    /// Whether its games have a clock, and each pair chooses when to play within the round.
    pub fn is_league(&self) -> bool {
        self.is_live() && self.interval().is_some()
    }

    /// Whether all its players have to be there at the start.
    pub fn has_check_in(&self) -> bool {
        self.is_live() && matches!(self.pace, Pace::Break(_) | Pace::Manual)
    }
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
            LoggedAct::Removed(player) | LoggedAct::Replaced(player) => [entry.by, player],
            _ => [entry.by, None],
        });
        let entrants = self.entrants.iter().map(|entrant| entrant.player);
        let invited = self.invitations.iter().map(|it| Some(it.player));
        entrants
            .chain([self.organiser, self.zone_giver])
            .chain(in_log)
            .chain(invited)
            .flatten()
            .chain(self.announced())
    }

    /// Those whom a pending announcement names, and who need not be entrants.
    pub fn announced(&self) -> impl Iterator<Item = PlayerId> {
        self.outbox.announcements.iter().filter_map(|it| match *it {
            Announcement::Invited(player) | Announcement::Replaced(_, player) => player,
            _ => None,
        })
    }

    /// Their results stay, for the sake of everyone else's.
    pub fn forget(&mut self, player: PlayerId) {
        let erase = |named: &mut Option<PlayerId>| named.take_if(|it| *it == player).is_some();
        if [erase(&mut self.organiser), erase(&mut self.zone_giver)].contains(&true) {
            self.zone = None;
        }
        for entrant in &mut self.entrants {
            if erase(&mut entrant.player) {
                (entrant.rating, entrant.checked_in) = (None, None);
            }
        }
        for entry in &mut self.log {
            erase(&mut entry.by);
            if let LoggedAct::Removed(named) | LoggedAct::Replaced(named) = &mut entry.act {
                erase(named);
            }
        }
        for announcement in &mut self.outbox.announcements {
            if let Announcement::Invited(named) | Announcement::Replaced(_, named) = announcement {
                erase(named);
            }
        }
        self.invitations.retain(|it| it.player != player && it.replaces != Some(player));
    }
}

impl Pairing {
    pub fn new(round: usize, board: usize, entrants: Sides<usize>) -> Self {
        let (game, is_running, result, is_adjudicated, forfeit) = Default::default();
        let (readiness, is_agreed) = Default::default();
        Self {
            round,
            board,
            entrants,
            game,
            is_running,
            result,
            is_adjudicated,
            forfeit,
            readiness,
            is_agreed,
        }
    }

    pub fn is_settled(&self) -> bool {
        self.result.is_some() && !self.is_running
    }

    /// Whether it has neither a game nor a result.
    pub fn is_unplayed(&self) -> bool {
        self.game.is_none() && self.result.is_none()
    }

    /// Its game, if it is running, is ended afterwards.
    pub fn adjudicate(&mut self, result: PairingResult) {
        (self.result, self.is_adjudicated, self.forfeit) = (Some(result), true, None);
    }

    pub fn forget_readiness_of(&mut self, entrant: usize) {
        if let (Some(colour), Some(sides)) = (self.colour_of(entrant), &mut self.readiness) {
            sides[colour] = Readiness::default();
        }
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
