//! A game as one viewer may see it, and the actions that are open to its players.

use std::{ops::Deref, time::Duration};

use super::{Account, Event, Occupant, Person, Refusal, VoteRefusal, VoteView, refusal::ensure};
use crate::{
    model::{AiStrength, ChannelId, GameId, Language, ServerId, Timestamp, UserId},
    notation::PdnResult,
    rules::{Colour, Game, Route, RuleSet},
    store::{
        Txn,
        records::{
            AlarmKind, BoardStyle, End, Fixture, GameRecord, Line, News, Notices, Offer, OfferKind,
            QuickMessage, Sides, Stage, Terms, Venue, VenueId, Venues,
        },
    },
};

/// What an action or the passing of time has done to a game.
#[derive(Clone, Debug)]
pub struct Change {
    /// As it is afterwards.
    pub game: GameView,
    pub events: Vec<Event>,
    /// The side that caused it, if one did.
    pub actor: Option<Colour>,
}

/// What is known of a game without replaying it, which is enough to choose among many.
#[derive(Clone, Debug)]
pub struct GameSummary {
    pub id: GameId,
    /// Rises with every move, takeback and change of stage. An action names the one that its caller saw.
    pub revision: u32,
    /// Rises with every published change.
    pub version: u32,
    pub created: Timestamp,
    pub server: Option<ServerId>,
    pub terms: Terms,
    pub stage: Stage,
    pub offer: Option<Offer>,
    pub fixture: Option<Fixture>,
    /// When a challenge expires, or the mover's time is up.
    pub deadline: Option<Timestamp>,
    /// The mover plays in an external place, and their time starts once they are shown the board.
    pub awaits_showing: bool,
    /// When time will next change the game.
    pub next_alarm: Option<Timestamp>,
    /// For each side, the game's length after the last move that it made in person.
    pub acted_at: Sides<u32>,
    /// The viewer's side, if they play.
    pub own_side: Option<Colour>,
    /// The channels through which each side follows the game.
    pub venues: Venues,
    pub has_forgotten_player: bool,
    /// How long each vote takes, if channels play it or are invited to.
    pub vote_window: Option<Duration>,
    turn: Colour,
    ai: Option<(Colour, AiStrength)>,
}

/// A game at one moment, as one viewer may see it.
#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each holds or not whatever the others do")]
pub struct GameView {
    pub(super) summary: GameSummary,
    pub game: Game,
    pub sides: Sides<SideView>,
    pub news: Option<News>,
    /// While a live game runs.
    pub clocks: Option<ClocksView>,
    /// While a game by days runs.
    pub urgency: Option<Urgency>,
    /// It is against the AI, and its player has had no hint, takeback or analysis.
    pub is_unaided: bool,
    /// It is a challenge whose rules do not go without saying.
    pub names_rules: bool,
    /// While it waits in the pool.
    pub seek: Option<SeekView>,
    /// If channels play it, and it has begun.
    pub vote: Option<VoteView>,
    /// It is a challenge that only a code accepts.
    pub is_invitation: bool,
    /// That code, if the viewer is the host.
    pub invitation_code: Option<String>,
    /// The viewer's own conditional moves.
    pub plans: Vec<Line>,
    /// The version before this transaction's change.
    pub loaded_version: u32,
    /// The viewer's own venue, or for a spectator the one in their channel or else on their server.
    pub viewer_venue: VenueId,
    /// How to reach each player. It is for the transport, and not to be shown.
    pub contacts: Sides<Option<Contact>>,
    pub(super) viewer_is_barred: bool,
    pub(super) viewer_is_guest: bool,
}

#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each holds or not whatever the others do")]
pub struct SideView {
    pub occupant: Occupant,
    pub is_first_game: bool,
    /// It has asked for a hint, and the other side has not moved since.
    pub has_hinted: bool,
    /// Its player wants the other side at the bottom of the board.
    pub is_flipped: bool,
    /// It is a tournament's game, and its player has given no sign yet of being there.
    pub is_absent: bool,
    /// It is played in an external place, and its player cannot be sent a direct notice.
    pub is_unreachable: bool,
    /// Until when its deadline stands still.
    pub time_off: Option<Timestamp>,
    /// What it has lately said to the other side.
    pub said: Option<QuickMessage>,
    /// The revisions at which it last offered a draw and asked for a takeback.
    pub(super) offered_at: [Option<u32>; 2],
}

