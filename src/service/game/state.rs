//! A game from its creation through its moves and offers.

use std::time::Duration;

use crate::{
    model::{External, GameId, ServerId},
    notation,
    rules::{Colour, Game, Route, Square},
    service::{
        Contact, Event, GameSummary, GameView, Occupant, Refusal, Result, SeekView, VoteView,
        refusal::ensure,
        view::{SideView, rules_need_naming},
    },
    store::{
        self, GameChange, Txn,
        records::{
            EndReason, Fate, Fixture, GameRecord, Line, News, Offer, OfferKind, PlayerRecord,
            QuickMessage, Seat, Side, Sides, Stage, Terms, Venues,
        },
    },
};

/// For this many plies, so that its reader has it before them on a turn of their own.
const QUICK_MESSAGES_STAY: u32 = 2;

/// A stored game, replayed, with the people in it. Changes stay in memory until [`Match::publish`].
#[derive(Clone)]
pub struct Match {
    pub record: GameRecord,
    pub game: Game,
    pub players: Sides<Option<PlayerRecord>>,
    /// What has happened since it was loaded or last published.
    pub events: Vec<Event>,
    loaded_version: u32,
}

#[derive(Clone, Copy)]
pub struct NewGame {
    pub server: Option<ServerId>,
    pub venues: Venues,
    pub terms: Terms,
    pub seats: Sides<Seat>,
    pub fixture: Option<Fixture>,
}

impl Match {
    pub fn load(txn: &Txn, id: GameId) -> store::Result<Option<Self>> {
        txn.game(id)?.map(|record| Self::of(txn, record)).transpose()
    }

    pub fn of(txn: &Txn, record: GameRecord) -> store::Result<Self> {
        let game = record.replay()?;
        Self::with_game(txn, record, game)
    }

    /// `game` is the record's, already replayed.
    pub fn with_game(txn: &Txn, record: GameRecord, game: Game) -> store::Result<Self> {
        let players = Sides::try_from_fn(|colour| {
            record.player(colour).map_or(Ok(None), |id| txn.player(id))
        })?;
        Ok(Self { loaded_version: record.view_version, record, game, players, events: Vec::new() })
    }

    /// A game that runs at once.
    pub fn start(txn: &mut Txn, new: NewGame) -> store::Result<Self> {
        let mut game = Self::create(txn, new, Stage::Playing)?;
        game.begin(txn).map(|()| game)
    }

    /// A game that waits for the other side to accept it.
    pub fn challenge(txn: &mut Txn, new: NewGame, by: Colour) -> store::Result<Self> {
        let mut game = Self::create(txn, new, Stage::Challenge(by))?;
        game.set_expiry(txn);
        Ok(game)
    }

    fn create(txn: &mut Txn, new: NewGame, stage: Stage) -> store::Result<Self> {
        let NewGame { server, venues, terms, seats, fixture } = new;
        if let Some(server) = server {
            txn.note_server(server)?;
        }
        let record = GameRecord {
            id: txn.new_game_id()?,
            revision: 0,
            view_version: 0,
            server,
            venues,
            created: txn.now(),
            is_unasked: false,
            terms,
            sides: Sides::from_fn(|colour| Side {
                is_absent: fixture.is_some(),
                ..Side::new(seats[colour])
            }),
            stage,
            played: Line::default(),
            deadline: None,
            alarm: None,
            offer: None,
            news: None,
            clocks: None,
            fixture,
            vote: None,
            seek: None,
            invitation: None,
            is_unaided: Colour::BOTH.iter().any(|&colour| matches!(seats[colour], Seat::Ai(_))),
        };
        Self::of(txn, record)
    }

    /// Gives the open seat of a challenge to a player.
    pub fn take_seat(&mut self, colour: Colour, player: PlayerRecord) {
        self.record.sides[colour] = Side::new(Seat::Player(player.id));
        self.players[colour] = Some(player);
    }

    /// Gives the challenger the other colour, while the second seat is still open.
    pub fn swap_colours(&mut self) {
        let Some(by) = self.record.challenger() else { return };
        self.record.stage = Stage::Challenge(!by);
        std::mem::swap(&mut self.record.sides.white, &mut self.record.sides.black);
        std::mem::swap(&mut self.players.white, &mut self.players.black);
    }

