//! Starting a game, and making and taking back its moves.

use super::Match;
use crate::{
    bot::{Action, Context},
    model::{ChannelId, ServerId},
    rules::{Colour, Route},
    store::{
        self, Txn,
        records::{GameRecord, Line, News, OfferKind, Seat, Side, Sides, Stage, Terms, Thread},
    },
};

/// Where a game is played.
#[derive(Clone, Copy)]
pub struct Venue {
    pub server: Option<ServerId>,
    pub home: ChannelId,
    pub thread: Thread,
}

impl Venue {
    /// The caller's channel, with a new thread if one is wanted and can be made.
    pub fn here(cx: &Context, wants_thread: bool) -> Self {
        let place = cx.request.place;
        let thread =
            if wants_thread && place.allows_threads { Thread::Wanted } else { Thread::None };
        Self { server: place.server, home: place.channel, thread }
    }

    pub fn of(record: &GameRecord) -> Self {
        let thread = if record.channel() == record.home { Thread::None } else { record.thread };
        Self { server: record.server, home: record.home, thread }
    }
}

impl Match {
    /// A challenge by the caller, which is not yet saved.
    pub fn create(
        cx: &mut Context,
        venue: Venue,
        terms: Terms,
        colour: Colour,
        opponent: Seat,
    ) -> store::Result<Self> {
        let caller = cx.enrol()?;
        if let Some(server) = venue.server {
            cx.txn.note_server(server)?;
        }
        let is_alone = matches!(opponent, Seat::Ai(_));
        let record = GameRecord {
            id: cx.txn.new_game_id()?,
            revision: 0,
            edition: 0,
            server: venue.server,
            home: venue.home,
            thread: venue.thread,
            language: cx
                .txn
                .server(venue.server)?
                .language
                .filter(|_| !is_alone)
                .unwrap_or(cx.language),
            created: cx.txn.now(),
            is_unasked: matches!(cx.request.action, Action::Arrive),
            terms,
            sides: Sides::from_fn(|side| {
                Side::new(if side == colour { Seat::Player(caller.id) } else { opponent })
            }),
            stage: Stage::Challenge(colour),
            played: Line::default(),
            deadline: None,
            alarm: None,
            offer: None,
            news: None,
        };
        Self::of(cx.txn, record)
    }

    pub fn begin(&mut self, txn: &mut Txn) -> store::Result<()> {
        for colour in Colour::BOTH {
            if let Some(player) = self.players[colour].as_mut().filter(|player| !player.has_played)
            {
                player.has_played = true;
                txn.save_player(player)?;
                self.record.sides[colour].is_first_game = true;
            }
        }
        self.record.stage = Stage::Playing;
        self.next_revision(txn);
        Ok(())
    }

    /// Plays a legal route, and then whatever the players have asked to have played for them.
    pub fn play(&mut self, txn: &mut Txn, route: &Route) -> store::Result<()> {
        let mover = self.turn();
        self.record.sides[mover].acted_at = self.plies() as u32 + 1;
        if self.players[mover].is_some() {
            self.record.news = None;
            self.record.sides[!mover].has_hinted = false;
        }
        let mut next = Some(route.clone());
        while let Some(route) = next.take().filter(|route| self.push(route)) {
            self.lapse_offer(!self.turn());
            next = self.planned_reply(&route).or_else(|| self.lone_move());
        }
        self.next_revision(txn);
        self.game
            .outcome()
            .map_or(Ok(()), |outcome| self.finish(txn, outcome.winner(), outcome.into()))
    }

    /// The last move that a side made in person, with the number of plies before it.
    pub fn last_move_of(&self, colour: Colour) -> Option<(usize, &Route)> {
        let ply = (self.record.sides[colour].acted_at as usize).checked_sub(1)?;
        Some((ply, self.game.routes().get(ply)?))
    }

    /// Goes back to before the last move that `colour` made in person.
    pub fn take_back(&mut self, txn: &Txn, colour: Colour) {
        let Some((plies, _)) = self.last_move_of(colour) else { return };
        self.game = self.game.at_ply(plies);
        for colour in Colour::BOTH {
            let last = self.game.history().rposition(|(before, _)| before.turn() == colour);
            let side = &mut self.record.sides[colour];
            side.acted_at = last.map_or(0, |ply| ply as u32 + 1);
            side.plans.clear();
        }
        self.record.offer = None;
        self.record.news = Some(News::TakenBack(colour));
        self.next_revision(txn);
    }

    fn push(&mut self, route: &Route) -> bool {
        self.game.play(route.squares()).is_ok()
    }

    fn next_revision(&mut self, txn: &Txn) {
        self.record.revision += 1;
        self.wind_clock(txn);
    }

    /// An offer lapses when the other side moves instead; a takeback also when the asker plays on.
    fn lapse_offer(&mut self, mover: Colour) {
        self.record.offer.take_if(|offer| offer.by != mover || offer.kind == OfferKind::Takeback);
    }

    /// Follows the mover's conditional moves past `played`, and drops those that it rules out.
    fn planned_reply(&mut self, played: &Route) -> Option<Route> {
        let (rules, position) = (self.game.rules(), *self.game.position());
        let (&before, _) = self.game.history().next_back()?;
        let plans = &mut self.record.sides[position.turn()].plans;
        let mut reply = None;
        plans.retain_mut(|Line(line)| {
            let [expected, answer, ..] = &line[..] else { return false };
            if Route::walk(&before, rules, expected)
                .is_none_or(|route| route.as_move() != played.as_move())
            {
                return false;
            }
            reply = Route::walk(&position, rules, answer);
            line.drain(..2);
            !line.is_empty()
        });
        reply
    }

    fn lone_move(&self) -> Option<Route> {
        self.players[self.turn()]
            .as_ref()
            .filter(|player| player.preferences.autoplays_lone_moves)?;
        let (rules, position) = (self.game.rules(), self.game.position());
        let [only] = *position.legal_moves(rules) else { return None };
        position.route_of(rules, only)
    }
}