#[derive(Clone, Copy, Debug)]
pub struct SeekView {
    /// Others read its channel, and can accept it there.
    pub has_onlookers: bool,
    pub is_for_members: bool,
    /// The colours are not settled until it is met.
    pub takes_either_colour: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct ClocksView {
    pub left: Sides<Duration>,
    /// What the mover has left for this move. A first move has an allowance of its own.
    pub for_move: Duration,
    /// Whether the mover's clock has started. It waits until they have been shown the board.
    pub is_running: bool,
    /// After an outage, no clock starts for this long.
    pub held: Duration,
    /// The board shows a move that is half picked.
    pub is_picking: bool,
}

/// How the mover stands towards their deadline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    InTime,
    Near,
    Overdue,
    /// Long overdue: the game will be closed at this time.
    Closing(Timestamp),
}

#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub user: UserId,
    pub language: Option<Language>,
    pub notices: Notices,
    pub board: BoardStyle,
    /// They last moved against the AI from their private chat, so it answers there too.
    pub is_away: bool,
}

/// What a player can do in a running game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move,
    /// Keep conditional moves.
    Plan,
    Hint,
    /// Offer a draw, or agree to the one that is offered.
    Draw,
    /// Take a move back from the AI, or ask a person for that.
    TakeBack,
    Resign,
    /// Win because the other side is past its deadline.
    Claim,
    Abort,
    /// Show that they have come to a tournament's game.
    CheckIn,
}

impl GameSummary {
    pub(super) fn of(txn: &Txn, record: &GameRecord, own_side: Option<Colour>) -> Self {
        let next_alarm = match record.alarm {
            Some(alarm) if alarm.kind != AlarmKind::CheckShown => Some(alarm.at),
            _ => record.deadline,
        };
        Self {
            id: record.id,
            revision: record.revision,
            version: record.view_version,
            created: record.created,
            server: record.server,
            terms: record.terms,
            stage: record.stage,
            offer: record.offer,
            fixture: record.fixture,
            deadline: record.deadline.map(|at| txn.timestamp_of(at)),
            awaits_showing: record.awaits_showing(),
            next_alarm: next_alarm.map(|at| txn.timestamp_of(at)),
            acted_at: Sides::from_fn(|colour| record.sides[colour].acted_at),
            own_side,
            venues: record.venues,
            has_forgotten_player: record.has_forgotten_player(),
            vote_window: record.vote.as_ref().map(|vote| vote.window),
            turn: record.turn(),
            ai: record.ai(),
        }
    }

    pub fn turn(&self) -> Colour {
        self.turn
    }

    /// The AI's side and strength, if it plays.
    pub fn ai(&self) -> Option<(Colour, AiStrength)> {
        self.ai
    }

    pub fn is_against_ai(&self) -> bool {
        self.ai.is_some()
    }

    pub fn is_vote(&self) -> bool {
        self.vote_window.is_some()
    }

    /// Whether those in a channel can vote in it now.
    pub fn awaits_votes_in(&self, channel: ChannelId) -> bool {
        self.is_vote()
            && self.is_playing()
            && !self.awaits_ai()
            && self.venues[self.turn].is_in(channel)
    }

    /// Whether the AI has to move, or to answer an offer.
    pub fn awaits_ai(&self) -> bool {
        self.is_playing() && self.ai.is_some_and(|(ai, _)| ai == self.turn || self.offer.is_some())
    }

    /// Whether it is played with a clock, now or once it has begun.
    pub fn is_live(&self) -> bool {
        self.terms.time_control.is_live()
    }

    /// Who issued it, while it is a challenge.
    pub fn challenger(&self) -> Option<Colour> {
        self.stage.challenger()
    }

    pub fn is_playing(&self) -> bool {
        self.stage == Stage::Playing
    }

    pub fn end(&self) -> Option<End> {
        self.stage.end()
    }

    /// None while the game runs, and if it does not count.
    pub fn result(&self) -> Option<PdnResult> {
        self.end().filter(|end| end.reason.counts()).map(|end| PdnResult::of_winner(end.winner))
    }

    /// Whether the viewer is to move.
    pub fn is_own_turn(&self) -> bool {
        self.is_playing() && self.own_side == Some(self.turn)
    }