    /// Sets the game running. For a challenge, this accepts it.
    pub fn begin(&mut self, txn: &mut Txn) -> store::Result<()> {
        for colour in Colour::BOTH {
            if let Some(player) = self.players[colour].as_mut().filter(|it| !it.has_played) {
                player.has_played = true;
                txn.save_player(player)?;
                self.record.sides[colour].is_first_game = true;
            }
        }
        // A placeholder for the challenger's record would not tell whom they block.
        if let Some(challenger) = self.record.challenger().and_then(|by| self.record.player(by)) {
            txn.check_player(challenger)?;
        }
        self.events.push(Event::Began { challenger: self.record.challenger() });
        self.record.stage = Stage::Playing;
        (self.record.deadline, self.record.alarm, self.record.invitation) = (None, None, None);
        self.record.seek = None;
        self.set_clocks();
        self.next_revision(txn);
        self.withdraw_live_seeks(txn)
    }

    /// Nobody can play two people against the clock at once, so a live game ends its players' live seeks.
    fn withdraw_live_seeks(&self, txn: &mut Txn) -> store::Result<()> {
        if !self.is_live() || self.record.ai().is_some() {
            return Ok(());
        }
        for player in self.record.players() {
            for record in txn.open_games_of(player)? {
                let is_live_seek = record.seek.and(record.terms.time_control.clock()).is_some();
                if is_live_seek && record.id != self.record.id {
                    let mut seek = Self::of(txn, record)?;
                    seek.delete(Some(Fate::Withdrawn));
                    seek.publish(txn, None)?;
                }
            }
        }
        Ok(())
    }

    /// Stores the game as its next version, and has the subscribers told.
    pub fn publish(&mut self, txn: &mut Txn, actor: Option<Colour>) -> store::Result<()> {
        self.record.view_version += 1;
        self.record.played = Line::of(self.game.routes());
        self.limit_wait_for_showing(txn);
        if matches!(self.events.last(), Some(Event::Deleted(_))) {
            txn.delete_game_record(self.record.id)?;
        } else {
            txn.save_game(&self.record)?;
        }
        txn.game_changes.push(GameChange {
            record: self.record.clone(),
            game: self.game.clone(),
            events: std::mem::take(&mut self.events),
            actor,
            is_recorded: false,
        });
        Ok(())
    }

    /// Has the game deleted when it is published.
    pub fn delete(&mut self, fate: Option<Fate>) {
        self.events.push(Event::Deleted(fate));
    }

    pub fn turn(&self) -> Colour {
        self.game.position().turn()
    }

    pub fn plies(&self) -> usize {
        self.game.routes().len()
    }

    pub fn is_at_first_move(&self) -> bool {
        self.plies() < Colour::BOTH.len()
    }

    /// Plays a move, and then whatever the players have asked to have played for them. `spent` is
    /// what the move has cost on the clock. If that is too much, the flag falls instead.
    pub fn play(
        &mut self,
        txn: &mut Txn,
        mover: Colour,
        squares: &[Square],
        spent: Duration,
    ) -> Result<()> {
        let is_turn = self.record.is_playing() && mover == self.turn();
        ensure(is_turn, Refusal::MovedOn(self.record.id))?;
        let route = notation::resolve(self.game.position(), self.game.rules(), squares)
            .map_err(Refusal::IllegalMove)?;
        if self.time_allowed().is_some_and(|allowed| spent > allowed) {
            return Ok(self.flag(txn)?);
        }
        let mut is_offer_hidden = self.record.clocks.is_some_and(|clocks| clocks.hides_offer);
        self.stop_clock(spent);
        self.record.sides[mover].acted_at = self.plies() as u32 + 1;
        if self.players[mover].is_some() {
            self.record.news = None;
            self.record.sides[!mover].has_hinted = false;
        }

        let mut next = Some(route);
        while let Some(route) = next.filter(|route| self.game.play(route.squares()).is_ok()) {
            self.add_increment();
            self.lapse_offer(!self.turn(), is_offer_hidden);
            // A channel cannot vote on an offer while its only move is played for it.
            is_offer_hidden |= self.record.vote.is_some();
            next = self.planned_reply(&route).or_else(|| self.lone_move());
            self.events.push(Event::Moved(!self.turn(), route));
        }
        self.next_revision(txn);
        if let Some(outcome) = self.game.outcome() {
            self.finish(txn, outcome.winner(), outcome.into())?;
        }
        Ok(())
    }

