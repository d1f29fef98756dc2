//! Making and taking back a game's moves.

use std::time::Duration;

use super::{Event, Events, Match};
use crate::{
    rules::{Colour, Route},
    store::{
        Txn,
        records::{Line, News, OfferKind},
    },
};

impl Match {
    /// Plays a legal route, and then whatever the players have asked to have played for them.
    /// `spent` is what the move has cost on the clock. If that is too much, the flag falls instead.
    pub fn play(&mut self, txn: &mut Txn, route: &Route, spent: Duration) -> Events {
        if self.time_allowed().is_some_and(|allowed| spent > allowed) {
            return self.flag(txn);
        }
        self.stop_clock(spent);
        let mover = self.turn();
        self.record.sides[mover].acted_at = self.plies() as u32 + 1;
        self.record.sides[mover].is_absent = false;
        if self.players[mover].is_some() {
            self.record.news = None;
            self.record.sides[!mover].has_hinted = false;
        }
        let (mut events, mut next) = (Vec::new(), Some(route.clone()));
        while let Some(route) = next.take().filter(|route| self.push(route)) {
            self.add_increment();
            self.lapse_offer(!self.turn());
            next = self.planned_reply(&route).or_else(|| self.lone_move());
            events.push(Event::Moved(!self.turn(), route));
        }
        self.next_revision(txn);
        match self.game.outcome() {
            Some(outcome) => events.extend(self.finish(txn, outcome.winner(), outcome.into())?),
            None => self.save(txn)?,
        }
        Ok(events)
    }

    /// The last move that a side made in person, with the number of plies before it.
    pub fn last_move_of(&self, colour: Colour) -> Option<(usize, &Route)> {
        let ply = (self.record.sides[colour].acted_at as usize).checked_sub(1)?;
        Some((ply, self.game.routes().get(ply)?))
    }

    /// Goes back to before the last move that `colour` made in person.
    pub fn take_back(&mut self, txn: &mut Txn, colour: Colour) -> Events {
        let Some((plies, _)) = self.last_move_of(colour) else { return Ok(Vec::new()) };
        self.stop_clock(self.time_used(txn));
        self.take_back_increments(plies);
        self.game = self.game.at_ply(plies);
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
        self.save(txn)?;
        Ok(vec![Event::TakenBack(colour)])
    }

    fn push(&mut self, route: &Route) -> bool {
        self.game.play(route.squares()).is_ok()
    }

    pub(super) fn next_revision(&mut self, txn: &Txn) {
        self.record.revision += 1;
        self.restart_deadline(txn);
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