    /// Whether the viewer has to move, or to answer a challenge or an offer.
    pub fn waits_for_viewer(&self) -> bool {
        let asker = self.challenger().or(self.offer.map(|offer| offer.by));
        self.is_own_turn() || asker.is_some_and(|by| self.own_side == Some(!by))
    }

    pub fn venue(&self, id: VenueId) -> Venue {
        self.venues[id.side]
    }

    pub fn venue_id(&self, colour: Colour) -> VenueId {
        self.venues.id(self.id, colour)
    }

    /// Each of its venues once.
    pub fn venue_ids(&self) -> impl Iterator<Item = VenueId> + use<> {
        self.venues.ids(self.id)
    }

    /// Whether `channel` is the home or the thread of one of its venues.
    pub fn is_in(&self, channel: ChannelId) -> bool {
        self.venues.include(channel)
    }
}

impl Deref for GameView {
    type Target = GameSummary;

    fn deref(&self) -> &GameSummary {
        &self.summary
    }
}

impl GameView {
    pub fn plies(&self) -> usize {
        self.game.routes().len()
    }

    /// Whether either side has yet to make its first move.
    pub fn is_at_first_move(&self) -> bool {
        self.plies() < Colour::BOTH.len()
    }

    /// The last move that a side made in person.
    pub fn last_move_of(&self, colour: Colour) -> Option<&Route> {
        self.game.routes().get((self.acted_at[colour] as usize).checked_sub(1)?)
    }

    /// Who plays a side, for the transport.
    pub fn person(&self, colour: Colour) -> Option<Person> {
        let Occupant::Person(name) = &self.sides[colour].occupant else { return None };
        Some(Person {
            id: self.contacts[colour]?.user,
            name: name.clone(),
            account: Account::Human,
        })
    }

    pub fn is_overdue(&self) -> bool {
        matches!(self.urgency, Some(Urgency::Overdue | Urgency::Closing(_)))
    }

    /// A rated game has no result until both sides have moved, unless it is a tournament's.
    pub fn can_only_be_aborted(&self) -> bool {
        self.terms.rated && self.is_playing() && self.is_at_first_move() && self.fixture.is_none()
    }

    /// Whether its players can play again by a rematch, once it is over.
    pub fn allows_rematch(&self) -> bool {
        let is_there = |colour: &Colour| self.sides[*colour].occupant != Occupant::Forgotten;
        let needs_invitation = self.is_vote() && !self.is_against_ai();
        self.fixture.is_none() && !needs_invitation && Colour::BOTH.iter().all(is_there)
    }

    /// The AI's next level or strength, if the player chose this one and has beaten it.
    pub fn step_up(&self) -> Option<AiStrength> {
        let (ai, strength) = self.ai().filter(|_| !self.terms.is_adaptive && !self.is_vote())?;
        strength.next().filter(|_| self.end().is_some_and(|end| end.winner == Some(!ai)))
    }

    /// The viewer's side, if they play in this game and it is running.
    pub fn seat(&self) -> Result<Colour, Refusal> {
        let outsider =
            if self.vote.is_some() { VoteRefusal::OnlyByVote.into() } else { Refusal::NotYourGame };
        let colour = self.own_side.ok_or(outsider)?;
        self.check_playing().map(|()| colour)
    }

    /// For a viewer whose channel plays this side, or none. Between two channels, each one's tally and
    /// best voters are shown in that channel alone.
    pub(super) fn for_team(mut self, team: Option<Colour>) -> Self {
        let is_between_channels = !self.is_against_ai();
        if let Some(vote) = &mut self.vote {
            vote.team = team;
            for side in Colour::BOTH {
                if is_between_channels && team != Some(side) {
                    (vote.tallies[side], vote.top_voters[side]) = (None, Vec::new());
                }
            }
        }
        self
    }

    /// The side of the viewer's channel, if it plays this game and the viewer may take part.
    pub fn team(&self) -> Result<Colour, Refusal> {
        let team =
            self.vote.as_ref().and_then(|it| it.team).ok_or(VoteRefusal::OnlyInItsChannel)?;
        self.check_playing()?;
        ensure(!self.viewer_is_barred, Refusal::Barred).map(|()| team)
    }

    /// The side for which the viewer may choose a move now, be it to play it or to vote for it.
    pub fn side_to_choose(&self) -> Result<Colour, Refusal> {
        if self.vote.is_none() {
            return self.seat_for(Action::Move);
        }
        let team = self.team()?;
        let other = Refusal::NotYourTurn(self.sides[!team].occupant.clone());
        ensure(team == self.turn() && !self.awaits_ai(), other).map(|()| team)
    }