    /// Follows the mover's conditional moves past `played`, and drops those that it rules out.
    fn planned_reply(&mut self, played: &Route) -> Option<Route> {
        let (rules, position) = (self.game.rules(), *self.game.position());
        let (&before, _) = self.game.history().next_back()?;
        let mut reply = None;
        self.record.sides[position.turn()].plans.retain_mut(|Line(line)| {
            let [expected, answer, ..] = &line[..] else { return false };
            if Route::walk(&before, rules, expected)
                .is_none_or(|it| it.as_move() != played.as_move())
            {
                return false;
            }
            reply = Route::walk(&position, rules, answer);
            line.drain(..2);
            !line.is_empty()
        });
        reply
    }

    /// The only legal move, if it is a channel's, or its player wants such moves made for them.
    fn lone_move(&self) -> Option<Route> {
        if self.record.sides[self.turn()].seat != Seat::Channel {
            self.players[self.turn()].as_ref().filter(|it| it.preferences.autoplays_lone_moves)?;
        }
        let (rules, position) = (self.game.rules(), self.game.position());
        let [only] = *position.legal_moves(rules) else { return None };
        position.route_of(rules, only)
    }

    /// Goes back to before the last move that `colour` made in person.
    pub fn take_back(&mut self, txn: &Txn, colour: Colour) {
        let Some(kept) = (self.record.sides[colour].acted_at as usize).checked_sub(1) else {
            return;
        };
        self.stop_clock(self.time_used(txn));
        self.take_back_increments(kept);
        self.game = self.game.at_ply(kept);
        for colour in Colour::BOTH {
            let last = self.game.history().rposition(|(before, _)| before.turn() == colour);
            let side = &mut self.record.sides[colour];
            side.acted_at = last.map_or(0, |ply| ply as u32 + 1);
            side.plans.clear();
        }
        self.record.offer = None;
        self.record.is_unaided = false;
        self.record.news = Some(News::TakenBack(colour));
        self.next_revision(txn);
        self.events.push(Event::TakenBack(colour));
    }

    pub(super) fn next_revision(&mut self, txn: &Txn) {
        self.record.revision += 1;
        self.restart_deadline(txn);
        self.await_votes(txn);
    }

    pub fn offer(&mut self, txn: &Txn, by: Colour, kind: OfferKind) {
        let (is_waiting, record) = (by != self.turn(), &mut self.record);
        record.clocks.iter_mut().for_each(|it| it.hides_offer = it.is_picking && is_waiting);
        record.sides[by].offered_at[kind as usize] = Some(record.revision);
        let offer = Offer { kind, by, view_version: record.view_version + 1 };
        // There is one offer at a time. The one that gives way has had no answer, so it may be made again.
        if let Some(displaced) = record.offer.replace(offer).filter(|it| it.by != by) {
            record.sides[displaced.by].offered_at[displaced.kind as usize] = None;
        }
        record.news.take_if(|news| matches!(news, News::Declined(..)));
        self.postpone_closing(txn);
        self.events.push(Event::Offered(offer));
    }

    pub fn accept_offer(&mut self, txn: &mut Txn) -> store::Result<()> {
        match self.record.offer {
            Some(Offer { kind: OfferKind::Draw, .. }) => {
                self.finish(txn, None, EndReason::Agreed)?;
            }
            Some(Offer { kind: OfferKind::Takeback, by, .. }) => self.take_back(txn, by),
            None => {}
        }
        Ok(())
    }

    pub fn decline_offer(&mut self, txn: &Txn) {
        let Some(offer) = self.record.offer.take() else { return };
        self.record.news = Some(News::Declined(offer.kind, !offer.by));
        self.postpone_closing(txn);
        self.events.push(Event::OfferDeclined(offer));
    }

    pub fn withdraw_offer(&mut self) {
        self.events.extend(self.record.offer.take().map(Event::OfferWithdrawn));
    }

    /// An offer lapses when the other side has seen it and moves instead. A takeback lapses with any move.
    fn lapse_offer(&mut self, mover: Colour, is_hidden: bool) {
        let is_ignored = |offer: &Offer| offer.by != mover && !is_hidden;
        self.record.offer.take_if(|offer| is_ignored(offer) || offer.kind == OfferKind::Takeback);
    }

    /// The game as anyone in its channels sees it.
    pub fn into_public_view(self, txn: &Txn) -> GameView {
        self.into_view(txn, None)
    }

    /// The game as the player of `own_side` sees it.
    pub fn into_view(mut self, txn: &Txn, own_side: Option<Colour>) -> GameView {
        let plans = own_side.map(|own| std::mem::take(&mut self.record.sides[own].plans));
        let record = &self.record;
        let mut summary = GameSummary::of(txn, record, own_side);
        let if_shown = self.deadline_if_shown(txn).map(|at| txn.timestamp_of(at));
        summary.deadline = summary.deadline.or(if_shown);
        GameView {
            summary,
            sides: Sides::from_fn(|colour| self.side_view(txn, colour)),
            news: record.news,
            clocks: self.clocks_view(txn),
            urgency: self.urgency(txn),
            is_unaided: record.is_unaided,
            names_rules: record.stage.challenger().is_some()
                && rules_need_naming(txn, record.server, record.terms.rules),
            seek: record.seek.map(|seek| SeekView {
                has_onlookers: seek.server.is_some()
                    || record.venues[Colour::White].external == Some(External::Shared),
                is_for_members: seek.is_for_members,
                takes_either_colour: seek.takes_either_colour,
            }),
            vote: record.begun_vote().map(|vote| VoteView::of(txn, vote, &self.game)),
            is_invitation: record.invitation.is_some(),
            invitation_code: own_side.and(record.invitation.clone()),
            plans: plans.unwrap_or_default(),
            loaded_version: self.loaded_version,
            contacts: Sides::from_fn(|colour| {
                self.players[colour].as_ref().map(|player| Contact {
                    user: player.user,
                    language: player.language(),
                    notices: player.preferences.notices,
                    board: player.preferences.board,
                    is_away: record.sides[colour].is_away,
                })
            }),
            viewer_venue: record.venue_id(own_side.unwrap_or(Colour::White)),
            viewer_is_barred: false,
            viewer_is_guest: false,
            game: self.game,
        }
    }

    fn side_view(&self, txn: &Txn, colour: Colour) -> SideView {
        let side = &self.record.sides[colour];
        SideView {
            occupant: Occupant::of(&self.record, colour, self.players[colour].as_ref()),
            is_first_game: side.is_first_game,
            has_hinted: side.has_hinted,
            is_flipped: side.is_flipped,
            is_absent: side.is_absent,
            is_unreachable: side.is_unreachable,
            time_off: self.time_off_of(txn, colour).map(|until| txn.timestamp_of(until)),
            said: self.quick_message_of(colour),
            offered_at: side.offered_at,
        }
    }

    /// None once it is old, or if the other side blocks its sender.
    fn quick_message_of(&self, colour: Colour) -> Option<QuickMessage> {
        let (sender, reader) = (self.players[colour].as_ref()?, self.players[!colour].as_ref()?);
        let said = self.record.sides[colour].said.filter(|_| !reader.blocks(sender.user))?;
        (self.record.revision <= said.revision + QUICK_MESSAGES_STAY).then_some(said.message)
    }
}

impl Occupant {
    pub(in crate::service) fn of(
        record: &GameRecord,
        colour: Colour,
        player: Option<&PlayerRecord>,
    ) -> Self {
        match (player, record.sides[colour].seat) {
            (Some(player), _) => Self::Person(player.name_on(record.server).to_owned()),
            (None, Seat::Ai(strength)) => Self::Ai(strength),
            (None, Seat::Open) => Self::Open,
            (None, Seat::Channel) => Self::Channel(colour),
            (None, Seat::Player(_) | Seat::Forgotten) => Self::Forgotten,
        }
    }
}