    /// Whether its two players can send each other quick messages. Those who share a channel just talk.
    pub fn allows_quick_messages(&self) -> bool {
        matches!(self.venues, Venues::Apart(_))
            && self.challenger().is_none()
            && Colour::BOTH.iter().all(|&colour| self.contacts[colour].is_some())
    }

    /// The viewer's side, if it can send them.
    pub fn seat_to_talk(&self) -> Result<Colour, Refusal> {
        let colour = self.own_side.ok_or(Refusal::NotYourGame)?;
        ensure(self.allows_quick_messages(), Refusal::MovedOn(self.id)).map(|()| colour)
    }

    /// The viewer's side, if they may do this now. Every action asks here.
    pub fn seat_for(&self, action: Action) -> Result<Colour, Refusal> {
        let is_voted_on = self.is_vote() && self.is_playing();
        ensure(action != Action::Hint || !is_voted_on, VoteRefusal::EngineIsClosed)?;
        let colour = self.seat()?;
        // Someone who is barred can still bring their game to an end.
        let ends_game = match action {
            Action::Resign | Action::Abort => true,
            Action::Draw => self.is_offered(!colour, OfferKind::Draw),
            _ => false,
        };
        ensure(ends_game || !self.viewer_is_barred, Refusal::Barred)?;
        ensure(action != Action::Hint || !self.viewer_is_guest, Refusal::NotForGuests)?;
        self.check(colour, action).map(|()| colour)
    }

    /// Whether the game allows a side this action now. A board that both players share shows the
    /// buttons of both.
    pub fn allows(&self, colour: Colour, action: Action) -> bool {
        self.is_playing() && self.check(colour, action).is_ok()
    }

    pub fn is_offered(&self, by: Colour, kind: OfferKind) -> bool {
        self.offer.is_some_and(|offer| (offer.by, offer.kind) == (by, kind))
    }

    fn check_playing(&self) -> Result<(), Refusal> {
        match self.stage {
            Stage::Challenge(_) => Err(Refusal::NotBegun),
            Stage::Playing => Ok(()),
            Stage::Over(_) => Err(Refusal::GameOver),
        }
    }

    fn check(&self, colour: Colour, action: Action) -> Result<(), Refusal> {
        let (is_mover, in_tournament) = (colour == self.turn(), self.fixture.is_some());
        let moved_on = Refusal::MovedOn(self.id);
        Err(match action {
            Action::Move | Action::Hint if !is_mover => {
                Refusal::NotYourTurn(self.sides[!colour].occupant.clone())
            }
            Action::Plan if self.is_against_ai() => moved_on,
            Action::Hint if in_tournament => Refusal::NoHintsInTournament,
            Action::Hint if self.terms.rated => Refusal::NoHintsWhenRated,
            Action::Draw if self.can_only_be_aborted() => Refusal::TooEarlyForDraw(self.id),
            Action::TakeBack if in_tournament => Refusal::NoTakebacksInTournament,
            Action::TakeBack if self.last_move_of(colour).is_none() => Refusal::NothingToTakeBack,
            Action::Claim if is_mover => Refusal::ClaimOnOwnTurn,
            Action::Claim if !self.is_overdue() => moved_on,
            Action::Abort if in_tournament => Refusal::NoAbortInTournament,
            Action::Abort if !self.is_at_first_move() => moved_on,
            Action::CheckIn if is_mover || !self.sides[colour].is_absent => moved_on,
            _ => return Ok(()),
        })
    }

    /// Whether a side may make this offer now, given that the game allows its action.
    pub(super) fn check_offer(&self, by: Colour, kind: OfferKind) -> Result<(), Refusal> {
        ensure(!self.is_offered(by, kind), Refusal::OfferStillStands)?;
        let is_repeated = self.sides[by].offered_at[kind as usize] == Some(self.revision);
        ensure(!is_repeated, Refusal::OneOfferAMove)
    }
}

/// Whether players need to be told which rules apply: the standard rules go without saying, except on
/// a server that usually plays by others.
pub(super) fn rules_need_naming(txn: &Txn, server: Option<ServerId>, rules: RuleSet) -> bool {
    rules != RuleSet::default() || txn.server(server).is_ok_and(|usual| usual.rules != rules)
}
